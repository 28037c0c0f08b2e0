# Model-written, blind to the code. Lights and rooms.
category: lights
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - setup: {light.fergus: {state: on, brightness: 200}}
    steps:
      - say: Fade Fergus's light out over twenty minutes
        ignore_changes: {light.fergus: [brightness]}
      - wait: 600
        expect_changes: {light.fergus: {state: on, brightness: {above: 50, below: 150}}}
      - {wait: 660, expect_changes: {light.fergus: off}}
  - setup: {light.big: {state: on, brightness: 255}}
    steps:
      - say: Take the big light down to twenty percent gradually over five minutes
        ignore_changes: {light.big: [brightness]}
      - wait: 150
        expect_changes: {light.big: {state: on, brightness: {above: 100, below: 210}}}
      - wait: 180
        expect_changes: {light.big: {state: on, brightness: {above: 47, below: 55}}}
  - steps:
      - say: Bring the kitchen light up to full nice and slowly, take ten minutes about it
        ignore_changes: {light.kitchen: [state, brightness, color_mode]}
      - wait: 300
        expect_changes: {light.kitchen: {state: on, brightness: {above: 70, below: 190}}}
      - wait: 330
        expect_changes: {light.kitchen: {state: on, brightness: {above: 250, below: 256}}}
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - say: Have Isla's lamp brighten slowly for twenty minutes from twenty to seven tomorrow morning
      - wait: 31100
      - wait: 700
        expect_changes: {light.isla: {state: on, brightness: {above: 40, below: 200}}}
      - wait: 660
        expect_changes: {light.isla: {state: on, brightness: {above: 195, below: 256}}}
  - context_now: "2026-11-10T22:00:00+00:00"
    context_room: Main bedroom
    steps:
      - say: Do a sunrise with the bedside lamp for seven tomorrow morning
      - wait: 28000
      - wait: 4390
        ignore_changes: {light.bedside: [state, brightness, color_mode]}
      - wait: 5
        expect_changes: {light.bedside: {state: on, brightness: {above: 150, below: 256}}}
  - context_room: Living room
    setup: {light.standard: {state: on, brightness: 77}}
    steps:
      - say: That's just right, remember these lights as telly time
      - set: {light.standard: off, light.big: on}
      - say: Telly time
        expect_changes: {light.standard: {state: on, brightness: {above: 73, below: 81}}, light.big: off}
  - setup: {light.isla: {state: on, brightness: 255}}
    steps:
      - say: Save how Isla's room is just now and call it revision
      - set: {light.isla: off}
      - say: Put the revision scene on
        expect_changes: {light.isla: {state: on, brightness: 255}}
  - setup: {light.kitchen: {state: on, brightness: 255}}
    steps:
      - say: Dim the kitchen to ten percent, here comes the cake
        expect_changes: {light.kitchen: {state: on, brightness: {above: 22, below: 29}}}
      - wait: 180
      - say: Okay, lights back to normal
        expect_changes: {light.kitchen: {state: on, brightness: 255}}
  - context_room: Living room
    setup: {light.standard: {state: on, brightness: 180}}
    steps:
      - say: Standard lamp up full, I've dropped an earring
        expect_changes: {light.standard: {state: on, brightness: 255}}
      - wait: 120
      - say: Found it, put the lamp back how it was
        expect_changes: {light.standard: {state: on, brightness: {above: 176, below: 184}}}
  - steps:
      - say: We call the utility room the scullery
      - say: Light on in the scullery
        expect_changes: {light.utility: on}
  - steps:
      - say: The spare room is Granny's room from now on
      - say: Put the light on in Granny's room
        expect_changes: {light.spare: on}
  - steps:
      - say: When I say the sitooterie I mean the conservatory
      - say: How warm is it in the sitooterie
        expect_words: [["11", eleven]]
