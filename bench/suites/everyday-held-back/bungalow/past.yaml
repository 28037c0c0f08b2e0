# Model-written, and held back: do not train or tune on it.
# The house's past, built within each case.
category: past
tests:
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 1200}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 2380}
  - say: What time did somebody last open the back door
    expect_words:
    - ['3:20', '15:20', three twenty, '40', forty, '39', thirty-nine, thirty nine]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 2100}
  - set: {switch.coffee: 'on'}
  - {wait: 3000}
  - say: When was the coffee maker switched on
    expect_words:
    - ['3:35', '15:35', three thirty-five, '50', fifty]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 600}
  - set: {light.basement: 'on'}
  - {wait: 10800}
  - say: How long's the basement light been burning
    expect_words:
    - ['3', three, '180', '3:10', '15:10', three ten]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 300}
  - set: {binary_sensor.nursery_window: 'on'}
  - {wait: 1500}
  - say: How many minutes has the nursery window been open now
    expect_words:
    - ['25', twenty-five, twenty five, '3:05', '15:05', three oh five]
- context_now: '2027-04-13T11:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 9600}
  - set: {binary_sensor.shed_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.shed_door: 'off'}
  - {wait: 11980}
  - say: Did anybody open the shed after lunch
    expect_words:
    - ['1:40', '13:40', one forty, 'yes', once, ago]
    forbid_words: [nobody, hasn't, sorry]
- context_now: '2027-04-13T08:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 4500}
  - set: {binary_sensor.shed_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.shed_door: 'off'}
  - {wait: 27880}
  - say: Has the shed door been opened since noon
    expect_words:
    - ['no', not, nobody, nothing, never, none, hasn't, haven't, wasn't, didn't, isn't, '9:15', '09:15', nine fifteen]
    forbid_words: ['yes', sorry]
- context_now: '2027-04-13T21:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 18600}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 17380}
  - say: Did the back door open at all during the night
    expect_words:
    - ['2:10', '02:10', two ten, 'yes', once, ago]
    forbid_words: [nobody, hasn't, sorry]
- context_now: '2027-04-13T08:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 4200}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 4480}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 6580}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 5680}
  - set: {binary_sensor.back_door: 'on'}
  - {wait: 20}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 4180}
  - say: How many times has the back door been opened today
    expect_words:
    - ['4', four]
- context_now: '2027-04-13T20:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 18000}
  - set: {sensor.nursery_temperature: 18}
  - {wait: 10800}
  - set: {sensor.nursery_temperature: 16}
  - {wait: 9000}
  - set: {sensor.nursery_temperature: 19}
  - {wait: 3600}
  - say: How low did the temperature drop in the nursery overnight
    expect_words:
    - ['16', sixteen]
- context_now: '2027-04-13T09:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 10800}
  - set: {sensor.den_temperature: 25}
  - {wait: 9000}
  - set: {sensor.den_temperature: 28}
  - {wait: 9000}
  - set: {sensor.den_temperature: 22}
  - {wait: 3600}
  - say: What's the hottest it got in the den today
    expect_words:
    - ['28', twenty-eight, twenty eight]
- context_now: '2027-04-13T08:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 10800}
  - set: {sensor.basement_humidity: 79}
  - {wait: 7200}
  - set: {sensor.basement_humidity: 61}
  - {wait: 7200}
  - say: What did the basement humidity peak at today
    expect_words:
    - ['79', seventy-nine, seventy nine]
- context_now: '2027-04-12T23:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 32400}
  - set: {switch.dehumidifier: 'on'}
  - {wait: 7200}
  - set: {sensor.dehumidifier_energy: 311}
  - {wait: 14400}
  - set: {sensor.dehumidifier_energy: 313}
  - set: {switch.dehumidifier: 'off'}
  - {wait: 10800}
  - say: How much electricity has the dehumidifier gone through today
    expect_words:
    - ['3', three, '3.0', '3000', '3,000']
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'When the shed door opens, turn on the porch light'}
  - {wait: 600}
  - set: {binary_sensor.shed_door: 'on'}
    expect_changes: {light.porch: 'on'}
  - wait: 300
    expect_changes: {light.porch: 'on'}
  - say: How come the porch light is on
    expect_changes: {light.porch: 'on'}
    expect_words: [shed]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Turn on the fountain every day at 4 pm}
  - wait: 4200
    expect_changes: {switch.fountain: 'on'}
  - say: What made the fountain start running
    expect_changes: {switch.fountain: 'on'}
    expect_words:
    - [rule, schedule, scheduled, every day, daily, routine, automation]
    forbid_words: [sorry]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - say: Turn on the den lamp
    expect_changes: {light.den: 'on'}
  - wait: 1200
    expect_changes: {light.den: 'on'}
  - say: Why is the den lamp on, anyway
    expect_changes: {light.den: 'on'}
    expect_words:
    - [asked, request, requested, told, said, voice, command]
    forbid_words: [sorry]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 600}
  - set: {switch.grow: 'on'}
  - {wait: 900}
  - say: Was it you that turned on the seedling mat
    expect_words:
    - ['no', not, nobody, nothing, never, none, hasn't, haven't, wasn't, didn't, isn't, hand, else, outside, manually,
      elsewhere]
    forbid_words: ['yes', sorry]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 600}
  - set: {lock.front: unlocked}
  - {wait: 2100}
  - set: {lock.front: locked}
  - {wait: 1800}
  - say: When was it that the front door got locked
    expect_words:
    - ['3:45', '15:45', three forty-five, '30', thirty, half an hour]
- context_now: '2027-04-13T09:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 6000}
  - set: {binary_sensor.hall_motion: 'on'}
  - {wait: 20}
  - set: {binary_sensor.hall_motion: 'off'}
  - {wait: 3280}
  - say: When was there last any movement in the hallway
    expect_words:
    - ['10:40', ten forty, '55', fifty-five, fifty five, '54', fifty-four, fifty four]
- context_now: '2027-04-13T08:00:00-07:00'
  context_room: Kitchen
  steps:
  - {wait: 7200}
  - set: {switch.fountain: 'on'}
  - {wait: 7200}
  - set: {switch.fountain: 'off'}
  - {wait: 18000}
  - say: How long did the fountain run today
    expect_words:
    - ['2', two, '120']
- context_now: '2027-04-13T20:00:00-07:00'
  context_room: Kitchen
  setup: {light.den: 'on'}
  steps:
  - {wait: 12300}
  - set: {light.den: 'off'}
  - {wait: 30000}
  - say: What time did the den lamp go out last night
    expect_words:
    - ['11:25', '23:25', eleven twenty-five]
