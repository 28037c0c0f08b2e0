# Model-written, blind to the code. A semi in Nottingham: Gemma, Neil, Freya (15) and Alfie (8).
box: {timezone: Europe/London, latitude: 52.98, longitude: -1.14}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: utility, name: Utility room, floor: Downstairs, aliases: [utility]}
  - {id: living, name: Living room, floor: Downstairs, aliases: [front room, lounge]}
  - {id: dining, name: Dining room, floor: Downstairs}
  - {id: hall, name: Hall, floor: Downstairs}
  - {id: landing, name: Landing, floor: Upstairs}
  - {id: bedroom, name: Main bedroom, floor: Upstairs, aliases: [our bedroom, our room]}
  - {id: freya, name: "Freya's room", floor: Upstairs}
  - {id: alfie, name: "Alfie's room", floor: Upstairs}
  - {id: bathroom, name: Bathroom, floor: Upstairs}
  - {id: garden, name: Garden}
  - {id: porch, name: Porch}
entities:
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: off, brightness: 200}
  - {id: light.worktop, name: Worktop strip, area: kitchen, state: off, brightness: 200, aliases: [cupboard lights]}
  - {id: switch.kettle, name: Kettle, area: kitchen, state: off}
  - {id: cover.kitchen, name: Kitchen blind, area: kitchen, state: closed, current_position: 0, device_class: blind}
  - {id: fan.extractor, name: Extractor fan, area: kitchen, state: off, percentage: 0}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    device_class: speaker
    state: idle
    volume_level: 0.4
    media_track: 3
    library:
      - {kind: artist, name: Fleetwood Mac}
      - {kind: artist, name: Jake Bugg}
      - {kind: artist, name: ABBA}
      - {kind: album, name: Rumours, artist: Fleetwood Mac}
      - {kind: track, name: Shotgun, artist: George Ezra}
      - {kind: playlist, name: Sunday Roast}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle, mode: normal, available_modes: [normal, eco, quick]}
  - {id: binary_sensor.back_door, name: Back door, area: kitchen, state: off, device_class: door}
  - {id: appliance.washer, name: Washing machine, area: utility, state: idle, mode: cotton, available_modes: [cotton, wool, quick]}
  - {id: switch.airer, name: Heated airer, area: utility, state: off}
  - {id: light.living, name: Living room ceiling light, area: living, state: off, brightness: 200, aliases: [big light]}
  - {id: light.floor_lamp, name: Floor lamp, area: living, state: off, brightness: 150, rgb_color: [255, 214, 170], near: [sofa]}
  - {id: light.table_lamp, name: Table lamp, area: living, state: off, brightness: 150, near: [window]}
  - {id: media_player.tv, name: TV, area: living, device_class: tv, state: off, volume_level: 0.3, aliases: [telly]}
  - {id: cover.curtains, name: Living room curtains, area: living, state: open, current_position: 100, device_class: curtain}
  - {id: sensor.living_temperature, name: Living room temperature, area: living, state: 20, device_class: temperature, unit_of_measurement: °C}
  - {id: vacuum.robot, name: Robot vacuum, area: living, state: docked, aliases: [hoover]}
  - {id: scene.film_night, name: Film night, area: living}
  - {id: light.dining, name: Dining room light, area: dining, state: off, brightness: 200}
  - {id: light.hall, name: Hall light, area: hall, state: off, brightness: 200}
  - {id: climate.heating, name: Heating, area: hall, state: heat, temperature: 19, current_temperature: 18, unit_of_measurement: °C}
  - {id: lock.front_door, name: Front door lock, area: hall, state: locked}
  - {id: light.landing, name: Landing light, area: landing, state: off, brightness: 200}
  - {id: light.bedroom, name: Main bedroom light, area: bedroom, state: off, brightness: 200}
  - {id: light.bedside, name: Bedside lamp, area: bedroom, state: off, brightness: 150}
  - {id: switch.blanket, name: Electric blanket, area: bedroom, state: off}
  - {id: cover.bedroom, name: Main bedroom blind, area: bedroom, state: closed, current_position: 0, device_class: blind}
  - {id: light.freya, name: "Freya's light", area: freya, state: off, brightness: 200}
  - {id: light.leds, name: "Freya's LEDs", area: freya, state: off, brightness: 150, rgb_color: [255, 255, 255]}
  - id: media_player.freya
    name: "Freya's speaker"
    area: freya
    device_class: speaker
    state: idle
    volume_level: 0.5
    media_track: 5
    library:
      - {kind: artist, name: Olivia Rodrigo}
      - {kind: artist, name: Arctic Monkeys}
      - {kind: playlist, name: Revision}
  - {id: switch.straighteners, name: Straighteners, area: freya, state: off}
  - {id: binary_sensor.freya_window, name: "Freya's window", area: freya, state: off, device_class: window}
  - {id: light.alfie, name: "Alfie's light", area: alfie, state: off, brightness: 200}
  - {id: light.night_light, name: Night light, area: alfie, state: off, brightness: 60, rgb_color: [255, 180, 100]}
  - {id: sensor.alfie_temperature, name: "Alfie's room temperature", area: alfie, state: 16, device_class: temperature, unit_of_measurement: °C}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: off, brightness: 200}
  - {id: switch.towel_rail, name: Towel rail, area: bathroom, state: off}
  - {id: light.garden, name: Garden light, area: garden, state: off}
  - {id: binary_sensor.shed, name: Shed door, area: garden, state: off, device_class: door}
  - {id: light.porch, name: Porch light, area: porch, state: off}
  - {id: todo.shopping, name: Shopping list, state: 3, todo_items: [milk, teabags, bin bags]}
  - {id: todo.todo, name: To-do list, state: 2, todo_items: [bleed the radiators, book the dentist]}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Alfie swimming, start: "2026-11-09T17:00:00+00:00", end: "2026-11-09T17:30:00+00:00", location: Ken Martin Leisure Centre, rrule: FREQ=WEEKLY}
      - {summary: Freya netball, start: "2026-11-10T18:00:00+00:00", end: "2026-11-10T19:00:00+00:00", location: Harvey Hadden}
      - {summary: Boiler service, start: "2026-11-11T10:00:00+00:00", end: "2026-11-11T11:00:00+00:00"}
      - {summary: Parents evening, start: "2026-11-12T18:00:00+00:00", end: "2026-11-12T19:30:00+00:00"}
      - {summary: Car MOT, start: "2026-11-13T09:00:00+00:00", end: "2026-11-13T10:00:00+00:00", location: Basford}
      - {summary: Alfie football, start: "2026-11-14T10:00:00+00:00", end: "2026-11-14T11:00:00+00:00", location: Woodthorpe Park}
      - {summary: Dinner at Grandma's, start: "2026-11-15T16:00:00+00:00", end: "2026-11-15T18:00:00+00:00", location: Mansfield}
      - {summary: Freya orthodontist, start: "2026-11-18T15:00:00+00:00", end: "2026-11-18T15:30:00+00:00"}
forecasts:
  home:
    temperature: 8
    sky: rain
    days:
      - {low: 5, high: 11, sky: rain, chance: 80}
      - {low: 1, high: 7, sky: clear, chance: 5}
      - {low: 4, high: 10, sky: overcast, chance: 30}
      - {low: 6, high: 12, sky: rain, chance: 90}
      - {low: 6, high: 13, sky: rain, chance: 70}
      - {low: 3, high: 9, sky: clear, chance: 10}
      - {low: 2, high: 8, sky: overcast, chance: 20}
  Mansfield:
    temperature: 6
    sky: overcast
    days:
      - {low: 3, high: 9, sky: overcast, chance: 20}
      - {low: 0, high: 4, sky: snow, chance: 70}
guide:
  - number: 1
    name: BBC One
    programmes:
      - {start: "18:00", title: News}
      - {start: "19:00", title: The One Show}
      - {start: "20:00", title: The Repair Shop}
      - {start: "21:00", title: Shetland, categories: [Drama]}
      - {start: "22:00", title: News}
  - number: 4
    name: Channel 4
    programmes:
      - {start: "19:00", title: Channel 4 News}
      - {start: "20:00", title: Grand Designs}
      - {start: "21:00", title: Taskmaster, categories: [Comedy]}
      - {start: "22:00", title: Gogglebox}
