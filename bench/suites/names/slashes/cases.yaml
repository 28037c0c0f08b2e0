category: slashes
tests:
  - sentences: ["Turn on the kitchen island light"]
    expect_changes: {light.a2: {state: "on"}}
    ignore_changes: {light.a2: ["brightness", "color_mode"]}
  - sentences: ["Turn off the lights in the office"]
    expect_changes: {light.a21: {state: "off"}, light.a22: {state: "off"}}
    ignore_changes: {light.a21: ["brightness", "color_mode"], light.a22: ["brightness", "color_mode"]}
  - sentences: ["Close the living room blinds"]
    expect_changes: {cover.a10: {state: "closed", attributes: {current_position: 0}}, cover.a11: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Open the bedroom curtains"]
    expect_changes: {cover.a16: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Set the reading lamp to 60 percent"]
    expect_changes: {light.a7: {state: "on", attributes: {brightness: 153}}}
    ignore_changes: {light.a7: ["color_mode"]}
  - sentences: ["Turn on the bedside lights"]
    expect_changes: {light.a14: {state: "on"}, light.a15: {state: "on"}}
    ignore_changes: {light.a14: ["brightness", "color_mode"], light.a15: ["brightness", "color_mode"]}
  - sentences: ["Switch the towel rail on"]
    expect_changes: {switch.a27: {state: "on"}}
  - sentences: ["Turn off the heater in the office"]
    expect_changes: {switch.a23: {state: "off"}}
  - sentences: ["Set the bedroom heating to 19 degrees"]
    expect_changes: {climate.a18: {state: "heat", attributes: {temperature: 19}}}
  - sentences: ["Is the printer on"]
    expect_response: ["no"]
  - sentences: ["Turn on the hall light"]
    expect_changes: {light.a28: {state: "on"}}
    ignore_changes: {light.a28: ["brightness", "color_mode"]}
  - sentences: ["Dim the living room ceiling light to 25 percent"]
    expect_changes: {light.a6: {state: "on", attributes: {brightness: 64}}}
  - sentences: ["Turn the patio lights on"]
    expect_changes: {light.a31: {state: "on"}}
    ignore_changes: {light.a31: ["brightness", "color_mode"]}
  - sentences: ["Turn off the playroom lights"]
    expect_changes: {}
  - sentences: ["Open the office blind"]
    expect_changes: {}
