# Model-written, blind to the code.
category: thursday
context_now: '2026-11-12T06:35:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-12T06:35:00+00:00'
    context_room: Main bedroom
    user: Gemma
    steps:
      - say: "What time is it, is it even morning"
        expect_words: [['6:35', '06:35', six thirty-five, six thirty five, twenty-five to seven, 25 to 7]]
  - context_now: '2026-11-12T06:50:00+00:00'
    user: Neil
    steps:
      - say: "Kitchen light on, kettle on, and heating to twenty"
        expect_changes: {light.kitchen: 'on', switch.kettle: 'on', climate.heating: {temperature: 20}}
  - context_now: '2026-11-12T07:10:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Straighteners on, and like turn them off after fifteen minutes so Mum doesn't go mad"
        expect_changes: {switch.straighteners: 'on'}
      - wait: 840
        expect_changes: {switch.straighteners: 'on'}
      - wait: 120
        expect_changes: {switch.straighteners: 'off'}
  - context_now: '2026-11-12T07:30:00+00:00'
    user: Neil
    steps:
      - say: "Am I going to get soaked if I bike in today"
        expect_words: [[rain, raining, rainy, wet, showers, umbrella]]
  - context_now: '2026-11-12T07:45:00+00:00'
    user: Gemma
    steps:
      - say: "Parents evening, is that tonight? What time?"
        expect_words: [['6', six, '18']]
      - say: "and what's on tomorrow while I'm asking"
        expect_words: [MOT]
  - context_now: '2026-11-12T07:50:00+00:00'
    user: Gemma
    steps:
      - say: "Have I already got teabags on the shopping list"
        expect_words: [['yes', teabags]]
      - say: "good, add washing up liquid then"
        expect_changes: {todo.shopping: {state: 4}}
        ignore_changes: {todo.shopping: [open_items]}
  - context_now: '2026-11-12T08:00:00+00:00'
    user: Freya
    steps:
      - say: "Remind me at four to hand in, no wait, to print my geography"
      - wait: 28740
      - wait: 120
        expect_announcement: [geography]
  - context_now: '2026-11-12T08:10:00+00:00'
    context_room: Hall
    user: Neil
    setup: {light.bathroom: 'on'}
    steps:
      - say: "Bathroom light's been left on, can you sort it"
        expect_changes: {light.bathroom: 'off'}
      - say: "lovely, cheers duck"
        expect_changes: {light.bathroom: 'off'}
  - context_now: '2026-11-12T12:15:00+00:00'
    user: Gemma
    steps:
      - say: "Put the washing machine on a quick wash, it's only his swimming stuff"
        expect_changes: {appliance.washer: {state: running, mode: quick}}
        ignore_changes: {appliance.washer: [remaining]}
  - context_now: '2026-11-12T12:20:00+00:00'
    user: Gemma
    setup: {appliance.washer: running}
    steps:
      - say: "When the washing machine's done, switch the heated airer on"
      - set: {appliance.washer: done}
        expect_changes: {switch.airer: 'on'}
  - context_now: '2026-11-12T13:00:00+00:00'
    user: Gemma
    steps:
      - say: "Can you order us some more printer ink off Amazon"
        ignore_changes: {todo.shopping: [state, open_items]}
  - context_now: '2026-11-12T14:00:00+00:00'
    user: Gemma
    steps:
      - set: {binary_sensor.shed: 'on'}
      - wait: 300
      - set: {binary_sensor.shed: 'off'}
      - wait: 3600
      - say: "Has anyone had the shed door open today?"
        expect_words: [['yes', opened, once]]
        forbid_words: [hasn't, not]
  - context_now: '2026-11-12T15:40:00+00:00'
    context_room: Hall
    user: Alfie
    steps:
      - say: "Unlock the front door, Oscar's outside"
  - context_now: '2026-11-12T16:00:00+00:00'
    context_room: Living room
    user: Alfie
    steps:
      - say: "Make the floor lamp go green like the Hulk"
        expect_changes: {light.floor_lamp: 'on'}
        ignore_changes: {light.floor_lamp: [color_mode, rgb_color, color_temp_kelvin]}
        expect_words: [green]
      - say: "now do it red like Spider-Man"
        expect_changes: {light.floor_lamp: {state: 'on', rgb_color: [255, 0, 0]}}
        ignore_changes: {light.floor_lamp: [color_mode, color_temp_kelvin]}
  - context_now: '2026-11-12T16:45:00+00:00'
    user: Gemma
    steps:
      - say: "Jacket potatoes want an hour and a quarter, time that for me"
      - wait: 4480
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-12T17:15:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {media_player.tv: playing}
    steps:
      - say: "Pause the telly, Alfie, your tea's ready"
        expect_changes: {media_player.tv: paused}
      - wait: 900
        expect_changes: {media_player.tv: paused}
      - say: "okay he's eaten it, unpause the telly"
        expect_changes: {media_player.tv: playing}
  - context_now: '2026-11-12T17:35:00+00:00'
    context_room: Hall
    user: Neil
    setup: {light.hall: 'on'}
    steps:
      - say: "Leave the hall light on while we're out, don't switch it off"
  - context_now: '2026-11-12T18:10:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Play some Arctic Monkeys, they've all gone out"
        expect_changes: {media_player.freya: playing}
        ignore_changes: {media_player.freya: [media_track]}
      - say: "whack it up to seventy percent"
        expect_changes: {media_player.freya: {state: playing, volume_level: {above: 0.68, below: 0.72}}}
        ignore_changes: {media_player.freya: [media_track]}
  - context_now: '2026-11-12T19:45:00+00:00'
    user: Neil
    setup: {binary_sensor.freya_window: 'on'}
    steps:
      - say: "There's a draught from somewhere, have we got a window open?"
        expect_words: [[Freya's, Freya]]
  - context_now: '2026-11-12T20:05:00+00:00'
    context_room: Living room
    user: Gemma
    steps:
      - say: "Just so you know, the spare key's with Maureen next door"
      - say: "So who's got our spare key?"
        expect_words: [Maureen]
  - context_now: '2026-11-12T20:20:00+00:00'
    context_room: Living room
    user: Neil
    setup: {light.floor_lamp: {state: 'on', brightness: 230}}
    steps:
      - say: "That floor lamp's a bit fierce, take it down a notch"
        expect_changes: {light.floor_lamp: {state: 'on', brightness: {above: 0, below: 230}}}
      - say: "more than that, say twenty percent"
        expect_changes: {light.floor_lamp: {state: 'on', brightness: {above: 47, below: 55}}}
  - context_now: '2026-11-12T21:00:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {media_player.tv: playing}
    steps:
      - say: "Mute the TV a minute, I thought I heard Alfie"
        expect_changes: {media_player.tv: {volume_level: 0}}
      - say: "no, false alarm, sound back on"
        expect_changes: {media_player.tv: {volume_level: {above: 0.2, below: 0.4}}}
  - context_now: '2026-11-12T21:40:00+00:00'
    context_room: Living room
    user: Neil
    setup: {light.floor_lamp: 'on', media_player.tv: playing}
    steps:
      - say: "Her maths teacher said she just switches off after lunch"
  - context_now: '2026-11-12T22:30:00+00:00'
    context_room: Main bedroom
    user: Neil
    steps:
      - say: "Alarm for seven in the morning, please"
      - say: "ah no, it's the MOT, change that to half past six"
      - wait: 28740
      - wait: 120
        expect_announcement: true
