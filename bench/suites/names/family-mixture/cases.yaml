category: family_mixture
tests:
  - sentences: ["Turn off Zoe's lamp"]
    expect_changes: {light.a1: {state: "off"}}
    ignore_changes: {light.a1: ["brightness", "color_mode"]}
  - sentences: ["Close Zoe's blind"]
    expect_changes: {cover.a3: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Turn on Sean's desk lamp"]
    expect_changes: {light.a5: {state: "on"}}
    ignore_changes: {light.a5: ["brightness", "color_mode"]}
  - sentences: ["Set the radiator in Sean's room to 20"]
    expect_changes: {climate.a7: {state: "heat", attributes: {temperature: 20}}}
  - sentences: ["Set Renee's night light to 5 percent"]
    expect_changes: {light.a8: {state: "on", attributes: {brightness: 13}}}
    ignore_changes: {light.a8: ["color_mode"]}
  - sentences: ["What's the temperature in Renee's room"]
    expect_response: ["20.4", "20"]
  - sentences: ["Turn off Mum's bedside light"]
    expect_changes: {light.a10: {state: "off"}}
    ignore_changes: {light.a10: ["brightness", "color_mode"]}
  - sentences: ["Turn off the big light in the sitting room"]
    expect_changes: {light.a13: {state: "off"}}
    ignore_changes: {light.a13: ["brightness", "color_mode"]}
  - sentences: ["Turn on the table lamp"]
    expect_changes: {switch.a14: {state: "on"}}
  - sentences: ["Turn on the lights in the kitchen"]
    expect_changes: {light.a16: {state: "on"}, light.a17: {state: "on"}}
    ignore_changes: {light.a16: ["brightness", "color_mode"], light.a17: ["brightness", "color_mode"]}
  - sentences: ["Put the immersion on"]
    expect_changes: {switch.a23: {state: "on"}}
  - sentences: ["Are the hair straighteners on"]
    expect_response: ["yes"]
  - sentences: ["Turn on the cafe lights"]
    expect_changes: {switch.a18: {state: "on"}}
  - sentences: ["Turn on the ensuite fan"]
    expect_changes: {fan.a27: {state: "on"}}
  - sentences: ["Open the bedroom curtains"]
    expect_changes: {cover.a12: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Turn off Liam's lamp"]
    expect_changes: {}
  - sentences: ["Turn on the treadmill"]
    expect_changes: {}
