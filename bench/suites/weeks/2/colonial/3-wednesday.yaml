category: wednesday
context_now: "2025-11-12T06:50:00-06:00"
context_room: Kitchen
tests:
  - user: Arvid
    sentences: ["Morning. Let's have the ceiling light and start up the coffee maker"]
    expect_changes: {light.kitchen: on, switch.coffee: on}
  - user: Arvid
    steps:
      - say: Now what time do they want me at the cardiologist
        expect_words: [["10:15", quarter]]
      - say: better remind me at nine thirty to find my insurance card
      - wait: 9540
      - wait: 90
        expect_announcement: [insurance]
  - user: Joanne
    sentences: ["How warm is it supposed to get this afternoon, I'm thinking of biking"]
    expect_words: [[41, forty-one]]
  - user: Renata
    steps:
      - say: What've we got the thermostat set at, it feels chilly
        expect_words: [[68, sixty-eight]]
      - say: eh, bump it two degrees
        expect_changes: {climate.house: {temperature: 70}}
  - user: Otis
    sentences: ["Marit keeps turning my lamp off when I'm still in there"]
    setup: {light.otis: on}
  - user: Joanne
    context_now: "2025-11-12T07:20:00-06:00"
    steps:
      - say: Give us a twelve minute timer for the bus
      - wait: 240
      - say: never mind that timer, I'm driving them
      - wait: 900
  - user: Renata
    context_now: "2025-11-12T08:15:00-06:00"
    sentences: ["Oh, put buy sidewalk salt on the to-do list before I forget"]
    expect_changes: {todo.todo: {state: 4, open_items: [clean gutters, sharpen skates, renew tabs, buy sidewalk salt]}}
  - user: Joanne
    context_now: "2025-11-12T09:40:00-06:00"
    setup: {lock.front: unlocked, lock.back: unlocked}
    sentences: ["Dad and I are heading out, lock the front door and the back door"]
    expect_changes: {lock.front: locked, lock.back: locked}
  - user: Renata
    context_now: "2025-11-12T11:00:00-06:00"
    context_room: Office
    mail:
      - {from: Hale School, subject: Picture retakes on Friday, body: Picture retakes are on Friday morning in the gym.}
      - {from: Xcel Energy, subject: Your bill is ready, body: Your November statement is ready to view.}
    sentences: ["Did we get any email from the school this morning"]
    expect_words: [[retakes, Hale]]
  - user: Renata
    context_now: "2025-11-12T11:30:00-06:00"
    context_room: Office
    sentences: ["Which room's the coldest right now, because I'm betting it's mine"]
    expect_words: [office]
  - user: Renata
    context_now: "2025-11-12T12:30:00-06:00"
    steps:
      - say: Do we already have tortillas on the grocery list
        expect_words: [["yes", tortillas]]
      - say: good, then just add black beans
        expect_changes: {todo.grocery: {state: 4, open_items: [oat milk, tortillas, bananas, black beans]}}
      - say: sorry, not black beans, pinto beans
        expect_changes: {todo.grocery: {state: 4, open_items: [oat milk, tortillas, bananas, pinto beans]}}
  - user: Arvid
    context_now: "2025-11-12T13:30:00-06:00"
    context_room: "Grandpa's room"
    steps:
      - say: Put on the lamp by my recliner there
        expect_changes: {light.arvid: on}
      - say: brighter yet, this print is tiny
        expect_changes: {light.arvid: {state: on, brightness: {above: 160, below: 256}}}
  - user: Arvid
    context_now: "2025-11-12T14:00:00-06:00"
    context_room: "Grandpa's room"
    sentences: ["The doctor says I've got to turn down the salt, can you believe that"]
  - user: Joanne
    context_now: "2025-11-12T14:00:00-06:00"
    steps:
      - set: {binary_sensor.gate: on}
      - wait: 120
      - set: {binary_sensor.gate: off}
      - wait: 3600
      - say: I'm waiting on a package, has the alley gate been opened at all today
        expect_words: [["yes", once, 2, "2:00", "14:00", hour]]
  - user: Otis
    context_now: "2025-11-12T16:00:00-06:00"
    steps:
      - say: What's a hundred and fifty-six divided by twelve, I'm just checking my answer
        expect_words: [[13, thirteen]]
      - say: okay and how many inches are there in seven feet
        expect_words: [[84, eighty-four]]
  - user: Otis
    context_now: "2025-11-12T16:15:00-06:00"
    sentences: ["Could a moose beat a polar bear in a fight"]
  - user: Marit
    context_now: "2025-11-12T16:45:00-06:00"
    context_room: "Marit's room"
    setup: {light.marit: on}
    sentences: ["Make Otis's lamp go red, he's gonna freak out"]
    expect_changes: {light.otis: {state: on, rgb_color: [255, 0, 0]}}
    ignore_changes: {light.otis: [color_mode, color_temp_kelvin]}
  - user: Renata
    context_now: "2025-11-12T17:30:00-06:00"
    steps:
      - say: Hotdish timer for forty minutes, please
      - say: and a second one for the broccoli, seven minutes
      - wait: 410
      - wait: 20
        expect_announcement: [broccoli]
  - user: Joanne
    context_now: "2025-11-12T18:20:00-06:00"
    context_room: Dining room
    setup: {light.chandelier: {state: on, brightness: 255}}
    steps:
      - say: It's like an interrogation in here, take the chandelier down to half
        expect_changes: {light.chandelier: {brightness: {above: 124, below: 131}}}
      - say: hm, a smidge lower still
        expect_changes: {light.chandelier: {brightness: {above: 0, below: 125}}}
  - user: Renata
    context_now: "2025-11-12T19:30:00-06:00"
    setup: {appliance.dryer: running}
    sentences: ["Is the dryer still going or can I go grab the towels"]
    expect_words: [[running, still, "yes"]]
  - user: Joanne
    context_now: "2025-11-12T19:45:00-06:00"
    context_room: Den
    setup: {media_player.tv: {state: playing, volume_level: 0.7}}
    sentences: ["Dad, they can hear that in Saint Paul. Put the TV volume at twenty-five percent"]
    expect_changes: {media_player.tv: {volume_level: 0.25}}
  - user: Renata
    context_now: "2025-11-12T20:30:00-06:00"
    context_room: "Otis's room"
    setup: {light.otis: on}
    steps:
      - say: Okay bud, last chapter. Fade this lamp out over fifteen minutes
        ignore_changes: {light.otis: [brightness]}
      - wait: 930
        expect_changes: {light.otis: off}
        ignore_changes: {light.otis: [brightness]}
  - user: Joanne
    context_now: "2025-11-12T21:30:00-06:00"
    steps:
      - say: Every Wednesday at ten at night remind me the recycling has to go out
      - wait: 1740
      - wait: 90
        expect_announcement: [recycling]
  - user: Joanne
    context_now: "2025-11-12T22:40:00-06:00"
    context_room: Main bedroom
    setup: {light.bedroom: on}
    steps:
      - say: Hot flash, ceiling fan on, now please
        expect_changes: {fan.bedroom: on}
        ignore_changes: {fan.bedroom: [percentage]}
      - say: okay not a hurricane, like forty percent
        expect_changes: {fan.bedroom: {state: on, percentage: {above: 32, below: 51}}}
      - say: and we're done with the nightstand lamp, thanks
        expect_changes: {fan.bedroom: {state: on, percentage: {above: 32, below: 51}}, light.bedroom: off}
