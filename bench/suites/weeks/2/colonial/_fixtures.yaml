# Model-written, blind to the code. A colonial in Minneapolis, in a week of November.
# Renata and Joanne live here with their twins of ten, Otis and Marit, and Joanne's father, Arvid.
box: {timezone: America/Chicago, latitude: 44.93, longitude: -93.25}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: dining, name: Dining room, floor: Downstairs}
  - {id: living, name: Living room, floor: Downstairs}
  - {id: den, name: Den, floor: Downstairs, aliases: [TV room]}
  - {id: hall, name: Front hall, floor: Downstairs, aliases: [entryway]}
  - {id: mudroom, name: Mudroom, floor: Downstairs}
  - {id: arvid, name: "Grandpa's room", floor: Downstairs, aliases: ["Dad's room", "Arvid's room"]}
  - {id: bedroom, name: Main bedroom, floor: Upstairs, aliases: [our room, our bedroom]}
  - {id: otis, name: "Otis's room", floor: Upstairs}
  - {id: marit, name: "Marit's room", floor: Upstairs}
  - {id: bathroom, name: Bathroom, floor: Upstairs}
  - {id: office, name: Office, floor: Upstairs}
  - {id: laundry, name: Laundry room, floor: Basement}
  - {id: garage, name: Garage}
  - {id: porch, name: Porch}
  - {id: yard, name: Backyard}
