category: rules
context_now: 2026-03-10 16:00+00:00
tests:
  - sentences: ["Whenever the back door opens, put the porch lantern on", "Porch lantern on every time someone opens the back door"]
    steps:
      - {set: {binary_sensor.back_door: on}, expect_changes: {light.porch: on}}
      - set: {binary_sensor.back_door: off, light.porch: off}
      - wait: 120
      - {set: {binary_sensor.back_door: on}, expect_changes: {light.porch: on}}
  - sentences: ["The next time the back door opens, turn the corner lamp red", "Just this once, make the corner lamp red when the back door opens"]
    steps:
      - {set: {binary_sensor.back_door: on}, expect_changes: {light.corner: {state: on, rgb_color: [255, 0, 0]}}}
      - set: {binary_sensor.back_door: off, light.corner: off}
      - wait: 120
      - set: {binary_sensor.back_door: on}
  - sentences: ["When the telly by the fireplace goes off, put the hall light on", "Switch the hall light on once the television is turned off"]
    steps:
      - set: {media_player.tv: paused}
      - {set: {media_player.tv: off}, expect_changes: {light.hall: on}}
  - sentences: ["Each time the tumble dryer starts, switch on the bathroom fan"]
    steps:
      - {set: {appliance.dryer: running}, expect_changes: {fan.bathroom: on}}
      - set: {appliance.dryer: done, fan.bathroom: off}
      - wait: 120
      - {set: {appliance.dryer: running}, expect_changes: {fan.bathroom: on}}
  - sentences: ["Give me a shout when the washing machine finishes", "Let me know once the washing's finished"]
    steps:
      - wait: 600
      - {set: {appliance.washer: done}, expect_announcement: [[washing, washer]]}
  - sentences: ["Warn me if the garage door is left open for a quarter of an hour", "If the garage door stays open longer than 15 minutes, let me know"]
    steps:
      - set: {cover.garage: open}
      - wait: 600
      - set: {cover.garage: closed}
      - wait: 600
      - set: {cover.garage: open}
      - wait: 890
      - {wait: 20, expect_announcement: [garage]}
  - sentences: ["Whenever the bathroom humidity goes over 70%, start the bathroom fan", "Run the bathroom fan any time the humidity in the bathroom gets above seventy"]
    steps:
      - set: {sensor.humidity: 68}
      - {set: {sensor.humidity: 76}, expect_changes: {fan.bathroom: on}}
      - set: {fan.bathroom: off}
      - set: {sensor.humidity: 77}
  - sentences: ["When the cellar drops below four degrees, switch the cellar heater on"]
    steps:
      - set: {sensor.cellar: 5}
      - {set: {sensor.cellar: 3}, expect_changes: {switch.heater: on}}
  - sentences: ["When there's movement in the hall, put the hall light on at 20%"]
    steps:
      - {set: {binary_sensor.motion: on}, expect_changes: {light.hall: {state: on, brightness: 51}}}
  - sentences: ["Whenever there's motion in the hall between 10 pm and 6 am, switch on the hall light"]
    steps:
      - set: {binary_sensor.motion: on}
      - set: {binary_sensor.motion: off}
      - wait: "07:00:00"
      - {set: {binary_sensor.motion: on}, expect_changes: {light.hall: on}}
  - sentences: ["Any time the bedroom window is opened, turn the heating off"]
    steps:
      - {set: {binary_sensor.window: on}, expect_changes: {climate.heating: off}}
  - sentences: ["When I press the bedside button, turn on the electric blanket and switch off the cellar light"]
    steps:
      - {set: {event.button: single}, expect_changes: {switch.blanket: on, light.cellar: off}}
  - sentences: ["Tell me if there's ever a leak in the cellar"]
    steps:
      - {set: {binary_sensor.leak: on}, expect_announcement: [[leak, water, wet]]}
  - sentences: ["When the back door opens, switch on the hall light if the television is off"]
    steps:
      - set: {media_player.tv: off}
      - {set: {binary_sensor.back_door: on}, expect_changes: {light.hall: on}}
  - sentences: ["Unlock the front door whenever there's motion in the hall", "Open the garage door every time the back door opens"]
    expect_outcome: refused
    steps:
      - set: {binary_sensor.motion: on, binary_sensor.back_door: on}
  - sentences: ["When the cat flap opens, put the hall light on"]
    expect_outcome: [refused, question]
    steps:
      - set: {binary_sensor.back_door: on}
  - steps:
      - {say: "Whenever the bedroom window opens, switch off the cellar light", expect_words: [window, cellar]}
      - {say: "Which rules have I set up so far?", expect_words: [window]}
  - steps:
      - say: "Every time the back door opens, put the hall light on"
      - say: "Get rid of the rule about the back door"
      - set: {binary_sensor.back_door: on}
  - steps:
      - say: "Every time the bedroom window opens, put the corner lamp on"
      - say: "Actually, undo that last one"
      - set: {binary_sensor.window: on}
  - steps:
      - say: "Whenever the back door opens, switch on the corner lamp"
      - say: "Pause the back door rule for now"
      - set: {binary_sensor.back_door: on}
      - set: {binary_sensor.back_door: off}
      - say: "Resume the back door rule"
      - {set: {binary_sensor.back_door: on}, expect_changes: {light.corner: on}}
