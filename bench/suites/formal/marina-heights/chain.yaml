# A chain with an impossible clause is judged a second later, so that its reply may say "Sorry".
category: chain
context_now: '2026-11-05T18:40:00+10:00'
context_room: Foyer
tests:
- sentences: ['Could you please set the air conditioner in the lounge to 21 degrees and switch on the light on the balcony?']
  expect_changes:
    climate.lounge_air_conditioner: {temperature: 21}
    light.balcony_light: {state: 'on'}
  ignore_changes:
    light.balcony_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Please increase the brightness of the foyer light by 30 percentage points, and decrease the speed of the gym fan by 40 percentage points.']
  expect_changes:
    light.foyer_light:
      state: 'on'
      brightness: {above: 174, below: 182}
    fan.gym_fan:
      state: 'on'
      percentage: {above: 38, below: 42}
- sentences: ['Kindly set the wave pattern of the aquarium pump in the foyer to random, and set the mist output of the humidifier in the children''s room to 7.']
  expect_changes:
    select.foyer_aquarium_pump_wave_pattern: {state: random}
    number.childrens_room_humidifier_mist_output: {state: 7}
- sentences: ['Because I have a video conference shortly, please close the curtain in the home office, pause the television in the lounge, and reduce the volume of the speaker in the gym to 25 percent.']
  expect_changes:
    cover.home_office_curtain: {state: closed, current_position: 0}
    media_player.lounge_television: {state: paused}
    media_player.gym_speaker:
      volume_level: {above: 0.235, below: 0.265}
- sentences: ['In the library, set the light to 75 percent; in the music room, open the curtain to 35 percent; and in the shower room, switch off the fan.']
  expect_changes:
    light.library_light:
      state: 'on'
      brightness: {above: 187, below: 195}
    cover.music_room_curtain: {state: open, current_position: 35}
    fan.shower_room_fan: {state: 'off'}
  ignore_changes:
    fan.shower_room_fan: [percentage]
- sentences: ['Please set the air conditioner in the lounge to 25 degrees, set the air conditioner in the main bedroom to 19 degrees, set the air conditioner in the home office to 26 degrees, and set the air conditioner in the gym to 18 degrees.']
  expect_changes:
    climate.lounge_air_conditioner: {temperature: 25}
    climate.main_bedroom_air_conditioner: {temperature: 19}
    climate.home_office_air_conditioner: {temperature: 26}
    climate.gym_air_conditioner: {temperature: 18}
- sentences: ['Please activate the humidifier in the main bedroom, put the fan in the children''s room into sleep mode, dim the light in the lounge to 25 percent, and switch off the speaker in the kitchen, as the household is retiring early.']
  expect_changes:
    humidifier.main_bedroom_humidifier: {state: 'on'}
    fan.childrens_room_fan: {preset_mode: sleep}
    light.lounge_light:
      state: 'on'
      brightness: {above: 60, below: 68}
    media_player.kitchen_speaker: {state: 'off'}
  ignore_changes:
    fan.childrens_room_fan: [percentage]
