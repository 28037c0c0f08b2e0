# Model-written, blind to the code. The Rennies of Aberfeldy: Morag, Callum, Isla (14), Fergus (9),
# and Bramble the collie. Unless a case says otherwise, it is Tuesday 10 November 2026.
box: {timezone: Europe/London, latitude: 56.62, longitude: -3.87}
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: living_room, name: Living room, floor: Downstairs, aliases: [front room]}
  - {id: hall, name: Hall, floor: Downstairs}
  - {id: utility, name: Utility room, floor: Downstairs}
  - {id: conservatory, name: Conservatory, floor: Downstairs}
  - {id: bedroom, name: Main bedroom, floor: Upstairs}
  - {id: isla, name: "Isla's room", floor: Upstairs}
  - {id: fergus, name: "Fergus's room", floor: Upstairs}
  - {id: bathroom, name: Bathroom, floor: Upstairs}
  - {id: spare, name: Spare room, floor: Upstairs}
  - {id: garden, name: Garden}
entities:
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: off, brightness: 255}
  - {id: light.big, name: Big light, area: living_room, state: off, brightness: 255}
  - {id: light.standard, name: Standard lamp, area: living_room, state: off, brightness: 180}
  - {id: light.hall, name: Hall light, area: hall, state: off, brightness: 255}
  - {id: light.utility, name: Utility light, area: utility, state: off, brightness: 255}
  - {id: light.bedside, name: Bedside lamp, area: bedroom, state: off, brightness: 200}
  - {id: light.isla, name: "Isla's lamp", area: isla, state: off, brightness: 200}
  - {id: light.fergus, name: "Fergus's light", area: fergus, state: off, brightness: 200}
  - {id: light.bathroom, name: Bathroom light, area: bathroom, state: off, brightness: 255}
  - {id: light.spare, name: Spare room light, area: spare, state: off, brightness: 255}
  - {id: light.porch, name: Porch light, area: garden, state: off, brightness: 255}
  - {id: switch.blanket, name: Electric blanket, area: bedroom, state: off}
  - {id: switch.towel_rail, name: Towel rail, area: bathroom, state: off}
  - {id: switch.dehumidifier, name: Dehumidifier, area: utility, state: off}
  - {id: switch.fairy, name: Fairy lights, area: conservatory, state: off}
  - {id: cover.blind, name: Living room blind, area: living_room, state: closed, current_position: 0, device_class: blind}
  - {id: lock.front, name: Front door lock, area: hall, state: locked}
  - {id: climate.heating, name: Heating, area: hall, state: heat, temperature: 18, current_temperature: 18}
  - {id: vacuum.hoover, name: Hoover, area: kitchen, state: docked}
  - {id: binary_sensor.front_door, name: Front door, area: hall, state: off, device_class: door}
  - {id: binary_sensor.back_door, name: Back door, area: utility, state: off, device_class: door}
  - {id: binary_sensor.shed, name: Shed door, area: garden, state: off, device_class: door}
  - {id: binary_sensor.isla_window, name: "Isla's window", area: isla, state: off, device_class: window}
  - {id: binary_sensor.bathroom_window, name: Bathroom window, area: bathroom, state: off, device_class: window}
  - {id: binary_sensor.hall_motion, name: Hall motion sensor, area: hall, state: off, device_class: motion}
  - {id: sensor.kitchen_temperature, name: Kitchen temperature, area: kitchen, state: 22, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.living_temperature, name: Living room temperature, area: living_room, state: 20, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.conservatory_temperature, name: Conservatory temperature, area: conservatory, state: 11, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.isla_temperature, name: "Isla's room temperature", area: isla, state: 19, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.fergus_temperature, name: "Fergus's room temperature", area: fergus, state: 16, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: bathroom, state: 64, device_class: humidity, unit_of_measurement: "%"}
  - {id: sensor.utility_humidity, name: Utility room humidity, area: utility, state: 78, device_class: humidity, unit_of_measurement: "%"}
  - {id: sensor.energy, name: Electricity meter, area: utility, state: 4200, device_class: energy, unit_of_measurement: kWh}
  - {id: sensor.shed_battery, name: Shed alarm battery, device: Shed alarm, area: garden, state: 12, device_class: battery, unit_of_measurement: "%"}
  - {id: sensor.smoke_battery, name: Smoke alarm battery, device: Smoke alarm, area: hall, state: 85, device_class: battery, unit_of_measurement: "%"}
  - {id: todo.shopping, name: Shopping list, state: 0}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Shinty training, start: "2026-11-11T18:00:00+00:00", end: "2026-11-11T19:00:00+00:00"}
      - {summary: Dentist, start: "2026-11-12T15:45:00+00:00", end: "2026-11-12T16:15:00+00:00"}
      - {summary: School ceilidh, start: "2026-11-27T19:00:00+00:00", end: "2026-11-27T22:00:00+00:00"}
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: idle
    volume_level: 0.4
    library:
      - {kind: artist, name: Runrig}
      - {kind: artist, name: The Proclaimers}
      - {kind: artist, name: Chvrches}
      - {kind: artist, name: Lewis Capaldi}
      - {kind: artist, name: Deacon Blue}
      - {kind: album, name: Raintown, artist: Deacon Blue}
      - {kind: album, name: Rumours, artist: Fleetwood Mac}
      - {kind: song, name: Dignity, artist: Deacon Blue}
      - {kind: song, name: Caledonia, artist: Dougie MacLean}
      - {kind: song, name: Caledonia, artist: Paolo Nutini}
      - {kind: song, name: Sunshine on Leith, artist: The Proclaimers}
      - {kind: genre, name: Folk}
      - {kind: genre, name: Jazz}
      - {kind: playlist, name: Sunday Morning}
      - {kind: playlist, name: Tidy Up Time}
      - {kind: station, name: BBC Radio Scotland}
      - {kind: station, name: BBC Radio 2}
      - {kind: station, name: Heartland FM}
