category: sunday
context_now: "2025-11-16T08:40:00-06:00"
context_room: Kitchen
tests:
  - user: Renata
    context_room: Main bedroom
    setup: {fan.bedroom: {state: on, percentage: 40}}
    sentences: ["Stop the ceiling fan and crack the blinds to about a quarter"]
    expect_changes: {fan.bedroom: off, cover.bedroom: {state: open, current_position: {above: 19, below: 31}}}
    ignore_changes: {fan.bedroom: [percentage]}
  - user: Arvid
    steps:
      - say: What's the forecast today, I'm walking over to church
        expect_words: [[overcast, cloudy, 41, 32]]
      - say: and how are they doing up in Duluth
        expect_words: [[snow, snowy, snowing]]
  - user: Arvid
    sentences: ["What channel have they got the Vikings on at noon"]
  - user: Joanne
    context_now: "2025-11-16T09:10:00-06:00"
    steps:
      - set: {light.yard: on}
      - wait: 1200
      - say: How long has that floodlight been on out there
        expect_words: [[20, twenty, "9:10"]]
      - say: well it's broad daylight, shut it off
        expect_changes: {light.yard: off}
  - user: Joanne
    context_now: "2025-11-16T09:45:00-06:00"
    sentences: ["When's Aunt Carol coming for the lefse making"]
    expect_words: [[2, two, "2:00", "14:00", 2pm]]
  - user: Joanne
    context_now: "2025-11-16T10:00:00-06:00"
    sentences: ["We're gonna need russet potatoes and heavy cream, get those on the grocery list"]
    expect_changes: {todo.grocery: {state: 5, open_items: [oat milk, tortillas, bananas, russet potatoes, heavy cream]}}
  - user: Renata
    context_now: "2025-11-16T10:20:00-06:00"
    steps:
      - say: I feel like some Indigo Girls, can you put them on
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
      - say: Otis, quit groaning, it's a classic
        expect_changes: {media_player.kitchen: playing}
        ignore_changes: {media_player.kitchen: [media_track, source]}
  - user: Renata
    context_now: "2025-11-16T10:45:00-06:00"
    sentences: ["Don't run the Roomba yet, there's Legos all over the rug"]
  - user: Otis
    context_now: "2025-11-16T11:00:00-06:00"
    context_room: "Otis's room"
    steps:
      - say: I only have to clean for fifteen minutes so start a timer for that
      - wait: 300
      - say: ugh how much longer do I have
        expect_words: [[10, ten]]
      - wait: 610
        expect_announcement: true
  - user: Joanne
    context_now: "2025-11-16T11:30:00-06:00"
    setup: {appliance.dryer: running}
    steps:
      - say: Once the dryer's done, turn on the piano lamp so I notice
      - set: {appliance.dryer: done}
        expect_changes: {light.piano: on}
  - user: Arvid
    context_now: "2025-11-16T11:55:00-06:00"
    context_room: Den
    setup: {light.den: on}
    sentences: ["It's about kickoff, so television on and this light off"]
    expect_changes: {media_player.tv: playing, light.den: off}
  - user: Arvid
    context_now: "2025-11-16T13:10:00-06:00"
    context_room: Den
    setup: {media_player.tv: playing}
    steps:
      - say: Oh for crying out loud, somebody stop him
      - say: I can't watch any more of this, shut the TV off
        expect_changes: {media_player.tv: off}
  - user: Joanne
    context_now: "2025-11-16T14:15:00-06:00"
    setup: {light.island: {state: on, brightness: 100}}
    sentences: ["We're rolling on the island and we need those pendants a lot brighter"]
    expect_changes: {light.island: {brightness: {above: 115, below: 256}}}
  - user: Marit
    context_now: "2025-11-16T14:25:00-06:00"
    steps:
      - say: Aunt Carol wants to know how many ounces five pounds is
        expect_words: [[80, eighty]]
      - say: and how many cups go in two quarts
        expect_words: [[8, eight]]
  - user: Joanne
    context_now: "2025-11-16T14:40:00-06:00"
    steps:
      - say: The dough has to chill, so set a dough timer for an hour and a quarter
      - wait: 4480
      - wait: 30
        expect_announcement: [dough]
  - user: Renata
    context_now: "2025-11-16T15:10:00-06:00"
    setup: {media_player.kitchen: {state: playing, volume_level: 0.6}}
    sentences: ["Carol can't hear herself think over this music"]
    expect_changes: {media_player.kitchen: {volume_level: {above: 0, below: 0.6}}}
  - user: Marit
    context_now: "2025-11-16T16:00:00-06:00"
    sentences: ["What day of the week is December sixth, that's our birthday"]
    expect_words: [Saturday]
  - user: Renata
    context_now: "2025-11-16T16:30:00-06:00"
    sentences: ["Text my sister that we're saving her a dozen lefse"]
    forbid_words: [sent]
  - user: Renata
    context_now: "2025-11-16T17:00:00-06:00"
    steps:
      - say: One more for the to-do list, order birthday cake
        expect_changes: {todo.todo: {state: 4, open_items: [clean gutters, sharpen skates, renew tabs, order birthday cake]}}
      - say: so what's that leave us with on there
        expect_words: [gutters, cake]
        expect_changes: {todo.todo: {state: 4, open_items: [clean gutters, sharpen skates, renew tabs, order birthday cake]}}
  - user: Joanne
    context_now: "2025-11-16T19:00:00-06:00"
    sentences: ["Okay, brace me, what do we have going on tomorrow"]
    expect_words: [orthodontist]
  - user: Renata
    context_now: "2025-11-16T19:40:00-06:00"
    steps:
      - say: Marit's getting in the shower, run the bathroom fan for twenty minutes
        expect_changes: {fan.bathroom: on}
        ignore_changes: {fan.bathroom: [percentage]}
      - wait: 1230
        expect_changes: {fan.bathroom: off}
        ignore_changes: {fan.bathroom: [percentage]}
  - user: Marit
    context_now: "2025-11-16T20:30:00-06:00"
    context_room: "Marit's room"
    setup: {light.marit: on}
    steps:
      - say: I'm done reading, you can turn my light off
        expect_changes: {light.marit: off}
      - say: but can the hall light be on, just a tiny bit, like fifteen percent
        expect_changes: {light.marit: off, light.hall: {state: on, brightness: {above: 34, below: 42}}}
  - user: Joanne
    context_now: "2025-11-16T21:00:00-06:00"
    steps:
      - say: On weekdays start the coffee maker at six twenty in the morning
      - wait: 33540
      - wait: 90
        expect_changes: {switch.coffee: on}
  - user: Joanne
    context_now: "2025-11-16T21:50:00-06:00"
    setup: {switch.heater: on}
    steps:
      - say: Did Dad go to sleep with that space heater on again
        expect_words: [["on", "yes"]]
      - say: okay, switch it off and put the thermostat at sixty-nine instead
        expect_changes: {switch.heater: off, climate.house: {temperature: 69}}
  - user: Renata
    context_now: "2025-11-16T22:15:00-06:00"
    context_room: Main bedroom
    steps:
      - say: Back to the grind, get me up at six thirty-five
      - say: oh, scratch that alarm, Jo's already got one on her phone
      - wait: 30600
