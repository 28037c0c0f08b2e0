category: impossible
context_now: '2026-04-14T17:20:00+01:00'
context_room: Hallway
tests:
- sentences: [Kindly switch on the humidifier in the dining room.]
  expect_changes: {}
- sentences: [Please draw the curtain in the kitchen fully closed.]
  expect_changes: {}
- sentences: [I would like the fan in the nursery to be set to 30 percent.]
  expect_changes: {}
- sentences: ['Set the air conditioner in the conservatory to maintain 21 degrees, please.']
  expect_changes: {}
- sentences: ['Would you kindly lower the volume of the speaker in the guest bedroom by 10 percent?']
  expect_changes: {}
- sentences: [Please set the intensity of the diffuser in the master bedroom to 3.]
  expect_changes: {}
- sentences: [Kindly raise the thermostat in the utility room by two degrees.]
  expect_changes: {}
- sentences: [I should be grateful if you would turn off the fan in the hallway.]
  expect_changes: {}
- sentences: [Please see that the towel rail in the guest bedroom is switched off.]
  expect_changes: {}
- sentences: [Kindly change the scent of the diffuser in the study to citrus.]
  expect_changes: {}
- sentences: [Please adjust the mist level of the humidifier in the living room to 3.]
  expect_changes: {}
- sentences: [I would like the colour of the light in the kitchen to be changed to blue.]
  expect_changes: {}
- sentences: ['Set the brew strength of the kettle in the kitchen to mild, if you would.']
  expect_changes: {}
- sentences: [Please reduce the display brightness of the fan in the dining room to 10 percent.]
  expect_changes: {}
- sentences: [Kindly set the target humidity of the thermostat in the bathroom to 25 percent.]
  expect_changes: {}