entities:
  - {id: light.kitchen, name: Kitchen ceiling light, area: kitchen, state: off, brightness: 255}
  - {id: light.island, name: Island pendants, area: kitchen, state: off, brightness: 200, near: [island]}
  - {id: light.chandelier, name: Chandelier, area: dining, state: off, brightness: 200}
  - {id: light.floor_lamp, name: Floor lamp, area: living, state: off, brightness: 180, color_temp_kelvin: 3500, near: [couch]}
  - {id: light.piano, name: Piano lamp, area: living, state: off, brightness: 200, near: [piano]}
  - {id: light.den, name: Den light, area: den, state: off, brightness: 200}
  - {id: light.hall, name: Hall light, area: hall, state: off, brightness: 200}
  - {id: light.mudroom, name: Mudroom light, area: mudroom, state: off}
  - {id: light.arvid, name: Reading lamp, area: arvid, state: off, brightness: 160, near: [recliner]}
  - {id: light.bedroom, name: Nightstand lamp, area: bedroom, state: off, brightness: 150}
  - {id: light.otis, name: "Otis's lamp", area: otis, state: off, brightness: 180, rgb_color: [255, 220, 180]}
  - {id: light.marit, name: "Marit's lamp", area: marit, state: off, brightness: 180, rgb_color: [255, 220, 180]}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: off, brightness: 255}
  - {id: light.office, name: Desk lamp, area: office, state: off, brightness: 200, color_temp_kelvin: 3000}
  - {id: light.laundry, name: Laundry light, area: laundry, state: off}
  - {id: light.porch, name: Porch light, area: porch, state: off}
  - {id: light.yard, name: Floodlight, area: yard, state: off}
  - {id: switch.coffee, name: Coffee maker, area: kitchen, state: off}
  - {id: switch.heater, name: Space heater, area: arvid, state: off}
  - {id: fan.bathroom, name: Bathroom fan, area: bathroom, state: off}
  - {id: fan.bedroom, name: Ceiling fan, area: bedroom, state: off, percentage: 0}
  - {id: humidifier.marit, name: Humidifier, area: marit, state: off}
  - {id: climate.house, name: Thermostat, area: hall, state: heat, temperature: 68, current_temperature: 67, unit_of_measurement: °F}
  - {id: cover.living, name: Living room shades, area: living, state: open, current_position: 100, device_class: shade}
  - {id: cover.bedroom, name: Bedroom blinds, area: bedroom, state: closed, current_position: 0, device_class: blind}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, device_class: garage}
  - {id: lock.front, name: Front door, area: hall, state: locked}
  - {id: lock.back, name: Back door, area: mudroom, state: locked}
  - {id: media_player.tv, name: TV, area: den, state: off, volume_level: 0.3, device_class: tv}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: idle
    volume_level: 0.4
    media_track: 3
    device_class: speaker
    library:
      - {kind: album, name: Purple Rain, artist: Prince}
      - {kind: album, name: Blue, artist: Joni Mitchell}
      - {kind: album, name: Time Out, artist: Dave Brubeck}
      - {kind: track, name: Closer to Fine, artist: Indigo Girls}
      - {kind: playlist, name: Pancake Party}
  - {id: vacuum.roomba, name: Roomba, area: living, state: docked}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle}
  - {id: appliance.washer, name: Washer, area: laundry, state: idle}
  - {id: appliance.dryer, name: Dryer, area: laundry, state: idle}
  - {id: binary_sensor.gate, name: Alley gate, area: yard, state: off, device_class: door}
  - {id: binary_sensor.freezer, name: Chest freezer lid, area: laundry, state: off, device_class: door}
  - {id: binary_sensor.window, name: Office window, area: office, state: off, device_class: window}
  - {id: binary_sensor.leak, name: Leak sensor, area: laundry, state: off, device_class: moisture}
  - {id: binary_sensor.motion, name: Mudroom motion, area: mudroom, state: off, device_class: motion}
  - {id: sensor.arvid, name: "Grandpa's room temperature", area: arvid, state: 65, device_class: temperature, unit_of_measurement: °F}
  - {id: sensor.office, name: Office temperature, area: office, state: 62, device_class: temperature, unit_of_measurement: °F}
  - {id: sensor.marit, name: "Marit's room humidity", area: marit, state: 27, device_class: humidity, unit_of_measurement: "%"}
  - {id: scene.movie, name: Movie night, area: den}
  - {id: todo.grocery, name: Grocery list, state: 3, todo_items: [oat milk, tortillas, bananas]}
  - {id: todo.todo, name: To-do list, state: 3, todo_items: [clean gutters, sharpen skates, renew tabs]}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Marit piano lesson, start: "2025-11-10T16:30:00-06:00", end: "2025-11-10T17:15:00-06:00"}
      - {summary: Otis hockey practice, start: "2025-11-11T18:00:00-06:00", end: "2025-11-11T19:00:00-06:00", location: Parade Ice Garden}
      - {summary: Arvid cardiologist, start: "2025-11-12T10:15:00-06:00", end: "2025-11-12T11:00:00-06:00", location: Abbott Northwestern}
      - {summary: School conferences, start: "2025-11-13T17:00:00-06:00", end: "2025-11-13T18:00:00-06:00", location: Hale School}
      - {summary: Furnace tune-up, start: "2025-11-14T13:00:00-06:00", end: "2025-11-14T14:00:00-06:00"}
      - {summary: Hockey game, start: "2025-11-15T11:00:00-06:00", end: "2025-11-15T12:30:00-06:00", location: Richfield Ice Arena}
      - {summary: Lefse making with Aunt Carol, start: "2025-11-16T14:00:00-06:00", end: "2025-11-16T17:00:00-06:00"}
      - {summary: Orthodontist, start: "2025-11-17T15:30:00-06:00", end: "2025-11-17T16:15:00-06:00"}
forecasts:
  home:
    temperature: 0
    sky: overcast
    days:
      - {low: -5, high: 5, sky: overcast, chance: 10}
      - {low: -10, high: 0, sky: snow, chance: 80}
      - {low: -10, high: -5, sky: clear, chance: 0}
      - {low: -8, high: 1, sky: clear, chance: 0}
      - {low: -4, high: 3, sky: overcast, chance: 20}
      - {low: -3, high: 4, sky: overcast, chance: 20}
      - {low: -5, high: 2, sky: clear, chance: 0}
  Duluth:
    temperature: -5
    sky: snow
    days:
      - {low: -10, high: -5, sky: snow, chance: 90}
      - {low: -15, high: -5, sky: snow, chance: 70}
