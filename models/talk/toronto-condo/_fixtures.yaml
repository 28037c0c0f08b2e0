# Model-written. A two-level Toronto condo: Winnie (Cantonese), Marek (Polish), Winnie's father Gung Gung, the teenagers Kasia and Owen, and Mochi the cat.
box: {timezone: America/Toronto, latitude: 43.77, longitude: -79.41}
areas:
  - {id: living, name: Living room, floor: Downstairs, aliases: [sitting room, salon, big room]}
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: dining, name: Dining room, floor: Downstairs, aliases: [dining]}
  - {id: hall, name: Hallway, floor: Downstairs, aliases: [hall, corridor, entrance]}
  - {id: grandpa, name: "Grandpa's room", floor: Downstairs, aliases: ["Gung Gung's room", Gung Gung room, grandpa room]}
  - {id: balcony, name: Balcony, floor: Downstairs}
  - {id: garage, name: Garage, floor: Downstairs}
  - {id: master, name: Master bedroom, floor: Upstairs, aliases: [bedroom, big bedroom]}
  - {id: kasia, name: "Kasia's room", floor: Upstairs, aliases: [Kasia room]}
  - {id: owen, name: "Owen's room", floor: Upstairs, aliases: [Owen room]}
  - {id: den, name: Den, floor: Upstairs, aliases: [office]}
  - {id: washroom, name: Washroom, floor: Upstairs, aliases: [bathroom, toilet]}
  - {id: laundry, name: Laundry room, floor: Upstairs, aliases: [laundry]}
entities:
  - {id: light.living, name: Living room light, area: living, state: on, brightness: 200, color_temp_kelvin: 3000}
  - {id: light.floor, name: Floor lamp, area: living, state: off, brightness: 150, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [standing lamp], near: [sofa, couch]}
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: on, brightness: 220}
  - {id: light.counter, name: Counter light, area: kitchen, state: off, brightness: 180, near: [sink]}
  - {id: light.dining, name: Dining light, area: dining, state: on, brightness: 170, color_temp_kelvin: 3000, aliases: [chandelier]}
  - {id: light.hall, name: Hallway light, area: hall, state: on, brightness: 140}
  - {id: light.grandpa, name: Reading lamp, area: grandpa, state: on, brightness: 180, color_temp_kelvin: 3000, near: [chair]}
  - {id: light.balcony, name: Balcony light, area: balcony, state: off, brightness: 200, rgb_color: [255,255,255]}
  - {id: light.bedside, name: Bedside lamp, area: master, state: off, brightness: 120, color_temp_kelvin: 3000, near: [bed]}
  - {id: light.kasia, name: Fairy lights, area: kasia, state: on, brightness: 130, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.owen, name: LED strip, area: owen, state: on, brightness: 190, rgb_color: [255,255,255], aliases: [LEDs]}
  - {id: light.desk, name: Desk lamp, area: den, state: off, brightness: 200, color_temp_kelvin: 3000}
  - {id: light.washroom, name: Washroom light, area: washroom, state: off, brightness: 230}
  - {id: switch.rice, name: Rice cooker, area: kitchen, state: off}
  - {id: switch.kettle, name: Kettle, area: kitchen, state: off}
  - {id: switch.coffee, name: Coffee machine, area: kitchen, state: off}
  - {id: switch.fish, name: Fish tank, area: living, state: on, aliases: [aquarium]}
  - {id: switch.heater, name: Space heater, area: grandpa, state: off, aliases: [heater, small heater], device: heater}
  - {id: sensor.heater_power, name: Space heater power, area: grandpa, state: 0, device_class: power, unit_of_measurement: W, device: heater}
  - {id: fan.hood, name: Range hood, area: kitchen, state: off, percentage: 0, aliases: [hood, kitchen fan]}
  - {id: fan.bedroom, name: Bedroom fan, area: master, state: on, percentage: 40, oscillating: false}
  - {id: fan.washroom, name: Washroom fan, area: washroom, state: off, percentage: 0}
  - {id: cover.living, name: Living room blinds, area: living, state: open, current_position: 70, device_class: blind}
  - {id: cover.bedroom, name: Bedroom curtains, area: master, state: closed, current_position: 0, device_class: curtain}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage}
  - {id: climate.main, name: Thermostat, area: hall, state: heat, temperature: 21, current_temperature: 20, aliases: [aircon, AC]}
  - {id: lock.front, name: Front door, area: hall, state: locked, device: frontlock}
  - {id: sensor.lock_battery, name: Front door battery, area: hall, state: 46, device_class: battery, unit_of_measurement: "%", device: frontlock}
  - {id: media_player.tv, name: TV, area: living, state: playing, volume_level: 0.4, media_channel: 4, source: HDMI 1, device_class: tv, aliases: [television]}
  - id: media_player.speaker
    name: Kitchen speaker
    area: kitchen
    state: playing
    volume_level: 0.3
    media_track: 3
    device_class: speaker
    library:
      - {kind: artist, name: Teresa Teng}
      - {kind: artist, name: Chopin}
      - {kind: artist, name: Drake}
      - {kind: artist, name: Leslie Cheung}
      - {kind: album, name: Take Care, artist: Drake}
      - {kind: song, name: Monica, artist: Leslie Cheung}
      - {kind: genre, name: Jazz}
      - {kind: genre, name: Cantonese opera}
      - {kind: genre, name: Disco polo}
      - {kind: playlist, name: Study}
      - {kind: station, name: CBC}
      - {kind: station, name: Fairchild Radio}
  - {id: vacuum.robot, name: Robot vacuum, area: living, state: docked, aliases: [robot, Roomba]}
  - {id: appliance.washer, name: Washing machine, area: laundry, state: running, mode: normal, available_modes: [normal, quick, delicate, heavy], remaining: 34, aliases: [washer]}
  - {id: appliance.dryer, name: Dryer, area: laundry, state: idle, mode: normal, available_modes: [normal, delicate, towels]}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle, mode: eco, available_modes: [eco, quick, heavy, glass]}
  - {id: humidifier.grandpa, name: Humidifier, area: grandpa, state: on, humidity: 45}
  - {id: sensor.grandpa_t, name: "Grandpa's room temperature", area: grandpa, state: 20, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.balcony_t, name: Balcony temperature, area: balcony, state: 3, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.den_t, name: Den temperature, area: den, state: 23, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.washroom_h, name: Washroom humidity, area: washroom, state: 58, device_class: humidity, unit_of_measurement: "%"}
  - {id: sensor.energy, name: Hydro meter, area: hall, state: 5120, device_class: energy, unit_of_measurement: kWh}
  - {id: binary_sensor.balcony, name: Balcony door, area: balcony, state: off, device_class: door}
  - {id: binary_sensor.window, name: Kitchen window, area: kitchen, state: on, device_class: window}
  - {id: binary_sensor.motion, name: Hallway motion, area: hall, state: off, device_class: motion}
  - {id: binary_sensor.leak, name: Laundry leak sensor, area: laundry, state: off, device_class: moisture}
  - {id: weather.home, name: Weather, state: cloudy, temperature: 3}
  - {id: todo.shop, name: Shopping list, state: 0}
  - {id: todo.costco, name: Costco list, state: 0}
  - {id: todo.todo, name: To do list, state: 0}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Hockey practice, start: "2025-01-07T18:00:00-05:00", end: "2025-01-07T19:30:00-05:00", location: Mitchell Field arena, rrule: FREQ=WEEKLY}
      - {summary: Dim sum with Auntie May, start: "2025-01-05T11:00:00-05:00", end: "2025-01-05T13:00:00-05:00", location: Markham, rrule: FREQ=WEEKLY}
