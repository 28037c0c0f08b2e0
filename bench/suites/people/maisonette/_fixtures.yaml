# Model-written, without sight of the box or its other suites. The people are invented.
box: {timezone: Europe/Dublin, latitude: 52.66, longitude: -8.63}
areas:
  - id: sitting
    name: Sitting room
    floor: Downstairs
    aliases: [front room]
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: hall, name: Hall, floor: Downstairs}
  - {id: bedroom, name: Main bedroom, floor: Upstairs}
  - {id: attic, name: Attic room, floor: Upstairs}
  - {id: box, name: Box room, floor: Upstairs}
entities:
  - {id: light.sitting_ceiling, name: Sitting room ceiling light, area: sitting, state: 'off', brightness: 180}
  - id: light.arc
    name: Arc lamp
    area: sitting
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [sofa]
  - id: light.globe
    name: Globe lamp
    area: sitting
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [fireplace]
  - id: light.brass
    name: Brass lamp
    area: sitting
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [piano, plant]
  - id: light.kitchen
    name: Kitchen light
    area: kitchen
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [fridge]
  - id: light.hall
    name: Hall light
    area: hall
    state: 'off'
    brightness: 180
    near: [stairs]
  - id: light.wicker
    name: Wicker lamp
    area: bedroom
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [bed, window]
  - id: light.clay
    name: Clay lamp
    area: bedroom
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [bed, wardrobe]
  - id: light.attic
    name: Attic light
    area: attic
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [drum kit]
  - id: light.anglepoise
    name: Anglepoise lamp
    area: box
    state: 'off'
    brightness: 180
    rgb_color: [255, 255, 255]
    near: [desk]
  - id: media_player.sitting_tv
    name: Sitting room TV
    area: sitting
    state: 'off'
    device_class: tv
    volume_level: 0.3
    media_channel: '1'
    near: [fireplace]
  - id: media_player.bedroom_tv
    name: Bedroom TV
    area: bedroom
    state: 'off'
    device_class: tv
    volume_level: 0.2
    media_channel: '1'
    near: [wardrobe]
  - {id: climate.heating, name: Heating, area: hall, state: heat, temperature: 18, current_temperature: 17.5,
    unit_of_measurement: °C}
  - id: appliance.dishwasher
    name: Dishwasher
    area: kitchen
    state: idle
    mode: normal
    available_modes: [normal, eco, intensive, delicate, quick, rinse]
  - {id: cover.blind, name: Sitting room blind, area: sitting, state: open, current_position: 100, device_class: blind}
  - {id: switch.immersion, name: Immersion, area: hall, state: 'off'}
  - id: switch.dehumidifier
    name: Dehumidifier plug
    area: box
    state: 'off'
    near: [clothes horse]
  - {id: binary_sensor.front_door, name: Front door, area: hall, state: 'off', device_class: door}
  - {id: binary_sensor.skylight, name: Attic window, area: attic, state: 'off', device_class: window}
  - {id: binary_sensor.fridge, name: Fridge door, area: kitchen, state: 'off', device_class: door}
  - id: calendar.family
    name: Family calendar
    events:
      - {summary: Orthodontist for Cian, start: '2027-03-16T16:00:00+00:00', end: '2027-03-16T16:30:00+00:00'}
      - {summary: Car service, start: '2027-03-18T09:00:00+00:00', end: '2027-03-18T11:00:00+00:00'}
      - {summary: Book club, start: '2027-03-19T20:00:00+00:00', end: '2027-03-19T22:00:00+00:00'}
forecasts:
  home:
    temperature: 8
    sky: rain
    days:
      - {low: 5, high: 10, sky: rain, chance: 90}
      - {low: 4, high: 11, sky: overcast, chance: 30}
      - {low: 3, high: 12, sky: clear, chance: 5}
  Galway:
    temperature: 9
    sky: overcast
    days:
      - {low: 5, high: 10, sky: overcast, chance: 40}
      - {low: 6, high: 11, sky: rain, chance: 85}
      - {low: 5, high: 11, sky: rain, chance: 70}
