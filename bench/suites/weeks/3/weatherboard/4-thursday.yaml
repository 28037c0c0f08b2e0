category: thursday
context_now: '2026-05-21T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-21T02:30:00+10:00'
  context_room: Evie's room
  user: Bec
  steps:
  - say: Shh, it's okay. Night light on, as dim as it goes
    expect_changes: {light.evie: {state: 'on', brightness: {above: 0, below: 30}}}
- context_now: '2026-05-21T06:30:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Morning. Kitchen light, coffee machine, and heater to twenty, thanks
    expect_changes: {light.kitchen: {state: 'on'}, switch.coffee: {state: 'on'}, climate.ducted: {temperature: 20}}
- context_now: '2026-05-21T07:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Reckon I'll get rained on if I ride in today
    expect_words: [[rain, raining, rainy, showers, wet, umbrella, 80]]
- context_now: '2026-05-21T07:25:00+10:00'
  context_room: Kitchen
  user: Tilly
  steps:
  - say: Wait what's the date today, I need it for this form
    expect_words: [[21, 21st, twenty-first]]
- context_now: '2026-05-21T07:35:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Two minute timer for Evie's teeth, go
  - wait: 110
  - wait: 15
    expect_announcement: true
- context_now: '2026-05-21T07:45:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: Is milk already on the shopping list, cause I just finished it
    expect_words: [[milk, 'yes']]
  - say: okay can you add Milo then
    expect_changes: {todo.shopping: {state: 4, open_items: [milk, bananas, dog food, milo]}}
- context_now: '2026-05-21T08:05:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {light.tilly: {state: 'on'}, light.bathroom: {state: 'on'}}
  steps:
  - say: Which lights have they left on this time
    expect_words: [[Tilly, Tilly's], bathroom]
  - say: typical, turn them both off
    expect_changes: {light.tilly: {state: 'off'}, light.bathroom: {state: 'off'}}
- context_now: '2026-05-21T09:30:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Could you ring the vet and move Gravy's appointment to the afternoon
- context_now: '2026-05-21T10:00:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Don't let me forget the spare key's in the blue gumboot, remember that
  - say: where did I say the spare key was
    expect_words: [gumboot]
- context_now: '2026-05-21T11:15:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: I feel like some Courtney Barnett while I fold all this
    expect_words: [Courtney Barnett]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
  - say: hang on, pause it, someone's at the door
    expect_changes: {media_player.kitchen: {state: paused}}
    ignore_changes: {media_player.kitchen: [media_track]}
  - say: just a charity guy, keep playing
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-21T12:40:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: What's the weather doing up at Mum's today
    expect_words: [[Ballarat, 9, nine, 6, six]]
  - say: and what's the top up there tomorrow
    expect_words: [[10, ten]]
- context_now: '2026-05-21T14:10:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {appliance.washer: {state: running}}
  steps:
  - say: Has that washing machine finished yet or is it still going
    expect_words: [[running, still, not finished, hasn't, minutes]]
- context_now: '2026-05-21T15:50:00+10:00'
  context_room: Kitchen
  user: Evie
  steps:
  - say: Gravy ate my sandwich and he's not even sorry
- context_now: '2026-05-21T16:15:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Lachie gets half an hour on the Xbox, start a timer
  - wait: 600
  - say: fine, he emptied the dishwasher, add ten minutes to it
  - wait: 00:29:30
  - wait: 45
    expect_announcement: true
- context_now: '2026-05-21T16:50:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: What time are we meant to be at parent teacher interviews
    expect_words: [[6, six, '6:00', '18:00', 6pm]]
- context_now: '2026-05-21T17:20:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: From now on, whenever the side gate opens, put the porch light on
  - set: {binary_sensor.gate: 'on'}
    expect_changes: {light.porch: {state: 'on'}}
- context_now: '2026-05-21T17:35:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Tilly's in charge while we're out. Remind her at seven to run Evie's bath
  - wait: 01:24:00
  - wait: 90
    expect_announcement: [bath]
- context_now: '2026-05-21T18:15:00+10:00'
  context_room: Lounge
  user: Tilly
  steps:
  - say: It's actually freezing, can you make the heating warmer
    expect_changes: {climate.ducted: {temperature: {above: 19, below: 23.5}}}
  - say: so what's it set to now, exactly
    expect_words: [[20, 21, 22, 23, '19.5', '20.5', twenty]]
    expect_changes: {climate.ducted: {temperature: {above: 19, below: 23.5}}}
- context_now: '2026-05-21T18:30:00+10:00'
  context_room: Lounge
  user: Tilly
  steps:
  - say: Can you order us a large Hawaiian from the pizza place
- context_now: '2026-05-21T18:45:00+10:00'
  context_room: Lounge
  user: Tilly
  steps:
  - say: Someone's knocking, unlock the front door
    expect_outcome: [question]
  - say: wait no, don't, I don't know who it is
- context_now: '2026-05-21T19:45:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {climate.ducted: {temperature: 24}}
  steps:
  - say: Why is the heater always on twenty-four when I get home
  - say: put it back to nineteen, we're not made of money
    expect_changes: {climate.ducted: {temperature: 19}}
- context_now: '2026-05-21T20:30:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {light.lounge: {state: 'on'}}
  steps:
  - say: These downlights are giving me a headache, take them down a fair bit
    expect_changes: {light.lounge: {state: 'on', brightness: {above: 0, below: 200}}}
  - say: actually just kill them and do the floor lamp instead
    expect_changes: {light.lounge: {state: 'off'}, light.floor: {state: 'on'}}
- context_now: '2026-05-21T21:15:00+10:00'
  context_room: Tilly's room
  user: Tilly
  steps:
  - say: Wake me at six forty tomorrow, I've got a SAC first period
  - say: ugh, no, change it to seven
  - wait: 09:44:00
  - wait: 90
    expect_announcement: true
- context_now: '2026-05-21T22:30:00+10:00'
  context_room: Main bedroom
  user: Theo
  setup: {light.bec: {state: 'on'}, light.theo: {state: 'on'}}
  steps:
  - say: Both lamps off in here, we're done
    expect_changes: {light.bec: {state: 'off'}, light.theo: {state: 'off'}}
