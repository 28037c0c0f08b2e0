category: abbreviations
tests:
  - sentences: ["Turn on the living room fan"]
    expect_changes: {fan.a3: {state: "on"}}
  - sentences: ["Turn on the kitchen lights"]
    expect_changes: {light.a6: {state: "on"}, light.a7: {state: "on"}}
    ignore_changes: {light.a6: ["brightness", "color_mode"], light.a7: ["brightness", "color_mode"]}
  - sentences: ["Turn off the dining room light"]
    expect_changes: {light.a9: {state: "off"}}
    ignore_changes: {light.a9: ["brightness", "color_mode"]}
  - sentences: ["Set the living room floor lamp to 50 percent"]
    expect_changes: {light.a2: {state: "on", attributes: {brightness: 128}}}
    ignore_changes: {light.a2: ["color_mode"]}
  - sentences: ["Turn off the master bedroom ceiling light"]
    expect_changes: {light.a10: {state: "off"}}
    ignore_changes: {light.a10: ["brightness", "color_mode"]}
  - sentences: ["Open the blinds in the master bedroom"]
    expect_changes: {cover.a14: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Turn off the basement lights"]
    expect_changes: {light.a21: {state: "off"}}
    ignore_changes: {light.a21: ["brightness", "color_mode"]}
  - sentences: ["What's the temperature in the basement"]
    expect_response: ["15.2", "15"]
  - sentences: ["Set the living room thermostat to 22 degrees"]
    expect_changes: {climate.a5: {state: "heat", attributes: {temperature: 22}}}
  - sentences: ["Turn on the desk lamp"]
    expect_changes: {light.a18: {state: "on"}}
    ignore_changes: {light.a18: ["brightness", "color_mode"]}
  - sentences: ["Turn on the front porch light"]
    expect_changes: {light.a25: {state: "on"}}
    ignore_changes: {light.a25: ["brightness", "color_mode"]}
  - sentences: ["Is the coffee maker on"]
    expect_response: ["yes"]
  - sentences: ["Turn off the master bathroom light"]
    expect_changes: {light.a16: {state: "off"}}
    ignore_changes: {light.a16: ["brightness", "color_mode"]}
  - sentences: ["Set the upstairs hall light to 20 percent"]
    expect_changes: {light.a24: {state: "on", attributes: {brightness: 51}}}
    ignore_changes: {light.a24: ["color_mode"]}
  - sentences: ["Turn on the guest bedroom light"]
    expect_changes: {light.a17: {state: "on"}}
    ignore_changes: {light.a17: ["brightness", "color_mode"]}
  - sentences: ["Turn on the dining room fan"]
    expect_changes: {}
  - sentences: ["Turn off the workshop lights"]
    expect_changes: {}
