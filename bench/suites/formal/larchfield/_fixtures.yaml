# Model-written, blind to the code. A country house of eleven rooms, spoken to formally.
box: {timezone: Europe/London, latitude: 52.06, longitude: -2.72}
areas:
- {id: living_room, name: Living room}
- {id: master_bedroom, name: Master bedroom}
- {id: guest_bedroom, name: Guest bedroom}
- {id: nursery, name: Nursery}
- {id: study, name: Study}
- {id: kitchen, name: Kitchen}
- {id: dining_room, name: Dining room}
- {id: bathroom, name: Bathroom}
- {id: hallway, name: Hallway}
- {id: conservatory, name: Conservatory}
- {id: utility_room, name: Utility room}
devices:
- {id: living_room_diffuser, name: Living room diffuser, area: living_room}
- {id: nursery_humidifier, name: Nursery humidifier, area: nursery}
- {id: study_diffuser, name: Study diffuser, area: study}
- {id: study_air_purifier, name: Study air purifier, area: study}
- {id: kitchen_coffee_machine, name: Kitchen coffee machine, area: kitchen}
- {id: bathroom_towel_rail, name: Bathroom towel rail, area: bathroom}
- {id: conservatory_fountain, name: Conservatory fountain, area: conservatory}
entities:
- id: light.living_room_light
  name: Living room light
  area: living_room
  state: 'on'
  brightness: 153
  rgb_color: [255, 255, 255]
  color_temp_kelvin: 3500
- {id: climate.living_room_thermostat, name: Living room thermostat, area: living_room, state: heat, temperature: 20}
- {id: cover.living_room_curtain, name: Living room curtain, area: living_room, state: open, device_class: curtain, current_position: 100}
- {id: fan.living_room_fan, name: Living room fan, area: living_room, state: 'off', percentage: 0}
- {id: media_player.living_room_speaker, name: Living room speaker, area: living_room, state: playing, volume_level: 0.3, device_class: speaker}
- {id: humidifier.living_room_humidifier, name: Living room humidifier, area: living_room, state: 'on', humidity: 45}
- {id: switch.living_room_diffuser, name: Living room diffuser, area: living_room, state: 'on', device: living_room_diffuser}
- {id: number.living_room_diffuser_intensity, name: Intensity, area: living_room, device: living_room_diffuser, state: 4, min: 1, max: 10, step: 1}
- id: select.living_room_diffuser_scent
  name: Scent
  area: living_room
  device: living_room_diffuser
  state: lavender
  options: [lavender, cedar, citrus]
- {id: light.master_bedroom_light, name: Master bedroom light, area: master_bedroom, state: 'off', brightness: 178}
- {id: climate.master_bedroom_air_conditioner, name: Master bedroom air conditioner, area: master_bedroom, state: cool, temperature: 23}
- {id: cover.master_bedroom_curtain, name: Master bedroom curtain, area: master_bedroom, state: open, device_class: curtain, current_position: 60}
- {id: fan.master_bedroom_fan, name: Master bedroom fan, area: master_bedroom, state: 'on', percentage: 40, oscillating: false}
- id: humidifier.master_bedroom_humidifier
  name: Master bedroom humidifier
  area: master_bedroom
  state: 'on'
  humidity: 50
  mode: normal
  available_modes: [normal, sleep, boost]
- {id: media_player.master_bedroom_speaker, name: Master bedroom speaker, area: master_bedroom, state: paused, volume_level: 0.2, device_class: speaker}
- {id: light.guest_bedroom_light, name: Guest bedroom light, area: guest_bedroom, state: 'off', brightness: 204}
- {id: climate.guest_bedroom_thermostat, name: Guest bedroom thermostat, area: guest_bedroom, state: 'off', temperature: 17}
- {id: cover.guest_bedroom_curtain, name: Guest bedroom curtain, area: guest_bedroom, state: closed, device_class: curtain, current_position: 0}
- {id: fan.guest_bedroom_fan, name: Guest bedroom fan, area: guest_bedroom, state: 'off', percentage: 0}
- id: light.nursery_light
  name: Nursery light
  area: nursery
  state: 'on'
  brightness: 102
  rgb_color: [255, 255, 255]
