# Model-written, blind to the code. The house's past.
category: past
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - steps:
      - wait: 1200
      - set: {binary_sensor.front_door: on}
      - wait: 20
      - set: {binary_sensor.front_door: off}
      - wait: 2380
      - say: What time did the front door last open
        expect_words: [["5:20", "17:20", "twenty past five", "40 minutes", "39 minutes"]]
  - steps:
      - wait: 600
      - set: {switch.towel_rail: on}
      - wait: 10800
      - say: How long's that towel rail been on for
        expect_words: [["3 hours", "three hours"]]
  - steps:
      - wait: 300
      - set: {binary_sensor.back_door: on}
      - wait: 1500
      - say: It's Baltic in here, how long has the back door been lying open
        expect_words: [["25", "twenty-five"]]
  - steps:
      - wait: 5400
      - set: {binary_sensor.shed: on}
      - wait: 30
      - set: {binary_sensor.shed: off}
      - wait: 5370
      - say: Has anybody been in the shed since six
        expect_words: [["yes", "6:30", "18:30", "once"]]
  - steps:
      - wait: 600
      - set: {binary_sensor.back_door: on}
      - wait: 30
      - set: {binary_sensor.back_door: off}
      - wait: 14400
      - say: Has the back door been opened in the last two hours
        expect_words: [["no", "not", "hasn't", "wasn't"]]
        forbid_words: ["yes", sorry]
  - steps:
      - wait: 600
      - set: {binary_sensor.back_door: on}
      - wait: 60
      - set: {binary_sensor.back_door: off}
      - wait: 600
      - set: {binary_sensor.back_door: on}
      - wait: 60
      - set: {binary_sensor.back_door: off}
      - wait: 600
      - set: {binary_sensor.back_door: on}
      - wait: 60
      - set: {binary_sensor.back_door: off}
      - say: How many times has that back door been opened today
        expect_words: [["3", three]]
  - context_now: "2026-11-10T21:00:00+00:00"
    steps:
      - wait: 10800
      - set: {sensor.conservatory_temperature: 6}
      - wait: 14400
      - set: {sensor.conservatory_temperature: 2}
      - wait: 12600
      - set: {sensor.conservatory_temperature: 9}
      - wait: 1800
      - say: How low did the conservatory temperature drop overnight
        expect_words: [["2", two]]
  - context_now: "2026-11-10T09:00:00+00:00"
    steps:
      - wait: 14400
      - set: {sensor.kitchen_temperature: 27}
      - wait: 7200
      - set: {sensor.kitchen_temperature: 21}
      - wait: 3600
      - say: What's the warmest it's been in here today
        expect_words: [["27", twenty-seven]]
  - context_now: "2026-11-10T21:00:00+00:00"
    steps:
      - wait: 14400
      - set: {sensor.fergus_temperature: 13}
      - wait: 18000
      - set: {sensor.fergus_temperature: 17}
      - wait: 3600
      - say: What was the temperature in Fergus's room at three this morning
        expect_words: [["13", thirteen]]
  - context_now: "2026-11-10T00:00:00+00:00"
    steps:
      - wait: 28800
      - set: {sensor.energy: 4203}
      - wait: 32400
      - set: {sensor.energy: 4214}
      - say: How much leccy have we got through today
        expect_words: [["14", fourteen]]
  - context_now: "2026-11-10T00:00:00+00:00"
    steps:
      - wait: 82800
      - set: {sensor.energy: 4219}
      - wait: 36000
      - set: {sensor.energy: 4223}
      - say: What did we use in electricity yesterday
        expect_words: [["19", nineteen]]
  - steps:
      - say: When the back door opens put the porch light on
      - set: {binary_sensor.back_door: on}
        expect_changes: {light.porch: on}
      - wait: 120
      - say: How come the porch light's on
        expect_words: [back door]
  - steps:
      - wait: 600
      - set: {switch.dehumidifier: on}
      - wait: 600
      - say: Was it you that put the dehumidifier on
        expect_words: [["no", "not", "wasn't", "didn't", "outside", "hand", "else"]]
        forbid_words: [sorry]
  - steps:
      - say: Put the heating to twenty-three
        expect_changes: {climate.heating: {temperature: 23}}
      - wait: 3600
      - say: Why on earth is the heating at twenty-three
        expect_words: [[asked, request, said, told]]
  - steps:
      - wait: 600
      - set: {lock.front: unlocked}
      - wait: 2100
      - set: {lock.front: locked}
      - wait: 7200
      - say: When was it that the front door got locked
        expect_words: [["5:45", "17:45", "quarter to six", "2 hours", "two hours"]]
  - context_now: "2026-11-10T21:00:00+00:00"
    steps:
      - set: {light.isla: on}
      - wait: 9600
      - set: {light.isla: off}
      - wait: 27600
      - say: What time did Isla's lamp go off last night
        expect_words: [["11:40", "23:40", "twenty to twelve"]]
  - context_now: "2026-11-10T09:00:00+00:00"
    steps:
      - wait: 600
      - set: {switch.dehumidifier: on}
      - wait: 7200
      - set: {switch.dehumidifier: off}
      - wait: 3600
      - set: {switch.dehumidifier: on}
      - wait: 7200
      - set: {switch.dehumidifier: off}
      - wait: 1800
      - say: How many hours did the dehumidifier run today altogether
        expect_words: [["4", four]]
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - wait: 15300
      - set: {binary_sensor.hall_motion: on}
      - wait: 30
      - set: {binary_sensor.hall_motion: off}
      - wait: 17000
      - say: Was there any movement in the hall during the night
        expect_words: [["yes", "2:15", "02:15", once]]
  - steps:
      - wait: 900
      - set: {binary_sensor.isla_window: on}
      - wait: 3000
      - say: Is Isla's window open
        expect_words: [["yes", open]]
      - say: Since when
        expect_words: [["5:15", "17:15", "quarter past five", "50 minutes"]]
