category: names
tests:
  - sentences: ["Put socket three on", "Socket 3 on, please", "Power up socket number three"]
    expect_changes: {switch.socket_3: on}
  - sentences: ["Put socket thirty on"]
    expect_changes: {switch.socket_30: on}
  - sentences: ["Socket thirteen off"]
    expect_changes: {switch.socket_13: off}
  - {sentences: ["Put socket four on"], expect_outcome: [refused, question]}
  - sentences: ["Let's start film night", "Activate the film night scene", "Film night, please"]
    expect_changes: {scene.film: activated}
  - sentences: ["Set the scene to dinner party"]
    expect_changes: {scene.dinner: activated}
  - sentences: ["Switch on the tradfri bulb", "Let's have the bedroom light on"]
    expect_changes: {light.tradfri: on}
  - sentences: ["Switch off the Hugo."]
    expect_changes: {light.go: off}
  - sentences: ["Stick the kitchen light on"]
    expect_changes: {switch.relay: on}
  - sentences: ["Resume the home pod"]
    expect_changes: {media_player.homepod: playing}
