# Model-written, without sight of the box or its other suites. The people are invented.
box: {timezone: America/Winnipeg, latitude: 49.9, longitude: -97.14}
areas:
  - {id: living, name: Living room, floor: Main floor}
  - {id: kitchen, name: Kitchen, floor: Main floor}
  - {id: mudroom, name: Mudroom, floor: Main floor}
  - {id: sunroom, name: Sunroom, floor: Main floor}
  - id: rec
    name: Rec room
    floor: Basement
    aliases: [den]
  - {id: front, name: Front bedroom, floor: Second floor}
  - {id: back, name: Back bedroom, floor: Second floor}
entities:
  - id: light.tripod
    name: Tripod lamp
    area: living
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [bookshelf]
  - id: light.paper
    name: Paper lamp
    area: living
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [aquarium]
  - id: light.tiffany
    name: Tiffany lamp
    area: living
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [recliner, window]
  - id: light.pendant
    name: Kitchen pendant
    area: kitchen
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [island]
  - id: light.strip
    name: Counter strip light
    area: kitchen
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [sink]
  - {id: light.mudroom, name: Mudroom light, area: mudroom, state: 'off', brightness: 180}
  - id: light.sunroom
    name: Sunroom light
    area: sunroom
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [easel]
  - id: light.rec
    name: Rec room light
    area: rec
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [treadmill]
  - id: light.front
    name: Front bedroom light
    area: front
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [dresser]
  - id: light.back
    name: Back bedroom light
    area: back
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [mirror]
  - id: media_player.living_tv
    name: Living room TV
    area: living
    state: 'off'
    device_class: tv
    volume_level: 0.25
    media_channel: '20'
    near: [bookshelf]
  - id: media_player.rec_tv
    name: Rec room TV
    area: rec
    state: 'off'
    device_class: tv
    volume_level: 0.4
    media_channel: '20'
    near: [treadmill]
  - {id: climate.thermostat, name: Thermostat, area: living, state: heat, temperature: 20, current_temperature: 20,
    unit_of_measurement: °C}
  - id: appliance.dishwasher
    name: Dishwasher
    area: kitchen
    state: idle
    mode: auto
    available_modes: [auto, heavy, express, gentle, sanitize, energy saver]
  - id: fan.tower
    name: Tower fan
    area: rec
    state: 'off'
    near: [treadmill]
  - {id: switch.block_heater, name: Block heater, area: mudroom, state: 'off'}
  - {id: switch.coffee, name: Coffee maker, area: kitchen, state: 'off'}
  - {id: lock.side, name: Side door lock, area: mudroom, state: unlocked}
  - {id: binary_sensor.patio, name: Patio door, area: sunroom, state: 'off', device_class: door}
  - {id: binary_sensor.motion, name: Mudroom motion, area: mudroom, state: 'off', device_class: motion}
  - {id: binary_sensor.leak, name: Basement leak sensor, area: rec, state: 'off', device_class: moisture}
  - id: calendar.house
    name: House calendar
    events:
      - {summary: Vet for Biscuit, start: '2027-01-23T10:00:00-06:00', end: '2027-01-23T10:30:00-06:00'}
      - {summary: Furnace inspection, start: '2027-01-25T13:00:00-06:00', end: '2027-01-25T14:00:00-06:00'}
      - {summary: Potluck at the Friesens, start: '2027-01-27T18:00:00-06:00', end: '2027-01-27T21:00:00-06:00'}
forecasts:
  home:
    temperature: -14
    sky: snow
    days:
      - {low: -19, high: -12, sky: snow, chance: 85}
      - {low: -26, high: -18, sky: clear, chance: 0}
      - {low: -22, high: -15, sky: overcast, chance: 20}
  Brandon:
    temperature: -17
    sky: overcast
    days:
      - {low: -22, high: -15, sky: overcast, chance: 30}
      - {low: -24, high: -17, sky: snow, chance: 70}
      - {low: -27, high: -20, sky: clear, chance: 5}
