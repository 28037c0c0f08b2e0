category: tuesday
context_now: '2026-05-19T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-19T05:55:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: Just Bec's lamp, really low, like five percent, he's still asleep
    expect_changes: {light.bec: {state: 'on', brightness: {above: 9, below: 17}}}
- context_now: '2026-05-19T06:05:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: How cold is it out there right now, I'm about to walk the dog
    expect_words: [[11, eleven]]
  - say: is there rain coming later on today
    expect_words: [[rain, raining, rainy, showers, wet, 80]]
- context_now: '2026-05-19T06:45:00+10:00'
  context_room: Kitchen
  user: Tilly
  steps:
  - say: Can you put the towel rail on, I'm having a shower
    expect_changes: {switch.towel: {state: 'on'}}
  - say: and the exhaust fan or Mum'll go off at me
    expect_changes: {switch.towel: {state: 'on'}, fan.exhaust: {state: 'on'}}
    ignore_changes: {fan.exhaust: [percentage]}
- context_now: '2026-05-19T07:15:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: When's Tilly got the orthodontist, is that today
    expect_words: [[3, three, '3:00', '15:00', 3pm]]
  - say: and whereabouts is that
    expect_words: [Ivanhoe]
- context_now: '2026-05-19T07:30:00+10:00'
  context_room: Kitchen
  user: Evie
  steps:
  - say: Can you play Hot Potato pleeease
    expect_words: [Hot Potato]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-19T07:45:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {media_player.kitchen: {state: playing}}
  steps:
  - say: Oh my god, pause the music, I can't hear myself think
    expect_changes: {media_player.kitchen: {state: paused}}
- context_now: '2026-05-19T07:55:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: We need glad wrap, apples and cheese for the lunchboxes, put those on the shopping list
    expect_changes: {todo.shopping: {state: 6, open_items: [milk, bananas, dog food, glad wrap, apples, cheese]}}
  - say: sultanas as well, she lives on them
    expect_changes: {todo.shopping: {state: 7, open_items: [milk, bananas, dog food, glad wrap, apples, cheese, sultanas]}}
- context_now: '2026-05-19T08:20:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: No one's home till four so the heater can go off
    expect_changes: {climate.ducted: {state: 'off'}}
  - say: oh wait, the cleaner's coming, put it back on
    expect_changes: {climate.ducted: {state: heat}}
- context_now: '2026-05-19T08:22:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Don't run the vacuum today, there's Lego all over the floor
- context_now: '2026-05-19T16:10:00+10:00'
  context_room: Lounge
  user: Lachie
  steps:
  - say: Telly on, I've done my reading, I swear
    expect_changes: {media_player.tv: {state: playing}}
  - say: turn it up a bit, it's so quiet
    expect_changes: {media_player.tv: {state: playing, volume_level: {above: 0.3, below: 0.71}}}
- context_now: '2026-05-19T16:30:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {climate.ducted: {state: 'off'}}
  steps:
  - say: Get the ducted heating going again, it's perishing in here
    expect_changes: {climate.ducted: {state: heat}}
- context_now: '2026-05-19T16:45:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {binary_sensor.gate: {state: 'on'}}
  steps:
  - say: Before I let Gravy out, is the side gate shut
    expect_words: [[open, not closed, not shut]]
- context_now: '2026-05-19T17:05:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: How do you spell Mediterranean, like the sea
    expect_response: [M-E-D-I-T, 'M, E, D, I, T', M E D I T, M. E. D. I. T]
- context_now: '2026-05-19T17:30:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: This recipe's American, what's three seventy-five Fahrenheit in Celsius
    expect_words: [[190, 191, '190.6', '190.56']]
- context_now: '2026-05-19T17:40:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Forty minutes for the lasagne, can you time that
  - wait: 900
  - say: how's the lasagne timer going, how long's left
    expect_words: [[25, twenty-five, twenty five]]
  - wait: 1490
  - wait: 20
    expect_announcement: true
- context_now: '2026-05-19T18:30:00+10:00'
  context_room: Kitchen
  user: Theo
  setup: {light.kitchen: {state: 'on'}}
  steps:
  - say: Light over the table on and the kitchen one off, we're sitting down
    expect_changes: {light.dining: {state: 'on'}, light.kitchen: {state: 'off'}}
- context_now: '2026-05-19T19:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Remind me at eight that the bins have to go out
  - say: actually make it half past eight, I'll be doing Evie's story
  - wait: 01:29:00
  - wait: 90
    expect_announcement: [bins]
- context_now: '2026-05-19T19:40:00+10:00'
  context_room: Evie's room
  user: Theo
  setup: {light.evie: {state: 'on'}}
  steps:
  - say: Fade the night light out slowly over about twenty minutes
    ignore_changes: {light.evie: [brightness]}
  - wait: 00:21:00
    expect_changes: {light.evie: {state: 'off'}}
    ignore_changes: {light.evie: [brightness]}
- context_now: '2026-05-19T20:00:00+10:00'
  context_room: Tilly's room
  user: Tilly
  setup: {light.tilly: {state: 'on'}}
  steps:
  - say: Make my light blue, I'm so over chemistry
    expect_changes: {light.tilly: {state: 'on', rgb_color: [0, 0, 255]}}
    ignore_changes: {light.tilly: [color_mode, color_temp_kelvin]}
  - say: and like, thirty percent
    expect_changes: {light.tilly: {state: 'on', rgb_color: [0, 0, 255], brightness: {above: 72, below: 80}}}
    ignore_changes: {light.tilly: [color_mode, color_temp_kelvin]}
- context_now: '2026-05-19T20:20:00+10:00'
  context_room: Tilly's room
  user: Tilly
  setup: {media_player.tilly: {state: playing}}
  steps:
  - say: Ew, not this song, skip
    expect_changes: {media_player.tilly: {media_track: 6}}
  - say: nope, not that either, next one
    expect_changes: {media_player.tilly: {media_track: 7}}
- context_now: '2026-05-19T20:40:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {media_player.tilly: {state: playing}}
  steps:
  - say: Can you get Tilly's speaker down to twenty percent, Evie's only just gone off
    expect_changes: {media_player.tilly: {volume_level: {above: 0.18, below: 0.22}}}
- context_now: '2026-05-19T21:00:00+10:00'
  context_room: Lounge
  user: Theo
  steps:
  - say: Who won the Brownlow in twenty nineteen
    forbid_words: [Fyfe]
- context_now: '2026-05-19T21:50:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {light.floor: {state: 'on'}, media_player.tv: {state: playing}}
  steps:
  - say: That'll do us, TV off and the floor lamp off
    expect_changes: {media_player.tv: {state: 'off'}, light.floor: {state: 'off'}}
  - say: hall on though, so I don't tread on the dog
    expect_changes: {media_player.tv: {state: 'off'}, light.floor: {state: 'off'}, light.hall: {state: 'on'}}
- context_now: '2026-05-19T22:15:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: Switch one of the lamps on in here, I've lost an earring
    expect_outcome: [question]
  - say: Theo's one, it rolled over that side
    expect_changes: {light.theo: {state: 'on'}}
