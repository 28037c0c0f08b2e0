category: monday
context_now: "2025-11-10T06:40:00-06:00"
context_room: Kitchen
tests:
  - user: Joanne
    steps:
      - say: Ugh, Monday. Get the coffee maker going, would you
        expect_changes: {switch.coffee: on}
      - say: and gimme the pendants, but only like thirty percent
        expect_changes:
          switch.coffee: on
          light.island: {state: on, brightness: {above: 72, below: 81}}
  - user: Renata
    steps:
      - say: What's it doing outside, do the kids need their big coats
        expect_words: [[32, 41, 23, overcast, cloudy, cold, freezing]]
      - say: okay and how's tomorrow shaping up
        expect_words: [[snow, snowy, snowing]]
  - user: Arvid
    sentences: ["It's like a meat locker in this house, put the thermostat up to seventy-one"]
    expect_changes: {climate.house: {temperature: 71}}
  - user: Joanne
    sentences: ["Otis still isn't up, so turn his lamp on all the way"]
    expect_changes: {light.otis: {state: on, brightness: {above: 250, below: 256}}}
  - user: Renata
    steps:
      - say: I need six minutes on these eggs
      - wait: 350
      - wait: 15
        expect_announcement: true
  - user: Renata
    sentences: [What have we got on the calendar today besides the usual chaos]
    expect_words: [piano]
  - user: Marit
    steps:
      - say: Otis finished the Cheerios so put Cheerios on the grocery list
        expect_changes: {todo.grocery: {state: 4, open_items: [oat milk, tortillas, bananas, cheerios]}}
      - say: ooh and string cheese too
        expect_changes: {todo.grocery: {state: 5, open_items: [oat milk, tortillas, bananas, cheerios, string cheese]}}
  - user: Joanne
    sentences: ["Marit, boots, backpack, the bus is on the corner, let's go"]
  - user: Joanne
    context_now: "2025-11-10T07:50:00-06:00"
    setup: {light.otis: on, light.marit: on, light.bathroom: on, light.kitchen: on}
    sentences: ["I bet they left everything blazing, shut off all the lights upstairs"]
    expect_changes: {light.otis: off, light.marit: off, light.bathroom: off}
  - user: Renata
    context_now: "2025-11-10T07:55:00-06:00"
    setup: {cover.garage: open}
    steps:
      - say: Did Jo leave the garage door open when she pulled out
        expect_words: [[open, "yes"]]
      - say: of course she did, close it please
        expect_changes: {cover.garage: closed}
        ignore_changes: {cover.garage: [current_position]}
  - user: Renata
    context_now: "2025-11-10T09:00:00-06:00"
    context_room: Office
    steps:
      - say: Okay, work time, desk lamp on
        expect_changes: {light.office: on}
      - say: can you make it a cooler white, I look jaundiced on camera
        expect_changes: {light.office: {state: on, color_temp_kelvin: {above: 3050, below: 7000}}}
        ignore_changes: {light.office: [color_mode, rgb_color]}
  - user: Renata
    context_now: "2025-11-10T09:20:00-06:00"
    context_room: Office
    sentences: ["My fingers are numb, what's the temperature in this office"]
    expect_words: [[62, sixty-two]]
  - user: Arvid
    context_now: "2025-11-10T10:30:00-06:00"
    steps:
      - say: Say, remind me at noon to take my water pill
      - wait: 5340
      - wait: 90
        expect_announcement: [pill]
  - user: Arvid
    context_now: "2025-11-10T11:00:00-06:00"
    sentences: ["Who was it that pitched game seven for the Twins in ninety-one"]
  - user: Renata
    context_now: "2025-11-10T13:10:00-06:00"
    steps:
      - say: Might as well run the Roomba while the floor's clear
        expect_changes: {vacuum.roomba: cleaning}
      - say: oh shoot, Dad's napping, send it back to its dock
        expect_changes: {vacuum.roomba: returning}
  - user: Otis
    context_now: "2025-11-10T16:00:00-06:00"
    steps:
      - say: Um, what's fourteen times twenty-three
        expect_words: [322]
      - say: and how do you spell peninsula, it's for social studies
        expect_response: ["P-E-N", "P, E, N", "P E N", "P. E. N"]
  - user: Marit
    context_now: "2025-11-10T16:05:00-06:00"
    context_room: Living room
    sentences: ["I can't see my music, turn on the lamp by the piano"]
    expect_changes: {light.piano: on}
  - user: Joanne
    context_now: "2025-11-10T17:40:00-06:00"
    steps:
      - say: Throw on some Joni Mitchell while I chop
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: little louder, I've got the water running
        expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0.4, below: 0.7}}}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: hang on, pause it, that's my phone
        expect_changes: {media_player.kitchen: {state: paused, volume_level: {above: 0.4, below: 0.7}}}
        ignore_changes: {media_player.kitchen: [media_track, source]}
  - user: Joanne
    context_now: "2025-11-10T17:55:00-06:00"
    steps:
      - say: Rice is on, give me a rice timer, eighteen minutes
      - wait: 480
      - say: how's the rice doing on time
        expect_words: [[10, ten]]
      - wait: 610
        expect_announcement: [rice]
  - user: Renata
    context_now: "2025-11-10T18:20:00-06:00"
    setup: {media_player.tv: playing}
    sentences: ["We're eating, so chandelier on and TV off"]
    expect_changes: {light.chandelier: on, media_player.tv: off}
  - user: Arvid
    context_now: "2025-11-10T18:40:00-06:00"
    context_room: Dining room
    sentences: ["When I was a boy we turned the heat off at night and nobody died"]
  - user: Marit
    context_now: "2025-11-10T20:20:00-06:00"
    context_room: "Marit's room"
    setup: {light.marit: on}
    steps:
      - say: Can my lamp be pink for reading
        expect_changes: {light.marit: on}
        ignore_changes: {light.marit: [color_mode, rgb_color, color_temp_kelvin]}
      - say: and not so bright, it's in my eyes
        expect_changes: {light.marit: {state: on, brightness: {above: 0, below: 180}}}
        ignore_changes: {light.marit: [color_mode, rgb_color, color_temp_kelvin]}
  - user: Joanne
    context_now: "2025-11-10T22:10:00-06:00"
    setup: {lock.back: unlocked, light.porch: on}
    sentences: ["Alright, lock the back door, kill the porch light and drop the heat to sixty-four"]
    expect_changes: {lock.back: locked, light.porch: off, climate.house: {temperature: 64}}
  - user: Renata
    context_now: "2025-11-10T22:30:00-06:00"
    context_room: Main bedroom
    steps:
      - say: I've got an early call so wake me at ten to six
      - wait: 26340
      - wait: 90
        expect_announcement: true
