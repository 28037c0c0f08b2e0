# Model-written, blind to the code. A large flat of eleven rooms in a warm city, spoken to formally.
box: {timezone: Australia/Brisbane, latitude: -27.47, longitude: 153.03}
areas:
- {id: lounge, name: Lounge}
- {id: main_bedroom, name: Main bedroom}
- {id: childrens_room, name: Children's room}
- {id: home_office, name: Home office}
- {id: kitchen, name: Kitchen}
- {id: gym, name: Gym}
- {id: music_room, name: Music room}
- {id: balcony, name: Balcony}
- {id: shower_room, name: Shower room}
- {id: foyer, name: Foyer}
- {id: library, name: Library}
devices:
- {id: lounge_aroma_diffuser, name: Lounge aroma diffuser, area: lounge}
- {id: childrens_room_humidifier, name: Children's room humidifier, area: childrens_room}
- {id: home_office_aroma_diffuser, name: Home office aroma diffuser, area: home_office}
- {id: kitchen_water_dispenser, name: Kitchen water dispenser, area: kitchen}
- {id: gym_air_purifier, name: Gym air purifier, area: gym}
- {id: balcony_plant_mister, name: Balcony plant mister, area: balcony}
- {id: foyer_aquarium_pump, name: Foyer aquarium pump, area: foyer}
entities:
- id: light.lounge_light
  name: Lounge light
  area: lounge
  state: 'on'
  brightness: 204
  rgb_color: [255, 255, 255]
- {id: climate.lounge_air_conditioner, name: Lounge air conditioner, area: lounge, state: cool, temperature: 24}
- {id: cover.lounge_curtain, name: Lounge curtain, area: lounge, state: open, device_class: curtain, current_position: 70}
- {id: fan.lounge_fan, name: Lounge fan, area: lounge, state: 'on', percentage: 50, oscillating: true}
- {id: media_player.lounge_television, name: Lounge television, area: lounge, state: playing, volume_level: 0.4, device_class: tv}
- {id: switch.lounge_aroma_diffuser, name: Lounge aroma diffuser, area: lounge, state: 'on', device: lounge_aroma_diffuser}
- {id: number.lounge_aroma_diffuser_intensity, name: Intensity, area: lounge, device: lounge_aroma_diffuser, state: 50, min: 0, max: 100, step: 1, unit_of_measurement: '%'}
- id: select.lounge_aroma_diffuser_spray_pattern
  name: Spray pattern
  area: lounge
  device: lounge_aroma_diffuser
  state: continuous
  options: [continuous, intermittent, pulse]
- {id: light.main_bedroom_ceiling_light, name: Main bedroom ceiling light, area: main_bedroom, state: 'off', brightness: 153}
- {id: light.main_bedroom_bedside_lamp, name: Main bedroom bedside lamp, area: main_bedroom, state: 'on', brightness: 76, color_temp_kelvin: 3200}
- {id: climate.main_bedroom_air_conditioner, name: Main bedroom air conditioner, area: main_bedroom, state: cool, temperature: 22}
- {id: cover.main_bedroom_curtain, name: Main bedroom curtain, area: main_bedroom, state: open, device_class: curtain, current_position: 100}
- {id: humidifier.main_bedroom_humidifier, name: Main bedroom humidifier, area: main_bedroom, state: 'off', humidity: 45}
- {id: media_player.main_bedroom_speaker, name: Main bedroom speaker, area: main_bedroom, state: paused, volume_level: 0.15, device_class: speaker}
- {id: light.childrens_room_light, name: Children's room light, area: childrens_room, state: 'on', brightness: 127}
- {id: climate.childrens_room_air_conditioner, name: Children's room air conditioner, area: childrens_room, state: 'off', temperature: 25}
- {id: cover.childrens_room_curtain, name: Children's room curtain, area: childrens_room, state: open, device_class: curtain, current_position: 40}
- id: fan.childrens_room_fan
  name: Children's room fan
  area: childrens_room
  state: 'on'
  percentage: 30
  preset_mode: normal
  preset_modes: [normal, breeze, sleep]
- {id: humidifier.childrens_room_humidifier, name: Children's room humidifier, area: childrens_room, state: 'on', humidity: 50, device: childrens_room_humidifier}
- {id: number.childrens_room_humidifier_mist_output, name: Mist output, area: childrens_room, device: childrens_room_humidifier, state: 3, min: 1, max: 9, step: 1}
- {id: light.home_office_light, name: Home office light, area: home_office, state: 'on', brightness: 255, color_temp_kelvin: 5000}
- {id: climate.home_office_air_conditioner, name: Home office air conditioner, area: home_office, state: cool, temperature: 23}
- {id: cover.home_office_curtain, name: Home office curtain, area: home_office, state: open, device_class: curtain, current_position: 20}
- {id: fan.home_office_fan, name: Home office fan, area: home_office, state: 'off', percentage: 0}
- {id: switch.home_office_printer, name: Home office printer, area: home_office, state: 'on'}
- {id: switch.home_office_aroma_diffuser, name: Home office aroma diffuser, area: home_office, state: 'off', device: home_office_aroma_diffuser}
- {id: number.home_office_aroma_diffuser_intensity, name: Intensity, area: home_office, device: home_office_aroma_diffuser, state: 30, min: 0, max: 100, step: 1, unit_of_measurement: '%'}
- {id: light.kitchen_light, name: Kitchen light, area: kitchen, state: 'on', brightness: 178}
- {id: fan.kitchen_fan, name: Kitchen fan, area: kitchen, state: 'off', percentage: 0}
- {id: media_player.kitchen_speaker, name: Kitchen speaker, area: kitchen, state: playing, volume_level: 0.3, device_class: speaker}
- {id: switch.kitchen_water_dispenser, name: Kitchen water dispenser, area: kitchen, state: 'on', device: kitchen_water_dispenser}
- {id: number.kitchen_water_dispenser_portion_size, name: Portion size, area: kitchen, device: kitchen_water_dispenser, state: 250, min: 100, max: 1000, step: 1, unit_of_measurement: mL}
- id: select.kitchen_water_dispenser_carbonation
  name: Carbonation
  area: kitchen
  device: kitchen_water_dispenser
  state: still
  options: [still, gentle, sparkling]
- {id: light.gym_light, name: Gym light, area: gym, state: 'off', brightness: 229}
- {id: climate.gym_air_conditioner, name: Gym air conditioner, area: gym, state: cool, temperature: 20}
- {id: fan.gym_fan, name: Gym fan, area: gym, state: 'on', percentage: 80}
- {id: media_player.gym_speaker, name: Gym speaker, area: gym, state: playing, volume_level: 0.6, device_class: speaker}
- {id: fan.gym_air_purifier, name: Gym air purifier, area: gym, state: 'on', percentage: 40, device: gym_air_purifier}
- id: select.gym_air_purifier_sensitivity
  name: Sensitivity
  area: gym
  device: gym_air_purifier
  state: medium
  options: [medium, low, high]
- {id: light.music_room_light, name: Music room light, area: music_room, state: 'off', brightness: 127}
- {id: climate.music_room_thermostat, name: Music room thermostat, area: music_room, state: auto, temperature: 21}
- {id: cover.music_room_curtain, name: Music room curtain, area: music_room, state: closed, device_class: curtain, current_position: 0}
- id: humidifier.music_room_humidifier
  name: Music room humidifier
  area: music_room
  state: 'on'
  humidity: 46
  mode: auto
  available_modes: [auto, eco, boost]
- {id: media_player.music_room_speaker, name: Music room speaker, area: music_room, state: 'off', volume_level: 0.5, device_class: speaker}
- {id: light.balcony_light, name: Balcony light, area: balcony, state: 'off', brightness: 102}
- {id: cover.balcony_curtain, name: Balcony curtain, area: balcony, state: open, device_class: curtain, current_position: 100}
- {id: switch.balcony_plant_mister, name: Balcony plant mister, area: balcony, state: 'on', device: balcony_plant_mister}
- {id: number.balcony_plant_mister_spray_duration, name: Spray duration, area: balcony, device: balcony_plant_mister, state: 20, min: 5, max: 120, step: 1, unit_of_measurement: s}
- {id: light.shower_room_light, name: Shower room light, area: shower_room, state: 'on', brightness: 153}
- {id: fan.shower_room_fan, name: Shower room fan, area: shower_room, state: 'on', percentage: 60}
- {id: switch.shower_room_heated_mirror, name: Shower room heated mirror, area: shower_room, state: 'off'}
- {id: climate.shower_room_thermostat, name: Shower room thermostat, area: shower_room, state: 'off', temperature: 23}
- {id: light.foyer_light, name: Foyer light, area: foyer, state: 'on', brightness: 102}
- {id: switch.foyer_aquarium_pump, name: Foyer aquarium pump, area: foyer, state: 'on', device: foyer_aquarium_pump}
- {id: number.foyer_aquarium_pump_flow_level, name: Flow level, area: foyer, device: foyer_aquarium_pump, state: 5, min: 1, max: 10, step: 1}
- id: select.foyer_aquarium_pump_wave_pattern
  name: Wave pattern
  area: foyer
  device: foyer_aquarium_pump
  state: steady
  options: [steady, tidal, random]
- {id: light.library_light, name: Library light, area: library, state: 'on', brightness: 127}
- {id: climate.library_thermostat, name: Library thermostat, area: library, state: cool, temperature: 22}
- {id: cover.library_curtain, name: Library curtain, area: library, state: open, device_class: curtain, current_position: 60}
- {id: humidifier.library_humidifier, name: Library humidifier, area: library, state: 'on', humidity: 42}
