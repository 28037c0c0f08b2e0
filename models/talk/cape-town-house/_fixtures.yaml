# Model-written. A family in Cape Town: Deon and Charmaine in their fifties, Jade (20), Liam (14) and Biscuit the dog.
box: {timezone: Africa/Johannesburg, latitude: -34.02, longitude: 18.47}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: scullery, name: Scullery, floor: Downstairs, aliases: [laundry]}
  - {id: lounge, name: Lounge, floor: Downstairs, aliases: [TV room, sitting room]}
  - {id: dining, name: Dining room, floor: Downstairs}
  - {id: passage, name: Passage, floor: Downstairs, aliases: [entrance]}
  - {id: study, name: Study, floor: Downstairs, aliases: [office]}
  - {id: bedroom, name: Main bedroom, floor: Upstairs, aliases: [bedroom, our room]}
  - {id: jade, name: Jade's room, floor: Upstairs}
  - {id: liam, name: Liam's room, floor: Upstairs}
  - {id: bathroom, name: Bathroom, floor: Upstairs}
  - {id: stoep, name: Stoep, floor: Outside, aliases: [patio, braai area]}
  - {id: garden, name: Garden, floor: Outside, aliases: [yard]}
  - {id: driveway, name: Driveway, floor: Outside}
  - {id: garage, name: Garage, floor: Outside}
entities:
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: on, brightness: 200}
  - {id: light.counter, name: Counter lights, area: kitchen, state: off, brightness: 150, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.lounge, name: Lounge light, area: lounge, state: on, brightness: 170, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.standing, name: Standing lamp, area: lounge, state: on, brightness: 120, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [couch]}
  - {id: light.dining, name: Dining room light, area: dining, state: on, brightness: 180, color_temp_kelvin: 3000}
  - {id: light.passage, name: Passage light, area: passage, state: on, brightness: 140}
  - {id: light.desk, name: Desk lamp, area: study, state: on, brightness: 190, color_temp_kelvin: 3000, near: [printer]}
  - {id: light.bedroom, name: Bedroom light, area: bedroom, state: off, brightness: 180}
  - {id: light.bedside, name: Bedside lamp, area: bedroom, state: on, brightness: 100, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [bed]}
  - {id: light.jade, name: Jade's light, area: jade, state: on, brightness: 160, color_temp_kelvin: 3000}
  - {id: light.fairy, name: Fairy lights, area: jade, state: off, brightness: 120, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.strip, name: LED strip, area: liam, state: on, brightness: 150, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [LEDs, Liam's light]}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: on, brightness: 210}
  - {id: light.stoep, name: Stoep light, area: stoep, state: off, brightness: 180, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.pool, name: Pool light, area: garden, state: off, brightness: 200, rgb_color: [255,255,255]}
  - {id: light.spot, name: Spotlight, area: driveway, state: off, brightness: 255, aliases: [security light]}
  - {id: light.garage, name: Garage light, area: garage, state: on, brightness: 230}
  - {id: switch.geyser, name: Geyser, area: bathroom, state: off}
  - {id: switch.pump, name: Pool pump, area: garden, state: on, aliases: [Kreepy]}
  - {id: switch.kettle, name: Kettle, area: kitchen, state: off}
  - {id: switch.sprinklers, name: Sprinklers, area: garden, state: off, aliases: [irrigation]}
  - {id: switch.blanket, name: Electric blanket, area: bedroom, state: off}
  - {id: fan.bedroom, name: Ceiling fan, area: bedroom, state: on, percentage: 50}
  - {id: fan.liam, name: Liam's fan, area: liam, state: off, percentage: 0, oscillating: false}
  - {id: cover.blinds, name: Lounge blinds, area: lounge, state: open, current_position: 70, device_class: blind}
  - {id: cover.curtains, name: Bedroom curtains, area: bedroom, state: closed, current_position: 0, device_class: curtain}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage}
  - {id: cover.gate, name: Gate, area: driveway, state: closed, current_position: 0, device_class: gate}
  - {id: climate.aircon, name: Aircon, area: lounge, state: cool, temperature: 22, current_temperature: 24}
  - {id: lock.front, name: Front door, area: passage, state: locked}
  - {id: lock.back, name: Back door, area: kitchen, state: unlocked}
  - {id: media_player.tv, name: TV, area: lounge, state: playing, device_class: tv, volume_level: 0.3, media_channel: "201", source: HDMI 1}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: playing
    device_class: speaker
    volume_level: 0.4
    media_track: 3
    library: [{kind: artist, name: Johnny Clegg}, {kind: artist, name: Tyla}, {kind: artist, name: Freshlyground}, {kind: album, name: Graceland, artist: Paul Simon}, {kind: song, name: Mannenberg, artist: Abdullah Ibrahim}, {kind: song, name: Pata Pata, artist: Miriam Makeba}, {kind: genre, name: Jazz}, {kind: genre, name: Amapiano}, {kind: playlist, name: Braai}, {kind: station, name: Cape Talk}, {kind: station, name: KFM}]
  - {id: vacuum.robot, name: Vacuum, area: passage, state: docked, aliases: [Koos]}
  - {id: appliance.washer, name: Washing machine, area: scullery, state: running, mode: cotton, available_modes: [cotton, quick, delicate, eco], temperature: 40, remaining: 35}
  - {id: appliance.dishwasher, name: Dishwasher, area: scullery, state: idle, mode: normal, available_modes: [normal, eco, quick, intensive]}
  - {id: humidifier.jade, name: Humidifier, area: jade, state: off, humidity: 45}
  - {id: sensor.bedroom, name: Bedroom temperature, area: bedroom, state: 23, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.pool, name: Pool temperature, device: Pool, area: garden, state: 21, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.inverter, name: Inverter battery, device: Inverter, area: garage, state: 76, device_class: battery, unit_of_measurement: "%"}
  - {id: sensor.power, name: House power, area: garage, state: 1240, device_class: power, unit_of_measurement: W}
  - {id: sensor.energy, name: House energy, area: garage, state: 14, device_class: energy, unit_of_measurement: kWh}
  - {id: binary_sensor.driveway, name: Driveway motion, area: driveway, state: off, device_class: motion}
  - {id: binary_sensor.sliding, name: Sliding door, area: lounge, state: on, device_class: door}
  - {id: binary_sensor.leak, name: Scullery leak sensor, area: scullery, state: off, device_class: moisture}
  - {id: todo.shopping, name: Shopping list, state: 0}
  - {id: todo.todo, name: To do list, state: 0}
  - {id: todo.hardware, name: Hardware list, state: 0}
  - {id: weather.home, name: Weather, state: sunny, temperature: 24, humidity: 58, wind_speed: 32}
  - {id: calendar.family, name: Family calendar, events: [{summary: Water polo, start: "2025-01-08T15:30:00+02:00", end: "2025-01-08T17:00:00+02:00", location: School pool, rrule: FREQ=WEEKLY}, {summary: Lunch with Ouma, start: "2025-01-12T13:00:00+02:00", end: "2025-01-12T15:00:00+02:00", location: Fish Hoek, rrule: FREQ=WEEKLY}]}
