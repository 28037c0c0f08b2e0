# Model-written, blind to the code.
category: sunday
context_now: '2026-11-15T08:20:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-15T08:20:00+00:00'
    context_room: Main bedroom
    user: Gemma
    steps:
      - say: "Boil the kettle downstairs so it's ready when I get there"
        expect_changes: {switch.kettle: 'on'}
  - context_now: '2026-11-15T08:50:00+00:00'
    context_room: Living room
    user: Neil
    setup: {cover.curtains: {state: closed, current_position: 0}, light.table_lamp: 'on'}
    steps:
      - say: "Let's have these curtains open, it's like a cave"
        expect_changes: {cover.curtains: {state: open, current_position: 100}}
      - say: "and the table lamp can go off now"
        expect_changes: {cover.curtains: {state: open, current_position: 100}, light.table_lamp: 'off'}
  - context_now: '2026-11-15T09:10:00+00:00'
    user: Alfie
    steps:
      - say: "How many millilitres is half a pint, we're doing pancakes"
        expect_words: [['284', '284.1', '284.13']]
  - context_now: '2026-11-15T09:30:00+00:00'
    user: Neil
    steps:
      - say: "Bacon's smoking the place out, fan on, quick"
        expect_changes: {fan.extractor: 'on'}
        ignore_changes: {fan.extractor: [percentage]}
      - wait: 300
        expect_changes: {fan.extractor: 'on'}
        ignore_changes: {fan.extractor: [percentage]}
      - say: "okay, panic over, fan off"
        expect_changes: {fan.extractor: 'off'}
        ignore_changes: {fan.extractor: [percentage]}
  - context_now: '2026-11-15T10:00:00+00:00'
    user: Gemma
    steps:
      - say: "What time are we meant to be at Grandma's for dinner"
        expect_words: [['4', four, '16']]
      - say: "remind me at three to get the crumble out the fridge"
      - wait: 17940
      - wait: 120
        expect_announcement: [crumble]
  - context_now: '2026-11-15T10:20:00+00:00'
    user: Gemma
    steps:
      - say: "Sunday Roast playlist, please, I've got all this ironing"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "go back one, I liked that last song"
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track]}
      - say: "and volume to fifty percent"
        expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0.48, below: 0.52}}}
        ignore_changes: {media_player.kitchen: [media_track]}
  - context_now: '2026-11-15T10:45:00+00:00'
    user: Gemma
    steps:
      - say: "Would tomorrow be dry enough to peg the sheets out"
        expect_words: [[clear, sunny, dry, 'yes', no rain, '5']]
  - context_now: '2026-11-15T11:00:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "Which room's the coldest one at the minute"
        expect_words: [[Alfie's, Alfie]]
      - say: "and what's it in the front room"
        expect_words: [['20', twenty]]
  - context_now: '2026-11-15T11:30:00+00:00'
    user: Gemma
    steps:
      - say: "When's Freya at the orthodontist next"
        expect_words: [[Wednesday, '18', 18th, eighteenth]]
  - context_now: '2026-11-15T11:35:00+00:00'
    user: Gemma
    steps:
      - say: "Put Alfie's haircut in the calendar for Tuesday at four"
        ignore_changes: {todo.todo: [state, open_items]}
  - context_now: '2026-11-15T12:00:00+00:00'
    context_room: Living room
    user: Alfie
    setup: {vacuum.robot: cleaning}
    steps:
      - say: "Stop the hoover, it's eating my Lego!"
        expect_changes: {vacuum.robot: returning}
  - context_now: '2026-11-15T12:40:00+00:00'
    user: Neil
    steps:
      - say: "Run the dishwasher on eco, there's no rush for it"
        expect_changes: {appliance.dishwasher: {state: running, mode: eco}}
        ignore_changes: {appliance.dishwasher: [remaining]}
  - context_now: '2026-11-15T13:15:00+00:00'
    user: Gemma
    steps:
      - say: "For packed lunches we want wraps, cucumber and yoghurts on the shopping list"
        expect_changes: {todo.shopping: {state: 6, open_items: [milk, teabags, bin bags, wraps, cucumber, yoghurts]}}
      - say: "take cucumber off, there's one in the drawer"
        expect_changes: {todo.shopping: {state: 5, open_items: [milk, teabags, bin bags, wraps, yoghurts]}}
  - context_now: '2026-11-15T13:30:00+00:00'
    user: Neil
    steps:
      - say: "Don't go putting biscuits on the list, we've got loads"
  - context_now: '2026-11-15T14:00:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Time me for twenty five minutes, I'm actually revising"
      - wait: 420
      - say: "ugh, forget it, cancel the timer"
      - wait: 1500
  - context_now: '2026-11-15T14:30:00+00:00'
    user: Alfie
    steps:
      - say: "You're my best robot, did you know that"
  - context_now: '2026-11-15T15:20:00+00:00'
    context_room: Hall
    user: Neil
    steps:
      - say: "Is the back door shut before we set off"
        expect_words: [[closed, shut, 'yes']]
      - say: "and is the front one locked"
        expect_words: [[locked, 'yes']]
        forbid_words: [unlocked]
  - context_now: '2026-11-15T15:25:00+00:00'
    context_room: Hall
    user: Gemma
    steps:
      - say: "Have the porch light come on at five so it looks like we're in"
      - wait: 5640
      - wait: 120
        expect_changes: {light.porch: 'on'}
  - context_now: '2026-11-15T18:45:00+00:00'
    context_room: Hall
    user: Gemma
    steps:
      - say: "Brr, we're back, hall light on and heating up to twenty one and a half"
        expect_changes: {light.hall: 'on', climate.heating: {temperature: 21.5}}
  - context_now: '2026-11-15T19:00:00+00:00'
    user: Neil
    steps:
      - set: {switch.airer: 'on'}
      - wait: 7200
      - say: "How long's that heated airer been on for"
        expect_words: [['2', two], [hours]]
      - say: "that'll do it, switch it off"
        expect_changes: {switch.airer: 'off'}
  - context_now: '2026-11-15T19:30:00+00:00'
    context_room: Alfie's room
    user: Alfie
    steps:
      - say: "I don't like it all dark, can I have my night light"
        expect_changes: {light.night_light: 'on'}
      - say: "a tiny bit brighter please"
        expect_changes: {light.night_light: {state: 'on', brightness: {above: 60, below: 200}}}
  - context_now: '2026-11-15T20:00:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {light.garden: 'on'}
    steps:
      - say: "Why's the garden light on, nobody's out there"
      - say: "well, put it off, it's wasting money"
        expect_changes: {light.garden: 'off'}
  - context_now: '2026-11-15T21:00:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "Every Wednesday at seven in the evening remind me to put the bins out"
      - wait: 251940
      - wait: 120
        expect_announcement: [bins]
  - context_now: '2026-11-15T21:45:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Wake me up at ten to seven tomorrow, unfortunately"
      - wait: 32640
      - wait: 120
        expect_announcement: true
  - context_now: '2026-11-15T22:25:00+00:00'
    context_room: Main bedroom
    user: Neil
    setup: {light.kitchen: 'on', light.floor_lamp: 'on', light.hall: 'on', light.bedside: 'on', lock.front_door: unlocked}
    steps:
      - say: "That's us done, all the downstairs lights off and lock the front door"
        expect_changes: {light.kitchen: 'off', light.floor_lamp: 'off', light.hall: 'off', lock.front_door: locked}
