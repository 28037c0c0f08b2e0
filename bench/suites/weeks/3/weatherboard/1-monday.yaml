category: monday
context_now: '2026-05-18T07:00:00+10:00'
context_room: Kitchen
tests:
- context_now: '2026-05-18T06:20:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Ugh, Monday. Give us some light in the kitchen, would you
    expect_changes: {light.kitchen: {state: 'on'}}
  - say: and get the coffee machine warming up
    expect_changes: {light.kitchen: {state: 'on'}, switch.coffee: {state: 'on'}}
- context_now: '2026-05-18T06:25:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: It's like a fridge in this house, bung the heater up to twenty-one
    expect_changes: {climate.ducted: {temperature: 21}}
  - say: actually twenty'll do, the gas bill was a shocker
    expect_changes: {climate.ducted: {temperature: 20}}
- context_now: '2026-05-18T06:50:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Are the kids going to want raincoats today or not
    expect_words: [[rain, raining, rainy, showers, wet, umbrella, 80]]
  - say: and what's it getting up to
    expect_words: [[14, fourteen]]
- context_now: '2026-05-18T07:05:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Righto, what've we got on today
    expect_words: [swimming]
  - say: and how's tomorrow looking on the calendar
    expect_words: [orthodontist]
- context_now: '2026-05-18T07:10:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Lachie's still not up, put his light on. Lachie's light, full blast
    expect_changes: {light.lachie: {state: 'on', brightness: {above: 250, below: 256}}}
  - say: oh, he's in the shower, never mind, switch it back off
    expect_changes: {light.lachie: {state: 'off'}}
- context_now: '2026-05-18T07:20:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: Um, we've run out of Vegemite, can you put it on the shopping
    expect_changes: {todo.shopping: {state: 4, open_items: [milk, bananas, dog food, vegemite]}}
  - say: oh and crumpets
    expect_changes: {todo.shopping: {state: 5, open_items: [milk, bananas, dog food, vegemite, crumpets]}}
- context_now: '2026-05-18T07:35:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Give me six minutes on the clock for these eggs
  - wait: 350
  - wait: 15
    expect_announcement: true
- context_now: '2026-05-18T07:50:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Evie, shoes. Shoes, Evie, we're not doing this again
- context_now: '2026-05-18T08:15:00+10:00'
  context_room: Kitchen
  user: Bec
  setup: {light.kitchen: {state: 'on'}, light.hall: {state: 'on'}, light.bathroom: {state: 'on'}, light.tilly: {state: 'on'}}
  steps:
  - say: Okay we're out the door, every light in the house off thanks
    expect_changes: {light.kitchen: {state: 'off'}, light.hall: {state: 'off'}, light.bathroom: {state: 'off'}, light.tilly: {state: 'off'}}
- context_now: '2026-05-18T09:05:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - say: Pop the desk lamp on, I've got a call in a sec
    expect_changes: {light.study: {state: 'on'}}
  - say: bit brighter than that, I look like a ghost on camera
    expect_changes: {light.study: {state: 'on', brightness: {above: 180, below: 256}}}
- context_now: '2026-05-18T09:40:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - say: My fingers are numb, how cold is it actually in this study
    expect_words: [[14, fourteen]]
  - say: and what's the lounge at, I might move in there
    expect_words: [[20, twenty]]
- context_now: '2026-05-18T11:00:00+10:00'
  context_room: Study
  user: Theo
  steps:
  - say: Can you nudge me at half past two to ring the plumber back
  - wait: 03:29:00
  - wait: 90
    expect_announcement: [plumber]
- context_now: '2026-05-18T13:10:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: There's dog hair absolutely everywhere, send the robovac out
    expect_changes: {vacuum.robot: {state: cleaning}}
  - say: nah hang on, Gravy's going mental, send it back to its dock
    expect_changes: {vacuum.robot: {state: returning}}
- context_now: '2026-05-18T15:20:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: What time's Evie's swimming again, I can never remember
    expect_words: [[4, four, '4:00', '16:00', 4pm]]
- context_now: '2026-05-18T17:15:00+10:00'
  context_room: Lounge
  user: Bec
  steps:
  - say: It's dark already, shut the blinds and put the lamp by the couch on
    expect_changes: {cover.lounge: {state: closed, current_position: 0}, light.floor: {state: 'on'}}
- context_now: '2026-05-18T17:40:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Chuck on a bit of Paul Kelly while I do the onions
    expect_words: [Paul Kelly]
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_track]}
  - say: bit louder, can't hear it over the rangehood
    expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0.4, below: 0.81}}}
    ignore_changes: {media_player.kitchen: [media_track]}
- context_now: '2026-05-18T18:00:00+10:00'
  context_room: Kitchen
  user: Theo
  steps:
  - say: Rice timer, twelve minutes, ta
  - say: no wait it's the brown rice, make that twenty-five
  - wait: 00:24:30
  - wait: 45
    expect_announcement: true
- context_now: '2026-05-18T18:25:00+10:00'
  context_room: Kitchen
  user: Bec
  steps:
  - say: Let Tilly's room know tea's on the table and it's going cold
- context_now: '2026-05-18T19:10:00+10:00'
  context_room: Kitchen
  user: Lachie
  steps:
  - say: What's seventeen times twenty-three, it's not for homework
    expect_words: [391]
  - say: okay and what's nineteen times fourteen then
    expect_words: [266]
- context_now: '2026-05-18T19:30:00+10:00'
  context_room: Evie's room
  user: Bec
  steps:
  - say: Night light on for Evie please, just ten percent
    expect_changes: {light.evie: {state: 'on', brightness: {above: 22, below: 30}}}
- context_now: '2026-05-18T20:15:00+10:00'
  context_room: Lounge
  user: Theo
  steps:
  - say: Tilly left the bathroom light on all day yesterday, can you believe it
- context_now: '2026-05-18T21:30:00+10:00'
  context_room: Lounge
  user: Bec
  steps:
  - say: Stick the electric blanket on, I'm heading to bed soon
    expect_changes: {switch.blanket: {state: 'on'}}
- context_now: '2026-05-18T22:10:00+10:00'
  context_room: Main bedroom
  user: Theo
  setup: {lock.front: {state: unlocked}}
  steps:
  - say: Did anybody actually lock the front door
    expect_words: [[unlocked, not locked, isn't locked]]
  - say: course not. Lock it for us then
    expect_changes: {lock.front: {state: locked}}
- context_now: '2026-05-18T22:20:00+10:00'
  context_room: Main bedroom
  user: Bec
  steps:
  - say: I need to be up at ten to six tomorrow, so set an alarm for then
  - wait: 07:29:00
  - wait: 90
    expect_announcement: true
