category: saturday
context_now: '2026-05-23T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-23T07:10:00+10:00'
  context_room: Lounge
  user: Evie
  steps:
  - say: Um, can you make the floor lamp be blue
    expect_changes: {light.floor: {state: 'on', rgb_color: [0, 0, 255]}}
    ignore_changes: {light.floor: [color_mode, color_temp_kelvin]}
  - say: no, red, I want red now
    expect_changes: {light.floor: {state: 'on', rgb_color: [255, 0, 0]}}
    ignore_changes: {light.floor: [color_mode, color_temp_kelvin]}
- context_now: '2026-05-23T07:45:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Run me through what's on this weekend
    expect_words: [netball, [Yiayia's, Yiayia, lunch]]
- context_now: '2026-05-23T08:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Coffee machine on, and turn it off again at nine cause I'll forget
    expect_changes: {switch.coffee: {state: 'on'}}
  - wait: 00:59:00
    expect_changes: {switch.coffee: {state: 'on'}}
  - wait: 120
    expect_changes: {switch.coffee: {state: 'off'}}
- context_now: '2026-05-23T08:50:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: Crack the blind open about a quarter, I'm not getting up yet
    expect_changes: {cover.bedroom: {state: open, current_position: {above: 19, below: 31}}}
- context_now: '2026-05-23T09:30:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: How many mils is three quarters of a litre, my brain's not on
    expect_words: [750]
  - say: and how many grams in a kilo and a half
    expect_words: [[1500, '1,500']]
- context_now: '2026-05-23T09:45:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Banana bread's in, buzz me in fifty-five minutes
  - wait: 00:54:30
  - wait: 45
    expect_announcement: true
- context_now: '2026-05-23T10:30:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: I've washed the car, you can tick that off the jobs list
    expect_changes: {todo.jobs: {state: 2, open_items: [clean the gutters, mow the lawn]}}
  - say: so what's that leave me with
    expect_words: [gutters, lawn]
    expect_changes: {todo.jobs: {state: 2, open_items: [clean the gutters, mow the lawn]}}
- context_now: '2026-05-23T10:50:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Give the veggies a drink, sprinkler on for fifteen minutes
    expect_changes: {switch.sprinkler: {state: 'on'}}
  - wait: 870
    expect_changes: {switch.sprinkler: {state: 'on'}}
  - wait: 60
    expect_changes: {switch.sprinkler: {state: 'off'}}
- context_now: '2026-05-23T11:00:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {switch.sprinkler: {state: 'on'}}
  steps:
  - say: Sprinkler off, sprinkler off, the washing's on the line
    expect_changes: {switch.sprinkler: {state: 'off'}}
- context_now: '2026-05-23T11:30:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: For the shopping I need snags, onions and bread
    expect_changes: {todo.shopping: {state: 6, open_items: [milk, bananas, dog food, snags, onions, bread]}}
  - say: sorry, not bread, rolls
    expect_changes: {todo.shopping: {state: 6, open_items: [milk, bananas, dog food, snags, onions, rolls]}}
- context_now: '2026-05-23T12:15:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Put my favourite band on, I've earned it
    expect_words: [Crowded House]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-23T13:00:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Got the milk and the dog food, cross them both off
    expect_changes: {todo.shopping: {state: 1, open_items: [bananas]}}
  - say: bugger, forgot the butter, put that on
    expect_changes: {todo.shopping: {state: 2, open_items: [bananas, butter]}}
- context_now: '2026-05-23T13:40:00+10:00'
  context_room: Lounge
  user: Lachie
  setup: {vacuum.robot: {state: cleaning}}
  steps:
  - say: The vacuum's eating my sock, stop it, stop the vacuum
    expect_changes: {vacuum.robot: {state: returning}}
- context_now: '2026-05-23T14:20:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Put Zara's birthday party in the calendar for next Saturday at two
- context_now: '2026-05-23T15:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: If the side gate gets opened, tell me, the dog's out the back
  - wait: 600
  - set: {binary_sensor.gate: 'on'}
    expect_announcement: true
- context_now: '2026-05-23T15:30:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: It reeks of paint in here, ceiling fan on about half
    expect_changes: {fan.ceiling: {state: 'on', percentage: {above: 44, below: 56}}}
  - say: nah, flat out, all the way up
    expect_changes: {fan.ceiling: {state: 'on', percentage: 100}}
- context_now: '2026-05-23T16:15:00+10:00'
  context_room: Lounge
  user: Theo
  steps:
  - say: We really should get a smart switch for the shed light one of these days
- context_now: '2026-05-23T17:00:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Which room's the coldest, I need somewhere to set the jelly
    expect_words: [study]
  - say: and which one's the warmest, for the dough
    expect_words: [lounge]
- context_now: '2026-05-23T17:45:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: They'll be here any minute, porch light and festoons on, and the dining pendant at sixty percent
    expect_changes: {light.porch: {state: 'on'}, light.festoons: {state: 'on'}, light.dining: {state: 'on', brightness: {above: 149, below: 157}}}
- context_now: '2026-05-23T18:10:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Put that Woodface album on for us
    expect_words: [Woodface]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
  - say: bit softer, people are trying to talk
    expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0, below: 0.4}}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-23T18:50:00+10:00'
  context_room: Kitchen
  user: Theo
  setup: {light.kitchen: {state: 'on'}, light.dining: {state: 'on'}}
  steps:
  - say: Yeah so you just say turn off the lights and it does it, it's pretty good actually
- context_now: '2026-05-23T19:15:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: A hundred and thirty-eight dollars split three ways, what's that each
    expect_words: [[46, forty-six]]
- context_now: '2026-05-23T19:45:00+10:00'
  context_room: Lounge
  user: Tilly
  steps:
  - say: Okay everyone shush, do the movie night scene
    expect_changes: {scene.movie: {activated: true}}
- context_now: '2026-05-23T20:40:00+10:00'
  context_room: Lounge
  user: Lachie
  setup: {media_player.tv: {state: playing}}
  steps:
  - say: Pause the TV, I'm busting
    expect_changes: {media_player.tv: {state: paused}}
  - wait: 180
    expect_changes: {media_player.tv: {state: paused}}
  - say: okay I'm back, unpause it
    expect_changes: {media_player.tv: {state: playing}}
- context_now: '2026-05-23T23:05:00+10:00'
  context_room: Lounge
  user: Bec
  setup: {light.festoons: {state: 'on'}, lock.front: {state: unlocked}}
  steps:
  - say: Right, lock the front door, festoons off, and drop the heating to sixteen overnight
    expect_changes: {lock.front: {state: locked}, light.festoons: {state: 'off'}, climate.ducted: {temperature: 16}}
