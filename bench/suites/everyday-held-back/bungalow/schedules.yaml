# Model-written, and held back: do not train or tune on it.
# Schedules as people keep them.
category: schedules
tests:
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Glass pickup is every second week, so remind me every other Tuesday at 7 pm to put the glass out, starting
      today'}
  - {wait: 14340}
  - wait: 90
    expect_announcement: [glass]
  - {wait: 1209510}
  - wait: 90
    expect_announcement: [glass]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Every two weeks on Thursday at 9 am, starting this Thursday, remind me to change the sheets'}
  - {wait: 151140}
  - wait: 90
    expect_announcement: [sheets]
  - {wait: 1209510}
  - wait: 90
    expect_announcement: [sheets]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: On the first Saturday of each month remind me at 10 am to test the smoke detectors}
  - {wait: 1537140}
  - wait: 90
    expect_announcement: [smoke]
  - {wait: 3023910}
  - wait: 90
    expect_announcement: [smoke]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Remind me about quilting guild at 5 pm on the third Wednesday of every month}
  - {wait: 698340}
  - wait: 90
    expect_announcement: [quilting]
  - {wait: 2419110}
  - wait: 90
    expect_announcement: [quilting]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'The last Friday of the month, every month, remind me at noon to pay the sitter'}
  - {wait: 1457940}
  - wait: 90
    expect_announcement: [sitter]
  - {wait: 2419110}
  - wait: 90
    expect_announcement: [sitter]
- context_now: '2027-04-16T20:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Start the coffee maker at 6 am every day but Sunday}
  - {wait: 35940}
  - wait: 90
    expect_changes: {switch.coffee: 'on'}
  - set: {switch.coffee: 'off'}
    expect_changes: {switch.coffee: 'off'}
  - wait: 172710
    expect_changes: {switch.coffee: 'off'}
  - wait: 90
    expect_changes: {switch.coffee: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Remind Walt to do his stretches at 9 am daily, apart from Wednesdays and Fridays'}
  - {wait: 151140}
  - wait: 90
    expect_announcement: [stretches]
  - {wait: 172710}
  - wait: 90
    expect_announcement: [stretches]
- context_now: '2027-04-15T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'On school nights remind Theo at 7:30 to pack his backpack'}
  - {wait: 16140}
  - wait: 90
    expect_announcement: [backpack]
  - {wait: 259110}
  - wait: 90
    expect_announcement: [backpack]
- context_now: '2027-04-16T15:00:00-07:00'
  context_room: Kitchen
  setup: {light.den: 'on'}
  steps:
  - {say: The den lamp needs to go off at 9 pm on school nights}
  - {wait: 194340}
  - wait: 90
    expect_changes: {light.den: 'off'}
- context_now: '2027-04-13T21:00:00-07:00'
  context_room: Bedroom
  steps:
  - {say: 'Wake me at 5:45 in the morning every day other than Wednesday'}
  - {wait: 117840}
  - {wait: 65, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Every third day at 8 am, starting tomorrow, remind me to mist the orchids'}
  - {wait: 61140}
  - wait: 90
    expect_announcement: [orchids]
  - {wait: 259110}
  - wait: 90
    expect_announcement: [orchids]
- context_now: '2027-04-14T05:00:00-07:00'
  context_room: Kitchen
  setup:
    climate.house: {temperature: 16}
  steps:
  - {say: Every day I want the heat at 21 from 6 in the morning and down to 16 from 10 at night}
  - {wait: 3540}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 21}
  - wait: 57510
    expect_changes:
      climate.house: {temperature: 21}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 16}
  - wait: 28710
    expect_changes:
      climate.house: {temperature: 16}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 21}
- context_now: '2027-04-15T21:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Put the thermostat to 20 at 6:30 on weekday mornings, and to 22 at 8 on weekend mornings'}
  - {wait: 34140}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 20}
  - wait: 91710
    expect_changes:
      climate.house: {temperature: 20}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 22}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Set the thermostat to 21 every day at 6:15 am'}
  - {say: 'Set the thermostat to 16 every day at 10:30 pm'}
  - {wait: 600}
  - say: Read me the schedule for the heat
    expect_words:
    - ['21', twenty-one, twenty one]
    - ['16', sixteen]
    - ['6:15', '06:15', six fifteen]
    - ['10:30', '22:30', ten thirty, half past ten]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set the thermostat to 20 every day at 6 am}
  - {wait: 600}
  - {say: 'Grandma''s cold in the mornings, make the morning heat 22 from now on'}
  - {wait: 53340}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 22}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set the thermostat to 16 every day at 10 pm}
  - {wait: 600}
  - {say: Have the heat drop at eleven at night rather than ten}
  - {wait: 28140}
  - wait: 90
    expect_changes:
      climate.house: {temperature: 16}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {switch.fountain: 'on'}
  steps:
  - {say: 'Whenever it starts raining, shut the fountain off'}
  - {wait: 600}
  - set: {weather.home: rainy}
    expect_changes: {switch.fountain: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Give me a heads up half an hour before every swim lesson on the calendar}
  - {wait: 174540}
  - wait: 90
    expect_announcement: [swim]
  - {wait: 604710}
  - wait: 90
    expect_announcement: [swim]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Every evening at seven make the den nice and cozy}
  - {wait: 14340}
  - wait: 90
    expect_changes: {light.den: 'on'}
    ignore_changes:
      light.den: [brightness, color_temp_kelvin, rgb_color, color_mode]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: On the fifteenth of every month at 9 am remind me to give the dog her flea pill}
  - {wait: 151140}
  - wait: 90
    expect_announcement: [flea]
  - {wait: 2591910}
  - wait: 90
    expect_announcement: [flea]
