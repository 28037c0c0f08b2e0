category: lights
tests:
  - sentences: ["Pop the hall light on", "Could we have the light on in the hall?", "I need the hall light"]
    expect_changes: {light.hall: on}
  - sentences: ["Kill the kitchen spots", "The spots in the kitchen can go off now"]
    expect_changes: {light.spots: off}
  - sentences: ["Put the lounge pendant at 40%", "Lounge pendant, forty percent"]
    expect_changes: {light.pendant: {brightness: 102}}
  - sentences: ["Bedroom light on at a quarter brightness"]
    expect_changes: {light.bedroom: {state: on, brightness: 64}}
  - sentences: ["Turn the landing lamp all the way up", "I want the landing lamp as bright as it goes"]
    expect_changes: {light.landing: {brightness: 255}}
  - sentences: ["Put the arc lamp on its dimmest setting"]
    expect_changes: {light.arc: {brightness: {above: 0, below: 14}}}
  - sentences: ["Switch the big lamp off"]
    expect_changes: {light.arc: off}
  - sentences: ["Toggle the alcove light"]
    expect_changes: {light.alcove: on}
  - sentences: ["Make the arc lamp red", "Can the big lamp go red please"]
    expect_changes: {light.arc: {rgb_color: [255, 0, 0]}}
  - sentences: ["I'd like the worktop strip in blue"]
    expect_changes: {light.worktop: {state: on, rgb_color: [0, 0, 255]}}
  - sentences: ["Change the arc lamp to purple"]
    expect_changes: {light.arc: {rgb_color: [{above: 100}, {below: 60}, {above: 100}]}}
  - sentences: ["Set the arc lamp to warm white", "Make the arc lamp a warmer white"]
    expect_changes: {light.arc: {color_temp_kelvin: {below: 3400}}}
  - sentences: ["Set the arc lamp to 5000 kelvin"]
    expect_changes: {light.arc: {color_temp_kelvin: 5000}}
