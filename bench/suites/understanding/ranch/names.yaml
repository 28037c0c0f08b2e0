category: names
tests:
  - sentences: ["Turn Den off", "Den off, please"]
    expect_changes: {light.den: off}
  - sentences: ["Shut off Den North"]
    expect_changes: {light.den_north: off}
  - sentences: ["Turn on, the porch lamp.", "PORCH LAMP ON!", "Turn on the Porsche lamp"]
    expect_changes: {light.porch: on}
  - sentences: ["Start the robo rock", "Start robot rock."]
    expect_changes: {vacuum.roborock: cleaning}
  - sentences: ["Turn on Sam's big lamp", "Turn on Sams big lamp"]
    expect_changes: {light.desk: on}
  - sentences: ["Turn on both flood lights"]
    expect_changes: {light.flood_1: on, light.flood_2: on}
  - sentences: ["Turn of the ceiling fan."]
    expect_changes: {fan.ceiling: off}
  - sentences: ["Clothes the office blinds."]
    setup: {cover.office: {state: open, current_position: 100}}
    expect_changes: {cover.office: {state: closed, current_position: 0}}
  - sentences: ["Turn on the lights in the back yard"]
    setup: {light.patio: unavailable}
    expect_changes: {light.flood_1: on, light.flood_2: on}
    expect_outcome: failed
    expect_words: [lantern]
