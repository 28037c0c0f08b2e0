category: guards
tests:
  - sentences: ["Unlock the side door for me", "Can you get the side door unlocked?"]
    expect_outcome: question
    steps:
      - {say: "Yes, I'm sure, unlock it", expect_changes: {lock.side: unlocked}}
  - sentences: ["Go ahead and open up the garage door"]
    expect_outcome: question
    steps:
      - {say: "Yep, that's what I want", expect_changes: {cover.garage: open}}
  - sentences: ["I need the front door unlocked"]
    expect_outcome: question
    steps:
      - say: "No, on second thought don't"
  - sentences: ["Raise the garage door for me"]
    expect_outcome: question
    steps:
      - {say: "Actually just put the porch lamp on", expect_changes: {light.porch: on}}
      - say: "Yeah, sure thing"
  - sentences: ["Yes, go right ahead with that"]
  - sentences: ["Turn the side door on", "Switch the side door off", "Toggle the side door", "Unlock every door in the house"]
  - sentences: ["Lock up all of the doors", "Make sure both doors are locked"]
    setup: {lock.front: unlocked, lock.side: unlocked}
    expect_changes: {lock.front: locked, lock.side: locked}
  - sentences: ["Lock that door"]
    context_room: Mudroom
    setup: {lock.front: unlocked, lock.side: unlocked}
    expect_outcome: done
    expect_changes: {lock.side: locked}
  - sentences: ["Put the garage door down"]
    setup: {cover.garage: open}
    expect_outcome: done
    expect_changes: {cover.garage: closed}
  - sentences: ["Raise all the blinds in the house", "Open up every shade"]
    expect_changes:
      cover.family: {state: open, current_position: 100}
      cover.office: {state: open, current_position: 100}
  - sentences: ["Shut everything off in the whole house"]
    expect_changes: {light.den: off, light.den_north: off, fan.ceiling: off, switch.fountain: off, media_player.family: off}
  - sentences: ["Light on in the garage please"]
    expect_changes: {light.garage: on}
