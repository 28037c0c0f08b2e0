# The home in which the SLURP and CLINC150 rows are said: lights lit, music playing, and one of
# most kinds of device, so that a misreading has something to move.
box: {room: Living Room}
areas:
  - {id: living, name: Living Room}
  - {id: kitchen, name: Kitchen}
  - {id: hall, name: Hall}
  - {id: bedroom, name: Master Bedroom}
  - {id: bathroom, name: Bathroom}
  - {id: closet, name: Closet}
  - {id: office, name: Office}
  - {id: garage, name: Garage}
  - {id: garden, name: Garden}
entities:
  - {id: light.ceiling, name: Ceiling Light, area: living, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.floor, name: Floor Lamp, area: living, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.hall, name: Hall Light, area: hall, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.bedroom, name: Bedroom Light, area: bedroom, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.bedside, name: Bedside Lamp, area: bedroom, state: on, brightness: 153, rgb_color: [255, 200, 120]}
  - {id: light.bathroom, name: Bathroom Light, area: bathroom, state: on}
  - {id: light.closet, name: Closet Light, area: closet, state: on}
  - {id: light.desk, name: Desk Lamp, area: office, state: on}
  - {id: light.garden, name: Garden Light, area: garden, state: off}
  - {id: switch.plug, name: Wemo Smart Plug, area: living, state: on}
  - {id: appliance.coffee, name: Coffee Machine, area: kitchen, state: idle}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: running}
  - {id: appliance.oven, name: Oven, area: kitchen, state: idle, temperature: 180, min_temp: 50, max_temp: 250}
  - {id: fan.bedroom, name: Bedroom Fan, area: bedroom, state: on, percentage: 50}
  - {id: vacuum.roomba, name: Roomba, area: hall, state: docked}
  - {id: media_player.speaker, name: Speaker, area: living, state: playing, device_class: speaker, volume_level: 0.5}
  - {id: media_player.tv, name: TV, area: living, state: off, device_class: tv, volume_level: 0.3, media_channel: 1}
  - {id: climate.thermostat, name: Thermostat, area: living, state: heat, temperature: 20, current_temperature: 20}
  - {id: cover.blinds, name: Blinds, area: living, state: open, device_class: blind, current_position: 60}
  - {id: cover.garage, name: Garage Door, area: garage, state: closed, device_class: garage}
  - {id: lock.front, name: Front Door, area: hall, state: unlocked}
  - {id: valve.sprinklers, name: Sprinklers, area: garden, state: closed}
