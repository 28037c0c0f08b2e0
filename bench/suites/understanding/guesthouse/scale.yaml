category: scale
tests:
  - sentences: ["Switch on the desk lamp in room 214"]
    expect_changes: {light.desk_214: on}
  - sentences: ["Lights on in room three hundred and seven"]
    expect_changes: {light.ceiling_307: on, light.desk_307: on}
  - sentences: ["Set the radiator in room 112 to 21 degrees"]
    expect_changes: {climate.radiator_112: {temperature: 21}}
  - sentences: ["Bring the blind down in here"]
    context_room: Room 320
    expect_changes: {cover.blind_320: closed}
  - sentences: ["Switch off all the fans on floor 2"]
    setup: {fan.fan_203: on, fan.fan_219: on, fan.fan_303: on}
    expect_changes: {fan.fan_203: off, fan.fan_219: off}
  - sentences: ["How many fans are running?"]
    setup: {fan.fan_105: on, fan.fan_106: on, fan.fan_318: on, fan.fan_201: on}
    expect_words: [["4", four]]
  - {sentences: ["Switch on the fan in room 421"], expect_outcome: [refused, question]}