- {id: climate.nursery_thermostat, name: Nursery thermostat, area: nursery, state: heat, temperature: 19}
- {id: cover.nursery_curtain, name: Nursery curtain, area: nursery, state: open, device_class: curtain, current_position: 80}
- {id: humidifier.nursery_humidifier, name: Nursery humidifier, area: nursery, state: 'on', humidity: 48, device: nursery_humidifier}
- {id: number.nursery_humidifier_mist_level, name: Mist level, area: nursery, device: nursery_humidifier, state: 2, min: 1, max: 5, step: 1}
- {id: media_player.nursery_speaker, name: Nursery speaker, area: nursery, state: playing, volume_level: 0.25, device_class: speaker}
- {id: light.study_light, name: Study light, area: study, state: 'on', brightness: 178, color_temp_kelvin: 4000}
- {id: climate.study_air_conditioner, name: Study air conditioner, area: study, state: cool, temperature: 22}
- {id: cover.study_curtain, name: Study curtain, area: study, state: open, device_class: curtain, current_position: 50}
- {id: switch.study_diffuser, name: Study diffuser, area: study, state: 'on', device: study_diffuser}
- {id: number.study_diffuser_intensity, name: Intensity, area: study, device: study_diffuser, state: 6, min: 1, max: 10, step: 1}
- id: fan.study_air_purifier
  name: Study air purifier
  area: study
  state: 'on'
  percentage: 30
  preset_mode: auto
  preset_modes: [auto, sleep, turbo]
  device: study_air_purifier
- {id: number.study_air_purifier_display_brightness, name: Display brightness, area: study, device: study_air_purifier, state: 80, min: 0, max: 100, step: 1, unit_of_measurement: '%'}
- {id: media_player.study_speaker, name: Study speaker, area: study, state: 'off', volume_level: 0.35, device_class: speaker}
- {id: light.kitchen_light, name: Kitchen light, area: kitchen, state: 'on', brightness: 229}
- {id: fan.kitchen_fan, name: Kitchen fan, area: kitchen, state: 'on', percentage: 60}
- {id: media_player.kitchen_speaker, name: Kitchen speaker, area: kitchen, state: playing, volume_level: 0.45, device_class: speaker}
- {id: switch.kitchen_coffee_machine, name: Kitchen coffee machine, area: kitchen, state: 'on', device: kitchen_coffee_machine}
- id: select.kitchen_coffee_machine_brew_strength
  name: Brew strength
  area: kitchen
  device: kitchen_coffee_machine
  state: medium
  options: [medium, mild, strong]
- {id: number.kitchen_coffee_machine_cup_size, name: Cup size, area: kitchen, device: kitchen_coffee_machine, state: 150, min: 30, max: 300, step: 1, unit_of_measurement: mL}
- {id: switch.kitchen_kettle, name: Kitchen kettle, area: kitchen, state: 'off'}
- {id: light.dining_room_light, name: Dining room light, area: dining_room, state: 'off', brightness: 127}
- {id: climate.dining_room_air_conditioner, name: Dining room air conditioner, area: dining_room, state: 'off', temperature: 24}
- {id: cover.dining_room_curtain, name: Dining room curtain, area: dining_room, state: open, device_class: curtain, current_position: 30}
- {id: fan.dining_room_fan, name: Dining room fan, area: dining_room, state: 'on', percentage: 20}
- {id: light.bathroom_light, name: Bathroom light, area: bathroom, state: 'on', brightness: 255}
- {id: fan.bathroom_fan, name: Bathroom fan, area: bathroom, state: 'off', percentage: 0}
- {id: switch.bathroom_towel_rail, name: Bathroom towel rail, area: bathroom, state: 'on', device: bathroom_towel_rail}
- {id: number.bathroom_towel_rail_heat_level, name: Heat level, area: bathroom, device: bathroom_towel_rail, state: 3, min: 1, max: 6, step: 1}
- {id: climate.bathroom_thermostat, name: Bathroom thermostat, area: bathroom, state: heat, temperature: 22}
- {id: light.hallway_light, name: Hallway light, area: hallway, state: 'on', brightness: 76}
- {id: climate.hallway_thermostat, name: Hallway thermostat, area: hallway, state: heat, temperature: 18}
- {id: light.conservatory_light, name: Conservatory light, area: conservatory, state: 'off', brightness: 153}
- {id: cover.conservatory_curtain, name: Conservatory curtain, area: conservatory, state: open, device_class: curtain, current_position: 100}
- {id: fan.conservatory_fan, name: Conservatory fan, area: conservatory, state: 'on', percentage: 70, oscillating: true}
- {id: humidifier.conservatory_humidifier, name: Conservatory humidifier, area: conservatory, state: 'off', humidity: 60}
- {id: switch.conservatory_fountain, name: Conservatory fountain, area: conservatory, state: 'on', device: conservatory_fountain}
- {id: number.conservatory_fountain_flow_rate, name: Flow rate, area: conservatory, device: conservatory_fountain, state: 40, min: 0, max: 100, step: 1, unit_of_measurement: '%'}
- {id: light.utility_room_light, name: Utility room light, area: utility_room, state: 'off', brightness: 255}
- {id: humidifier.utility_room_dehumidifier, name: Utility room dehumidifier, area: utility_room, state: 'on', humidity: 55, device_class: dehumidifier}
