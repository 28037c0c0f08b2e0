category: scenes
context_room: Lounge
tests:
  - sentences: ["Hang on to this lighting under the name box set", "Bottle this look and label it box set"]
    expect_words: [box set, corner lamp, "off"]
  - steps:
      - {say: "Snapshot this as quiz night", expect_words: [quiz night]}
      - {set: {light.big: on, light.corner: off}}
      - say: "Let's get quiz night going"
        expect_changes: {light.big: off, light.corner: {state: on, brightness: 51}}
  - steps:
      - {say: "I'd like this kept as a scene", expect_outcome: question}
      - {say: "Crossword", expect_words: [crossword]}
  - steps:
      - {say: "File the kitchen as it stands under washing up", expect_words: [kitchen light], forbid_words: [corner]}
      - {set: {light.kitchen: off}}
      - {say: "In ten minutes, kick off washing up"}
      - {wait: 600, expect_changes: {light.kitchen: {state: on, brightness: 77}}}
  - sentences: ["Save the way it looks now with the name attic"]
    expect_outcome: refused
  - sentences: ["Enough gloom, let's have the lights normal", "Lighting as per usual in here, please"]
    expect_changes: {light.corner: {brightness: 255, color_temp_kelvin: {above: 2600, below: 2800}}}
  - sentences: ["The kitchen can go back to normal now"]
    expect_changes: {light.kitchen: {brightness: 255}}
  - sentences: ["Return the attic to its normal state"]
    expect_words: ["off"]
  - steps:
      - {say: "Let the attic go by the name crow's nest", expect_words: [attic]}
      - {say: "Lights on up in the crow's nest", expect_changes: {light.attic: on}}
  - steps:
      - {say: "This room's new name is the hideout", expect_words: [lounge, hideout]}
      - {say: "Hideout lights off, please", expect_changes: {light.corner: off}}
  - sentences: ["Let's refer to the attic as the kitchen"]
    expect_outcome: refused
  - sentences: ["School's back to normal on Monday, apparently"]
    forbid_words: [lamp]
