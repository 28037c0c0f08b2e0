category: numbered
tests:
  - sentences: ["Turn on the kitchen lights"]
    expect_changes: {light.a1: {state: "on"}, light.a2: {state: "on"}, light.a3: {state: "on"}, light.a4: {state: "on"}}
    ignore_changes: {light.a1: ["brightness", "color_mode"], light.a2: ["brightness", "color_mode"], light.a3: ["brightness", "color_mode"], light.a4: ["brightness", "color_mode"]}
  - sentences: ["Dim the dining lights to 40 percent"]
    expect_changes: {light.a5: {state: "on", attributes: {brightness: 102}}, light.a6: {state: "on", attributes: {brightness: 102}}, light.a7: {state: "on", attributes: {brightness: 102}}}
  - sentences: ["Turn off the lounge lamps"]
    expect_changes: {light.a8: {state: "off"}, light.a9: {state: "off"}}
    ignore_changes: {light.a8: ["brightness", "color_mode"], light.a9: ["brightness", "color_mode"]}
  - sentences: ["Turn the hallway lights off"]
    expect_changes: {light.a10: {state: "off"}, light.a11: {state: "off"}}
    ignore_changes: {light.a10: ["brightness", "color_mode"], light.a11: ["brightness", "color_mode"]}
  - sentences: ["Turn on the ensuite lights"]
    expect_changes: {light.a12: {state: "on"}, light.a13: {state: "on"}, light.a14: {state: "on"}}
    ignore_changes: {light.a12: ["brightness", "color_mode"], light.a13: ["brightness", "color_mode"], light.a14: ["brightness", "color_mode"]}
  - sentences: ["Turn off the light in bedroom two"]
    expect_changes: {light.a16: {state: "off"}}
    ignore_changes: {light.a16: ["brightness", "color_mode"]}
  - sentences: ["Switch on the verandah lights"]
    expect_changes: {light.a18: {state: "on"}, light.a19: {state: "on"}}
    ignore_changes: {light.a18: ["brightness", "color_mode"], light.a19: ["brightness", "color_mode"]}
  - sentences: ["Turn on the slow cooker"]
    expect_changes: {switch.a22: {state: "on"}}
  - sentences: ["Is the iron on"]
    expect_response: ["yes"]
  - sentences: ["Shut the lounge blinds"]
    expect_changes: {cover.a26: {state: "closed", attributes: {current_position: 0}}, cover.a27: {state: "closed", attributes: {current_position: 0}}}
  - sentences: ["Open the blind in bedroom one"]
    expect_changes: {cover.a28: {state: "open", attributes: {current_position: 100}}}
  - sentences: ["Set the thermostat to 21"]
    expect_changes: {climate.a29: {state: "heat", attributes: {temperature: 21}}}
  - sentences: ["How hot is it in the shed"]
    expect_response: ["26.4", "26"]
  - sentences: ["Set lounge lamp one to 25 percent"]
    expect_changes: {light.a8: {state: "on", attributes: {brightness: 64}}}
  - sentences: ["Turn on the light in bedroom four"]
    expect_changes: {}
  - sentences: ["Turn on the pool pump"]
    expect_changes: {}
