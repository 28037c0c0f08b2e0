# Model-written. A Mexican-American family in San Diego: Marisol and Ruben, in their forties, Dani (17), Mateo (11), Lucy (5) and the dog, Canelo.
box: {timezone: America/Los_Angeles, latitude: 32.70, longitude: -117.08}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs, aliases: [cocina]}
  - {id: living, name: Living room, floor: Downstairs, aliases: [sala, family room]}
  - {id: dining, name: Dining room, floor: Downstairs}
  - {id: office, name: Office, floor: Downstairs}
  - {id: laundry, name: Laundry room, floor: Downstairs}
  - {id: garage, name: Garage, floor: Downstairs}
  - {id: patio, name: Patio, floor: Outside, aliases: [backyard, out back]}
  - {id: porch, name: Porch, floor: Outside, aliases: [front yard, out front]}
  - {id: bedroom, name: Bedroom, floor: Upstairs, aliases: [master, master bedroom, our room]}
  - {id: dani, name: "Dani's room", floor: Upstairs, aliases: ["Daniela's room"]}
  - {id: mateo, name: "Mateo's room", floor: Upstairs}
  - {id: lucy, name: "Lucy's room", floor: Upstairs, aliases: ["baby's room"]}
  - {id: hallway, name: Hallway, floor: Upstairs, aliases: [hall]}
  - {id: bathroom, name: Bathroom, floor: Upstairs, aliases: ["kids' bathroom"]}
