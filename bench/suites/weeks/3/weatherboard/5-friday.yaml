category: friday
context_now: '2026-05-22T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-22T06:45:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: I can't see a thing in this kitchen
    expect_changes: {light.kitchen: {state: 'on'}}
  - say: whoa, too bright, knock it down to forty percent
    expect_changes: {light.kitchen: {state: 'on', brightness: {above: 98, below: 106}}}
- context_now: '2026-05-22T07:10:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: When's Gravy due at the vet
    expect_words: [[10, ten, '10:00', 10am]]
  - say: righto, remind me at half past nine to grab his lead
  - wait: 02:19:00
  - wait: 90
    expect_announcement: [lead]
- context_now: '2026-05-22T07:30:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: What's the top today, can I get away with shorts
    expect_words: [[14, fourteen]]
- context_now: '2026-05-22T07:40:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: The bathroom's all steamed up, get the fan going in there
    expect_changes: {fan.exhaust: {state: 'on'}}
    ignore_changes: {fan.exhaust: [percentage]}
  - say: and turn it off after ten minutes
    expect_changes: {fan.exhaust: {state: 'on'}}
    ignore_changes: {fan.exhaust: [percentage]}
  - wait: 570
    expect_changes: {fan.exhaust: {state: 'on'}}
    ignore_changes: {fan.exhaust: [percentage]}
  - wait: 60
    expect_changes: {fan.exhaust: {state: 'off'}}
    ignore_changes: {fan.exhaust: [percentage]}
- context_now: '2026-05-22T08:00:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: What's the time, are we late
    expect_words: [[8, eight, '8:00', '08:00']]
- context_now: '2026-05-22T08:25:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {cover.lounge: {state: closed, current_position: 0}}
  steps:
  - say: Open the lounge blinds so the dog can watch the street
    expect_changes: {cover.lounge: {state: open, current_position: 100}}
- context_now: '2026-05-22T09:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Floors are clear for once, the robot vacuum can have a go
    expect_changes: {vacuum.robot: {state: cleaning}}
  - say: just pause it a tick while I shift the chairs
    expect_changes: {vacuum.robot: {state: paused}}
- context_now: '2026-05-22T11:20:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Vet says he needs worming tablets, whack those on the shopping list
    expect_changes: {todo.shopping: {state: 4, open_items: [milk, bananas, dog food, worming tablets]}}
  - say: and on the jobs list put book the groomer
    expect_changes: {todo.shopping: {state: 4, open_items: [milk, bananas, dog food, worming tablets]}, todo.jobs: {state: 4, open_items: [clean the gutters, mow the lawn, wash the car, book the groomer]}}
- context_now: '2026-05-22T12:00:00+10:00'
  context_room: Study
  user: Theo
  setup: {light.study: {state: 'on'}}
  steps:
  - say: Make the desk lamp a warmer white, it's like a dentist's in here
    expect_changes: {light.study: {color_temp_kelvin: {above: 1500, below: 3900}}}
    ignore_changes: {light.study: [color_mode, rgb_color]}
- context_now: '2026-05-22T13:30:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - say: What's fifteen percent of eight hundred and forty
    expect_words: [126]
- context_now: '2026-05-22T14:15:00+10:00'
  context_room: Study
  user: Theo
  mail:
  - from: Dimi <dimi@roofing.example>
    subject: Quote for the gutters
    body: It would be 380 dollars, and I can come on Tuesday.
  steps:
  - say: Any emails sitting there I haven't read
    expect_words: [[Dimi, gutters, quote]]
- context_now: '2026-05-22T15:55:00+10:00'
  context_room: Kitchen
  user: Evie
  steps:
  - say: Play the Wiggles, the Wiggles, the Wiggles
    expect_words: [Wiggles]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-22T16:05:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {media_player.kitchen: {state: playing, volume_level: 0.8}}
  steps:
  - say: That speaker is way too loud
    expect_changes: {media_player.kitchen: {volume_level: {above: 0, below: 0.8}}}
  - say: bit more, down to about twenty-five percent
    expect_changes: {media_player.kitchen: {volume_level: {above: 0.23, below: 0.27}}}
- context_now: '2026-05-22T16:40:00+10:00'
  context_room: Kitchen
  user: Tilly
  steps:
  - say: Where are we playing netball tomorrow
    expect_words: [Reservoir]
  - say: is it gonna be cold tomorrow though
    expect_words: [[5, five, 17, seventeen]]
- context_now: '2026-05-22T17:30:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: It's Friday, let's have the festoons on
    expect_changes: {light.festoons: {state: 'on'}}
  - say: porch too, may as well
    expect_changes: {light.festoons: {state: 'on'}, light.porch: {state: 'on'}}
- context_now: '2026-05-22T18:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Oh, can you do us a timer for the chips
    expect_outcome: [question]
  - say: packet says twenty-two minutes
  - wait: 00:21:45
  - wait: 30
    expect_announcement: true
- context_now: '2026-05-22T18:40:00+10:00'
  context_room: Lounge
  user: Lachie
  steps:
  - say: What channel's the Carlton game on tonight
    expect_words: [[Seven, 7]]
- context_now: '2026-05-22T19:25:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {light.lounge: {state: 'on'}}
  steps:
  - say: Footy's about to start, TV on and downlights to thirty percent
    expect_changes: {media_player.tv: {state: playing}, light.lounge: {state: 'on', brightness: {above: 72, below: 80}}}
    ignore_changes: {media_player.tv: [media_channel]}
- context_now: '2026-05-22T20:10:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {media_player.tv: {state: playing}}
  steps:
  - say: Oh come on, that's holding the ball, open your eyes umpire
- context_now: '2026-05-22T20:30:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {media_player.tv: {state: playing, volume_level: 0.5}}
  steps:
  - say: Telly down to fifteen percent, you'll wake Evie
    expect_changes: {media_player.tv: {volume_level: {above: 0.13, below: 0.17}}}
- context_now: '2026-05-22T21:10:00+10:00'
  context_room: Tilly's room
  user: Tilly
  steps:
  - say: I just wanna relax, can you do the light how I like it
    expect_changes: {light.tilly: {state: 'on', rgb_color: [0, 0, 255]}}
    ignore_changes: {light.tilly: [color_mode, color_temp_kelvin, brightness]}
- context_now: '2026-05-22T21:40:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {light.porch: {state: 'on'}}
  steps:
  - say: Leave the porch light on, Theo's still out with the dog
- context_now: '2026-05-22T22:30:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {light.lounge: {state: 'on'}, light.kitchen: {state: 'on'}, light.festoons: {state: 'on'}, light.porch: {state: 'on'}, light.evie: {state: 'on'}}
  steps:
  - say: Lights off everywhere except Evie's night light
    expect_changes: {light.lounge: {state: 'off'}, light.kitchen: {state: 'off'}, light.festoons: {state: 'off'}, light.porch: {state: 'off'}}
  - say: and is the garage shut
    expect_words: [[closed, shut]]
    expect_changes: {light.lounge: {state: 'off'}, light.kitchen: {state: 'off'}, light.festoons: {state: 'off'}, light.porch: {state: 'off'}}
- context_now: '2026-05-22T22:45:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: Alarm for half past seven in the morning please
  - say: oh hang on, Theo's doing the netball run, scrap that alarm
  - wait: 09:00:00
