category: sunday
context_now: '2026-05-24T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-24T07:30:00+10:00'
  context_room: Main bedroom
  user: Theo
  steps:
  - say: Don't open the blind yet, it's Sunday for heaven's sake
- context_now: '2026-05-24T08:15:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Put the heating on what I like it on
    expect_changes: {climate.ducted: {temperature: 22}}
- context_now: '2026-05-24T08:30:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Let's have the Sunday Pancakes playlist, seeing as it is
    expect_words: [Sunday Pancakes]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-24T08:40:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: It says eight ounces of flour, what's that in grams
    expect_words: [[227, 226, '226.8', 225]]
- context_now: '2026-05-24T08:55:00+10:00'
  context_room: Kitchen
  user: Theo
  setup: {media_player.kitchen: {state: playing}}
  steps:
  - say: Go back a song, I love that one
    expect_changes: {media_player.kitchen: {media_track: 2}}
  - say: and crank it, seventy percent
    expect_changes: {media_player.kitchen: {media_track: 2, volume_level: {above: 0.68, below: 0.72}}}
- context_now: '2026-05-24T09:20:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: That was the last of the maple syrup, so that's one for the shopping list
    expect_changes: {todo.shopping: {state: 4, open_items: [milk, bananas, dog food, maple syrup]}}
  - say: eggs too while I think of it
    expect_changes: {todo.shopping: {state: 5, open_items: [milk, bananas, dog food, maple syrup, eggs]}}
- context_now: '2026-05-24T09:50:00+10:00'
  context_room: Kitchen
  user: Evie
  steps:
  - say: Do dogs know when it's their birthday
- context_now: '2026-05-24T10:15:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Am I going to get the mowing in today or is it going to bucket down
    expect_words: [[rain, raining, rainy, showers, wet, umbrella, 80]]
  - say: what about tomorrow, any drier
    expect_words: [[clear, sunny, dry, no rain, 17, seventeen, 5]]
- context_now: '2026-05-24T10:40:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Uniforms are loaded, kick off the washing machine
    expect_changes: {appliance.washer: {state: running}}
    ignore_changes: {appliance.washer: [remaining]}
  - say: and when it's done turn the floor lamp blue so I notice
    expect_changes: {appliance.washer: {state: running}}
    ignore_changes: {appliance.washer: [remaining]}
  - set: {appliance.washer: done}
    expect_changes: {appliance.washer: {state: done}, light.floor: {state: 'on', rgb_color: [0, 0, 255]}}
    ignore_changes: {appliance.washer: [remaining], light.floor: [color_mode, color_temp_kelvin]}
- context_now: '2026-05-24T11:30:00+10:00'
  context_room: Kitchen
  user: Tilly
  steps:
  - say: What time do we have to be at Yiayia's
    expect_words: [[1, one, '1:00', '13:00', 1pm]]
- context_now: '2026-05-24T11:45:00+10:00'
  context_room: Kitchen
  user: Tilly
  steps:
  - say: Can you text Maddie that I'll be there after four
- context_now: '2026-05-24T12:20:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {light.kitchen: {state: 'on'}, media_player.kitchen: {state: playing}}
  steps:
  - say: We're off. Music off, heater off, kitchen light off
    expect_changes: {media_player.kitchen: {volume_level: 0.4}, climate.ducted: {state: 'off'}, light.kitchen: {state: 'off'}}
    ignore_changes: {media_player.kitchen: [state]}
  - say: is the back door closed, before we go
    expect_words: [[closed, shut]]
    expect_changes: {media_player.kitchen: {volume_level: 0.4}, climate.ducted: {state: 'off'}, light.kitchen: {state: 'off'}}
    ignore_changes: {media_player.kitchen: [state]}
