category: friday
context_now: "2025-11-14T06:45:00-06:00"
context_room: Kitchen
tests:
  - user: Joanne
    sentences: ["Can't see a thing, both kitchen lights on please"]
    expect_changes: {light.kitchen: on, light.island: on}
  - user: Joanne
    setup: {climate.house: {temperature: 64}}
    sentences: ["Brr, put the thermostat back where I like it"]
    expect_changes: {climate.house: {temperature: 70}}
  - user: Otis
    sentences: ["How cold is it out right now, 'cause I wanna wear shorts"]
    expect_words: [[32, thirty-two]]
  - user: Otis
    sentences: ["Is school canceled today or do we have to go"]
  - user: Renata
    context_now: "2025-11-14T07:30:00-06:00"
    steps:
      - say: Turns out we have bananas, take them off the grocery list
        expect_changes: {todo.grocery: {state: 2, open_items: [oat milk, tortillas]}}
      - say: but we do need clementines on there
        expect_changes: {todo.grocery: {state: 3, open_items: [oat milk, tortillas, clementines]}}
  - user: Renata
    context_now: "2025-11-14T08:30:00-06:00"
    setup: {switch.coffee: on}
    steps:
      - say: Something smells scorched, is the coffee maker still on
        expect_words: [["on", "yes"]]
      - say: well turn it off before it cracks the pot
        expect_changes: {switch.coffee: off}
  - user: Arvid
    context_now: "2025-11-14T09:00:00-06:00"
    context_room: Living room
    setup: {cover.living: {state: closed, current_position: 0}}
    sentences: ["Open up those shades so I can keep an eye on the bird feeder"]
    expect_changes: {cover.living: {state: open, current_position: 100}}
  - user: Arvid
    context_now: "2025-11-14T09:30:00-06:00"
    sentences: ["I'm writing a check here, what's the date today"]
    expect_words: [[14, 14th, fourteenth], November]
  - user: Arvid
    context_now: "2025-11-14T11:45:00-06:00"
    steps:
      - say: See if you've got any Dave Brubeck in there and play it
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: I saw him at Northrop once, you know, in sixty-three
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
  - user: Renata
    context_now: "2025-11-14T13:05:00-06:00"
    steps:
      - say: The furnace guy needs the thermostat switched off for a bit
        expect_changes: {climate.house: off}
      - wait: 1800
        expect_changes: {climate.house: off}
      - say: okay he's done, put the thermostat back on heat
        expect_changes: {climate.house: heat}
  - user: Renata
    context_now: "2025-11-14T13:40:00-06:00"
    sentences: ["He says there's a damp spot down there, is the leak sensor showing anything"]
    expect_words: [["no", dry, clear, not, "isn't", "off"]]
  - user: Renata
    context_now: "2025-11-14T13:50:00-06:00"
    steps:
      - say: Remember for me that the furnace filter is a sixteen by twenty-five
      - wait: 600
      - say: what size did I say the furnace filter was
        expect_response: [sixteen, "16"]
  - user: Renata
    context_now: "2025-11-14T15:00:00-06:00"
    context_room: Office
    setup: {light.office: on}
    sentences: ["That's it, I'm calling it a week, lights out in here"]
    expect_changes: {light.office: off}
  - user: Renata
    context_now: "2025-11-14T15:20:00-06:00"
    sentences: ["What's the weather like up at my sister's today"]
    expect_words: [[snow, snowy, snowing]]
  - user: Marit
    context_now: "2025-11-14T16:10:00-06:00"
    sentences: ["Play the new Taylor Swift off of Spotify"]
  - user: Marit
    context_now: "2025-11-14T16:30:00-06:00"
    sentences: ["How do you spell separate, Otis says it's with three E's"]
    expect_response: ["P-A-R", "P, A, R", "P A R", "P. A. R"]
  - user: Joanne
    context_now: "2025-11-14T17:45:00-06:00"
    steps:
      - say: Pizza's in, time it for eleven minutes
      - wait: 600
      - say: still looks pale, tack on three more minutes
      - wait: 225
      - wait: 25
        expect_announcement: true
  - user: Joanne
    context_now: "2025-11-14T18:00:00-06:00"
    sentences: ["What's twenty percent of eighty-five, I want to tip the plow kid"]
    expect_words: [[17, seventeen]]
  - user: Renata
    context_now: "2025-11-14T19:00:00-06:00"
    context_room: Den
    sentences: ["Everybody's got popcorn? Okay, do the movie night scene"]
    expect_changes: {scene.movie: {activated: true}}
    ignore_changes: {scene.movie: [state]}
  - user: Otis
    context_now: "2025-11-14T19:40:00-06:00"
    context_room: Den
    setup: {media_player.tv: playing}
    steps:
      - say: Pause it pause it, I have to pee
        expect_changes: {media_player.tv: paused}
      - wait: 45
        expect_changes: {media_player.tv: paused}
      - say: okay I'm back, unpause the TV
        expect_changes: {media_player.tv: playing}
  - user: Marit
    context_now: "2025-11-14T20:00:00-06:00"
    context_room: Den
    setup: {media_player.tv: playing}
    steps:
      - say: No no no, don't open the door, he's right behind it
      - say: this part's too scary, I want the light on in here
        expect_changes: {light.den: on}
      - say: Fine, but dim it to twenty percent so we can see the screen
        user: Joanne
        expect_changes: {light.den: {state: on, brightness: {above: 47, below: 55}}}
  - user: Joanne
    context_now: "2025-11-14T21:30:00-06:00"
    setup: {light.otis: on, light.marit: on}
    sentences: ["It's way past bedtime, turn off Otis's lamp and Marit's"]
    expect_changes: {light.otis: off, light.marit: off}
  - user: Renata
    context_now: "2025-11-14T22:00:00-06:00"
    context_room: Living room
    setup: {light.floor_lamp: on}
    sentences: ["The floor lamp's kind of harsh, could you warm up the color"]
    expect_changes: {light.floor_lamp: {color_temp_kelvin: {above: 1500, below: 3450}}}
    ignore_changes: {light.floor_lamp: [color_mode, rgb_color]}
  - user: Joanne
    context_now: "2025-11-14T23:00:00-06:00"
    setup: {light.kitchen: on, light.den: on, light.piano: on, light.hall: on}
    sentences: ["Turn off all the downstairs lights except the hall, Dad gets up in the night"]
    expect_changes: {light.kitchen: off, light.den: off, light.piano: off}
