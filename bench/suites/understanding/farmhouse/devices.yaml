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
    ignore_changes: {cover.snug: [state, current_position], cover.guest: [state, current_position]}