entities:
  - {id: light.kitchen, name: Kitchen lights, area: kitchen, state: on, brightness: 210, color_temp_kelvin: 3000}
  - {id: light.living, name: Living room lights, area: living, state: on, brightness: 180, color_temp_kelvin: 3000}
  - {id: light.floor, name: Floor lamp, area: living, state: off, brightness: 150, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [couch]}
  - {id: light.dining, name: Chandelier, area: dining, state: on, brightness: 170, color_temp_kelvin: 3000, aliases: [dining room light]}
  - {id: light.desk, name: Desk lamp, area: office, state: off, brightness: 190, color_temp_kelvin: 3000}
  - {id: light.garage, name: Garage light, area: garage, state: on, brightness: 255}
  - {id: light.string, name: String lights, area: patio, state: off, brightness: 200, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [patio lights]}
  - {id: light.porch, name: Porch light, area: porch, state: off, brightness: 220, rgb_color: [255,255,255]}
  - {id: light.bedroom, name: Bedroom light, area: bedroom, state: off, brightness: 180, color_temp_kelvin: 3000}
  - {id: light.nightstand, name: Nightstand lamp, area: bedroom, state: on, brightness: 110, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [bed]}
  - {id: light.dani, name: LED strip, area: dani, state: on, brightness: 140, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [LEDs, "Dani's lights"]}
  - {id: light.mateo, name: "Mateo's lamp", area: mateo, state: on, brightness: 200, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.lucy, name: Night light, area: lucy, state: on, brightness: 70, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [unicorn light, nightlight]}
  - {id: light.hallway, name: Hallway light, area: hallway, state: on, brightness: 160}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: on, brightness: 230}
  - {id: fan.living, name: Ceiling fan, area: living, state: on, percentage: 50}
  - {id: fan.bedroom, name: Bedroom fan, area: bedroom, state: on, percentage: 40, oscillating: false, aliases: [tower fan]}
  - {id: fan.mateo, name: "Mateo's fan", area: mateo, state: off, percentage: 0}
  - {id: switch.coffee, name: Coffee maker, area: kitchen, state: off, aliases: [cafetera]}
  - {id: switch.sprinklers, name: Sprinklers, area: porch, state: off}
  - {id: switch.fountain, name: Fountain, area: patio, state: on}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage}
  - {id: cover.living, name: Living room blinds, area: living, state: open, current_position: 70, device_class: blind}
  - {id: cover.bedroom, name: Bedroom shades, area: bedroom, state: open, current_position: 40, device_class: shade}
  - {id: cover.awning, name: Awning, area: patio, state: closed, current_position: 0, device_class: awning}
  - {id: climate.main, name: Thermostat, area: hallway, state: cool, temperature: 75, current_temperature: 77, unit_of_measurement: °F, aliases: [AC, air, heat, heater]}
  - {id: lock.front, name: Front door, area: porch, state: locked}
  - {id: lock.back, name: Back door, area: kitchen, state: unlocked}
  - {id: media_player.living_tv, name: Living room TV, area: living, state: playing, device_class: tv, volume_level: 0.35, media_channel: 8, source: HDMI 1, aliases: [big TV, tele]}
  - {id: media_player.bedroom_tv, name: Bedroom TV, area: bedroom, state: off, device_class: tv, volume_level: 0.2, media_channel: 10, source: HDMI 1}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: playing
    device_class: speaker
    volume_level: 0.4
    media_track: 3
    library: &library
      - {kind: artist, name: Selena}
      - {kind: artist, name: Juan Gabriel}
      - {kind: artist, name: Vicente Fernandez}
      - {kind: artist, name: Bad Bunny}
      - {kind: artist, name: Los Bukis}
      - {kind: artist, name: Peso Pluma}
      - {kind: artist, name: Luis Miguel}
      - {kind: artist, name: Santana}
      - {kind: artist, name: Olivia Rodrigo}
      - {kind: album, name: Amor Prohibido, artist: Selena}
      - {kind: album, name: Guts, artist: Olivia Rodrigo}
      - {kind: song, name: Como La Flor, artist: Selena}
      - {kind: song, name: Querida, artist: Juan Gabriel}
      - {kind: song, name: Baby Shark, artist: Pinkfong}
      - {kind: song, name: Let It Go, artist: Idina Menzel}
      - {kind: song, name: Low Rider, artist: War}
      - {kind: genre, name: Cumbia}
      - {kind: genre, name: Mariachi}
      - {kind: genre, name: Oldies}
      - {kind: genre, name: Banda}
      - {kind: genre, name: Boleros}
      - {kind: playlist, name: Saturday Cleaning}
      - {kind: playlist, name: Carne Asada}
      - {kind: playlist, name: Lullabies}
      - {kind: station, name: KPBS}
  - {id: media_player.patio, name: Patio speaker, area: patio, state: paused, device_class: speaker, volume_level: 0.5, media_track: 2, library: *library}
  - {id: vacuum.chuy, name: Chuy, area: living, state: docked, aliases: [Roomba]}
  - {id: appliance.washer, name: Washer, area: laundry, state: running, mode: normal, available_modes: [normal, delicate, quick, heavy], remaining: 24}
  - {id: appliance.dryer, name: Dryer, area: laundry, state: idle, mode: normal, available_modes: [normal, delicate, towels]}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle, mode: normal, available_modes: [normal, eco, quick, heavy]}
  - {id: humidifier.lucy, name: Humidifier, area: lucy, state: off, humidity: 45}
  - {id: sensor.garage_temperature, name: Garage temperature, area: garage, state: 84, device_class: temperature, unit_of_measurement: °F}
  - {id: sensor.lucy_temperature, name: "Lucy's room temperature", area: lucy, state: 76, device_class: temperature, unit_of_measurement: °F}
  - {id: sensor.energy, name: House energy, area: garage, state: 412, device_class: energy, unit_of_measurement: kWh}
  - {id: binary_sensor.gate, name: Side gate, area: patio, state: off, device_class: door}
  - {id: binary_sensor.window, name: "Dani's window", area: dani, state: on, device_class: window}
  - {id: binary_sensor.motion, name: Hallway motion, area: hallway, state: off, device_class: motion}
  - {id: binary_sensor.leak, name: Laundry leak sensor, area: laundry, state: off, device_class: moisture}
  - {id: todo.shopping, name: Shopping list, state: 0, aliases: [grocery list]}
  - {id: todo.costco, name: Costco list, state: 0}
  - {id: todo.chores, name: Chores, state: 0}
  - {id: weather.home, name: Weather, state: sunny, temperature: 26, humidity: 58, wind_speed: 7}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Soccer practice, start: "2025-01-07T17:00:00", end: "2025-01-07T18:30:00", location: Rohr Park, rrule: FREQ=WEEKLY}
      - {summary: Folklorico class, start: "2025-01-11T10:00:00", end: "2025-01-11T11:00:00", location: Rec center, rrule: FREQ=WEEKLY}
