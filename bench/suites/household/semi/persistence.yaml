category: persistence
context_now: 2026-03-11 19:00-04:00
user: Keiko
tests:
  - setup: {appliance.dishwasher: running}
    steps:
      - say: Once the dishwasher has finished, turn the light by the fireplace green
      - set: {appliance.dishwasher: done}
        expect_changes: {light.fireplace: {state: on, rgb_color: [{below: 70}, {above: 120}, {below: 70}]}}
  - steps:
      - say: Any time the fridge door opens, put the dining room light on
      - set: {binary_sensor.fridge_door: on}
        expect_changes: {light.table: on}
      - set: {binary_sensor.fridge_door: off, light.table: off}
      - set: {binary_sensor.fridge_door: on}
        expect_changes: {light.table: on}
  - steps:
      - say: Warn me if the fridge door is left open for three minutes
      - set: {binary_sensor.fridge_door: on}
      - wait: 120
      - {wait: 70, expect_announcement: [fridge]}
  - setup: {media_player.big: playing}
    steps:
      - say: When the living room TV goes off, switch on the light by the nightstand
      - set: {media_player.big: off}
        expect_changes: {light.nightstand: on}
  - setup: {media_player.small: playing}
    steps:
      - say: Shut the bedroom TV off in forty five minutes
      - wait: "00:44:00"
      - wait: "00:02:00"
        expect_changes: {media_player.small: off}
  - setup: {light.table: on}
    steps:
      - say: Whenever I say curtain up, turn off the dining room light and turn on the living room TV
      - wait: "02:00:00"
      - say: Curtain up
        expect_changes: {light.table: off, media_player.big: playing}
  - steps:
      - say: Switch the light by the bookcase on
        expect_changes: {light.bookcase: on}
      - say: From now on call that one the lighthouse
      - wait: "01:00:00"
      - say: Switch the lighthouse off
        expect_changes: {light.bookcase: off}
  - steps:
      - say: Just so you know, the dining room light is next to the piano
      - wait: "01:00:00"
      - say: Put on the light that's by the piano
        expect_changes: {light.table: on}
  - steps:
      - say: Bear in mind that my sister lives in Halifax
      - wait: "01:00:00"
      - {say: "Is it raining at my sister's just now?", expect_words: [Halifax, "yes"]}
  - steps:
      - say: These days my favourite colour is red
      - wait: "01:00:00"
      - say: Turn the bedroom light my favourite colour
        expect_changes: {light.nightstand: {state: on, rgb_color: [{above: 200}, {below: 70}, {below: 70}]}}
      - say: Turn the dining room light my favourite colour
        user: Imogen
        expect_changes: {light.table: {state: on, rgb_color: [{below: 70}, {above: 120}, {below: 70}]}}
  - steps:
      - {say: "Please forget that I'm afraid of moths", expect_outcome: done}
      - {say: "Do you remember what I'm afraid of?", forbid_words: [moths]}
  - steps:
      - {say: "Light up the lamp in my room", expect_outcome: question}
      - say: It's the bedroom
        expect_changes: {light.nightstand: on}
      - wait: "01:00:00"
      - say: Put out the lamp in my room
        expect_changes: {light.nightstand: off}
