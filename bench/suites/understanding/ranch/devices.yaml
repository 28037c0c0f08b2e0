category: devices
tests:
  - sentences: ["Set the AC to 72 degrees", "Make it seventy two in the family room"]
    expect_changes: {climate.ac: {temperature: 72}}
  - sentences: ["Drop the thermostat three degrees"]
    expect_changes: {climate.ac: {temperature: 72}}
  - sentences: ["Set the air conditioner to 20 Celsius"]
    expect_changes: {climate.ac: {temperature: 68}}
  - sentences: ["Switch the air conditioner over to heat mode"]
    expect_changes: {climate.ac: heat}
  - sentences: ["Go ahead and shut off the AC"]
    expect_changes: {climate.ac: off}
  - sentences: ["Run the front sprinklers", "Water the front yard"]
    expect_changes: {valve.front: open}
  - sentences: ["Shut off the sprinklers in the backyard", "Stop watering the backyard"]
    expect_changes: {valve.back: closed}
  - sentences: ["Have the Roborock start cleaning", "The floors could use a vacuum"]
    expect_changes: {vacuum.roborock: cleaning}
  - sentences: ["Send the vacuum back to its charger", "Tell the Roborock to go home"]
    setup: {vacuum.roborock: cleaning}
    expect_changes: {vacuum.roborock: returning}
  - sentences: ["Pause the Roborock for a sec"]
    setup: {vacuum.roborock: cleaning}
    expect_changes: {vacuum.roborock: paused}
  - sentences: ["Crank the ceiling fan up to max"]
    expect_changes: {fan.ceiling: {percentage: 100}}
  - sentences: ["Cut the fan in the master bedroom"]
    expect_changes: {fan.ceiling: off}
  - sentences: ["Get the coffee maker going"]
    expect_changes: {switch.coffee: on}
