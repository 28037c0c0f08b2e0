category: camel_case
tests:
  - sentences: ["Turn on the kitchen ceiling lights"]
    expect_changes: {light.a1: {state: "on"}, light.a2: {state: "on"}}
    ignore_changes: {light.a1: ["brightness", "color_mode"], light.a2: ["brightness", "color_mode"]}
  - sentences: ["Turn off the floor lamp"]
    expect_changes: {light.a6: {state: "off"}}
    ignore_changes: {light.a6: ["brightness", "color_mode"]}
  - sentences: ["Dim the dining room light to 40 percent"]
    expect_changes: {light.a4: {state: "on", attributes: {brightness: 102}}}
  - sentences: ["Turn on the front porch light"]
    expect_changes: {light.a14: {state: "on"}}
    ignore_changes: {light.a14: ["brightness", "color_mode"]}
  - sentences: ["Turn off the upstairs hallway light"]
    expect_changes: {light.a12: {state: "off"}}
    ignore_changes: {light.a12: ["brightness", "color_mode"]}
  - sentences: ["Turn on the Christmas tree"]
    expect_changes: {switch.a19: {state: "on"}}
  - sentences: ["Close the living room shade"]
    expect_changes: {cover.a23: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Set the office thermostat to 21"]
    expect_changes: {climate.a25: {state: "heat", attributes: {temperature: 21}}}
  - sentences: ["What's the temperature in the nursery"]
    expect_response: ["21.3", "21"]
  - sentences: ["Is the dehumidifier on"]
    expect_response: ["yes"]
  - sentences: ["Turn off the left lamp in the master bedroom"]
    expect_changes: {light.a9: {state: "off"}}
    ignore_changes: {light.a9: ["brightness", "color_mode"]}
  - sentences: ["Set the desk lamp to 75 percent"]
    expect_changes: {light.a16: {state: "on", attributes: {brightness: 191}}}
  - sentences: ["Turn off the laundry room light"]
    expect_changes: {light.a17: {state: "off"}}
    ignore_changes: {light.a17: ["brightness", "color_mode"]}
  - sentences: ["Turn on the attic light"]
    expect_changes: {}
  - sentences: ["Turn off the kitchen fan"]
    expect_changes: {}
