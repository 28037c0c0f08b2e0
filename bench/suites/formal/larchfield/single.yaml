category: single
context_now: '2026-04-14T17:20:00+01:00'
context_room: Hallway
tests:
- sentences: [Kindly switch on the light in the utility room.]
  expect_changes:
    light.utility_room_light: {state: 'on'}
  ignore_changes:
    light.utility_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: [I should be grateful if you would turn off the light in the bathroom.]
  expect_changes:
    light.bathroom_light: {state: 'off'}
  ignore_changes:
    light.bathroom_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: [Please bring the fan in the guest bedroom into operation.]
  expect_changes:
    fan.guest_bedroom_fan: {state: 'on'}
  ignore_changes:
    fan.guest_bedroom_fan: [percentage]
- sentences: ['Would you be so good as to switch off the fan in the conservatory?']
  expect_changes:
    fan.conservatory_fan: {state: 'off'}
  ignore_changes:
    fan.conservatory_fan: [percentage]
- sentences: [I would like the humidifier in the conservatory to be switched on.]
  expect_changes:
    humidifier.conservatory_humidifier: {state: 'on'}
- sentences: [Please see that the dehumidifier in the utility room is turned off.]
  expect_changes:
    humidifier.utility_room_dehumidifier: {state: 'off'}
- sentences: ['May I ask you to switch on the kettle in the kitchen?']
  expect_changes:
    switch.kitchen_kettle: {state: 'on'}
- sentences: [The fountain in the conservatory should now be switched off.]
  expect_changes:
    switch.conservatory_fountain: {state: 'off'}
- sentences: [Kindly open the curtain in the guest bedroom completely.]
  expect_changes:
    cover.guest_bedroom_curtain: {state: open, current_position: 100}
- sentences: [Please draw the curtain in the nursery fully closed.]
  expect_changes:
    cover.nursery_curtain: {state: closed, current_position: 0}
- sentences: [Be so kind as to turn off the air conditioner in the master bedroom.]
  expect_changes:
    climate.master_bedroom_air_conditioner: {state: 'off'}
- sentences: ['Would you kindly pause the speaker in the nursery?']
  expect_changes:
    media_player.nursery_speaker: {state: paused}
- sentences: [Please adjust the brightness of the light in the kitchen to 55 percent.]
  expect_changes:
    light.kitchen_light:
      state: 'on'
      brightness: {above: 136, below: 144}
- sentences: [I would like the light in the dining room to be set to thirty-five percent brightness.]
  expect_changes:
    light.dining_room_light:
      state: 'on'
      brightness: {above: 85, below: 93}
  ignore_changes:
    light.dining_room_light: [color_mode, rgb_color, color_temp_kelvin]
- sentences: [Set the target temperature of the thermostat in the hallway to 19.5 degrees.]
  expect_changes:
    climate.hallway_thermostat: {temperature: 19.5}
- sentences: [Kindly configure the air conditioner in the study to maintain 25 degrees.]
  expect_changes:
    climate.study_air_conditioner: {temperature: 25}
- sentences: [Please move the curtain in the conservatory to a position of 45 percent open.]
  expect_changes:
    cover.conservatory_curtain: {state: open, current_position: 45}
- sentences: ['Would you please set the speed of the fan in the dining room to 80 percent?']
  expect_changes:
    fan.dining_room_fan:
      state: 'on'
      percentage: {above: 78, below: 82}
- sentences: [Set the target humidity of the humidifier in the living room to 52 percent.]
  expect_changes:
    humidifier.living_room_humidifier: {humidity: 52}
- sentences: [I request that the volume of the speaker in the kitchen be set to 15 percent.]
  expect_changes:
    media_player.kitchen_speaker:
      volume_level: {above: 0.135, below: 0.165}
- sentences: [Please set the colour temperature of the light in the study to 3000 kelvin.]
  expect_changes:
    light.study_light:
      state: 'on'
      color_temp_kelvin: {above: 2940, below: 3060}
  ignore_changes:
    light.study_light: [color_mode, rgb_color, color_temp_kelvin]
