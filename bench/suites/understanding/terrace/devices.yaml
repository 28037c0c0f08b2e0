category: devices
tests:
  - sentences: ["Heating to twenty and a half degrees", "Put the thermostat on 20.5"]
    expect_changes: {climate.lounge: {temperature: 20.5}}
  - sentences: ["Set the heating to 68 degrees Fahrenheit"]
    expect_changes: {climate.lounge: {temperature: 20}}
  - sentences: ["Shut the heating off altogether"]
    expect_changes: {climate.lounge: off}
  - sentences: ["Open up the bedroom curtains"]
    expect_changes: {cover.bedroom: {state: open, current_position: 100}}
  - sentences: ["Pull the lounge blind down"]
    expect_changes: {cover.lounge: {state: closed, current_position: 0}}
  - sentences: ["Open the bedroom curtains halfway"]
    expect_changes: {cover.bedroom: {state: open, current_position: 50}}
  - sentences: ["Run the bedroom fan at 40 percent"]
    expect_changes: {fan.bedroom: {state: on, percentage: 40}}
  - sentences: ["Slow the bedroom fan down a bit"]
    setup: {fan.bedroom: {state: on, percentage: 80}}
    expect_changes: {fan.bedroom: {percentage: {above: 0, below: 80}}}
  - sentences: ["Switch off the freezer plug"]
    expect_changes: {switch.freezer: off}
