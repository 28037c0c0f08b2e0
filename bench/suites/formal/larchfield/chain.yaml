# A chain with an impossible clause is judged a second later, so that its reply may say "Sorry".
category: chain
context_now: '2026-04-14T17:20:00+01:00'
context_room: Hallway
tests:
- sentences: ['Please switch on the light in the guest bedroom, and close the curtain in the study.']
  expect_changes:
    light.guest_bedroom_light: {state: 'on'}
    cover.study_curtain: {state: closed, current_position: 0}
  ignore_changes:
    light.guest_bedroom_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Set the thermostat in the living room to 22 degrees, and set the fan in the kitchen to 40 percent.']
  expect_changes:
    climate.living_room_thermostat: {temperature: 22}
    fan.kitchen_fan:
      state: 'on'
      percentage: {above: 38, below: 42}
- sentences: ['As the baby is about to be put down, please dim the light in the nursery to 10 percent and lower the volume of the speaker in the kitchen to 20 percent.']
  expect_changes:
    light.nursery_light:
      state: 'on'
      brightness: {above: 22, below: 30}
    media_player.kitchen_speaker:
      volume_level: {above: 0.185, below: 0.215}
- sentences: ['Kindly set the intensity of the diffuser in the study to 9, raise the thermostat in the hallway by 3 degrees, and switch off the light in the bathroom.']
  expect_changes:
    number.study_diffuser_intensity: {state: 9}
    climate.hallway_thermostat: {temperature: 21}
    light.bathroom_light: {state: 'off'}
  ignore_changes:
    light.bathroom_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Open the curtain in the guest bedroom to 70 percent, then switch on the fan in the bathroom, and finally pause the speaker in the living room.']
  expect_changes:
    cover.guest_bedroom_curtain: {state: open, current_position: 70}
    fan.bathroom_fan: {state: 'on'}
    media_player.living_room_speaker: {state: paused}
  ignore_changes:
    fan.bathroom_fan: [percentage]
