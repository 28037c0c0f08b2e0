category: wednesday
context_now: '2026-05-20T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-20T06:40:00+10:00'
  context_room: Main bedroom
  user: Theo
  steps:
  - say: Put the blind up, let's see what sort of day we've got
    expect_changes: {cover.bedroom: {state: open, current_position: 100}}
  - say: oof, no, halfway's plenty
    expect_changes: {cover.bedroom: {state: open, current_position: {above: 44, below: 56}}}
- context_now: '2026-05-20T06:55:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Is the coffee machine on or did I dream that
    expect_words: [['off', not on, isn't on]]
  - say: well switch it on then, I'm dying here
    expect_changes: {switch.coffee: {state: 'on'}}
- context_now: '2026-05-20T07:20:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: If I leave the sheets till tomorrow, is the weather any better
    expect_words: [[clear, sunny, dry, no rain, 17, seventeen]]
- context_now: '2026-05-20T07:40:00+10:00'
  context_room: Kitchen
  user: Bec
  mail:
  - from: Westgarth School <office@school.example>
    subject: Zoo excursion form
    body: Please return the form by Friday.
  - from: Water Company <bills@water.example>
    subject: Your bill is ready
    body: Your bill is due on 2 June.
  steps:
  - say: Has anything come in from the school, email-wise
    expect_words: [[excursion, Westgarth]]
- context_now: '2026-05-20T07:50:00+10:00'
  context_room: Kitchen
  user: Evie
  steps:
  - say: How many sleeps is it till Christmas Day
    expect_words: [219]
- context_now: '2026-05-20T08:10:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: At quarter past four this arvo remind me to find Lachie's mouthguard
  - wait: 08:04:00
  - wait: 90
    expect_announcement: [mouthguard]
- context_now: '2026-05-20T08:30:00+10:00'
  context_room: Kitchen
  user: Theo
  setup: {light.bathroom: {state: 'on'}, light.laundry: {state: 'on'}}
  steps:
  - say: They've left the bathroom light on again, turn it off
    expect_changes: {light.bathroom: {state: 'off'}}
  - say: laundry as well I bet
    expect_changes: {light.bathroom: {state: 'off'}, light.laundry: {state: 'off'}}
- context_now: '2026-05-20T09:15:00+10:00'
  context_room: Study
  user: Theo
  setup: {appliance.washer: {state: running}}
  steps:
  - say: Give me a yell when the washing machine's finished
  - wait: 1800
  - set: {appliance.washer: done}
    expect_announcement: true
- context_now: '2026-05-20T10:30:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - say: Yeah no, sorry, you're on mute Priya, can you turn your camera on
- context_now: '2026-05-20T12:30:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: What've we got on the jobs list, depress me
    expect_words: [gutters, lawn, car]
  - say: stick fix the flyscreen on there too
    expect_changes: {todo.jobs: {state: 4, open_items: [clean the gutters, mow the lawn, wash the car, fix the flyscreen]}}
- context_now: '2026-05-20T14:00:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - set: {binary_sensor.gate: 'on'}
  - wait: 120
  - set: {binary_sensor.gate: 'off'}
  - wait: 1800
  - say: I'm expecting a parcel, when was the side gate last opened
    expect_words: [['2:00', '14:00', 2 pm, 2pm, 2 p.m, 32 minutes, half an hour, 30 minutes, '2:02']]
- context_now: '2026-05-20T15:45:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Read us out the shopping, I'm ducking down to Coles
    expect_words: [milk, bananas, dog food]
  - say: take bananas off, there's heaps in the bowl
    expect_changes: {todo.shopping: {state: 2, open_items: [milk, dog food]}}
- context_now: '2026-05-20T16:20:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: What time's footy training start tonight
    expect_words: [[5, five, '5:00', '17:00', 5pm]]
- context_now: '2026-05-20T17:00:00+10:00'
  context_room: Lounge
  user: Evie
  steps:
  - say: I want the telly on for Bluey
    expect_changes: {media_player.tv: {state: playing}}
    ignore_changes: {media_player.tv: [media_channel]}
- context_now: '2026-05-20T17:45:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: The boys'll be back in the dark, can you put the porch light on for them
    expect_changes: {light.porch: {state: 'on'}}
  - say: and do the hall while you're at it
    expect_changes: {light.porch: {state: 'on'}, light.hall: {state: 'on'}}
- context_now: '2026-05-20T18:05:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Do me a pasta timer for eleven minutes and a garlic bread one for fifteen
  - wait: 650
  - wait: 20
    expect_announcement: [pasta]
- context_now: '2026-05-20T18:20:00+10:00'
  context_room: Kitchen
  user: Theo
  setup: {cover.garage: {state: open, current_position: 100}}
  steps:
  - say: Roller door's still up, shut it for me will you
    expect_changes: {cover.garage: {state: closed, current_position: 0}}
  - say: ta, and is the front door locked as well
    expect_words: [locked]
    expect_changes: {cover.garage: {state: closed, current_position: 0}}
- context_now: '2026-05-20T18:50:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Everything's stacked, you can start the dishwasher
    expect_changes: {appliance.dishwasher: {state: running}}
    ignore_changes: {appliance.dishwasher: [remaining]}
- context_now: '2026-05-20T19:20:00+10:00'
  context_room: Lachie's room
  user: Lachie
  setup: {light.lachie: {state: 'on'}}
  steps:
  - say: LED strip red, and turn Lachie's light off, it looks sick like that
    expect_changes: {light.strip: {state: 'on', rgb_color: [255, 0, 0]}, light.lachie: {state: 'off'}}
    ignore_changes: {light.strip: [color_mode, color_temp_kelvin]}
- context_now: '2026-05-20T19:50:00+10:00'
  context_room: Lounge
  user: Bec
  steps:
  - say: Is it warm enough in Evie's room, what's it sitting on
    expect_words: [[16, sixteen]]
  - say: hmm, put the heating up two degrees then
    expect_changes: {climate.ducted: {temperature: 21}}
- context_now: '2026-05-20T20:10:00+10:00'
  context_room: Lounge
  user: Theo
  steps:
  - say: Anything decent on the ABC at eight thirty tonight
    expect_words: [Vera]
  - say: and what's Seven got at half past ten
    expect_words: [Castle]
- context_now: '2026-05-20T20:45:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {media_player.tv: {state: playing}}
  steps:
  - say: Mute the telly a sec, Mum's ringing
    expect_changes: {media_player.tv: {volume_level: 0}}
    ignore_changes: {media_player.tv: [is_volume_muted]}
  - say: okay she's gone, sound back on
    expect_changes: {media_player.tv: {volume_level: {above: 0.28, below: 0.32}}}
    ignore_changes: {media_player.tv: [is_volume_muted]}
- context_now: '2026-05-20T21:00:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {light.lachie: {state: 'on'}, light.strip: {state: 'on'}, light.floor: {state: 'on'}}
  steps:
  - say: Everything off in Lachie's room, lights I mean, it's a school night
    expect_changes: {light.lachie: {state: 'off'}, light.strip: {state: 'off'}}
- context_now: '2026-05-20T22:00:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: Electric blanket on, but switch it off again in half an hour or I'll cook
    expect_changes: {switch.blanket: {state: 'on'}}
  - wait: 00:29:00
    expect_changes: {switch.blanket: {state: 'on'}}
  - wait: 120
    expect_changes: {switch.blanket: {state: 'off'}}
