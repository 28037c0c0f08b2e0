# A house of three, with two TVs and four lights that only their landmarks tell apart.
box: {timezone: America/Toronto, latitude: 45.42, longitude: -75.7}
areas:
  - {id: living, name: Living Room}
  - {id: dining, name: Dining Room}
  - {id: bedroom, name: Bedroom}
  - {id: kitchen, name: Kitchen}
devices:
  - {id: cold, name: Fridge Freezer, area: kitchen}
entities:
  - {id: light.bookcase, name: Colour Bulb, area: living, near: [bookcase], state: off, brightness: 200, rgb_color: [255, 255, 255], color_temp_kelvin: 4000}
  - {id: light.fireplace, name: Colour Bulb, area: living, near: [fireplace], state: off, brightness: 200, rgb_color: [255, 255, 255], color_temp_kelvin: 4000}
  - {id: light.table, name: Colour Bulb, area: dining, near: [dining table], state: off, brightness: 200, rgb_color: [255, 255, 255], color_temp_kelvin: 4000}
  - {id: light.nightstand, name: Colour Bulb, area: bedroom, near: [nightstand], state: off, brightness: 200, rgb_color: [255, 255, 255], color_temp_kelvin: 4000}
  - {id: media_player.big, name: Living Room TV, area: living, near: [sideboard], device_class: tv, state: off, volume_level: 0.4, media_channel: 2}
  - {id: media_player.small, name: Bedroom TV, area: bedroom, near: [fern], device_class: tv, state: off, volume_level: 0.2, media_channel: 2}
  - {id: appliance.fridge, name: Fridge, device: cold, state: running, temperature: 4, min_temp: 1, max_temp: 7, essential: true}
  - {id: binary_sensor.fridge_door, name: Fridge Door, device: cold, state: off, device_class: door}
  - {id: appliance.freezer, name: Freezer, device: cold, state: running, temperature: -20, min_temp: -24, max_temp: -14, essential: true}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: idle, mode: normal, available_modes: [normal, eco, heavy, delicate, quick, rinse], remaining: 0}
  - id: calendar.family
    name: Family
    events:
      - {summary: Recycling pickup, start: 2026-03-12, end: 2026-03-13}
      - {summary: Dentist, location: Elgin Street Clinic, start: 2026-03-12 09:30-04:00, end: 2026-03-12 10:15-04:00}
      - {summary: Lunch with Priyanka, location: Cafe Ostra, start: 2026-03-13 12:30-04:00, end: 2026-03-13 13:30-04:00}
      - {summary: Mum staying over, location: Home, start: 2026-03-14, end: 2026-03-16}
      - {summary: Car service, location: Bank Street Garage, start: 2026-03-18 08:00-04:00, end: 2026-03-18 09:00-04:00}
forecasts:
  home: {temperature: 3, sky: overcast, days: [{low: -2, high: 5, sky: overcast, chance: 10}, {low: -6, high: 1, sky: clear, chance: 0}]}
  Halifax: {temperature: 8, sky: rain, days: [{low: 4, high: 9, sky: rain, chance: 95}, {low: 5, high: 11, sky: rain, chance: 90}]}
  Tucson: {temperature: 24, sky: clear, days: [{low: 12, high: 27, sky: clear, chance: 0}, {low: 13, high: 29, sky: clear, chance: 0}]}
  Sapporo: {temperature: -4, sky: snow, days: [{low: -9, high: -2, sky: snow, chance: 85}, {low: -8, high: -1, sky: snow, chance: 80}]}
guide:
  - number: 2
    name: Capital News
    programmes:
      - {start: "18:00", title: The Evening Report, categories: [News], about: The day's headlines from Ottawa and abroad.}
  - number: 5
    name: Rink TV
    programmes:
      - {start: "18:30", title: Canadiens at Bruins, categories: [Sports, Ice hockey], about: Live NHL hockey from Boston.}
  - number: 7
    name: Courtside
    programmes:
      - {start: "18:45", title: Raptors at Celtics, categories: [Sports, Basketball], about: Live NBA basketball.}
  - number: 9
    name: Acorn
    programmes:
      - {start: "18:50", title: Paw Patrol, categories: [Children, Animation], about: The pups rescue a lost kitten.}
  - number: 12
    name: Horizon
    programmes:
      - {start: "18:30", title: Blue Planet, categories: [Documentary, Nature], about: Whales and other wildlife of the open ocean.}
      - {start: "21:00", title: Secrets of the Pyramids, categories: [Documentary, History], about: How the tombs of Giza were built.}
  - number: 14
    name: Pantry
    programmes:
      - {start: "18:30", title: The Great Canadian Baking Show, categories: [Cooking], about: The bakers face bread week.}
  - number: 21
    name: Silver Screen
    programmes:
      - {start: "18:15", title: Casablanca, categories: [Movie, Romance], about: A nightclub owner meets an old love in wartime Morocco.}
      - {start: "20:30", title: Jaws, categories: [Movie, Thriller], about: A shark stalks a seaside town.}
  - number: 30
    name: Baseline
    programmes:
      - {start: "17:00", title: Indian Wells Open, categories: [Sports, Tennis], about: Live quarter-finals from California.}
