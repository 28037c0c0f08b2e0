# Model-written, blind to the code.
category: tuesday
context_now: '2026-11-10T06:30:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-10T06:30:00+00:00'
    user: Neil
    steps:
      - say: "Just the cupboard lights on for now, ta"
        expect_changes: {light.worktop: 'on'}
      - say: "bit dimmer, my eyes aren't working yet"
        expect_changes: {light.worktop: {state: 'on', brightness: {above: 0, below: 200}}}
  - context_now: '2026-11-10T06:45:00+00:00'
    context_room: Main bedroom
    user: Gemma
    steps:
      - say: "Pop the towel rail on for half an hour, I'm getting in the shower"
        expect_changes: {switch.towel_rail: 'on'}
      - wait: 1740
        expect_changes: {switch.towel_rail: 'on'}
      - wait: 120
        expect_changes: {switch.towel_rail: 'off'}
  - context_now: '2026-11-10T07:15:00+00:00'
    user: Freya
    steps:
      - say: "How cold is it out, like, right now"
        expect_words: [['8', eight]]
      - say: "what's the warmest it gets today though"
        expect_words: [['11', eleven]]
  - context_now: '2026-11-10T07:30:00+00:00'
    user: Gemma
    steps:
      - say: "Let's have a bit of ABBA to wake this lot up"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "ooh, louder than that"
        expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0.4, below: 1.01}}}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "pause it a sec, my phone's going"
        expect_changes: {media_player.kitchen: {state: paused, volume_level: {above: 0.4, below: 1.01}}}
        ignore_changes: {media_player.kitchen: [media_track]}
  - context_now: '2026-11-10T07:42:00+00:00'
    user: Neil
    setup: {light.landing: 'on'}
    steps:
      - say: "Who keeps leaving that landing light on, honestly"
  - context_now: '2026-11-10T07:55:00+00:00'
    user: Freya
    steps:
      - say: "Is netball tonight, what time's it start"
        expect_words: [['6', six, '18']]
      - say: "and where is it this week"
        expect_words: [Harvey Hadden]
  - context_now: '2026-11-10T08:02:00+00:00'
    user: Gemma
    steps:
      - say: "We need cheese, ham and crumpets adding to the shopping list"
        expect_changes: {todo.shopping: {state: 6, open_items: [milk, teabags, bin bags, cheese, ham, crumpets]}}
  - context_now: '2026-11-10T08:20:00+00:00'
    context_room: Hall
    user: Gemma
    steps:
      - say: "Drop the heating to sixteen, there's nobody in till three"
        expect_changes: {climate.heating: {temperature: 16}}
  - context_now: '2026-11-10T13:00:00+00:00'
    user: Neil
    setup: {appliance.washer: {state: running, remaining: 25}}
    steps:
      - say: "How long's that washing machine got to go"
        expect_words: [['25', twenty-five, twenty five]]
  - context_now: '2026-11-10T13:05:00+00:00'
    user: Neil
    setup: {appliance.washer: running}
    steps:
      - say: "Give us a shout when the washing machine's finished"
      - wait: 600
      - set: {appliance.washer: done}
        expect_announcement: true
  - context_now: '2026-11-10T13:45:00+00:00'
    user: Neil
    steps:
      - say: "Airer on, I've hung the PE kits on it"
        expect_changes: {switch.airer: 'on'}
  - context_now: '2026-11-10T14:10:00+00:00'
    user: Neil
    steps:
      - say: "Stick clear the gutters on the to-do list, before I forget"
        expect_changes: {todo.todo: {state: 3, open_items: [bleed the radiators, book the dentist, clear the gutters]}}
      - say: "what else is on there, go on"
        expect_words: [radiators, dentist]
        expect_changes: {todo.todo: {state: 3, open_items: [bleed the radiators, book the dentist, clear the gutters]}}
  - context_now: '2026-11-10T15:50:00+00:00'
    user: Alfie
    steps:
      - say: "Who would win, a tiger or a gorilla"
  - context_now: '2026-11-10T16:05:00+00:00'
    context_room: Living room
    user: Alfie
    steps:
      - say: "Please may I have the telly on"
        expect_changes: {media_player.tv: playing}
      - say: "it's too quiet, I can't hear what they're saying"
        expect_changes: {media_player.tv: {state: playing, volume_level: {above: 0.3, below: 1.01}}}
  - context_now: '2026-11-10T16:35:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "It's dark already, draw the curtains and put the table lamp on"
        expect_changes: {cover.curtains: {state: closed, current_position: 0}, light.table_lamp: 'on'}
  - context_now: '2026-11-10T17:00:00+00:00'
    user: Gemma
    steps:
      - say: "Fish fingers are in, timer for fourteen minutes"
      - wait: 300
      - say: "how long have they got left now"
        expect_words: [['9', nine]]
      - wait: 520
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-10T17:40:00+00:00'
    context_room: Hall
    user: Neil
    steps:
      - say: "Put the porch light on for when we get back from netball"
        expect_changes: {light.porch: 'on'}
      - say: "and the hall as well"
        expect_changes: {light.porch: 'on', light.hall: 'on'}
  - context_now: '2026-11-10T19:30:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Make my LEDs red"
        expect_changes: {light.leds: {state: 'on', rgb_color: [255, 0, 0]}}
        ignore_changes: {light.leds: [color_mode, color_temp_kelvin]}
      - say: "ew, no, do blue"
        expect_changes: {light.leds: {state: 'on', rgb_color: [0, 0, 255]}}
        ignore_changes: {light.leds: [color_mode, color_temp_kelvin]}
  - context_now: '2026-11-10T19:50:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "What's fifteen percent of two hundred and forty, it's for maths"
        expect_words: [['36', thirty-six, thirty six]]
  - context_now: '2026-11-10T20:00:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "How warm is it up in Alfie's room, he says he's cold"
        expect_words: [['16', sixteen]]
      - say: "Go on then, heating up two degrees"
        expect_changes: {climate.heating: {temperature: 21}}
  - context_now: '2026-11-10T20:30:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "Dave at work's got his curtains so they shut on their own at sunset"
  - context_now: '2026-11-10T21:30:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "Get the electric blanket warming up, I'll be up in a bit"
        expect_changes: {switch.blanket: 'on'}
      - say: "and the bedside lamp, so I'm not fumbling about"
        expect_changes: {switch.blanket: 'on', light.bedside: 'on'}
  - context_now: '2026-11-10T22:20:00+00:00'
    context_room: Living room
    user: Neil
    setup: {media_player.tv: playing, light.floor_lamp: 'on', light.table_lamp: 'on'}
    steps:
      - say: "Telly off and both the lamps in here, we're going up"
        expect_changes: {media_player.tv: 'off', light.floor_lamp: 'off', light.table_lamp: 'off'}
  - context_now: '2026-11-10T22:50:00+00:00'
    context_room: Main bedroom
    user: Gemma
    setup: {light.bedside: 'on'}
    steps:
      - say: "Fade the bedside lamp out over ten minutes while I finish this chapter"
        ignore_changes: {light.bedside: [brightness]}
      - wait: 660
        expect_changes: {light.bedside: 'off'}
        ignore_changes: {light.bedside: [brightness]}
