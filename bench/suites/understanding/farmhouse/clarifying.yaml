category: clarifying
tests:
  - sentences: ["Put the reading lamp on in the library", "Library reading lamp on"]
    context_room: Snug
    expect_changes: {light.library: on}
  - sentences: ["Let's have the reading lamp on"]
    context_room: Snug
    expect_changes: {light.snug: on}
  - sentences: ["Let's have the reading lamp on"]
    context_room: Kitchen
    expect_outcome: question
    expect_words: [snug, library]
    steps:
      - {say: "The one in the library", expect_changes: {light.library: on}}
  - steps:
      - {say: "Reading lamp to 80%", expect_outcome: question}
      - {say: "In the snug", expect_changes: {light.snug: {state: on, brightness: 204}}}
  - steps:
      - {say: "Pop the reading lamp on", expect_outcome: question}
      - {say: "Oh, both of them, why not", expect_changes: {light.snug: on, light.library: on}}
  - steps:
      - {say: "Pop the bedside lamp on", expect_outcome: question}
      - {say: "Just the left one", expect_changes: {light.left: on}}
  - steps:
      - {say: "I'd like the radiator at 21", expect_outcome: question}
      - {say: "The guest room one, please", expect_changes: {climate.guest: {temperature: 21}}}
  - steps:
      - {say: "I'd like the radiator at 17", expect_outcome: question}
      - say: "Oh, forget I asked"
  - steps:
      - {say: "Pop the reading lamp on", expect_outcome: question}
      - {say: "Switch the pond pump off", expect_changes: {switch.pump: off}}
  - steps:
      - {say: "Change the colour of the island light", expect_outcome: question}
      - {say: "Let's go with blue", expect_changes: {light.island: {rgb_color: [0, 0, 255]}}}
  - sentences: ["Switch on the lamp by the wardrobe", "Put on the bedside lamp that's nearest the wardrobe"]
    expect_changes: {light.right: on}
  - sentences: ["Make this room one degree warmer"]
    context_room: Guest Room
    expect_changes: {climate.guest: {temperature: 16}}
