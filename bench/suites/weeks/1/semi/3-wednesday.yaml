# Model-written, blind to the code.
category: wednesday
context_now: '2026-11-11T06:55:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-11T06:55:00+00:00'
    context_room: Main bedroom
    user: Neil
    steps:
      - say: "Open the blind in here about halfway"
        expect_changes: {cover.bedroom: {state: open, current_position: {above: 44, below: 56}}}
      - say: "oh, next door can see in, shut it again"
        expect_changes: {cover.bedroom: {state: closed, current_position: 0}}
  - context_now: '2026-11-11T07:02:00+00:00'
    user: Gemma
    steps:
      - say: "Alfie's still not up, put his light on full"
        expect_changes: {light.alfie: {state: 'on', brightness: {above: 250, below: 256}}}
      - say: "do Freya's light as well, she's no better"
        expect_changes: {light.alfie: {state: 'on', brightness: {above: 250, below: 256}}, light.freya: 'on'}
        ignore_changes: {light.freya: [brightness]}
  - context_now: '2026-11-11T07:10:00+00:00'
    user: Gemma
    steps:
      - say: "I could murder a cup of tea, is the kettle on?"
        expect_words: [['off', 'no', not, isn't]]
      - say: "well flick it on then"
        expect_changes: {switch.kettle: 'on'}
  - context_now: '2026-11-11T07:25:00+00:00'
    user: Neil
    steps:
      - say: "When's the bloke coming for the boiler service"
        expect_words: [['10', ten]]
  - context_now: '2026-11-11T07:40:00+00:00'
    user: Alfie
    steps:
      - say: "How many days is it till Christmas now"
        expect_words: [['44', forty-four, forty four]]
  - context_now: '2026-11-11T07:58:00+00:00'
    user: Freya
    steps:
      - say: "Can you text Maisie and say I'll be late for the tram"
  - context_now: '2026-11-11T09:30:00+00:00'
    user: Neil
    steps:
      - say: "Boiler man wants the heating off altogether, so switch it off"
        expect_changes: {climate.heating: 'off'}
      - wait: 2400
        expect_changes: {climate.heating: 'off'}
      - say: "Right, he's done, heating back on"
        expect_changes: {climate.heating: heat}
  - context_now: '2026-11-11T10:15:00+00:00'
    user: Neil
    steps:
      - say: "Where did I say the stopcock was?"
        expect_words: [[washing machine]]
  - context_now: '2026-11-11T11:00:00+00:00'
    user: Neil
    steps:
      - say: "I've done bleed the radiators, tick that off the to-do list"
        expect_changes: {todo.todo: {state: 1, open_items: [book the dentist]}}
  - context_now: '2026-11-11T11:30:00+00:00'
    context_room: Living room
    user: Neil
    setup: {vacuum.robot: cleaning}
    steps:
      - say: "Send the hoover back to its dock, I've got a call in a minute"
        expect_changes: {vacuum.robot: returning}
  - context_now: '2026-11-11T12:40:00+00:00'
    user: Neil
    mail: [{from: Woodthorpe School <office@school.example>, subject: Year 4 trip money, body: Please pay twelve pounds for the castle trip by Friday.}]
    steps:
      - say: "Have I had any emails come in this morning"
        expect_words: [[school, trip, Woodthorpe]]
  - context_now: '2026-11-11T15:45:00+00:00'
    user: Alfie
    steps:
      - say: "Put chocolate buttons on the shopping list, Mum said I could"
        expect_changes: {todo.shopping: {state: 4, open_items: [milk, teabags, bin bags, chocolate buttons]}}
      - say: "No I did not. Take the chocolate buttons back off"
        expect_changes: {todo.shopping: {state: 3, open_items: [milk, teabags, bin bags]}}
        user: Gemma
  - context_now: '2026-11-11T16:15:00+00:00'
    user: Alfie
    steps:
      - say: "I've got to do twenty minutes reading, can you time it"
      - wait: 1180
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-11T17:10:00+00:00'
    user: Gemma
    steps:
      - say: "What's eight ounces in grams, this is my mam's old recipe"
        expect_words: [['227', '226', '226.8', '226.80']]
      - say: "and what about four ounces"
        expect_words: [['113', '113.4', '113.40']]
  - context_now: '2026-11-11T17:20:00+00:00'
    user: Gemma
    steps:
      - say: "Do me a rice timer for twelve minutes and a chicken one for twenty five"
      - wait: 60
      - say: "actually scrap the rice one, we're having naan"
      - wait: 1400
      - wait: 80
        expect_announcement: [chicken]
  - context_now: '2026-11-11T17:50:00+00:00'
    user: Gemma
    steps:
      - say: "Tell Freya's room that tea's on the table"
  - context_now: '2026-11-11T17:55:00+00:00'
    user: Neil
    steps:
      - say: "Dining room light on, about sixty percent"
        expect_changes: {light.dining: {state: 'on', brightness: {above: 149, below: 157}}}
      - say: "hmm, touch brighter"
        expect_changes: {light.dining: {state: 'on', brightness: {above: 157, below: 256}}}
  - context_now: '2026-11-11T18:30:00+00:00'
    user: Neil
    setup: {media_player.kitchen: playing}
    steps:
      - say: "Not this song again, skip it"
        expect_changes: {media_player.kitchen: {media_track: 4}}
      - say: "that one's worse, skip that and all"
        expect_changes: {media_player.kitchen: {media_track: 5}}
  - context_now: '2026-11-11T19:00:00+00:00'
    user: Neil
    steps:
      - say: "It's bin night, put the garden light on so I can see what I'm doing"
        expect_changes: {light.garden: 'on'}
      - wait: 240
        expect_changes: {light.garden: 'on'}
      - say: "all done, you can put it off again"
        expect_changes: {light.garden: 'off'}
  - context_now: '2026-11-11T19:20:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {media_player.freya: {state: playing, volume_level: 0.8}}
    steps:
      - say: "Freya's music's coming through the ceiling, turn her speaker down to twenty percent"
        expect_changes: {media_player.freya: {volume_level: {above: 0.18, below: 0.22}}}
  - context_now: '2026-11-11T19:50:00+00:00'
    context_room: Alfie's room
    user: Alfie
    steps:
      - say: "Make my night light my favourite colour"
        expect_changes: {light.night_light: 'on'}
        ignore_changes: {light.night_light: [color_mode, rgb_color, color_temp_kelvin]}
        expect_words: [green]
  - context_now: '2026-11-11T20:30:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "Put the lamp on, would you"
        expect_outcome: [question]
      - say: "the one by the window"
        expect_changes: {light.table_lamp: 'on'}
  - context_now: '2026-11-11T21:15:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "I nearly put the dishwasher on with nothing in it this morning"
  - context_now: '2026-11-11T22:15:00+00:00'
    context_room: Main bedroom
    user: Gemma
    setup: {light.kitchen: 'on', light.hall: 'on'}
    steps:
      - say: "Are there any lights still on downstairs?"
        expect_words: [kitchen, hall]
      - say: "turn those off for me then"
        expect_changes: {light.kitchen: 'off', light.hall: 'off'}
