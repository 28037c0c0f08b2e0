category: compound
tests:
  - sentences: ["Hall light on and kitchen spots off", "Switch on the hall light, then switch off the kitchen spots"]
    expect_changes: {light.hall: on, light.spots: off}
  - sentences: ["Put the towel rail and the extractor fan on"]
    expect_changes: {switch.towel_rail: on, fan.extractor: on}
  - sentences: ["Lights on in the hall and the bathroom"]
    expect_changes: {light.hall: on, light.bathroom: on}
  - sentences: ["Pause the TV, shut the lounge blind and set the heating to 21"]
    expect_changes:
      media_player.tv: paused
      cover.lounge: {state: closed, current_position: 0}
      climate.lounge: {temperature: 21}
  - sentences: ["Make the worktop strip red and set it to 20%"]
    expect_changes: {light.worktop: {state: on, brightness: 51, rgb_color: [255, 0, 0]}}
  - sentences: ["Switch on the hall light and the jacuzzi", "Start the jacuzzi and put the hall light on"]
    expect_changes: {light.hall: on}
    expect_words: [jacuzzi]
  - sentences: ["Turn the bathroom light blue and switch on the extractor fan"]
    expect_changes: {fan.extractor: on}
    expect_words: [bathroom]
  - sentences: ["If it's below five degrees in the shed, put the shed heater on", "Switch on the shed heater if the shed is colder than 4 degrees"]
    expect_changes: {switch.shed_heater: on}
  - sentences: ["If the shed is under two degrees, switch the shed heater on"]
  - sentences: ["If the bathroom humidity is over 70%, run the extractor fan"]
    expect_changes: {fan.extractor: on}
  - sentences: ["If the back door is open, switch the hall light on"]
    expect_changes: {light.hall: on}
  - sentences: ["Turn the heating off if the nursery window is open"]
