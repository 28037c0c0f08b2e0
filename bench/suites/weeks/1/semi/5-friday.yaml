# Model-written, blind to the code.
category: friday
context_now: '2026-11-13T06:45:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-13T06:45:00+00:00'
    context_room: Main bedroom
    user: Neil
    steps:
      - say: "Landing light on before I break my neck on that Lego"
        expect_changes: {light.landing: 'on'}
      - say: "and the kitchen one, I'm heading down"
        expect_changes: {light.landing: 'on', light.kitchen: 'on'}
  - context_now: '2026-11-13T07:05:00+00:00'
    user: Gemma
    steps:
      - say: "Blind up in here, let's see what it's doing out there"
        expect_changes: {cover.kitchen: {state: open, current_position: 100}}
      - say: "oh that's grim, put it back down"
        expect_changes: {cover.kitchen: {state: closed, current_position: 0}}
  - context_now: '2026-11-13T07:20:00+00:00'
    user: Neil
    steps:
      - say: "What time's the car due in for its MOT"
        expect_words: [['9', nine]]
  - context_now: '2026-11-13T07:35:00+00:00'
    user: Alfie
    steps:
      - say: "What's the date today, I have to write it in my reading diary"
        expect_words: [['13', 13th, thirteenth], November]
  - context_now: '2026-11-13T07:45:00+00:00'
    user: Gemma
    steps:
      - say: "Nudge me in twenty minutes about Alfie's pound for Children in Need"
      - wait: 1180
      - wait: 40
        expect_announcement: [pound]
  - context_now: '2026-11-13T08:00:00+00:00'
    user: Freya
    steps:
      - say: "We're literally out of shampoo, can that go on the shopping list"
        expect_changes: {todo.shopping: {state: 4, open_items: [milk, teabags, bin bags, shampoo]}}
      - say: "and conditioner too actually"
        expect_changes: {todo.shopping: {state: 5, open_items: [milk, teabags, bin bags, shampoo, conditioner]}}
  - context_now: '2026-11-13T08:15:00+00:00'
    context_room: Hall
    user: Gemma
    setup: {light.freya: 'on', light.leds: 'on', light.bathroom: 'on', light.landing: 'on', light.hall: 'on'}
    steps:
      - say: "Everything light-wise off upstairs, please, they never do it themselves"
        expect_changes: {light.freya: 'off', light.leds: 'off', light.bathroom: 'off', light.landing: 'off'}
  - context_now: '2026-11-13T08:30:00+00:00'
    user: Neil
    steps:
      - say: "What's the traffic like on the ring road this morning"
  - context_now: '2026-11-13T10:30:00+00:00'
    user: Gemma
    steps:
      - say: "I'm nipping to Aldi, read me out what we need"
        expect_words: [milk, teabags, bin bags]
  - context_now: '2026-11-13T11:45:00+00:00'
    user: Gemma
    steps:
      - say: "Got the milk and the bin bags, cross them off"
        expect_changes: {todo.shopping: {state: 1, open_items: [teabags]}}
      - say: "so what's that leave on the list"
        expect_words: [teabags]
        forbid_words: [milk]
        expect_changes: {todo.shopping: {state: 1, open_items: [teabags]}}
  - context_now: '2026-11-13T12:10:00+00:00'
    user: Gemma
    steps:
      - say: "I fancy Rumours, the Fleetwood Mac one, put that on"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
  - context_now: '2026-11-13T13:00:00+00:00'
    user: Gemma
    mail: [{from: Basford Garage <desk@garage.example>, subject: Your MOT has passed, body: The car is ready to collect before five.}, {from: Library <notices@library.example>, subject: Books due back, body: Two books are due on Monday.}]
    steps:
      - say: "Anything in my email from the garage yet?"
        expect_words: [[MOT, passed, garage]]
  - context_now: '2026-11-13T15:30:00+00:00'
    user: Gemma
    steps:
      - say: "What have we got the heating set at, it feels nippy"
        expect_words: [['19', nineteen]]
      - say: "nudge it up a bit then"
        expect_changes: {climate.heating: {temperature: {above: 19, below: 22.5}}}
  - context_now: '2026-11-13T16:20:00+00:00'
    context_room: Living room
    user: Neil
    setup: {media_player.tv: playing}
    steps:
      - say: "Alfie's allowed forty five minutes, so switch the TV off in forty five minutes"
      - wait: 2640
      - wait: 120
        expect_changes: {media_player.tv: 'off'}
  - context_now: '2026-11-13T17:00:00+00:00'
    user: Neil
    steps:
      - say: "Ring the chippy and see if they're open"
      - say: "oh never mind, I'll walk round"
  - context_now: '2026-11-13T17:30:00+00:00'
    user: Neil
    steps:
      - say: "If it's thirty four pounds split between four of us what's that each"
        expect_words: [['8.5', '8.50', eight point five]]
  - context_now: '2026-11-13T18:00:00+00:00'
    user: Gemma
    steps:
      - say: "Stinks of chips in here, extractor on full"
        expect_changes: {fan.extractor: {state: 'on', percentage: 100}}
      - say: "blimey that's loud, do it at half"
        expect_changes: {fan.extractor: {state: 'on', percentage: {above: 45, below: 55}}}
  - context_now: '2026-11-13T18:40:00+00:00'
    context_room: Freya's room
    user: Freya
    setup: {light.freya: 'on'}
    steps:
      - say: "Turn Freya's light off and put the LEDs on thirty percent"
        expect_changes: {light.freya: 'off', light.leds: {state: 'on', brightness: {above: 72, below: 80}}}
  - context_now: '2026-11-13T19:15:00+00:00'
    context_room: Living room
    user: Alfie
    steps:
      - say: "Do film night! Do the film night one!"
        expect_changes: {scene.film_night: activated}
  - context_now: '2026-11-13T19:20:00+00:00'
    context_room: Living room
    user: Neil
    setup: {media_player.tv: playing}
    steps:
      - say: "Shut the curtains, that street light's right on the screen"
        expect_changes: {cover.curtains: {state: closed, current_position: 0}}
  - context_now: '2026-11-13T20:10:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {media_player.tv: playing}
    steps:
      - say: "Hold the film, pause it, somebody needs a wee"
        expect_changes: {media_player.tv: paused}
      - say: "okay we're all back, carry on playing"
        expect_changes: {media_player.tv: playing}
  - context_now: '2026-11-13T20:45:00+00:00'
    context_room: Living room
    user: Freya
    setup: {media_player.tv: playing}
    steps:
      - say: "Oh my god, why would she open the door, don't open the door"
  - context_now: '2026-11-13T22:40:00+00:00'
    context_room: Main bedroom
    user: Gemma
    setup: {switch.blanket: 'on'}
    steps:
      - say: "I'm roasting, is this electric blanket still on?"
        expect_words: [['on', 'yes']]
      - say: "get it off before I cook"
        expect_changes: {switch.blanket: 'off'}
  - context_now: '2026-11-13T22:55:00+00:00'
    context_room: Main bedroom
    user: Neil
    steps:
      - say: "Set us an alarm for half six tomorrow morning"
      - say: "what am I on about, it's Saturday, cancel that alarm"
      - wait: 30000
