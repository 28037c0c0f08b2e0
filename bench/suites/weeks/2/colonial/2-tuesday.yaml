category: tuesday
context_now: "2025-11-11T07:00:00-06:00"
context_room: Kitchen
tests:
  - user: Renata
    context_room: Main bedroom
    steps:
      - say: Let's see what kind of day it is, blinds up
        expect_changes: {cover.bedroom: {state: open, current_position: 100}}
      - say: whoa, the neighbors, make that halfway
        expect_changes: {cover.bedroom: {state: open, current_position: 50}}
  - user: Joanne
    context_room: Bathroom
    sentences: ["The mirror's all fogged up, could we get the fan going in here"]
    expect_changes: {fan.bathroom: on}
    ignore_changes: {fan.bathroom: [percentage]}
  - user: Otis
    context_room: Bathroom
    steps:
      - say: Mama says I have to brush for two whole minutes, so time me
      - wait: 110
      - wait: 15
        expect_announcement: true
  - user: Joanne
    steps:
      - say: What time is Otis's hockey practice tonight again
        expect_words: [[6, six, "6:00", "18:00", 6pm]]
      - say: and where is it this week
        expect_words: [Parade]
  - user: Arvid
    setup: {switch.coffee: on}
    sentences: ["Don't shut that coffee maker off, I'm coming back for another cup"]
  - user: Renata
    sentences: ["So we're out of dish soap, peanut butter and, uh, paper towels, stick those on the grocery list"]
    expect_changes: {todo.grocery: {state: 6, open_items: [oat milk, tortillas, bananas, dish soap, peanut butter, paper towels]}}
  - user: Marit
    sentences: ["Is it gonna snow tomorrow, please say it is"]
    expect_words: [["yes", snow, snowy, "80"]]
  - user: Joanne
    context_now: "2025-11-11T07:45:00-06:00"
    setup: {light.mudroom: on, light.hall: on}
    steps:
      - say: They're gone, you can turn the mudroom light off now
        expect_changes: {light.mudroom: off}
      - say: front hall as well
        expect_changes: {light.mudroom: off, light.hall: off}
  - user: Arvid
    context_now: "2025-11-11T09:30:00-06:00"
    context_room: "Grandpa's room"
    steps:
      - say: I'd like that little space heater on, if it's no trouble
        expect_changes: {switch.heater: on}
      - say: and shut it off again in half an hour so Joanne doesn't fuss
        expect_changes: {switch.heater: on}
      - wait: 1740
        expect_changes: {switch.heater: on}
      - wait: 90
        expect_changes: {switch.heater: off}
  - user: Arvid
    context_now: "2025-11-11T10:00:00-06:00"
    sentences: ["Call up Walgreens and see if my prescription's ready"]
  - user: Renata
    context_now: "2025-11-11T10:40:00-06:00"
    context_room: Office
    setup: {appliance.washer: running}
    steps:
      - say: Holler when the washer's finished, I always forget that load
      - set: {appliance.washer: done}
        expect_announcement: true
  - user: Renata
    context_now: "2025-11-11T12:15:00-06:00"
    steps:
      - say: Read me what's hanging over us on the to-do list
        expect_words: [gutters, skates, tabs]
      - say: I did renew tabs yesterday, so cross that off
        expect_changes: {todo.todo: {state: 2, open_items: [clean gutters, sharpen skates]}}
  - user: Renata
    context_now: "2025-11-11T14:00:00-06:00"
    context_room: Office
    sentences: ["No, sorry, you're on mute, Priya, we can't hear you"]
  - user: Arvid
    context_now: "2025-11-11T15:00:00-06:00"
    context_room: Living room
    sentences: ["That glare's right on my crossword, bring the shades down"]
    expect_changes: {cover.living: {current_position: {above: -1, below: 100}}}
    ignore_changes: {cover.living: [state]}
  - user: Otis
    context_now: "2025-11-11T16:10:00-06:00"
    context_room: Den
    steps:
      - say: Mama said I could so turn the TV on
        expect_changes: {media_player.tv: playing}
      - say: I can barely hear it, turn it up some
        expect_changes: {media_player.tv: {state: playing, volume_level: {above: 0.3, below: 0.6}}}
  - user: Marit
    context_now: "2025-11-11T16:30:00-06:00"
    context_room: Living room
    steps:
      - say: Time my piano practice for thirty minutes
      - say: wait no, I only have to do twenty
      - wait: 1180
      - wait: 30
        expect_announcement: true
  - user: Marit
    context_now: "2025-11-11T17:00:00-06:00"
    sentences: ["How many days is it till Christmas from today"]
    expect_words: [[44, forty-four]]
  - user: Joanne
    context_now: "2025-11-11T17:25:00-06:00"
    sentences: ["We won't be back from the rink till after dark, so put the porch light and the floodlight on"]
    expect_changes: {light.porch: on, light.yard: on}
  - user: Renata
    context_now: "2025-11-11T18:15:00-06:00"
    sentences: ["Quick, how many tablespoons make a quarter cup, I can't find the little scoop"]
    expect_words: [[4, four]]
  - user: Renata
    context_now: "2025-11-11T18:30:00-06:00"
    setup: {media_player.kitchen: playing}
    steps:
      - say: Oh not this song again, skip ahead to the next one
        expect_changes: {media_player.kitchen: {media_track: 4}}
      - say: there we go, much better
        expect_changes: {media_player.kitchen: {media_track: 4}}
  - user: Joanne
    context_now: "2025-11-11T19:50:00-06:00"
    sentences: ["Okay, it's loaded, go ahead and start the dishwasher"]
    expect_changes: {appliance.dishwasher: running}
    ignore_changes: {appliance.dishwasher: [remaining, mode]}
  - user: Renata
    context_now: "2025-11-11T20:30:00-06:00"
    steps:
      - say: Marit had another nosebleed, what's the humidity in her room
        expect_words: [[27, twenty-seven]]
      - say: yikes, okay, get the humidifier running
        expect_changes: {humidifier.marit: on}
  - user: Joanne
    context_now: "2025-11-11T21:00:00-06:00"
    sentences: ["Why does that floodlight always come on for the raccoons and never for me"]
  - user: Joanne
    context_now: "2025-11-11T22:20:00-06:00"
    context_room: Main bedroom
    sentences: ["I'm not going back down there, is the front door locked or not"]
    expect_words: [[locked, "yes"]]
    forbid_words: [unlocked]