guide:
  - number: '20'
    name: Prairie Local
    programmes:
      - {start: '19:00', title: Marketplace Showcase, about: Hosts take orders for jewellery and kitchen
          gadgets.}
      - {start: '22:00', title: Late Edition, about: A wrap of the day around the province.}
  - number: '22'
    name: North Ice
    programmes:
      - {start: '19:00', title: Jets at Oilers, about: 'The puck drops in Edmonton, with Winnipeg''s power
          play on a tear.'}
      - {start: '22:30', title: Tight Lines, about: Two guides go after walleye.}
  - number: '24'
    name: Courtside
    programmes:
      - {start: '19:30', title: Celtics at Raptors, about: Toronto needs rebounds and three-pointers from
          tip-off to the buzzer.}
      - {start: '22:00', title: Final Table, about: Six card players chase a bracelet.}
  - number: '26'
    name: Summit
    programmes:
      - {start: '19:00', title: Draw Nine from Moose Jaw, about: Manitoba's skip has the hammer as the
          sweepers chase a curling playoff spot.}
      - {start: '22:00', title: Fresh Tracks, about: Skiers tour the Selkirks.}
  - number: '29'
    name: Continuum
    programmes:
      - {start: '19:00', title: The National Desk, about: Correspondents report today's top stories from
          Ottawa and around the globe.}
  - number: '31'
    name: Rimshot
    programmes:
      - {start: '20:00', title: Condo Board, about: Mix-ups and pratfalls pile up when the hapless neighbours
          try to share one parking spot.}
      - {start: '21:00', title: Judge Marlene, about: Small claims are settled on the spot.}
  - number: '33'
    name: Ladle
    programmes:
      - {start: '20:00', title: Wok This Way, about: A chef shows how to get three noodle suppers on the
          table in half an hour.}
      - {start: '21:00', title: Storage Hunters North, about: Bidders gamble on abandoned lockers.}
  - number: '35'
    name: Chronicle
    programmes:
      - {start: '20:00', title: 'The Ridge, 1917', about: Letters and archive footage retrace the Canadian
          assault at Vimy.}
      - {start: '21:00', title: Pawn Row, about: A family haggles over other people's treasures.}
  - number: '38'
    name: Keystone
    programmes:
      - {start: '20:00', title: Down to the Studs, about: Two contractors gut a tired bungalow and rebuild
          its kitchen on a budget.}
  - number: '41'
    name: Velvet
    programmes:
      - {start: '19:30', title: A Kiss in Kelowna, about: A florist falls for the widowed vintner she
          swore she would never date.}
      - {start: '21:30', title: Fargo, about: A pregnant police chief follows a bungled kidnapping across
          Minnesota.}
  - number: '44'
    name: Nebula
    programmes:
      - {start: '20:00', title: Outpost Kepler, about: A starship crew wakes to find an alien fleet and
          an android in command.}
      - {start: '21:00', title: Cold Case Files, about: Investigators reopen a real killing from 1987.}
  - number: '47'
    name: Maestro
    programmes:
      - {start: '19:30', title: Live from Koerner Hall, about: The orchestra plays Beethoven's Seventh
          and a Mozart piano concerto.}
  - number: '50'
    name: Compass
    programmes:
      - {start: '20:00', title: 'One Bag, No Plan', about: A backpacker rides the night trains from Lisbon
          to Seville and finds where to stay.}
      - {start: '21:00', title: Blue Giants, about: Cameras follow humpback mothers and calves on their
          migration.}
  - number: '53'
    name: Saddle
    programmes:
      - {start: '19:00', title: Dust at Red Mesa, about: A sheriff and two ranch hands ride after a gang
          of cattle rustlers.}
      - {start: '21:15', title: The Sound of Music, about: A governess brings song to seven children in
          Austria.}
