# Model-written, and held back: do not train or tune on it.
# A Portland bungalow: grandparents Lois and Walt, parents Dana and Marcus, and Theo (10) and June (2).
box: {timezone: America/Los_Angeles, latitude: 45.5, longitude: -122.7}
areas:
- {id: kitchen, name: Kitchen}
- {id: living_room, name: Living room}
- {id: bedroom, name: Bedroom}
- {id: nursery, name: Nursery}
- {id: den, name: Den}
- {id: guest_room, name: Guest room}
- {id: hallway, name: Hallway}
- {id: basement, name: Basement}
- {id: porch, name: Porch}
- {id: garage, name: Garage}
- {id: yard, name: Yard}
entities:
- {id: light.kitchen, name: Kitchen light, area: kitchen, state: 'off', brightness: 255}
- {id: light.floor_lamp, name: Floor lamp, area: living_room, state: 'off', brightness: 255}
- {id: light.living_ceiling, name: Living room ceiling light, area: living_room, state: 'off', brightness: 255}
- {id: light.bedroom, name: Bedroom lamp, area: bedroom, state: 'off', brightness: 255}
- {id: light.nursery, name: Nursery lamp, area: nursery, state: 'off', brightness: 255}
- {id: light.den, name: Den lamp, area: den, state: 'off', brightness: 255}
- {id: light.hall, name: Hallway light, area: hallway, state: 'off', brightness: 255}
- {id: light.porch, name: Porch light, area: porch, state: 'off', brightness: 255}
- {id: light.basement, name: Basement light, area: basement, state: 'off', brightness: 255}
- {id: light.guest, name: Guest room lamp, area: guest_room, state: 'off', brightness: 255}
- {id: switch.coffee, name: Coffee maker, area: kitchen, state: 'off'}
- {id: switch.fountain, name: Fountain, area: yard, state: 'off'}
- {id: switch.grow, name: Seedling mat, area: basement, state: 'off'}
- {id: fan.bedroom, name: Bedroom fan, area: bedroom, state: 'off', percentage: 0}
- {id: climate.house, name: Thermostat, area: hallway, state: heat, temperature: 19, current_temperature: 19.5,
  unit_of_measurement: °C}
- {id: lock.front, name: Front door lock, area: porch, state: locked}
- {id: cover.garage, name: Garage door, area: garage, state: closed, current_position: 0, device_class: garage}
- {id: binary_sensor.back_door, name: Back door, area: kitchen, state: 'off', device_class: door}
- {id: binary_sensor.shed_door, name: Shed door, area: yard, state: 'off', device_class: door}
- {id: binary_sensor.den_window, name: Den window, area: den, state: 'off', device_class: window}
- {id: binary_sensor.nursery_window, name: Nursery window, area: nursery, state: 'off', device_class: window}
- {id: binary_sensor.hall_motion, name: Hallway motion, area: hallway, state: 'off', device_class: motion}
- {id: sensor.living_room_temperature, name: Living room temperature, area: living_room, state: 21, device_class: temperature,
  unit_of_measurement: °C, device: Living room sensor}
- {id: sensor.bedroom_temperature, name: Bedroom temperature, area: bedroom, state: 18, device_class: temperature,
  unit_of_measurement: °C, device: Bedroom sensor}
- {id: sensor.nursery_temperature, name: Nursery temperature, area: nursery, state: 20, device_class: temperature,
  unit_of_measurement: °C, device: Nursery sensor}
- {id: sensor.den_temperature, name: Den temperature, area: den, state: 23, device_class: temperature, unit_of_measurement: °C,
  device: Den sensor}
- {id: sensor.basement_temperature, name: Basement temperature, area: basement, state: 14, device_class: temperature,
  unit_of_measurement: °C, device: Basement sensor}
- {id: sensor.basement_humidity, name: Basement humidity, area: basement, state: 68, device_class: humidity, unit_of_measurement: '%',
  device: Basement sensor}
- {id: sensor.nursery_humidity, name: Nursery humidity, area: nursery, state: 47, device_class: humidity, unit_of_measurement: '%',
  device: Nursery sensor}
- {id: sensor.den_humidity, name: Den humidity, area: den, state: 36, device_class: humidity, unit_of_measurement: '%',
  device: Den sensor}
- {id: sensor.basement_battery, name: Basement sensor battery, area: basement, state: 81, device_class: battery,
  unit_of_measurement: '%', device: Basement sensor}
- {id: sensor.nursery_battery, name: Nursery sensor battery, area: nursery, state: 12, device_class: battery, unit_of_measurement: '%',
  device: Nursery sensor}
- {id: sensor.den_battery, name: Den sensor battery, area: den, state: 64, device_class: battery, unit_of_measurement: '%',
  device: Den sensor}
