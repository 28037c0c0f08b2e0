# Model-written, blind to the code.
category: saturday
context_now: '2026-11-14T07:15:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-14T07:15:00+00:00'
    context_room: Living room
    user: Alfie
    steps:
      - say: "Turn the TV on, everybody's still asleep"
        expect_changes: {media_player.tv: playing}
      - say: "shh, make it quieter"
        expect_changes: {media_player.tv: {state: playing, volume_level: {above: 0, below: 0.3}}}
  - context_now: '2026-11-14T08:10:00+00:00'
    context_room: Main bedroom
    user: Gemma
    steps:
      - say: "Go on then, let some daylight in, blind all the way up"
        expect_changes: {cover.bedroom: {state: open, current_position: 100}}
  - context_now: '2026-11-14T08:30:00+00:00'
    user: Neil
    steps:
      - say: "Where's Alfie's football this morning"
        expect_words: [Woodthorpe]
      - say: "is it going to be chucking it down for it"
        expect_words: [[rain, raining, rainy, wet, showers, umbrella]]
  - context_now: '2026-11-14T08:40:00+00:00'
    user: Neil
    steps:
      - say: "Eggs are going in now, four and a half minutes please"
      - wait: 260
      - wait: 20
        expect_announcement: true
  - context_now: '2026-11-14T09:00:00+00:00'
    user: Gemma
    steps:
      - say: "Put some Jake Bugg on in the kitchen, he's local"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "nah, not in the mood after all, pause that"
        ignore_changes: {media_player.kitchen: [media_track]}
        expect_changes: {media_player.kitchen: paused}
  - context_now: '2026-11-14T09:30:00+00:00'
    context_room: Hall
    user: Neil
    setup: {lock.front_door: unlocked}
    steps:
      - say: "Lock the front door and start the hoover, we're going out the back"
        expect_changes: {lock.front_door: locked, vacuum.robot: cleaning}
  - context_now: '2026-11-14T11:30:00+00:00'
    user: Gemma
    steps:
      - say: "He's caked in mud, warm the towel rail up ready for his bath"
        expect_changes: {switch.towel_rail: 'on'}
      - say: "bathroom light too"
        expect_changes: {switch.towel_rail: 'on', light.bathroom: 'on'}
  - context_now: '2026-11-14T11:50:00+00:00'
    user: Gemma
    setup: {appliance.washer: running}
    steps:
      - say: "Ooh, pause the washing machine, I've found another sock"
        expect_changes: {appliance.washer: paused}
      - say: "right, set it going again"
        expect_changes: {appliance.washer: running}
  - context_now: '2026-11-14T12:15:00+00:00'
    user: Gemma
    steps:
      - say: "It's nearly dinner time, open Freya's curtains and get her up"
        ignore_changes: {light.freya: [state, brightness]}
  - context_now: '2026-11-14T13:00:00+00:00'
    user: Neil
    steps:
      - say: "What jobs have I still got on the to-do list"
        expect_words: [radiators, dentist]
      - say: "add fix the side gate to that"
        expect_changes: {todo.todo: {state: 3, open_items: [bleed the radiators, book the dentist, fix the side gate]}}
  - context_now: '2026-11-14T14:00:00+00:00'
    user: Freya
    steps:
      - say: "This brownie recipe's American, what's three fifty Fahrenheit in Celsius"
        expect_words: [['177', '176', '176.7', '176.67', '175', '180']]
  - context_now: '2026-11-14T14:20:00+00:00'
    user: Freya
    steps:
      - say: "Brownie timer, twenty two minutes"
      - wait: 1200
      - say: "they're still gooey, add five minutes onto that"
      - wait: 400
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-14T14:30:00+00:00'
    user: Freya
    steps:
      - say: "I used all the eggs and the butter, sorry, put them both on the shopping list"
        expect_changes: {todo.shopping: {state: 5, open_items: [milk, teabags, bin bags, eggs, butter]}}
  - context_now: '2026-11-14T15:00:00+00:00'
    user: Alfie
    steps:
      - say: "Play Shotgun, the George Ezra song"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "louder, louder, this is the good bit"
        expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0.4, below: 1.01}}}
        ignore_changes: {media_player.kitchen: [media_track]}
  - context_now: '2026-11-14T16:55:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "What was the Forest score in the end"
  - context_now: '2026-11-14T17:05:00+00:00'
    user: Neil
    setup: {binary_sensor.shed: 'on'}
    steps:
      - say: "Did I shut the shed door when I came in?"
        expect_words: [[open, 'no']]
      - say: "Typical. Garden light on then, I'll go and do it"
        expect_changes: {light.garden: 'on'}
      - say: "there, sorted, that light can go off"
        expect_changes: {light.garden: 'off'}
  - context_now: '2026-11-14T17:20:00+00:00'
    user: Gemma
    steps:
      - say: "From now on, whenever the back door opens, put the garden light on"
      - set: {binary_sensor.back_door: 'on'}
        expect_changes: {light.garden: 'on'}
  - context_now: '2026-11-14T18:00:00+00:00'
    user: Gemma
    steps:
      - say: "Put the dining room on, sorry, no, I mean the hall light"
        expect_changes: {light.hall: 'on'}
  - context_now: '2026-11-14T18:30:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "What's on BBC One at eight, anything decent"
        expect_words: [[Repair Shop]]
  - context_now: '2026-11-14T19:00:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "What's the weather doing at my mum's tomorrow"
        expect_words: [[snow, snowy, snowing]]
  - context_now: '2026-11-14T19:30:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Maisie's stopping over, put Olivia Rodrigo on and make the LEDs purple"
        expect_changes: {media_player.freya: playing, light.leds: 'on'}
        ignore_changes: {media_player.freya: [media_track], light.leds: [color_mode, rgb_color, color_temp_kelvin]}
  - context_now: '2026-11-14T20:15:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "It's lovely and warm in here now, that heating's just right"
  - context_now: '2026-11-14T21:00:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {light.living: 'on', light.table_lamp: 'on', light.floor_lamp: 'on'}
    steps:
      - say: "Lights off in here apart from the floor lamp"
        expect_changes: {light.living: 'off', light.table_lamp: 'off'}
  - context_now: '2026-11-14T23:10:00+00:00'
    context_room: Main bedroom
    user: Neil
    setup: {media_player.freya: playing}
    steps:
      - say: "Is Freya's speaker still going at this hour?"
        expect_words: [['yes', playing, 'on']]
      - say: "right, pause it, that's enough"
        expect_changes: {media_player.freya: paused}
  - context_now: '2026-11-14T23:20:00+00:00'
    context_room: Main bedroom
    user: Gemma
    setup: {light.bedside: 'on'}
    steps:
      - say: "Bedside lamp off and heating down to fifteen, night night"
        expect_changes: {light.bedside: 'off', climate.heating: {temperature: 15}}
