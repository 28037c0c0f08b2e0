category: indirect
context_room: Lounge
tests:
  - sentences: ["It's way too bright in this room", "These lights are hurting my eyes"]
    expect_changes:
      light.pendant: {brightness: {above: 0, below: 204}}
      light.arc: {brightness: {above: 0, below: 204}}
  - sentences: ["It's pitch black in here", "I can't see where I'm going"]
    context_room: Hall
    expect_changes: {light.hall: on}
  - sentences: ["I can barely hear the telly", "The TV's too quiet"]
    expect_changes: {media_player.tv: {volume_level: {above: 0.3, below: 0.7}}}
  - sentences: ["That television is deafening"]
    expect_changes: {media_player.tv: {volume_level: {above: 0, below: 0.3}}}
  - sentences: ["Brr, it's freezing in this room", "I'm feeling a bit chilly"]
    expect_changes: {climate.lounge: {temperature: {above: 19, below: 24}}}
  - sentences: ["The lounge is far too warm"]
    expect_changes: {climate.lounge: {temperature: {above: 14, below: 19}}}
  - sentences:
      - Um, could you, uh, put the towel rail on for me, thanks
      - Alexa, towel rail on
      - OK Google, switch on the towel rail
      - Would you mind switching the towel rail on?
    expect_changes: {switch.towel_rail: on}
  - sentences: ["Somebody left the landing lamp on, turn it off"]
    expect_changes: {light.landing: off}
