category: saturday
context_now: "2025-11-15T08:15:00-06:00"
context_room: Kitchen
tests:
  - user: Otis
    steps:
      - say: It's Saturday, put on the Pancake Party playlist
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: crank it to like sixty percent
        expect_changes: {media_player.kitchen: {state: playing, volume_level: 0.6}}
        ignore_changes: {media_player.kitchen: [media_track, source]}
  - user: Joanne
    steps:
      - say: I'm doubling the batter, what's two times three quarters
        expect_response: ["1.5", "one and a half", "1 and a half", "1 1/2", "1½"]
      - say: and that's the last of the syrup, so add maple syrup to the groceries
        expect_changes: {todo.grocery: {state: 4, open_items: [oat milk, tortillas, bananas, maple syrup]}}
  - user: Arvid
    sentences: ["A fella could sure use some coffee, if somebody'd switch that machine on"]
    expect_changes: {switch.coffee: on}
  - user: Renata
    steps:
      - say: Which rink is the hockey game at today
        expect_words: [Richfield]
      - say: okay, at ten fifteen remind us to load the hockey bag
      - wait: 7140
      - wait: 90
        expect_announcement: [bag]
  - user: Renata
    context_now: "2025-11-15T09:00:00-06:00"
    sentences: ["The skates got sharpened, you can check that off the to-do list"]
    expect_changes: {todo.todo: {state: 2, open_items: [clean gutters, renew tabs]}}
  - user: Joanne
    context_now: "2025-11-15T09:10:00-06:00"
    steps:
      - say: Is it going to stay dry today, I want to get up on the ladder
        expect_words: [[dry, overcast, cloudy, "10", unlikely, "no", "yes"]]
      - say: and how low does it go tomorrow
        expect_words: [[14, fourteen]]
  - user: Joanne
    context_now: "2025-11-15T09:30:00-06:00"
    context_room: Laundry room
    steps:
      - say: This jersey is a biohazard, start the washer
        expect_changes: {appliance.washer: running}
        ignore_changes: {appliance.washer: [remaining, mode]}
      - say: oh hold on, pause it, I found another sock
        expect_changes: {appliance.washer: paused}
        ignore_changes: {appliance.washer: [remaining, mode]}
  - user: Renata
    context_now: "2025-11-15T10:15:00-06:00"
    sentences: ["Can you start the Subaru so it's warm when we get in"]
  - user: Renata
    context_now: "2025-11-15T10:20:00-06:00"
    setup: {light.kitchen: on, light.otis: on, light.mudroom: on, lock.front: unlocked}
    sentences: ["We're all off to the game, so every light off, lock the front door and let the Roomba loose"]
    expect_changes: {light.kitchen: off, light.otis: off, light.mudroom: off, lock.front: locked, vacuum.roomba: cleaning}
  - user: Otis
    context_now: "2025-11-15T13:00:00-06:00"
    sentences: ["We shut them out three to nothing and I got an assist"]
  - user: Joanne
    context_now: "2025-11-15T13:30:00-06:00"
    sentences: ["I'm running to Cub, what all is on the grocery list"]
    expect_words: [oat milk, tortillas, bananas]
  - user: Arvid
    context_now: "2025-11-15T14:00:00-06:00"
    context_room: "Grandpa's room"
    setup: {light.arvid: on}
    steps:
      - say: I'm going to rest my eyes, put the lamp out
        expect_changes: {light.arvid: off}
      - say: and wake me in forty minutes or I'll be up all night
        expect_changes: {light.arvid: off}
      - wait: 2380
        expect_changes: {light.arvid: off}
      - wait: 40
        expect_announcement: true
        expect_changes: {light.arvid: off}
  - user: Renata
    context_now: "2025-11-15T14:30:00-06:00"
    setup: {binary_sensor.freezer: on}
    steps:
      - say: The kids were into the popsicles, did the chest freezer lid get closed
        expect_words: [[open, "no"]]
      - say: Otis, go back down and shut that freezer
  - user: Marit
    context_now: "2025-11-15T15:00:00-06:00"
    context_room: "Marit's room"
    steps:
      - say: We're doing a fashion show, I need my lamp blue
        expect_changes: {light.marit: {state: on, rgb_color: [0, 0, 255]}}
        ignore_changes: {light.marit: [color_mode, color_temp_kelvin]}
      - say: ew no, try red instead
        expect_changes: {light.marit: {state: on, rgb_color: [255, 0, 0]}}
        ignore_changes: {light.marit: [color_mode, color_temp_kelvin]}
      - say: and as bright as it can possibly go
        expect_changes: {light.marit: {state: on, rgb_color: [255, 0, 0], brightness: {above: 250, below: 256}}}
        ignore_changes: {light.marit: [color_mode, color_temp_kelvin]}
  - user: Joanne
    context_now: "2025-11-15T15:30:00-06:00"
    sentences: ["Got the oat milk and the tortillas, so cross those two off"]
    expect_changes: {todo.grocery: {state: 1, open_items: [bananas]}}
  - user: Joanne
    context_now: "2025-11-15T16:00:00-06:00"
    sentences: ["This recipe's British, what's a hundred eighty Celsius in Fahrenheit"]
    expect_words: [356]
  - user: Joanne
    context_now: "2025-11-15T16:05:00-06:00"
    sentences: ["Go ahead and preheat the oven to three fifty for me"]
  - user: Renata
    context_now: "2025-11-15T16:50:00-06:00"
    context_room: Living room
    sentences: ["It's dark already, geez. Close the shades and put both lamps on in here"]
    expect_changes: {cover.living: {state: closed, current_position: 0}, light.floor_lamp: on, light.piano: on}
  - user: Renata
    context_now: "2025-11-15T17:45:00-06:00"
    steps:
      - say: The Vangs are coming over, put on the floodlight, no, I mean the porch light
        expect_changes: {light.porch: on}
      - say: and the chandelier at about sixty percent
        expect_changes: {light.porch: on, light.chandelier: {state: on, brightness: {above: 149, below: 157}}}
  - user: Joanne
    context_now: "2025-11-15T18:45:00-06:00"
    context_room: Dining room
    sentences: ["Yeah, it does everything, you just tell it to close the blinds or whatever and it does"]
  - user: Renata
    context_now: "2025-11-15T19:15:00-06:00"
    sentences: ["With nine people in here it's roasting, knock the heat down a little"]
    expect_changes: {climate.house: {temperature: {above: 63, below: 68}}}
  - user: Arvid
    context_now: "2025-11-15T20:00:00-06:00"
    context_room: Den
    setup: {media_player.tv: playing}
    steps:
      - say: Mute the television, I can't stand these truck commercials
        expect_changes: {media_player.tv: {volume_level: 0}}
        ignore_changes: {media_player.tv: [is_volume_muted]}
      - say: game's back, let's have the sound again
        expect_changes: {media_player.tv: {volume_level: 0.3}}
        ignore_changes: {media_player.tv: [is_volume_muted]}
  - user: Joanne
    context_now: "2025-11-15T21:45:00-06:00"
    setup: {light.porch: on}
    steps:
      - say: Leave the porch light on for now, they're still scraping their windshield
      - say: you can turn it off in ten minutes though
      - wait: 570
      - wait: 60
        expect_changes: {light.porch: off}
  - user: Renata
    context_now: "2025-11-15T22:30:00-06:00"
    setup: {lock.back: unlocked}
    steps:
      - say: Before I go up, are any of the doors unlocked
        expect_words: [back]
      - say: yep, go ahead and lock that one
        expect_changes: {lock.back: locked}
  - user: Joanne
    context_now: "2025-11-15T23:00:00-06:00"
    context_room: Main bedroom
    sentences: ["No alarm tomorrow, thank goodness, I'm sleeping till somebody cries"]
