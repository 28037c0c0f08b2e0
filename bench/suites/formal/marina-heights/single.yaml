category: single
context_now: '2026-11-05T18:40:00+10:00'
context_room: Foyer
tests:
- sentences: ['Could you please arrange for the ceiling light in the main bedroom to be turned on?']
  expect_changes:
    light.main_bedroom_ceiling_light: {state: 'on'}
  ignore_changes:
    light.main_bedroom_ceiling_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: [I would appreciate it if you switched off the light in the children's room.]
  expect_changes:
    light.childrens_room_light: {state: 'off'}
  ignore_changes:
    light.childrens_room_light: [brightness, color_mode, rgb_color, color_temp_kelvin]
- sentences: [Please activate the heated mirror in the shower room.]
  expect_changes:
    switch.shower_room_heated_mirror: {state: 'on'}
- sentences: [Please deactivate the printer in the home office.]
  expect_changes:
    switch.home_office_printer: {state: 'off'}
- sentences: ['In the kitchen, kindly start the fan.']
  expect_changes:
    fan.kitchen_fan: {state: 'on'}
  ignore_changes:
    fan.kitchen_fan: [percentage]
- sentences: [I wish to have the air purifier in the gym powered off.]
  expect_changes:
    fan.gym_air_purifier: {state: 'off'}
  ignore_changes:
    fan.gym_air_purifier: [percentage]
- sentences: [Please ensure that the aroma diffuser in the home office is switched on.]
  expect_changes:
    switch.home_office_aroma_diffuser: {state: 'on'}
- sentences: ['The humidifier in the library is to be turned off, please.']
  expect_changes:
    humidifier.library_humidifier: {state: 'off'}
- sentences: ['Would you mind closing the balcony curtain all the way?']
  expect_changes:
    cover.balcony_curtain: {state: closed, current_position: 0}
- sentences: [Please have the music room curtain opened in full.]
  expect_changes:
    cover.music_room_curtain: {state: open, current_position: 100}
- sentences: [Kindly power down the television in the lounge.]
  expect_changes:
    media_player.lounge_television: {state: 'off'}
- sentences: [Please resume playback on the speaker in the main bedroom.]
  expect_changes:
    media_player.main_bedroom_speaker: {state: playing}
- sentences: ['In the library, please set the light to a brightness of 85 percent.']
  expect_changes:
    light.library_light:
      state: 'on'
      brightness: {above: 213, below: 221}
- sentences: ['Could you please bring the balcony light to seventy percent brightness?']
  expect_changes:
    light.balcony_light:
      state: 'on'
      brightness: {above: 174, below: 182}
  ignore_changes:
    light.balcony_light: [color_mode, rgb_color, color_temp_kelvin]
- sentences: [Please adjust the lounge air conditioner to a temperature of twenty-six degrees Celsius.]
  expect_changes:
    climate.lounge_air_conditioner: {temperature: 26}
- sentences: [I wish the thermostat in the music room to be set at 20.5 degrees.]
  expect_changes:
    climate.music_room_thermostat: {temperature: 20.5}
- sentences: [Please position the curtain in the home office so that it is 65 percent open.]
  expect_changes:
    cover.home_office_curtain: {state: open, current_position: 65}
- sentences: [Kindly run the fan in the home office at a speed of 40 percent.]
  expect_changes:
    fan.home_office_fan:
      state: 'on'
      percentage: {above: 38, below: 42}
- sentences: [Please specify a humidity of 49 percent for the humidifier in the music room.]
  expect_changes:
    humidifier.music_room_humidifier: {humidity: 49}
- sentences: ['Could you please adjust the volume of the lounge television to 22 percent?']
  expect_changes:
    media_player.lounge_television:
      volume_level: {above: 0.205, below: 0.235}
- sentences: [Please change the colour temperature of the bedside lamp in the main bedroom to 2700 kelvin.]
  expect_changes:
    light.main_bedroom_bedside_lamp:
      state: 'on'
      color_temp_kelvin: {above: 2640, below: 2760}
  ignore_changes:
    light.main_bedroom_bedside_lamp: [color_mode, rgb_color, color_temp_kelvin]
- sentences: [I would appreciate it if the light in the lounge were changed to blue.]
  expect_changes:
    light.lounge_light:
      state: 'on'
      rgb_color: [0, 0, 255]
  ignore_changes:
    light.lounge_light: [color_mode, color_temp_kelvin]
- sentences: [Kindly dim the light in the home office by 35 percent.]
  expect_changes:
    light.home_office_light:
      state: 'on'
      brightness: {above: 162, below: 170}
- sentences: [Please brighten the bedside lamp in the main bedroom by twenty percentage points.]
  expect_changes:
    light.main_bedroom_bedside_lamp:
      state: 'on'
      brightness: {above: 123, below: 131}
- sentences: ['Could you please increase the set temperature of the gym air conditioner by 4 degrees?']
  expect_changes:
    climate.gym_air_conditioner: {temperature: 24}
- sentences: ['In the library, please decrease the thermostat setting by one degree.']
  expect_changes:
    climate.library_thermostat: {temperature: 21}
- sentences: [Please reduce the opening of the curtain in the lounge by 30 percentage points.]
  expect_changes:
    cover.lounge_curtain: {state: open, current_position: 40}
- sentences: [I wish to have the speed of the shower room fan increased by 20 percentage points.]
  expect_changes:
    fan.shower_room_fan:
      state: 'on'
      percentage: {above: 78, below: 82}
- sentences: [Kindly decrease the volume of the speaker in the gym by twenty-five percent.]
  expect_changes:
    media_player.gym_speaker:
      volume_level: {above: 0.335, below: 0.365}
- sentences: [Please increase the target humidity of the library humidifier by 5 percentage points.]
  expect_changes:
    humidifier.library_humidifier: {humidity: 47}
- sentences: [Please switch the air conditioner in the children's room to its cooling mode.]
  expect_changes:
    climate.childrens_room_air_conditioner: {state: cool}
- sentences: ['Could you please set the mode of the shower room thermostat to heat?']
  expect_changes:
    climate.shower_room_thermostat: {state: heat}
- sentences: [I would like the main bedroom air conditioner to run in automatic mode.]
  expect_changes:
    climate.main_bedroom_air_conditioner: {state: auto}
- sentences: [Kindly select the breeze preset for the fan in the children's room.]
  expect_changes:
    fan.childrens_room_fan: {preset_mode: breeze}
  ignore_changes:
    fan.childrens_room_fan: [percentage]
- sentences: [Please change the mode of the humidifier in the music room to eco.]
  expect_changes:
    humidifier.music_room_humidifier: {mode: eco}
- sentences: [Please disable the oscillation of the fan in the lounge.]
  expect_changes:
    fan.lounge_fan: {oscillating: false}
- sentences: ['Could you please adjust the intensity of the lounge aroma diffuser to 75 percent?']
  expect_changes:
    number.lounge_aroma_diffuser_intensity: {state: 75}
- sentences: [Please set the spray pattern of the aroma diffuser in the lounge to intermittent.]
  expect_changes:
    select.lounge_aroma_diffuser_spray_pattern: {state: intermittent}
- sentences: [Kindly increase the mist output of the humidifier in the children's room by 3.]
  expect_changes:
    number.childrens_room_humidifier_mist_output: {state: 6}
- sentences: [I wish the portion size of the kitchen water dispenser to be set to 400 millilitres.]
  expect_changes:
    number.kitchen_water_dispenser_portion_size: {state: 400}
- sentences: ['For the water dispenser in the kitchen, please set the carbonation to sparkling.']
  expect_changes:
    select.kitchen_water_dispenser_carbonation: {state: sparkling}
- sentences: [Please change the sensitivity of the air purifier in the gym to high.]
  expect_changes:
    select.gym_air_purifier_sensitivity: {state: high}
- sentences: [Kindly set the spray duration of the plant mister on the balcony to 45 seconds.]
  expect_changes:
    number.balcony_plant_mister_spray_duration: {state: 45}
- sentences: [Please decrease the flow level of the aquarium pump in the foyer by two.]
  expect_changes:
    number.foyer_aquarium_pump_flow_level: {state: 3}
- sentences: ['Could you please select tidal as the wave pattern of the aquarium pump in the foyer?']
  expect_changes:
    select.foyer_aquarium_pump_wave_pattern: {state: tidal}