- {id: switch.dehumidifier, name: Dehumidifier, area: basement, state: 'off', device: Dehumidifier}
- {id: sensor.dehumidifier_energy, name: Dehumidifier energy, area: basement, state: 310, device_class: energy,
  unit_of_measurement: kWh, device: Dehumidifier}
- {id: todo.shopping, name: Shopping list, state: 0}
- {id: weather.home, name: Weather, state: cloudy, temperature: 12}
- id: calendar.family
  name: Family calendar
  events:
  - {summary: Swim lesson, start: '2027-04-15T16:00:00-07:00', end: '2027-04-15T16:45:00-07:00', rrule: FREQ=WEEKLY}
  - {summary: Podiatrist, start: '2027-04-16T10:30:00-07:00', end: '2027-04-16T11:00:00-07:00'}
- id: media_player.kitchen
  name: Kitchen speaker
  area: kitchen
  state: idle
  volume_level: 0.4
  library:
  - {kind: artist, name: Patsy Cline}
  - {kind: artist, name: Fleetwood Mac}
  - {kind: artist, name: Sleater-Kinney}
  - {kind: artist, name: Esperanza Spalding}
  - {kind: artist, name: Raffi}
  - {kind: artist, name: Johnny Cash}
  - {kind: artist, name: Leonard Cohen}
  - {kind: artist, name: Jeff Buckley}
  - {kind: artist, name: Lynyrd Skynyrd}
  - {kind: artist, name: Joni Mitchell}
  - {kind: album, name: Rumours, artist: Fleetwood Mac}
  - {kind: album, name: At Folsom Prison, artist: Johnny Cash}
  - {kind: album, name: Court and Spark, artist: Joni Mitchell}
  - {kind: album, name: Dig Me Out, artist: Sleater-Kinney}
  - {kind: song, name: Baby Beluga, artist: Raffi}
  - {kind: song, name: Hallelujah, artist: Leonard Cohen}
  - {kind: song, name: Hallelujah, artist: Jeff Buckley}
  - {kind: song, name: Landslide, artist: Fleetwood Mac}
  - {kind: song, name: Walkin' After Midnight, artist: Patsy Cline}
  - {kind: song, name: Ring of Fire, artist: Johnny Cash}
  - {kind: song, name: Big Yellow Taxi, artist: Joni Mitchell}
  - {kind: genre, name: Bluegrass}
  - {kind: genre, name: Classical}
  - {kind: genre, name: Jazz}
  - {kind: playlist, name: Pancake Saturday}
  - {kind: playlist, name: Quiet Time}
  - {kind: playlist, name: Road Trip}
  - {kind: station, name: OPB}
  - {kind: station, name: KMHD}
  - {kind: station, name: Cascade Oldies}
- id: media_player.den
  name: Den speaker
  area: den
  state: idle
  volume_level: 0.3
  library:
  - {kind: artist, name: Patsy Cline}
  - {kind: artist, name: Fleetwood Mac}
  - {kind: artist, name: Sleater-Kinney}
  - {kind: artist, name: Esperanza Spalding}
  - {kind: artist, name: Raffi}
  - {kind: artist, name: Johnny Cash}
  - {kind: artist, name: Leonard Cohen}
  - {kind: artist, name: Jeff Buckley}
  - {kind: artist, name: Lynyrd Skynyrd}
  - {kind: artist, name: Joni Mitchell}
  - {kind: album, name: Rumours, artist: Fleetwood Mac}
  - {kind: album, name: At Folsom Prison, artist: Johnny Cash}
  - {kind: album, name: Court and Spark, artist: Joni Mitchell}
  - {kind: album, name: Dig Me Out, artist: Sleater-Kinney}
  - {kind: song, name: Baby Beluga, artist: Raffi}
  - {kind: song, name: Hallelujah, artist: Leonard Cohen}
  - {kind: song, name: Hallelujah, artist: Jeff Buckley}
  - {kind: song, name: Landslide, artist: Fleetwood Mac}
  - {kind: song, name: Walkin' After Midnight, artist: Patsy Cline}
  - {kind: song, name: Ring of Fire, artist: Johnny Cash}
  - {kind: song, name: Big Yellow Taxi, artist: Joni Mitchell}
  - {kind: genre, name: Bluegrass}
  - {kind: genre, name: Classical}
  - {kind: genre, name: Jazz}
  - {kind: playlist, name: Pancake Saturday}
  - {kind: playlist, name: Quiet Time}
  - {kind: playlist, name: Road Trip}
  - {kind: station, name: OPB}
  - {kind: station, name: KMHD}
  - {kind: station, name: Cascade Oldies}
