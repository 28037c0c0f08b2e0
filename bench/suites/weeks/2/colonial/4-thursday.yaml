category: thursday
context_now: "2025-11-13T06:30:00-06:00"
context_room: Kitchen
tests:
  - user: Renata
    context_room: Main bedroom
    sentences: ["Mmf, nightstand lamp on, really low, like ten percent"]
    expect_changes: {light.bedroom: {state: on, brightness: {above: 22, below: 29}}}
  - user: Renata
    context_room: Main bedroom
    sentences: ["I can't find my glasses, what time has it gotten to be"]
    expect_words: [["6:30", "06:30", half, thirty]]
  - user: Joanne
    context_now: "2025-11-13T07:05:00-06:00"
    steps:
      - say: Conferences are today, right, when do those start
        expect_words: [[5, five, "5:00", "17:00", 5pm]]
      - say: and is there anything on the calendar tomorrow
        expect_words: [furnace]
  - user: Joanne
    context_now: "2025-11-13T07:10:00-06:00"
    sentences: ["Move the furnace tune-up to next Tuesday on the calendar"]
    forbid_words: [moved, rescheduled]
  - user: Marit
    context_now: "2025-11-13T07:15:00-06:00"
    steps:
      - say: Can we have Purple Rain with breakfast
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: Too early for that, bring the volume way down
        user: Renata
        expect_changes: {media_player.kitchen: {state: playing, volume_level: {above: 0, below: 0.4}}}
        ignore_changes: {media_player.kitchen: [media_track, source]}
  - user: Renata
    context_now: "2025-11-13T07:50:00-06:00"
    setup: {light.marit: on, light.laundry: on}
    steps:
      - say: Which lights did everybody leave on this time
        expect_words: [laundry, ["Marit's", Marit]]
      - say: figures, turn them both off
        expect_changes: {light.marit: off, light.laundry: off}
  - user: Renata
    context_now: "2025-11-13T08:10:00-06:00"
    setup: {humidifier.marit: on, fan.bathroom: on}
    sentences: ["The humidifier and the bathroom fan can both go off now"]
    expect_changes: {humidifier.marit: off, fan.bathroom: off}
    ignore_changes: {fan.bathroom: [percentage]}
  - user: Arvid
    context_now: "2025-11-13T09:15:00-06:00"
    steps:
      - say: Are we in for any snow tomorrow, my knee says so
        expect_words: [["yes", snow, snowy, "80"]]
      - say: now where did I tell you the snowblower key was
        expect_words: [coffee]
  - user: Arvid
    context_now: "2025-11-13T09:40:00-06:00"
    sentences: ["Write down pickled herring on the grocery list, nobody else is going to"]
    expect_changes: {todo.grocery: {state: 4, open_items: [oat milk, tortillas, bananas, pickled herring]}}
  - user: Arvid
    context_now: "2025-11-13T10:30:00-06:00"
    context_room: Living room
    setup: {vacuum.roomba: cleaning}
    steps:
      - say: Pause that darn Roomba, I'm on the telephone
        expect_changes: {vacuum.roomba: paused}
      - wait: 40
        expect_changes: {vacuum.roomba: paused}
      - say: all right, it can carry on now
        expect_changes: {vacuum.roomba: cleaning}
  - user: Renata
    context_now: "2025-11-13T11:20:00-06:00"
    context_room: Office
    setup: {binary_sensor.window: on}
    sentences: ["There's a draft from somewhere, have we got a window open"]
    expect_words: [[office, "yes"]]
  - user: Renata
    context_now: "2025-11-13T13:00:00-06:00"
    context_room: Office
    steps:
      - say: In forty-five minutes nag me to send the invoice
      - say: actually make that an hour, this'll run long
      - wait: 3540
      - wait: 90
        expect_announcement: [invoice]
  - user: Renata
    context_now: "2025-11-13T14:30:00-06:00"
    sentences: ["I was going to run the dishwasher but it's only half full"]
  - user: Otis
    context_now: "2025-11-13T16:00:00-06:00"
    sentences: ["I have to get my shin pads from the basement and it's creepy, turn on the laundry light first"]
    expect_changes: {light.laundry: on}
  - user: Joanne
    context_now: "2025-11-13T16:30:00-06:00"
    steps:
      - say: Have the porch light come on at five thirty, we'll still be at school
      - wait: 3540
      - wait: 90
        expect_changes: {light.porch: on}
  - user: Otis
    context_now: "2025-11-13T17:20:00-06:00"
    sentences: ["Order us a pepperoni pizza, Grandpa says it's fine"]
  - user: Arvid
    context_now: "2025-11-13T17:30:00-06:00"
    steps:
      - say: I've got fish sticks in, I need a timer
        expect_outcome: [question]
      - say: oh, the box says fourteen minutes
      - wait: 830
      - wait: 20
        expect_announcement: true
  - user: Marit
    context_now: "2025-11-13T18:00:00-06:00"
    context_room: Living room
    steps:
      - say: Turn on the light next to the couch, I'm gonna draw
        expect_changes: {light.floor_lamp: on}
      - say: the piano one too
        expect_changes: {light.floor_lamp: on, light.piano: on}
  - user: Joanne
    context_now: "2025-11-13T18:30:00-06:00"
    setup: {cover.garage: open}
    sentences: ["We're home, shut the garage door and put the mudroom light on"]
    expect_changes: {cover.garage: closed, light.mudroom: on}
    ignore_changes: {cover.garage: [current_position]}
  - user: Joanne
    context_now: "2025-11-13T18:50:00-06:00"
    sentences: ["His teacher said he just kind of switches off after lunch"]
  - user: Renata
    context_now: "2025-11-13T19:30:00-06:00"
    steps:
      - say: From now on, whenever the alley gate opens, switch the floodlight on
      - set: {binary_sensor.gate: on}
        expect_changes: {light.yard: on}
  - user: Otis
    context_now: "2025-11-13T20:10:00-06:00"
    context_room: "Otis's room"
    setup: {light.otis: on}
    sentences: ["Change my lamp to my favorite color, you know which"]
    expect_changes: {light.otis: {rgb_color: [0, 0, 255]}}
    ignore_changes: {light.otis: [color_mode, color_temp_kelvin]}
  - user: Joanne
    context_now: "2025-11-13T21:15:00-06:00"
    steps:
      - say: How cold has it gotten in Dad's room
        expect_words: [[65, sixty-five]]
      - say: hm, put the space heater on for him then
        expect_changes: {switch.heater: on}
  - user: Joanne
    context_now: "2025-11-13T22:00:00-06:00"
    context_room: Main bedroom
    steps:
      - say: I'll need an alarm for six fifteen tomorrow morning
      - say: no wait, I have to shovel, five forty-five
      - wait: 27840
      - wait: 90
        expect_announcement: true
