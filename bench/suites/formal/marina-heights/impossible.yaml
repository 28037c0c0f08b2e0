category: impossible
context_now: '2026-11-05T18:40:00+10:00'
context_room: Foyer
tests:
- sentences: [Please ensure that the fan in the library is switched on.]
  expect_changes: {}
- sentences: ['Could you please adjust the balcony air conditioner to a temperature of 23 degrees?']
  expect_changes: {}
- sentences: [I wish to have the curtain in the gym opened to 50 percent.]
  expect_changes: {}
- sentences: ['In the home office, please set the humidifier to a humidity of 44 percent.']
  expect_changes: {}
- sentences: [Kindly power down the television in the children's room.]
  expect_changes: {}
- sentences: [Please increase the volume of the speaker in the shower room by 20 percent.]
  expect_changes: {}
- sentences: [I would appreciate it if you activated the aroma diffuser in the library.]
  expect_changes: {}
- sentences: [Please decrease the setting of the kitchen thermostat by three degrees.]
  expect_changes: {}
- sentences: ['The printer in the music room is to be turned off, please.']
  expect_changes: {}
- sentences: [Please set the spray pattern of the aroma diffuser in the home office to pulse.]
  expect_changes: {}
- sentences: [Kindly increase the mist output of the humidifier in the library by 2.]
  expect_changes: {}
- sentences: ['Could you please change the sensitivity of the fan in the shower room to low?']
  expect_changes: {}
- sentences: [I wish the light in the foyer to be changed to the colour green.]
  expect_changes: {}
- sentences: [Please set the flow level of the plant mister on the balcony to 8.]
  expect_changes: {}
- sentences: [Kindly adjust the brightness of the curtain in the lounge to 35 percent.]
  expect_changes: {}
