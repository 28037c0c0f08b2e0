category: snake_case
tests:
  - sentences: ["Turn the kitchen lights off"]
    expect_changes: {light.a4: {state: "off"}, light.a5: {state: "off"}}
    ignore_changes: {light.a4: ["brightness", "color_mode"], light.a5: ["brightness", "color_mode"]}
  - sentences: ["Put the hall light on"]
    expect_changes: {light.a7: {state: "on"}}
    ignore_changes: {light.a7: ["brightness", "color_mode"]}
  - sentences: ["Switch off the landing light"]
    expect_changes: {light.a8: {state: "off"}}
    ignore_changes: {light.a8: ["brightness", "color_mode"]}
  - sentences: ["Turn on the fairy lights"]
    expect_changes: {switch.a3: {state: "on"}}
  - sentences: ["Put the kettle on"]
    expect_changes: {switch.a17: {state: "on"}}
  - sentences: ["Set the bedside lamp to 20 percent"]
    expect_changes: {light.a12: {state: "on", attributes: {brightness: 51}}}
    ignore_changes: {light.a12: ["color_mode"]}
  - sentences: ["Open the bedroom blind"]
    expect_changes: {cover.a22: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Set the lounge radiator to 21 degrees"]
    expect_changes: {climate.a24: {state: "heat", attributes: {temperature: 21}}}
  - sentences: ["How warm is it in the conservatory"]
    expect_response: ["14.1", "14"]
  - sentences: ["Is the washing machine on"]
    expect_response: ["yes"]
  - sentences: ["Turn on the electric blanket"]
    expect_changes: {switch.a20: {state: "on"}}
  - sentences: ["Turn the bathroom fan on"]
    expect_changes: {fan.a21: {state: "on"}}
  - sentences: ["Turn off the light in the downstairs loo"]
    expect_changes: {light.a10: {state: "off"}}
    ignore_changes: {light.a10: ["brightness", "color_mode"]}
  - sentences: ["Dim the study light to 50 percent"]
    expect_changes: {light.a14: {state: "on", attributes: {brightness: 128}}}
  - sentences: ["Is the back door open"]
    expect_response: ["no"]
  - sentences: ["Turn on the shed light"]
    expect_changes: {}
  - sentences: ["Close the dining room blind"]
    expect_changes: {}
