# Model-written, blind to the code.
category: monday
context_now: '2026-11-09T06:40:00+00:00'
context_room: Kitchen
tests:
  - context_now: '2026-11-09T06:40:00+00:00'
    context_room: Main bedroom
    user: Gemma
    steps:
      - say: "Ugh, bedside lamp on, but only like ten percent, I can't face it"
        expect_changes: {light.bedside: {state: 'on', brightness: {above: 22, below: 30}}}
  - context_now: '2026-11-09T06:52:00+00:00'
    user: Neil
    steps:
      - say: "Morning, stick the kettle on for us, duck"
        expect_changes: {switch.kettle: 'on'}
      - say: "and get that blind up while you're at it"
        expect_changes: {switch.kettle: 'on', cover.kitchen: {state: open, current_position: 100}}
  - context_now: '2026-11-09T07:05:00+00:00'
    user: Gemma
    steps:
      - say: "It's perishing down here, put the heating up to twenty one"
        expect_changes: {climate.heating: {temperature: 21}}
      - say: "actually twenty's plenty, think of the bill"
        expect_changes: {climate.heating: {temperature: 20}}
  - context_now: '2026-11-09T07:20:00+00:00'
    user: Gemma
    steps:
      - say: "Is Alfie going to want his raincoat today or not"
        expect_words: [[rain, raining, rainy, wet, showers, umbrella]]
      - say: "and tomorrow, is that any better"
        expect_words: [[clear, sunny, dry, '7', seven, 'no']]
  - context_now: '2026-11-09T07:26:00+00:00'
    user: Neil
    steps:
      - say: "Right, what have we got on today then"
        expect_words: [swimming]
      - say: "and how about tomorrow, anything?"
        expect_words: [netball]
  - context_now: '2026-11-09T07:34:00+00:00'
    user: Neil
    steps:
      - say: "That's the last of the Weetabix, put Weetabix on the shopping"
        expect_changes: {todo.shopping: {state: 4, open_items: [milk, teabags, bin bags, weetabix]}}
      - say: "oh and bananas"
        expect_changes: {todo.shopping: {state: 5, open_items: [milk, teabags, bin bags, weetabix, bananas]}}
  - context_now: '2026-11-09T07:50:00+00:00'
    user: Alfie
    steps:
      - say: "Can I have a two minute timer for doing my teeth please"
      - wait: 100
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-09T08:05:00+00:00'
    user: Gemma
    steps:
      - say: "Alfie, shoes, now, I'm not telling you again"
  - context_now: '2026-11-09T08:12:00+00:00'
    context_room: Hall
    user: Gemma
    setup: {switch.straighteners: 'on'}
    steps:
      - say: "Has Freya left her straighteners on again?"
        expect_words: [['on', 'yes']]
      - say: "Course she has. Turn them off"
        expect_changes: {switch.straighteners: 'off'}
  - context_now: '2026-11-09T08:15:00+00:00'
    context_room: Hall
    user: Neil
    setup: {light.kitchen: 'on', light.landing: 'on', light.alfie: 'on', light.bathroom: 'on'}
    steps:
      - say: "We're off, so knock all the lights off"
        expect_changes: {light.kitchen: 'off', light.landing: 'off', light.alfie: 'off', light.bathroom: 'off'}
  - context_now: '2026-11-09T12:30:00+00:00'
    user: Neil
    steps:
      - say: "Set the hoover going while there's nobody under its feet"
        expect_changes: {vacuum.robot: cleaning}
      - say: "oh hang on, the cat's asleep in there, pause it"
        expect_changes: {vacuum.robot: paused}
  - context_now: '2026-11-09T15:55:00+00:00'
    user: Alfie
    steps:
      - say: "Um, how do you spell because"
      - say: "and what's seven times eight"
        expect_words: [['56', fifty-six, fifty six]]
  - context_now: '2026-11-09T16:10:00+00:00'
    user: Gemma
    steps:
      - say: "What time's his swimming again, Alfie's?"
        expect_words: [['5', five, '17']]
  - context_now: '2026-11-09T16:30:00+00:00'
    context_room: Freya's room
    user: Freya
    steps:
      - say: "Can you put my revision playlist on"
        expect_changes: {media_player.freya: playing}
        ignore_changes: {media_player.freya: [media_track]}
      - say: "bit quieter, I can't think"
        expect_changes: {media_player.freya: {state: playing, volume_level: {above: 0, below: 0.5}}}
        ignore_changes: {media_player.freya: [media_track]}
  - context_now: '2026-11-09T18:00:00+00:00'
    user: Neil
    steps:
      - say: "Give me eleven minutes for the pasta"
      - say: "no hang on, packet says nine, make it nine"
      - wait: 520
      - wait: 40
        expect_announcement: true
  - context_now: '2026-11-09T18:04:00+00:00'
    user: Neil
    steps:
      - say: "It's getting right steamy in here, get the extractor going"
        expect_changes: {fan.extractor: 'on'}
        ignore_changes: {fan.extractor: [percentage]}
  - context_now: '2026-11-09T18:50:00+00:00'
    user: Gemma
    steps:
      - say: "Dishwasher's loaded, you can start it now"
        expect_changes: {appliance.dishwasher: running}
        ignore_changes: {appliance.dishwasher: [remaining]}
  - context_now: '2026-11-09T19:00:00+00:00'
    user: Gemma
    steps:
      - say: "Remind me at half eight to sign Freya's trip form"
      - wait: 5340
      - wait: 120
        expect_announcement: [form]
  - context_now: '2026-11-09T19:45:00+00:00'
    context_room: Alfie's room
    user: Neil
    setup: {light.alfie: 'on'}
    steps:
      - say: "Night light on and Alfie's light off, please"
        expect_changes: {light.night_light: 'on', light.alfie: 'off'}
  - context_now: '2026-11-09T20:15:00+00:00'
    context_room: Living room
    user: Gemma
    setup: {light.living: 'on'}
    steps:
      - say: "Can we lose the big light, it's like Blackpool illuminations in here"
        expect_changes: {light.living: 'off'}
      - say: "just the lamp by the sofa will do, put that on"
        expect_changes: {light.living: 'off', light.floor_lamp: 'on'}
  - context_now: '2026-11-09T20:40:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "What's Channel 4 got on at nine tonight"
        expect_words: [Taskmaster]
      - say: "and on BBC One at the same time?"
        expect_words: [Shetland]
  - context_now: '2026-11-09T21:10:00+00:00'
    context_room: Living room
    user: Neil
    steps:
      - say: "Don't turn the heating down yet, I'm stopping up a bit"
  - context_now: '2026-11-09T22:30:00+00:00'
    context_room: Main bedroom
    user: Gemma
    setup: {lock.front_door: unlocked}
    steps:
      - say: "Did anybody lock the front door?"
        expect_words: [[unlocked, 'no', not, isn't]]
      - say: "Well lock it then, please"
        expect_changes: {lock.front_door: locked}
  - context_now: '2026-11-09T22:45:00+00:00'
    context_room: Main bedroom
    user: Neil
    steps:
      - say: "I need waking at quarter past six tomorrow, early start"
      - wait: 26940
      - wait: 120
        expect_announcement: true