- sentences: [Kindly change the colour of the light in the nursery to red.]
  expect_changes:
    light.nursery_light:
      state: 'on'
      rgb_color: [255, 0, 0]
  ignore_changes:
    light.nursery_light: [color_mode, color_temp_kelvin]
- sentences: [Please increase the brightness of the light in the hallway by 25 percentage points.]
  expect_changes:
    light.hallway_light:
      state: 'on'
      brightness: {above: 136, below: 144}
- sentences: ['Reduce the brightness of the light in the bathroom by forty percent, if you would.']
  expect_changes:
    light.bathroom_light:
      state: 'on'
      brightness: {above: 149, below: 157}
- sentences: [Kindly raise the temperature of the thermostat in the nursery by two degrees.]
  expect_changes:
    climate.nursery_thermostat: {temperature: 21}
- sentences: [I would like the air conditioner in the master bedroom to be lowered by 3 degrees.]
  expect_changes:
    climate.master_bedroom_air_conditioner: {temperature: 20}
- sentences: [Please open the curtain in the dining room by a further 20 percent.]
  expect_changes:
    cover.dining_room_curtain: {state: open, current_position: 50}
- sentences: [Decrease the speed of the fan in the kitchen by 20 percentage points.]
  expect_changes:
    fan.kitchen_fan:
      state: 'on'
      percentage: {above: 38, below: 42}
- sentences: ['Would you kindly raise the volume of the speaker in the living room by 15 percent?']
  expect_changes:
    media_player.living_room_speaker:
      volume_level: {above: 0.435, below: 0.465}
- sentences: [Please lower the target humidity of the humidifier in the master bedroom by 6 percent.]
  expect_changes:
    humidifier.master_bedroom_humidifier: {humidity: 44}
- sentences: [Kindly place the thermostat in the guest bedroom in heating mode.]
  expect_changes:
    climate.guest_bedroom_thermostat: {state: heat}
- sentences: [Please change the operating mode of the air conditioner in the study to auto.]
  expect_changes:
    climate.study_air_conditioner: {state: auto}
- sentences: [I would like the air conditioner in the dining room to operate in cooling mode.]
  expect_changes:
    climate.dining_room_air_conditioner: {state: cool}
- sentences: ['Select the turbo mode on the air purifier in the study, please.']
  expect_changes:
    fan.study_air_purifier: {preset_mode: turbo}
  ignore_changes:
    fan.study_air_purifier: [percentage]
- sentences: [Kindly put the humidifier in the master bedroom into sleep mode.]
  expect_changes:
    humidifier.master_bedroom_humidifier: {mode: sleep}
- sentences: [Please enable oscillation on the fan in the master bedroom.]
  expect_changes:
    fan.master_bedroom_fan: {oscillating: true}
- sentences: [Kindly set the intensity of the diffuser in the living room to 7.]
  expect_changes:
    number.living_room_diffuser_intensity: {state: 7}
- sentences: [Please reduce the intensity of the diffuser in the study by two.]
  expect_changes:
    number.study_diffuser_intensity: {state: 4}
- sentences: [I should like the scent of the diffuser in the living room changed to cedar.]
  expect_changes:
    select.living_room_diffuser_scent: {state: cedar}
- sentences: ['Adjust the mist level of the humidifier in the nursery to 4, please.']
  expect_changes:
    number.nursery_humidifier_mist_level: {state: 4}
- sentences: [Please set the display brightness of the air purifier in the study to 20 percent.]
  expect_changes:
    number.study_air_purifier_display_brightness: {state: 20}
- sentences: ['Would you change the brew strength of the coffee machine in the kitchen to strong?']
  expect_changes:
    select.kitchen_coffee_machine_brew_strength: {state: strong}
- sentences: [Kindly set the cup size of the coffee machine in the kitchen to 220 millilitres.]
  expect_changes:
    number.kitchen_coffee_machine_cup_size: {state: 220}
- sentences: [Please raise the heat level of the towel rail in the bathroom by one.]
  expect_changes:
    number.bathroom_towel_rail_heat_level: {state: 4}
- sentences: [Increase the flow rate of the fountain in the conservatory by 15 percentage points.]
  expect_changes:
    number.conservatory_fountain_flow_rate: {state: 55}