- sentences: ['Our visitors are due within the hour, so please put the thermostat in the guest bedroom into heating mode, set the light in the dining room to 65 percent, and change the scent of the diffuser in the living room to citrus.']
  expect_changes:
    climate.guest_bedroom_thermostat: {state: heat}
    light.dining_room_light:
      state: 'on'
      brightness: {above: 162, below: 170}
    select.living_room_diffuser_scent: {state: citrus}
  ignore_changes:
    light.dining_room_light: [color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Please lower the air conditioner in the study by 2 degrees, set the humidifier in the nursery to 55 percent, switch off the fountain in the conservatory, and turn on the kettle in the kitchen.']
  expect_changes:
    climate.study_air_conditioner: {temperature: 20}
    humidifier.nursery_humidifier: {humidity: 55}
    switch.conservatory_fountain: {state: 'off'}
    switch.kitchen_kettle: {state: 'on'}
- sentences: ['Set the light in the living room to 20 percent, set the light in the study to 45 percent, set the light in the kitchen to 75 percent, and set the light in the hallway to 90 percent.']
  expect_changes:
    light.living_room_light:
      state: 'on'
      brightness: {above: 47, below: 55}
    light.study_light:
      state: 'on'
      brightness: {above: 111, below: 119}
    light.kitchen_light:
      state: 'on'
      brightness: {above: 187, below: 195}
    light.hallway_light:
      state: 'on'
      brightness: {above: 225, below: 233}
- sentences: ['Kindly close the curtain in the master bedroom, set the heat level of the towel rail in the bathroom to 5, switch off the fan in the dining room, turn on the light in the conservatory, and set the thermostat in the nursery to 21 degrees, because the evening is turning chilly.']
  expect_changes:
    cover.master_bedroom_curtain: {state: closed, current_position: 0}
    number.bathroom_towel_rail_heat_level: {state: 5}
    fan.dining_room_fan: {state: 'off'}
    light.conservatory_light: {state: 'on'}
    climate.nursery_thermostat: {temperature: 21}
  ignore_changes:
    fan.dining_room_fan: [percentage]
    light.conservatory_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['I have several requests: switch off the dehumidifier in the utility room, set the brew strength of the coffee machine in the kitchen to mild, set the air purifier in the study to sleep mode, open the curtain in the dining room to 90 percent, reduce the speed of the fan in the conservatory by 30 percentage points, and change the light in the living room to blue.']
  expect_changes:
    humidifier.utility_room_dehumidifier: {state: 'off'}
    select.kitchen_coffee_machine_brew_strength: {state: mild}
    fan.study_air_purifier: {preset_mode: sleep}
    cover.dining_room_curtain: {state: open, current_position: 90}
    fan.conservatory_fan:
      state: 'on'
      percentage: {above: 38, below: 42}
    light.living_room_light:
      state: 'on'
      rgb_color: [0, 0, 255]
  ignore_changes:
    fan.study_air_purifier: [percentage]
    light.living_room_light: [color_mode, color_temp_kelvin]
- sentences: ['Please turn off the light in the kitchen, close the curtain in the living room, set the air conditioner in the master bedroom to 20 degrees, set the mist level of the humidifier in the nursery to 1, switch off the diffuser in the study, lower the thermostat in the bathroom by 4 degrees, and dim the light in the hallway to 15 percent.']
  expect_changes:
    light.kitchen_light: {state: 'off'}
    cover.living_room_curtain: {state: closed, current_position: 0}
    climate.master_bedroom_air_conditioner: {temperature: 20}
    number.nursery_humidifier_mist_level: {state: 1}
    switch.study_diffuser: {state: 'off'}
    climate.bathroom_thermostat: {temperature: 18}
    light.hallway_light:
      state: 'on'
      brightness: {above: 34, below: 42}
  ignore_changes:
    light.kitchen_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Switch on the light in the utility room, set the fan in the guest bedroom to 50 percent, set the thermostat in the hallway to 20 degrees, close the curtain in the conservatory, set the speaker in the nursery to 10 percent volume, put the air conditioner in the dining room into auto mode, set the humidifier in the master bedroom to 42 percent, and turn off the towel rail in the bathroom.']
  expect_changes:
    light.utility_room_light: {state: 'on'}
    fan.guest_bedroom_fan:
      state: 'on'
      percentage: {above: 48, below: 52}
    climate.hallway_thermostat: {temperature: 20}
    cover.conservatory_curtain: {state: closed, current_position: 0}
    media_player.nursery_speaker:
      volume_level: {above: 0.085, below: 0.115}
    climate.dining_room_air_conditioner: {state: auto}
    humidifier.master_bedroom_humidifier: {humidity: 42}
    switch.bathroom_towel_rail: {state: 'off'}
  ignore_changes:
    light.utility_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Before we sit down to supper, please set the light in the dining room to 40 percent, turn off the fan in the kitchen, set the speaker in the living room to 20 percent volume, switch off the light in the study, close the curtain in the nursery, set the air conditioner in the master bedroom to 21 degrees, set the flow rate of the fountain in the conservatory to 25 percent, switch on the fan in the bathroom, raise the thermostat in the hallway by one degree, and set the dehumidifier in the utility room to 45 percent.']
  expect_changes:
    light.dining_room_light:
      state: 'on'
      brightness: {above: 98, below: 106}
    fan.kitchen_fan: {state: 'off'}
    media_player.living_room_speaker:
      volume_level: {above: 0.185, below: 0.215}
    light.study_light: {state: 'off'}
    cover.nursery_curtain: {state: closed, current_position: 0}
    climate.master_bedroom_air_conditioner: {temperature: 21}
    number.conservatory_fountain_flow_rate: {state: 25}
    fan.bathroom_fan: {state: 'on'}
    climate.hallway_thermostat: {temperature: 19}
    humidifier.utility_room_dehumidifier: {humidity: 45}
  ignore_changes:
    light.dining_room_light: [color_mode, rgb_color, color_temp_kelvin]
    fan.kitchen_fan: [percentage]
    light.study_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
    fan.bathroom_fan: [percentage]
- steps:
  - say: Kindly open the curtain in the bathroom, and switch on the light in the master bedroom.
    ignore_changes:
      light.master_bedroom_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
  - wait: 1
    expect_changes:
      light.master_bedroom_light: {state: 'on'}
    ignore_changes:
      light.master_bedroom_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- steps:
  - say: Please set the thermostat in the nursery to 20 degrees, and set the humidifier in the kitchen to 40 percent.
    ignore_changes:
      climate.nursery_thermostat: [temperature]
  - wait: 1
    expect_changes:
      climate.nursery_thermostat: {temperature: 20}
- steps:
  - say: Switch off the light in the living room, set the fan in the utility room to 60 percent, and open the curtain in the study to 85 percent.
    ignore_changes:
      light.living_room_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      cover.study_curtain: [state, current_position]
  - wait: 1
    expect_changes:
      light.living_room_light: {state: 'off'}
      cover.study_curtain: {state: open, current_position: 85}
    ignore_changes:
      light.living_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- steps:
  - say: Since I shall be working late, please set the light in the study to 95 percent, set the cup size of the coffee machine in the kitchen to 90 millilitres, and set the mist level of the humidifier in the master bedroom to 5.
    ignore_changes:
      light.study_light: [state, brightness]
      number.kitchen_coffee_machine_cup_size: [state]
  - wait: 1
    expect_changes:
      light.study_light:
        state: 'on'
        brightness: {above: 238, below: 246}
      number.kitchen_coffee_machine_cup_size: {state: 90}
- steps:
  - say: Kindly turn on the speaker in the dining room, raise the thermostat in the living room by 1 degree, switch on the humidifier in the conservatory, close the curtain in the hallway, and turn off the fan in the master bedroom.
    ignore_changes:
      climate.living_room_thermostat: [temperature]
      humidifier.conservatory_humidifier: [state]
      fan.master_bedroom_fan: [state, percentage]
  - wait: 1
    expect_changes:
      climate.living_room_thermostat: {temperature: 21}
      humidifier.conservatory_humidifier: {state: 'on'}
      fan.master_bedroom_fan: {state: 'off'}
    ignore_changes:
      fan.master_bedroom_fan: [percentage]
- steps:
  - say: Please set the intensity of the diffuser in the living room to 2, change the scent of the diffuser in the study to lavender, set the light in the bathroom to 50 percent, open the curtain in the guest bedroom, set the fan in the dining room to 60 percent, and pause the speaker in the kitchen.
    ignore_changes:
      number.living_room_diffuser_intensity: [state]
      light.bathroom_light: [state, brightness]
      cover.guest_bedroom_curtain: [state, current_position]
      fan.dining_room_fan: [state, percentage]
      media_player.kitchen_speaker: [state]
  - wait: 1
    expect_changes:
      number.living_room_diffuser_intensity: {state: 2}
      light.bathroom_light:
        state: 'on'
        brightness: {above: 123, below: 131}
      cover.guest_bedroom_curtain: {state: open, current_position: 100}
      fan.dining_room_fan:
        state: 'on'
        percentage: {above: 58, below: 62}
      media_player.kitchen_speaker: {state: paused}
- steps:
  - say: We are leaving for the theatre, so please turn off the light in the hallway, switch off the coffee machine in the kitchen, turn off the air conditioner in the study, switch off the humidifier in the guest bedroom, close the curtain in the dining room, set the thermostat in the living room to 16 degrees, turn off the fan in the nursery, switch off the fountain in the conservatory, and set the thermostat in the bathroom to 17 degrees.
    ignore_changes:
      light.hallway_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      switch.kitchen_coffee_machine: [state]
      climate.study_air_conditioner: [state]
      cover.dining_room_curtain: [state, current_position]
      climate.living_room_thermostat: [temperature]
      switch.conservatory_fountain: [state]
      climate.bathroom_thermostat: [temperature]
  - wait: 1
    expect_changes:
      light.hallway_light: {state: 'off'}
      switch.kitchen_coffee_machine: {state: 'off'}
      climate.study_air_conditioner: {state: 'off'}
      cover.dining_room_curtain: {state: closed, current_position: 0}
      climate.living_room_thermostat: {temperature: 16}
      switch.conservatory_fountain: {state: 'off'}
      climate.bathroom_thermostat: {temperature: 17}
    ignore_changes:
      light.hallway_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