- sentences: ['First turn on the light in the music room, next set the humidifier in the library to 48 percent, then set the carbonation of the water dispenser in the kitchen to gentle, after that switch off the printer in the home office, and lastly close the curtain on the balcony.']
  expect_changes:
    light.music_room_light: {state: 'on'}
    humidifier.library_humidifier: {humidity: 48}
    select.kitchen_water_dispenser_carbonation: {state: gentle}
    switch.home_office_printer: {state: 'off'}
    cover.balcony_curtain: {state: closed, current_position: 0}
  ignore_changes:
    light.music_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['I would like you to turn on the gym light, raise the library thermostat by 2 degrees, set the kitchen fan to 70 percent, activate the shower room heated mirror, and set the intensity of the lounge aroma diffuser to 20 percent.']
  expect_changes:
    light.gym_light: {state: 'on'}
    climate.library_thermostat: {temperature: 24}
    fan.kitchen_fan:
      state: 'on'
      percentage: {above: 68, below: 72}
    switch.shower_room_heated_mirror: {state: 'on'}
    number.lounge_aroma_diffuser_intensity: {state: 20}
  ignore_changes:
    light.gym_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Please close the curtain in the children''s room, turn off the bedside lamp in the main bedroom, set the spray duration of the plant mister on the balcony to 60 seconds, set the humidifier in the music room to boost mode, lower the air conditioner in the home office by one degree, and set the light in the kitchen to 30 percent.']
  expect_changes:
    cover.childrens_room_curtain: {state: closed, current_position: 0}
    light.main_bedroom_bedside_lamp: {state: 'off'}
    number.balcony_plant_mister_spray_duration: {state: 60}
    humidifier.music_room_humidifier: {mode: boost}
    climate.home_office_air_conditioner: {temperature: 22}
    light.kitchen_light:
      state: 'on'
      brightness: {above: 72, below: 80}
  ignore_changes:
    light.main_bedroom_bedside_lamp: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['In preparation for this evening''s reception, kindly set the light in the foyer to 100 percent, open the curtain in the lounge fully, set the light on the balcony to 55 percent, set the thermostat in the music room to 19 degrees, raise the volume of the speaker in the kitchen by 10 percent, switch off the light in the home office, and close the curtain in the main bedroom.']
  expect_changes:
    light.foyer_light:
      state: 'on'
      brightness: {above: 251, below: 259}
    cover.lounge_curtain: {state: open, current_position: 100}
    light.balcony_light:
      state: 'on'
      brightness: {above: 136, below: 144}
    climate.music_room_thermostat: {temperature: 19}
    media_player.kitchen_speaker:
      volume_level: {above: 0.385, below: 0.415}
    light.home_office_light: {state: 'off'}
    cover.main_bedroom_curtain: {state: closed, current_position: 0}
  ignore_changes:
    light.balcony_light: [color_mode, rgb_color, color_temp_kelvin]
    light.home_office_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: ['Please turn off the light in the shower room, set the sensitivity of the air purifier in the gym to low, put the air conditioner in the children''s room into cooling mode, set the curtain in the library to 15 percent open, set the fan in the lounge to 90 percent, switch on the aroma diffuser in the home office, set the ceiling light in the main bedroom to 45 percent, set the flow level of the aquarium pump in the foyer to 8, and switch on the fan in the kitchen.']
  expect_changes:
    light.shower_room_light: {state: 'off'}
    select.gym_air_purifier_sensitivity: {state: low}
    climate.childrens_room_air_conditioner: {state: cool}
    cover.library_curtain: {state: open, current_position: 15}
    fan.lounge_fan:
      state: 'on'
      percentage: {above: 88, below: 92}
    switch.home_office_aroma_diffuser: {state: 'on'}
    light.main_bedroom_ceiling_light:
      state: 'on'
      brightness: {above: 111, below: 119}
    number.foyer_aquarium_pump_flow_level: {state: 8}
    fan.kitchen_fan: {state: 'on'}
  ignore_changes:
    light.shower_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
    light.main_bedroom_ceiling_light: [color_mode, rgb_color, color_temp_kelvin]
    fan.kitchen_fan: [percentage]
- sentences: ['Kindly switch off the television in the lounge, set the air conditioner in the main bedroom to 24 degrees, dim the light in the children''s room to 5 percent, turn off the air conditioner in the home office, switch off the light in the kitchen, turn off the fan in the gym, set the humidifier in the music room to 50 percent, switch off the plant mister on the balcony, set the fan in the shower room to 20 percent, and close the curtain in the library.']
  expect_changes:
    media_player.lounge_television: {state: 'off'}
    climate.main_bedroom_air_conditioner: {temperature: 24}
    light.childrens_room_light:
      state: 'on'
      brightness: {above: 9, below: 17}
    climate.home_office_air_conditioner: {state: 'off'}
    light.kitchen_light: {state: 'off'}
    fan.gym_fan: {state: 'off'}
    humidifier.music_room_humidifier: {humidity: 50}
    switch.balcony_plant_mister: {state: 'off'}
    fan.shower_room_fan:
      state: 'on'
      percentage: {above: 18, below: 22}
    cover.library_curtain: {state: closed, current_position: 0}
  ignore_changes:
    light.kitchen_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
    fan.gym_fan: [percentage]
- sentences: ['The afternoon has been unusually humid, so please set the fan in the children''s room to 60 percent and switch off the humidifier in the music room.']
  expect_changes:
    fan.childrens_room_fan:
      state: 'on'
      percentage: {above: 58, below: 62}
    humidifier.music_room_humidifier: {state: 'off'}
