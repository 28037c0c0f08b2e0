category: type_first
tests:
  - sentences: ["Turn on the living room ceiling light"]
    expect_changes: {light.a3: {state: "on"}}
    ignore_changes: {light.a3: ["brightness", "color_mode"]}
  - sentences: ["Dim the kids room light to 15 percent"]
    expect_changes: {light.a10: {state: "on", attributes: {brightness: 38}}}
  - sentences: ["Turn the bathroom light on"]
    expect_changes: {light.a11: {state: "on"}}
    ignore_changes: {light.a11: ["brightness", "color_mode"]}
  - sentences: ["Turn on the lava lamp"]
    expect_changes: {switch.a15: {state: "on"}}
  - sentences: ["Is the 3D printer on"]
    expect_response: ["yes"]
  - sentences: ["Switch off the bathroom fan"]
    expect_changes: {fan.a20: {state: "off"}}
  - sentences: ["Close the office blind"]
    expect_changes: {cover.a22: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Close the living room curtains"]
    expect_changes: {cover.a24: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Set the bathroom radiator to 22 degrees"]
    expect_changes: {climate.a27: {state: "heat", attributes: {temperature: 22}}}
  - sentences: ["What is the temperature in the greenhouse"]
    expect_response: ["12.3", "12"]
  - sentences: ["Turn on the bike charger"]
    expect_changes: {switch.a18: {state: "on"}}
  - sentences: ["Turn off the wardrobe light"]
    expect_changes: {light.a9: {state: "off"}}
    ignore_changes: {light.a9: ["brightness", "color_mode"]}
  - sentences: ["Set the dining room light to 80 percent"]
    expect_changes: {light.a5: {state: "on", attributes: {brightness: 204}}}
    ignore_changes: {light.a5: ["color_mode"]}
  - sentences: ["Turn on the cellar light"]
    expect_changes: {}
  - sentences: ["Turn on the bedroom fan"]
    expect_changes: {}
