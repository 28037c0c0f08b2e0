# An American single-storey house that speaks Fahrenheit.
box: {units: fahrenheit}
areas:
  - {id: family, name: Family Room}
  - {id: office, name: Office}
  - {id: primary, name: Primary Bedroom, aliases: [master bedroom]}
  - {id: garage, name: Garage}
  - {id: porch, name: Porch}
  - {id: front, name: Front Yard}
  - {id: back, name: Backyard}
  - {id: mudroom, name: Mudroom}
entities:
  - {id: light.den_north, name: Den North, area: family, state: on, brightness: 255}
  - {id: light.den, name: Den, area: family, state: on, brightness: 255}
  - {id: light.porch, name: Porch Lamp, area: porch, state: off}
  - {id: light.garage, name: Garage Light, area: garage, state: off}
  - {id: light.desk, name: Sam's "Big" Lamp, area: office, state: off, brightness: 128}
  - {id: light.flood_1, name: Left Floodlight, area: back, state: off}
  - {id: light.flood_2, name: Right Floodlight, area: back, state: off}
  - {id: light.patio, name: Patio Lantern, area: back, state: off}
  - {id: fan.ceiling, name: Ceiling Fan, area: primary, state: on, percentage: 50}
  - {id: switch.sump, name: Sump Pump, area: garage, state: on}
  - {id: switch.fountain, name: Fountain, area: front, state: on, essential: false}
  - {id: switch.coffee, name: Coffee Maker, state: off}
  - {id: cover.garage, name: Garage Door, area: garage, state: closed, device_class: garage}
  - {id: cover.family, name: Family Room Shades, area: family, state: closed, device_class: shade, current_position: 0}
  - {id: cover.office, name: Office Blinds, area: office, state: closed, device_class: blind, current_position: 0}
  - {id: lock.front, name: Front Door, area: porch, state: locked}
  - {id: lock.side, name: Side Door, area: mudroom, state: locked}
  - {id: valve.front, name: Front Sprinklers, area: front, state: closed}
  - {id: valve.back, name: Back Sprinklers, area: back, state: open}
  - {id: climate.ac, name: Air Conditioner, area: family, state: cool, hvac_modes: [off, cool, heat, auto], temperature: 75, current_temperature: 77, unit_of_measurement: °F}
  - {id: media_player.family, name: Family Room TV, area: family, state: playing, device_class: tv, volume_level: 0.25, media_channel: 7, source: Cable, source_list: [Cable, HDMI 1, HDMI 2, Xbox]}
  - {id: media_player.bedroom, name: Bedroom TV, area: primary, state: off, device_class: tv, volume_level: 0.2}
  - {id: vacuum.roborock, name: Roborock, area: family, state: docked}
  - {id: sensor.garage, name: Garage Thermometer, area: garage, state: 86, device_class: temperature, unit_of_measurement: °F}
