# Model-written, blind to the code. A Melbourne weatherboard in May: Bec and Theo, Tilly (16), Lachie (12), Evie (5) and Gravy the dog.
box: {timezone: Australia/Melbourne, latitude: -37.77, longitude: 145.0}
areas:
  - {id: kitchen, name: Kitchen}
  - {id: dining, name: Dining room}
  - {id: lounge, name: Lounge, aliases: [lounge room, living room]}
  - {id: hall, name: Hall, aliases: [hallway]}
  - {id: bedroom, name: Main bedroom, aliases: [our room]}
  - {id: tilly, name: "Tilly's room"}
  - {id: lachie, name: "Lachie's room"}
  - {id: evie, name: "Evie's room"}
  - {id: bathroom, name: Bathroom}
  - {id: laundry, name: Laundry}
  - {id: study, name: Study}
  - {id: porch, name: Porch, aliases: [verandah]}
  - {id: deck, name: Deck}
  - {id: yard, name: Backyard}
  - {id: garage, name: Garage}
entities:
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: off, brightness: 200}
  - {id: light.dining, name: Dining pendant, area: dining, state: off, brightness: 200, near: [table]}
  - {id: light.lounge, name: Lounge downlights, area: lounge, state: off, brightness: 200}
  - {id: light.floor, name: Floor lamp, area: lounge, state: off, brightness: 150, rgb_color: [255, 200, 140], near: [couch]}
  - {id: light.hall, name: Hall light, area: hall, state: off, brightness: 200}
  - {id: light.bec, name: "Bec's lamp", area: bedroom, state: off, brightness: 150}
  - {id: light.theo, name: "Theo's lamp", area: bedroom, state: off, brightness: 150}
  - {id: light.tilly, name: "Tilly's light", area: tilly, state: off, brightness: 200, rgb_color: [255, 220, 180]}
  - {id: light.lachie, name: "Lachie's light", area: lachie, state: off, brightness: 200}
  - {id: light.strip, name: LED strip, area: lachie, state: off, brightness: 180, rgb_color: [0, 255, 0]}
  - {id: light.evie, name: Night light, area: evie, state: off, brightness: 100, rgb_color: [255, 180, 100]}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: off}
  - {id: light.laundry, name: Laundry light, area: laundry, state: off}
  - {id: light.study, name: Desk lamp, area: study, state: off, brightness: 180, color_temp_kelvin: 4000}
  - {id: light.porch, name: Porch light, area: porch, state: off}
  - {id: light.festoons, name: Festoon lights, area: deck, state: off, aliases: [festoons]}
  - {id: climate.ducted, name: Ducted heating, area: hall, state: heat, temperature: 19, current_temperature: 18, aliases: [heater]}
  - {id: fan.exhaust, name: Exhaust fan, area: bathroom, state: off}
  - {id: fan.ceiling, name: Ceiling fan, area: bedroom, state: off, percentage: 0}
  - {id: cover.lounge, name: Lounge blinds, area: lounge, state: open, current_position: 100, device_class: blind}
  - {id: cover.bedroom, name: Bedroom blind, area: bedroom, state: closed, current_position: 0, device_class: blind}
  - {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage, aliases: [roller door]}
  - {id: lock.front, name: Front door, area: hall, state: locked}
  - {id: media_player.tv, name: TV, area: lounge, state: off, device_class: tv, volume_level: 0.3}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: idle
    device_class: speaker
    volume_level: 0.4
    media_track: 3
    library:
      - {kind: artist, name: Paul Kelly}
      - {kind: artist, name: Crowded House}
      - {kind: artist, name: The Wiggles}
      - {kind: artist, name: Courtney Barnett}
      - {kind: album, name: Woodface, artist: Crowded House}
      - {kind: track, name: Hot Potato, artist: The Wiggles}
      - {kind: playlist, name: Sunday Pancakes}
  - {id: media_player.tilly, name: "Tilly's speaker", area: tilly, state: idle, device_class: speaker, volume_level: 0.6, media_track: 5}
  - {id: vacuum.robot, name: Robot vacuum, area: laundry, state: docked, aliases: [robovac]}
  - {id: switch.coffee, name: Coffee machine, area: kitchen, state: off}
  - {id: switch.blanket, name: Electric blanket, area: bedroom, state: off}
  - {id: switch.towel, name: Towel rail, area: bathroom, state: off}
  - {id: switch.sprinkler, name: Veggie sprinkler, area: yard, state: off}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle}
  - {id: appliance.washer, name: Washing machine, area: laundry, state: idle}
  - {id: sensor.evie, name: "Evie's room temperature", area: evie, state: 16, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.lounge, name: Lounge temperature, area: lounge, state: 20, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.study, name: Study temperature, area: study, state: 14, device_class: temperature, unit_of_measurement: °C}
  - {id: binary_sensor.gate, name: Side gate, area: yard, state: off, device_class: opening}
  - {id: binary_sensor.back, name: Back door, area: laundry, state: off, device_class: door}
  - {id: binary_sensor.motion, name: Hall motion, area: hall, state: off, device_class: motion}
  - {id: scene.movie, name: Movie night, area: lounge}
  - {id: todo.shopping, name: Shopping list, state: 3, todo_items: [milk, bananas, dog food]}
  - {id: todo.jobs, name: Jobs list, state: 3, todo_items: [clean the gutters, mow the lawn, wash the car]}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Evie swimming, start: "2026-05-18T16:00:00+10:00", end: "2026-05-18T16:30:00+10:00", location: Northcote pool, rrule: FREQ=WEEKLY}
      - {summary: Tilly orthodontist, start: "2026-05-19T15:00:00+10:00", end: "2026-05-19T15:45:00+10:00", location: Ivanhoe}
      - {summary: Lachie footy training, start: "2026-05-20T17:00:00+10:00", end: "2026-05-20T18:00:00+10:00", rrule: FREQ=WEEKLY}
      - {summary: Parent teacher interviews, start: "2026-05-21T18:00:00+10:00", end: "2026-05-21T19:00:00+10:00"}
      - {summary: Gravy vet, start: "2026-05-22T10:00:00+10:00", end: "2026-05-22T10:30:00+10:00", location: Thornbury}
      - {summary: Tilly netball, start: "2026-05-23T09:00:00+10:00", end: "2026-05-23T10:00:00+10:00", location: Reservoir}
      - {summary: Lunch at Yiayia's, start: "2026-05-24T13:00:00+10:00", end: "2026-05-24T15:00:00+10:00", location: Oakleigh}
      - {summary: Car service, start: "2026-05-26T08:00:00+10:00", end: "2026-05-26T09:00:00+10:00", location: Preston}
forecasts:
  home:
    temperature: 11
    sky: overcast
    days:
      - {low: 8, high: 14, sky: rain, chance: 80}
      - {low: 5, high: 17, sky: clear, chance: 5}
      - {low: 7, high: 16, sky: overcast, chance: 20}
      - {low: 9, high: 13, sky: rain, chance: 90}
      - {low: 6, high: 15, sky: overcast, chance: 30}
      - {low: 4, high: 18, sky: clear, chance: 0}
      - {low: 7, high: 16, sky: clear, chance: 10}
  Ballarat:
    temperature: 6
    sky: rain
    days:
      - {low: 2, high: 9, sky: rain, chance: 90}
      - {low: 1, high: 10, sky: overcast, chance: 30}
      - {low: 3, high: 12, sky: clear, chance: 5}
guide:
  - number: 2
    name: ABC
    programmes:
      - {start: "17:00", title: Bluey, categories: [children]}
      - {start: "19:00", title: ABC News, categories: [news]}
      - {start: "19:30", title: Gardening Australia, categories: [lifestyle]}
      - {start: "20:30", title: Vera, categories: [drama]}
  - number: 7
    name: Seven
    programmes:
      - {start: "18:00", title: Seven News, categories: [news]}
      - {start: "19:30", title: AFL Carlton v Geelong, categories: [sport, football], about: Live footy from the MCG.}
      - {start: "22:30", title: The Castle, categories: [movie]}