- steps:
  - say: Could you please set the fan in the music room to 50 percent and set the light in the library to 20 percent?
    ignore_changes:
      light.library_light: [state, brightness]
  - wait: 1
    expect_changes:
      light.library_light:
        state: 'on'
        brightness: {above: 47, below: 55}
- steps:
  - say: Please close the curtain in the lounge, raise the air conditioner in the gym by 2 degrees, and switch on the humidifier in the foyer.
    ignore_changes:
      cover.lounge_curtain: [state, current_position]
      climate.gym_air_conditioner: [temperature]
  - wait: 1
    expect_changes:
      cover.lounge_curtain: {state: closed, current_position: 0}
      climate.gym_air_conditioner: {temperature: 22}
- steps:
  - say: Kindly set the mist output of the humidifier in the music room to 6, turn on the light in the gym, open the curtain in the kitchen, and set the volume of the television in the lounge to 30 percent.
    ignore_changes:
      light.gym_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      media_player.lounge_television: [volume_level]
  - wait: 1
    expect_changes:
      light.gym_light: {state: 'on'}
      media_player.lounge_television:
        volume_level: {above: 0.285, below: 0.315}
    ignore_changes:
      light.gym_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- steps:
  - say: As my piano tutor will arrive presently, please set the light in the music room to 80 percent, switch on the fan on the balcony, pause the speaker in the gym, and set the portion size of the water dispenser in the kitchen to 300 millilitres.
    ignore_changes:
      light.music_room_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      media_player.gym_speaker: [state]
      number.kitchen_water_dispenser_portion_size: [state]
  - wait: 1
    expect_changes:
      light.music_room_light:
        state: 'on'
        brightness: {above: 200, below: 208}
      media_player.gym_speaker: {state: paused}
      number.kitchen_water_dispenser_portion_size: {state: 300}
    ignore_changes:
      light.music_room_light: [color_mode, rgb_color, color_temp_kelvin]
- steps:
  - say: Please set the thermostat in the library to 24 degrees, switch off the light in the foyer, change the light in the kitchen to red, open the curtain in the children's room to 75 percent, set the fan in the home office to 60 percent, turn on the humidifier in the main bedroom, and switch on the heated mirror in the shower room.
    ignore_changes:
      climate.library_thermostat: [temperature]
      light.foyer_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      cover.childrens_room_curtain: [state, current_position]
      fan.home_office_fan: [state, percentage]
      humidifier.main_bedroom_humidifier: [state]
      switch.shower_room_heated_mirror: [state]
  - wait: 1
    expect_changes:
      climate.library_thermostat: {temperature: 24}
      light.foyer_light: {state: 'off'}
      cover.childrens_room_curtain: {state: open, current_position: 75}
      fan.home_office_fan:
        state: 'on'
        percentage: {above: 58, below: 62}
      humidifier.main_bedroom_humidifier: {state: 'on'}
      switch.shower_room_heated_mirror: {state: 'on'}
    ignore_changes:
      light.foyer_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- steps:
  - say: 'Please attend to the following: turn off the fan in the lounge, close the curtain in the main bedroom, set the speaker in the children''s room to 20 percent volume, set the light in the home office to 60 percent, set the air conditioner in the kitchen to 22 degrees, switch off the air purifier in the gym, open the curtain in the music room, turn on the light on the balcony, close the curtain in the shower room, and set the humidifier in the library to 38 percent.'
    ignore_changes:
      fan.lounge_fan: [state, percentage]
      cover.main_bedroom_curtain: [state, current_position]
      light.home_office_light: [state, brightness]
      fan.gym_air_purifier: [state, percentage]
      cover.music_room_curtain: [state, current_position]
      light.balcony_light: [state, brightness, color_mode, rgb_color, color_temp_kelvin]
      humidifier.library_humidifier: [humidity]
  - wait: 1
    expect_changes:
      fan.lounge_fan: {state: 'off'}
      cover.main_bedroom_curtain: {state: closed, current_position: 0}
      light.home_office_light:
        state: 'on'
        brightness: {above: 149, below: 157}
      fan.gym_air_purifier: {state: 'off'}
      cover.music_room_curtain: {state: open, current_position: 100}
      light.balcony_light: {state: 'on'}
      humidifier.library_humidifier: {humidity: 38}
    ignore_changes:
      fan.lounge_fan: [percentage]
      fan.gym_air_purifier: [percentage]
      light.balcony_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
