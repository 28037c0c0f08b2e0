category: places
tests:
  - sentences: ["Lights out in the front room", "Switch off every light in the lounge"]
    expect_changes: {light.pendant: off, light.arc: off}
  - sentences: ["Put the lights on in here, would you", "Let's have the lights on"]
    context_room: Kitchen
    expect_changes: {light.worktop: on}
  - sentences: ["Knock the light off"]
    context_room: Landing
    expect_changes: {light.landing: off}
  - sentences: ["Switch all of the lights off for me", "Every light in the house off"]
    context_room: Kitchen
    expect_changes: {light.pendant: off, light.arc: off, light.spots: off, light.landing: off}
  - sentences: ["Turn the downstairs lights off", "No one's downstairs, so switch the lights off downstairs"]
    context_room: Bedroom
    expect_changes: {light.pendant: off, light.arc: off, light.spots: off}
  - sentences: ["All lights off except the landing lamp", "Turn off all the lights apart from the one on the landing"]
    expect_changes: {light.pendant: off, light.arc: off, light.spots: off}
  - sentences: ["Put the upstairs lights on, but not the nursery"]
    expect_changes: {light.bedroom: on, light.bathroom: on}
  - sentences: ["Switch off the lamp next to the sofa"]
    expect_changes: {light.arc: off}
  - sentences: ["Put on the light by the bookcase"]
    expect_changes: {light.alcove: on}
  - sentences: ["Set the lights that are on in the lounge to 20%"]
    expect_changes: {light.pendant: {brightness: 51}, light.arc: {brightness: 51}}
  - sentences: ["Switch off whichever lights are still on downstairs"]
    expect_changes: {light.pendant: off, light.arc: off, light.spots: off}
  - sentences: ["Turn all the dim lights up to full"]
    expect_changes: {light.landing: {brightness: 255}}
  - sentences: ["Pop the light on for me"]
    expect_outcome: question
    steps:
      - {say: "The one in the bathroom", expect_changes: {light.bathroom: on}}