guide:
  - number: '1'
    name: Shannon One
    programmes:
      - {start: '18:00', title: The Long Field, about: Nuala confronts her brother over their father's
          will as the village takes sides.}
      - {start: '20:30', title: Saturday with Síle, about: Well-known guests drop in to talk about their
          lives.}
  - number: '2'
    name: Shannon Two
    programmes:
      - {start: '18:30', title: Munster v Glasgow, about: 'Live from Thomond Park, where the scrum and
          line-out should decide who gets the bonus try.'}
      - {start: '21:00', title: Jaws, about: A police chief hunts the great white shark that is preying
          on an island's bathers.}
  - number: '3'
    name: Cúl
    programmes:
      - {start: '18:45', title: Limerick v Kilkenny, about: The sliotar is thrown in under lights as the
          league's two best hurling sides meet.}
      - {start: '21:00', title: Fair Day, about: A wander around the cattle marts of the midlands.}
  - number: '4'
    name: Meridian
    programmes:
      - {start: '19:00', title: Round Eleven at Bahrain, about: 'Twenty drivers fight for pole position,
          with tyres and pit stops on every team''s mind.'}
      - {start: '21:00', title: Top of the Table, about: The world's best cue men chase a maximum break.}
  - number: '5'
    name: Fourth Wall
    programmes:
      - {start: '19:00', title: Mind the Step, about: Three stand-ups trade one-liners and daft stories
          before a roaring crowd.}
      - {start: '20:30', title: Property Ladder Abroad, about: A couple view three villas in Portugal.}
  - number: '6'
    name: Hearth
    programmes:
      - {start: '19:00', title: Proving Time, about: Eight amateurs tackle sourdough and a three-tier
          sponge.}
      - {start: '20:30', title: Sew It Seams, about: Dressmakers turn old curtains into evening wear.}
  - number: '7'
    name: Wide World
    programmes:
      - {start: '19:00', title: The Holt, about: A year with an otter and her cubs on a Hebridean shore.}
      - {start: '20:30', title: Big Rigs, about: Hauliers move a turbine blade across Norway.}
  - number: '8'
    name: Bulletin
    programmes:
      - {start: '18:00', title: The Hour, about: 'The day''s headlines from home and abroad, with reports
          from the Dáil.'}
  - number: '9'
    name: Lantern
    programmes:
      - {start: '19:00', title: Inspector Maguire, about: A body in the canal leaves the detective with
          four suspects and no alibi that holds.}
      - {start: '21:00', title: The Ward, about: A night shift stretches the junior doctors.}
  - number: '10'
    name: Picturehouse
    programmes:
      - {start: '18:50', title: The Lodger Below, about: 'A widow hears scratching in the cellar, and
          something long dead starts up the stairs.'}
      - {start: '21:15', title: Casablanca, about: A nightclub owner meets his lost love in wartime Morocco.}
  - number: '11'
    name: Smidge
    programmes:
      - {start: '18:00', title: Pip and Puddle, about: An animated duckling helps little ones count to
          ten.}
  - number: '12'
    name: Reel
    programmes:
      - {start: '19:00', title: The Snug Sessions, about: 'Fiddlers, pipers and singers swap jigs and
          airs in a Clare pub.'}
      - {start: '20:30', title: Chart Rewind, about: The videos of 1994.}
  - number: '13'
    name: Orbit
    programmes:
      - {start: '19:00', title: Beyond Neptune, about: Astronomers explain what probes have found at the
          edge of the solar system.}
      - {start: '20:30', title: How Bridges Stand, about: An engineer takes a suspension span apart.}
  - number: '14'
    name: Plot
    programmes:
      - {start: '19:00', title: Spade and Barrow, about: 'Pruning roses, chitting potatoes and what to
          sow in a shady border.'}
      - {start: '20:00', title: Fifteen to Beat, about: Contestants answer general knowledge questions
          against the clock for a jackpot.}