- context_now: '2026-05-24T15:45:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - set: {binary_sensor.back: 'on'}
  - wait: 60
  - set: {binary_sensor.back: 'off'}
  - wait: 1200
  - say: How'd the dog get muddy, has the back door been open at all today
    expect_words: [['yes', once, opened, '3:45', '15:45']]
    forbid_words: [hasn't, has not]
- context_now: '2026-05-24T16:10:00+10:00'
  context_room: Lounge
  user: Bec
  steps:
  - say: Bring the blinds down to halfway, the sun's right on the telly
    expect_changes: {cover.lounge: {state: open, current_position: {above: 44, below: 56}}}
  - say: still glary, shut them the whole way
    expect_changes: {cover.lounge: {state: closed, current_position: 0}}
- context_now: '2026-05-24T16:30:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Lamb's going in, give it an hour and twenty on a timer
  - wait: 300
  - say: actually cancel that timer, I'll use the thermometer
  - wait: 01:20:00
- context_now: '2026-05-24T16:50:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: What day's the car booked in for its service
    expect_words: [[Tuesday, 26, 26th]]
  - say: and is there anything on tomorrow
    expect_words: [swimming]
- context_now: '2026-05-24T17:10:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Every weekday at half past six in the morning, I want the coffee machine to come on
  - wait: '13:19:00'
  - wait: 120
    expect_changes: {switch.coffee: {state: 'on'}}
- context_now: '2026-05-24T17:25:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: When the side gate opens, switch the festoons on
  - set: {binary_sensor.gate: 'on'}
    expect_changes: {light.festoons: {state: 'on'}}
  - wait: 60
    expect_changes: {light.festoons: {state: 'on'}}
  - say: hey, why've the festoon lights come on
    expect_words: [[gate, rule]]
    expect_changes: {light.festoons: {state: 'on'}}
- context_now: '2026-05-24T18:00:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: Turn on the laundry light, no wait, the bathroom one
    expect_changes: {light.bathroom: {state: 'on'}}
- context_now: '2026-05-24T18:45:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Evie's hopping in the bath, warm the towel rail up for her
    expect_changes: {switch.towel: {state: 'on'}}
  - say: bathroom light as well, thanks
    expect_changes: {switch.towel: {state: 'on'}, light.bathroom: {state: 'on'}}
- context_now: '2026-05-24T19:30:00+10:00'
  context_room: Evie's room
  user: Evie
  steps:
  - say: It's too dark in my room, I don't like it
    expect_changes: {light.evie: {state: 'on'}}
    ignore_changes: {light.evie: [brightness]}
- context_now: '2026-05-24T20:00:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Tomorrow at quarter to eight in the morning, remind me it's library bag day
  - say: what reminders have I got going now
    expect_words: [library]
  - wait: '11:44:00'
  - wait: 90
    expect_announcement: [library]
- context_now: '2026-05-24T20:50:00+10:00'
  context_room: Lachie's room
  user: Lachie
  setup: {light.strip: {state: 'on'}}
  steps:
  - say: Can I have the LED strip on for just ten more minutes and then off
    expect_changes: {light.strip: {state: 'on'}}
  - wait: 570
    expect_changes: {light.strip: {state: 'on'}}
  - wait: 60
    expect_changes: {light.strip: {state: 'off'}}
- context_now: '2026-05-24T21:30:00+10:00'
  context_room: Lounge
  user: Theo
  setup: {appliance.dishwasher: {state: done}}
  steps:
  - say: Is the dishwasher still going, or can I unpack it
    expect_words: [[done, finished]]
- context_now: '2026-05-24T22:05:00+10:00'
  context_room: Main bedroom
  user: Bec
  setup: {light.bec: {state: 'on'}, light.theo: {state: 'on'}}
  steps:
  - say: Turn off Theo's lamp, he's nodded off with his book
    expect_changes: {light.theo: {state: 'off'}}
  - say: and Bec's lamp down to twenty percent
    expect_changes: {light.theo: {state: 'off'}, light.bec: {state: 'on', brightness: {above: 47, below: 55}}}
  - say: thanks, that's us for the week
    expect_changes: {light.theo: {state: 'off'}, light.bec: {state: 'on', brightness: {above: 47, below: 55}}}
