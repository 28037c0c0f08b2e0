# Model-written, blind to the code. The house at a glance.
category: glance
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - sentences: ["Where's the warmest place in the house"]
    expect_words: [kitchen]
  - sentences: ["What's the chilliest room just now"]
    expect_words: [conservatory]
  - sentences: [Which room upstairs is the coldest]
    expect_words: [["Fergus's", Fergus]]
    forbid_words: [conservatory]
  - sentences: [Which room's the dampest]
    expect_words: [utility]
  - sentences: [Whose battery is closest to running out]
    expect_words: [shed]
  - sentences: ["That's us away to bed, is the house all shut up", Have we left anything open]
    setup: {binary_sensor.bathroom_window: on, binary_sensor.shed: on}
    expect_words: [bathroom, shed]
  - sentences: [Are we all locked up for the night]
    setup: {lock.front: unlocked}
    expect_words: [front]
    forbid_words: ["yes"]
  - sentences: [Are all the doors and windows shut]
    expect_words: [["yes", shut, closed, nothing]]
    forbid_words: [sorry]
  - sentences: [Has anything dropped off the network, Any gadgets not answering]
    setup: {switch.towel_rail: unavailable}
    expect_words: [towel rail]
  - sentences: ["What have the weans left on upstairs"]
    setup: {light.fergus: on, light.bathroom: on, light.hall: on}
    expect_words: [["Fergus's", Fergus], bathroom]
    forbid_words: [hall]
  - steps:
      - say: Switch the electric blanket on at ten every night
      - say: Turn the towel rail on at six every morning
      - say: When's the blanket due to come on
        expect_words: [["10", "10:00", "22:00", ten]]
        forbid_words: [towel]
  - steps:
      - say: Switch the electric blanket on at ten every night
      - say: Remind me at six to phone Granny
      - say: Remind me tomorrow at nine in the morning to order heating oil
      - say: What have you got lined up for this evening
        expect_words: [blanket, granny]
        forbid_words: [oil]
  - steps:
      - say: When the back door opens put the porch light on
      - say: Is there anything set up for the porch light
        expect_words: [back door]
