category: title_makers
tests:
  - sentences: ["Turn off the porch light"]
    expect_changes: {light.a9: {state: "off"}}
    ignore_changes: {light.a9: ["brightness", "color_mode"]}
  - sentences: ["Turn on the entryway light"]
    expect_changes: {light.a8: {state: "on"}}
    ignore_changes: {light.a8: ["brightness", "color_mode"]}
  - sentences: ["Dim the chandelier to 35 percent"]
    expect_changes: {light.a7: {state: "on", attributes: {brightness: 89}}}
  - sentences: ["Turn off the kitchen pendants"]
    expect_changes: {light.a6: {state: "off"}}
    ignore_changes: {light.a6: ["brightness", "color_mode"]}
  - sentences: ["Turn on the espresso machine"]
    expect_changes: {switch.a17: {state: "on"}}
  - sentences: ["Turn off the space heater"]
    expect_changes: {switch.a19: {state: "off"}}
  - sentences: ["Turn on the air purifier"]
    expect_changes: {fan.a20: {state: "on"}}
  - sentences: ["Lower the bedroom blind"]
    expect_changes: {cover.a21: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Open the curtains in the family room"]
    expect_changes: {cover.a22: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Set the temperature in the den to 22"]
    expect_changes: {climate.a23: {state: "heat", attributes: {temperature: 22}}}
  - sentences: ["What's the temperature in the sunroom"]
    expect_response: ["23.2", "23"]
  - sentences: ["Is the pantry light on"]
    expect_response: ["yes"]
  - sentences: ["Set the nightstand light to 10 percent"]
    expect_changes: {light.a10: {state: "on", attributes: {brightness: 26}}}
  - sentences: ["Turn on the deck lights"]
    expect_changes: {light.a15: {state: "on"}}
    ignore_changes: {light.a15: ["brightness", "color_mode"]}
  - sentences: ["Turn on the floor lamp in the family room"]
    expect_changes: {light.a4: {state: "on"}}
    ignore_changes: {light.a4: ["brightness", "color_mode"]}
  - sentences: ["Turn on the basement lights"]
    expect_changes: {}
  - sentences: ["Turn off the hot tub"]
    expect_changes: {}
