# Model-written. Dale and Loretta, in their sixties, raising their grandsons Colt (16) and Wyatt (8) on a Texas ranch.
box: {timezone: America/Chicago, latitude: 31.71, longitude: -98.99}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: den, name: Den, floor: Downstairs, aliases: [living room, front room]}
  - {id: bedroom, name: Bedroom, floor: Downstairs, aliases: [master bedroom, our room]}
  - {id: hall, name: Hall, floor: Downstairs, aliases: [hallway]}
  - {id: bathroom, name: Bathroom, floor: Downstairs}
  - {id: utility, name: Utility room, floor: Downstairs, aliases: [mud room, wash room]}
  - {id: colt, name: Colt's room, floor: Upstairs}
  - {id: wyatt, name: Wyatt's room, floor: Upstairs}
  - {id: porch, name: Porch, floor: Outside, aliases: [front porch]}
  - {id: garage, name: Garage, floor: Outside}
  - {id: barn, name: Barn, floor: Outside}
  - {id: shop, name: Shop, floor: Outside, aliases: [workshop]}
  - {id: yard, name: Yard, floor: Outside}
entities:
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: on, brightness: 200}
  - {id: light.sink, name: Sink light, area: kitchen, state: off, brightness: 160, near: [sink]}
  - {id: light.den, name: Den light, area: den, state: on, brightness: 170, aliases: [overhead light]}
  - {id: light.den_lamp, name: Floor lamp, area: den, state: on, brightness: 140, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [recliner]}
  - {id: light.bedside, name: Bedside lamp, area: bedroom, state: off, brightness: 120, rgb_color: [255,255,255], color_temp_kelvin: 3000, near: [bed]}
  - {id: light.colt, name: Light strip, area: colt, state: on, brightness: 180, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [LEDs, Colt's lights]}
  - {id: light.wyatt, name: Dinosaur lamp, area: wyatt, state: on, brightness: 100, rgb_color: [255,255,255], color_temp_kelvin: 3000, aliases: [night light, Wyatt's lamp]}
  - {id: light.hall, name: Hall light, area: hall, state: on, brightness: 150}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: off, brightness: 220}
  - {id: light.porch, name: Porch light, area: porch, state: off, brightness: 200, rgb_color: [255,255,255], color_temp_kelvin: 3000}
  - {id: light.barn, name: Barn lights, area: barn, state: on, brightness: 230}
  - {id: light.shop, name: Shop light, area: shop, state: off, brightness: 255}
  - {id: light.flood, name: Floodlight, area: yard, state: off, brightness: 255, aliases: [yard light, flood light]}
  - {id: switch.coffee, name: Coffee pot, area: kitchen, state: off, aliases: [coffee maker]}
  - {id: switch.brooder, name: Brooder, area: barn, state: on, aliases: [chick warmer]}
  - {id: switch.pump, name: Well pump, area: yard, state: on, aliases: [pump]}
  - {id: switch.sprinklers, name: Sprinklers, area: yard, state: off}
  - {id: fan.den, name: Den fan, area: den, state: on, percentage: 50, aliases: [ceiling fan]}
  - {id: fan.bedroom, name: Bedroom fan, area: bedroom, state: off, percentage: 0, oscillating: false}
  - {id: fan.colt, name: Colt's fan, area: colt, state: on, percentage: 60, aliases: [box fan]}
  - {id: fan.barn, name: Barn fan, area: barn, state: off, percentage: 0}
  - {id: cover.den, name: Den blinds, area: den, state: open, current_position: 70, device_class: blind}
  - {id: cover.bedroom, name: Bedroom shades, area: bedroom, state: closed, current_position: 0, device_class: shade}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage}
  - {id: cover.gate, name: Front gate, area: yard, state: closed, current_position: 0, device_class: gate, aliases: [gate]}
  - {id: climate.house, name: Thermostat, area: hall, state: cool, temperature: 74, current_temperature: 76, unit_of_measurement: °F, aliases: [air, AC, air conditioner]}
  - {id: climate.shop, name: Window unit, area: shop, state: off, temperature: 78, current_temperature: 88, unit_of_measurement: °F}
  - {id: lock.front, name: Front door, area: hall, state: locked}
  - {id: lock.back, name: Back door, area: utility, state: unlocked}
  - {id: media_player.den, name: Den TV, area: den, state: playing, device_class: tv, volume_level: 0.4, media_track: 2, media_channel: 8, source: HDMI 1, aliases: [big TV]}
  - {id: media_player.colt, name: Colt's TV, area: colt, state: off, device_class: tv, volume_level: 0.3, media_channel: 4, source: HDMI 1}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: playing
    device_class: speaker
    volume_level: 0.3
    media_track: 3
    aliases: [radio]
    library:
      - {kind: artist, name: George Strait}
      - {kind: artist, name: Willie Nelson}
      - {kind: artist, name: Patsy Cline}
      - {kind: artist, name: Zach Bryan}
      - {kind: artist, name: Bob Wills}
      - {kind: album, name: Red Headed Stranger, artist: Willie Nelson}
      - {kind: song, name: Amarillo by Morning, artist: George Strait}
      - {kind: song, name: Old Town Road, artist: Lil Nas X}
      - {kind: song, name: Jolene, artist: Dolly Parton}
      - {kind: genre, name: Gospel}
      - {kind: genre, name: Bluegrass}
      - {kind: genre, name: Western swing}
      - {kind: playlist, name: Sunday morning}
      - {kind: station, name: Farm report}
  - {id: vacuum.roomba, name: Roomba, area: den, state: docked}
  - {id: appliance.washer, name: Washer, area: utility, state: running, mode: normal, available_modes: [normal, heavy, delicate, quick], remaining: 24, aliases: [washing machine]}
  - {id: appliance.dryer, name: Dryer, area: utility, state: idle, mode: normal, available_modes: [normal, delicate, towels]}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle, mode: normal, available_modes: [normal, heavy, quick, eco]}
  - {id: humidifier.wyatt, name: Humidifier, area: wyatt, state: off, humidity: 45}
  - {id: sensor.barn, name: Barn temperature, area: barn, state: 84, device_class: temperature, unit_of_measurement: °F}
  - {id: sensor.freezer, name: Deep freeze, area: garage, state: 2, device_class: temperature, unit_of_measurement: °F, aliases: [freezer]}
  - {id: sensor.energy, name: House energy, area: utility, state: 41, device_class: energy, unit_of_measurement: kWh}
  - {id: binary_sensor.barn, name: Barn motion, area: barn, state: off, device_class: motion}
  - {id: binary_sensor.shop, name: Shop door, area: shop, state: off, device_class: door}
  - {id: binary_sensor.leak, name: Water heater leak, area: utility, state: off, device_class: moisture}
  - {id: todo.grocery, name: Grocery list, state: 0}
  - {id: todo.feed, name: Feed store list, state: 0}
  - {id: todo.chores, name: Chore list, state: 0}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Farrier, start: "2025-01-07T09:00:00", end: "2025-01-07T10:30:00", location: The barn, rrule: "FREQ=WEEKLY;INTERVAL=2"}
      - {summary: Church supper, start: "2025-01-08T18:00:00", end: "2025-01-08T19:30:00", location: Fellowship hall, rrule: FREQ=WEEKLY}
