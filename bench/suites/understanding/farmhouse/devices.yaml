category: devices
tests:
  - sentences: ["Shut off the mains water", "Close the mains water valve, quick"]
    expect_changes: {valve.mains: closed}
  - sentences: ["Open the drip line to 25%"]
    expect_changes: {valve.drip: {state: open, current_position: 25}}
  - sentences: ["Open the gate for the delivery van"]
    expect_changes: {cover.gate: open}
  - sentences: ["Close the shutters on the first floor"]
    expect_changes: {cover.guest: {state: closed, current_position: 0}}
  - sentences: ["Set every radiator to sixteen degrees"]
    expect_changes: {climate.snug: {temperature: 16}, climate.guest: {temperature: 16}}
  - sentences: ["Ground floor lights off"]
    expect_changes: {light.island: off}
  - sentences: ["Open absolutely everything"]
  - sentences: ["Turn the pond pump off for the winter", "Cut the power to the pond pump"]
    expect_changes: {switch.pump: off}
  - sentences: ["Shut the drip line off", "That's enough water for the greenhouse, close the drip line"]
    setup: {valve.drip: open}
    expect_changes: {valve.drip: {state: closed, current_position: 0}}
  - sentences: ["Shut the yard gate behind me"]
    setup: {cover.gate: open}
    expect_outcome: done
    expect_changes: {cover.gate: closed}
  - sentences: ["Close all the shutters except the ones in the snug"]
    expect_changes: {cover.guest: {state: closed, current_position: 0}}
  - sentences: ["Nobody's staying, so turn the guest room radiator off"]
    expect_changes: {climate.guest: off}
  - sentences: ["Guest room light to half, please"]
    expect_changes: {light.guest: {brightness: 128}}
