# The commands that are timed, said in the living room of bench/speed/home.py. Model-written.
# About half are as plain as a command can be; the rest are how people put things at home.
# `given` changes the home first. `expect` is the state afterwards, by wire key; a pair is a range.
# Training never sees these sentences: see models/recipe/scored.py.

- say: Turn on the kitchen spotlights.
  expect: {Kitchen spotlights: {state: "ON"}}
- say: Switch off the landing light.
  given: {Landing light: {state: "ON"}}
  expect: {Landing light: {state: "OFF"}}
- say: Set the corner lamp to 40 percent.
  expect: {Corner lamp: {state: "ON", brightness: [99, 104]}}
- say: Could you put the porch light on?
  expect: {Porch light: {state: "ON"}}
- say: Close the patio curtains.
  expect: {Patio curtains: {position: 0}}
- say: Turn off the lights in the study.
  given: {Desk lamp: {state: "ON"}, Landing light: {state: "ON"}}
  expect: {Desk lamp: {state: "OFF"}}
- say: Make the corner lamp purple.
  expect: {Corner lamp: {state: "ON", hue: [260, 310]}}
- say: Turn the television down a bit.
  given: {Television: {state: "ON", volume: 40}}
  expect: {Television: {volume: [1, 39]}}
- say: Lock the kitchen door.
  expect: {Kitchen door: {state: LOCK}}
- say: Set the temperature to 22 degrees.
  expect: {Thermostat: {occupied_heating_setpoint: 22}}
- say: Start the robot vacuum.
  expect: {Robot vacuum: {status: running}}
- say: Dim the ceiling light a little.
  given: {Ceiling light: {state: "ON"}}
  expect: {Ceiling light: {brightness: [1, 253]}}
- say: Turn the coffee maker on, please.
  expect: {Coffee maker: {state: "ON"}}
- say: Open the bedroom shutters.
  expect: {Bedroom shutters: {position: 100}}
- say: Pause the kitchen speaker.
  given: {Kitchen speaker: {status: playing}}
  expect: {Kitchen speaker: {status: paused}}
- say: Bathroom light off, please.
  given: {Bathroom light: {state: "ON"}}
  expect: {Bathroom light: {state: "OFF"}}
- say: Turn on the tower fan.
  expect: {Tower fan: {state: "ON"}}
- say: Switch on the desk lamp and the landing light.
  expect: {Desk lamp: {state: "ON"}, Landing light: {state: "ON"}}
- say: Set the television volume to 25.
  given: {Television: {state: "ON", volume: 40}}
  expect: {Television: {volume: 25}}
- say: Turn off all the bedroom lights.
  given: {Bedroom light: {state: "ON"}, Bedside lamp: {state: "ON"}, Porch light: {state: "ON"}}
  expect: {Bedroom light: {state: "OFF"}, Bedside lamp: {state: "OFF"}}
- say: Can you shut the curtains for me?
  expect: {Patio curtains: {position: 0}}
- say: Set the bedside lamp brightness to 20 percent.
  expect: {Bedside lamp: {state: "ON", brightness: [48, 53]}}
- say: Turn the towel heater off.
  given: {Towel heater: {state: "ON"}}
  expect: {Towel heater: {state: "OFF"}}
- say: Put the heating up to 23.
  expect: {Thermostat: {occupied_heating_setpoint: 23}}
- say: Mute the television.
  given: {Television: {state: "ON"}}
  expect: {Television: {mute: "ON"}}
- say: Switch the lights on in the bathroom.
  expect: {Bathroom light: {state: "ON"}}
- say: Send the robot vacuum back to its base.
  given: {Robot vacuum: {status: running}}
  expect: {Robot vacuum: {status: returning}}
- say: Change the corner lamp to orange.
  given: {Corner lamp: {state: "ON"}}
  expect: {Corner lamp: {hue: [20, 45]}}
- say: Make the kitchen a bit brighter.
  given: {Kitchen spotlights: {state: "ON", brightness: 100}}
  expect: {Kitchen spotlights: {brightness: [101, 254]}}
- say: Please turn off the television.
  given: {Television: {state: "ON"}}
  expect: {Television: {state: "OFF"}}
- say: Set the patio curtains to 50 percent.
  expect: {Patio curtains: {position: 50}}
- say: I need the desk lamp on.
  expect: {Desk lamp: {state: "ON"}}
- say: Turn up the volume on the kitchen speaker.
  given: {Kitchen speaker: {status: playing}}
  expect: {Kitchen speaker: {volume: [31, 100]}}
- say: Switch off the lights in here.
  given: {Ceiling light: {state: "ON"}, Corner lamp: {state: "ON"}, Landing light: {state: "ON"}}
  expect: {Ceiling light: {state: "OFF"}, Corner lamp: {state: "OFF"}}
- say: Turn on the bedside lamp, please.
  expect: {Bedside lamp: {state: "ON"}}
- say: Skip to the next song on the kitchen speaker.
  given: {Kitchen speaker: {status: playing}}
  expect: {Kitchen speaker: {track: 2}}
- say: Close the shutters in the bedroom.
  given: {Bedroom shutters: {position: 100}}
  expect: {Bedroom shutters: {position: 0}}
- say: Turn off the ceiling light and turn on the television.
  given: {Ceiling light: {state: "ON"}}
  expect: {Ceiling light: {state: "OFF"}, Television: {state: "ON"}}
- say: Dim the bedroom light to 30 percent.
  given: {Bedroom light: {state: "ON"}}
  expect: {Bedroom light: {brightness: [74, 79]}}
- say: Switch the tower fan off.
  given: {Tower fan: {state: "ON"}}
  expect: {Tower fan: {state: "OFF"}}
