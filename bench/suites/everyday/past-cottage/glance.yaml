category: glance
context_now: 2026-03-10 09:00+00:00
tests:
  - steps:
      - {say: "Where in the house is it coldest?", expect_words: [attic, "12 degrees"]}
  - steps:
      - {say: "Tell me the warmest room we've got", expect_words: [lounge]}
  - steps:
      - {set: {switch.kiln: on, sensor.kiln_power: 2000}}
      - {say: "What's the biggest drain on the power just now?", expect_words: [kiln]}
  - steps:
      - {say: "Are we all shut up?", expect_words: ["yes"]}
  - steps:
      - {set: {binary_sensor.skylight: on}}
      - {say: "Before I go, is everything closed?", expect_words: ["no", "attic window"]}
  - steps:
      - {set: {lock.front: unlocked}}
      - {say: "Are we locked up for the night?", expect_words: ["no", "front door"]}
  - steps:
      - {set: {switch.kiln: on}}
      - {say: "Has anything been left switched on?", expect_words: ["yes", kiln]}
  - steps:
      - {say: "Has any device dropped off the network?", expect_words: ["no"]}
