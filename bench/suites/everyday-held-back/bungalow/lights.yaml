# Model-written, and held back: do not train or tune on it.
# Fades, wake-up lights, saved scenes, going back, and names for rooms.
category: lights
tests:
- context_now: '2027-04-13T19:30:00-07:00'
  context_room: Kitchen
  setup:
    light.nursery: {state: 'on', brightness: 204}
  steps:
  - say: Let the nursery lamp fade out over twenty minutes
    expect_changes:
      light.nursery:
        state: 'on'
        brightness: {above: 0, below: 256}
  - wait: 600
    expect_changes:
      light.nursery:
        state: 'on'
        brightness: {above: 40, below: 170}
  - wait: 660
    expect_changes: {light.nursery: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup:
    light.floor_lamp: {state: 'on', brightness: 255}
  steps:
  - say: Slowly bring the floor lamp down to 20 percent over the next ten minutes
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 0, below: 256}
  - wait: 300
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 80, below: 230}
  - wait: 330
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 47, below: 55}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup:
    light.den: {state: 'on', brightness: 26}
  steps:
  - say: Take five minutes to ease the den lamp up to full
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 0, below: 256}
  - wait: 150
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 60, below: 230}
  - wait: 180
    expect_changes:
      light.den: {state: 'on', brightness: 255}
- context_now: '2027-04-13T22:00:00-07:00'
  context_room: Bedroom
  setup:
    light.bedroom: {state: 'on', brightness: 255}
  steps:
  - say: Dim the light in here bit by bit so it's off in half an hour
    expect_changes:
      light.bedroom:
        state: 'on'
        brightness: {above: 0, below: 256}
  - wait: 900
    expect_changes:
      light.bedroom:
        state: 'on'
        brightness: {above: 40, below: 210}
  - wait: 960
    expect_changes: {light.bedroom: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup:
    light.kitchen: {state: 'on', brightness: 26}
  steps:
  - say: Gradually raise the kitchen light to 80 percent across a quarter of an hour
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 0, below: 256}
  - wait: 450
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 55, below: 185}
  - wait: 480
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 200, below: 208}
- context_now: '2027-04-13T22:00:00-07:00'
  context_room: Bedroom
  steps:
  - {say: 'Tomorrow start the bedroom lamp really dim at 6 am and have it at full by 6:30'}
  - {wait: 28680}
  - wait: 1020
    expect_changes:
      light.bedroom:
        state: 'on'
        brightness: {above: 20, below: 220}
  - wait: 960
    expect_changes:
      light.bedroom: {state: 'on', brightness: 255}
- context_now: '2027-04-13T21:00:00-07:00'
  context_room: Guest room
  steps:
  - {say: 'Give me a twenty minute sunrise on the guest room lamp, beginning at 7 tomorrow morning'}
  - {wait: 35880}
  - wait: 720
    expect_changes:
      light.guest:
        state: 'on'
        brightness: {above: 20, below: 220}
  - wait: 570
    expect_changes:
      light.guest:
        state: 'on'
        brightness: {above: 190, below: 256}
- context_now: '2027-04-16T21:00:00-07:00'
  context_room: Bedroom
  steps:
  - {say: 'On weekdays fade the bedroom lamp up over ten minutes, starting at 6:20 am'}
  - {wait: 206280}
  - wait: 420
    expect_changes:
      light.bedroom:
        state: 'on'
        brightness: {above: 20, below: 220}
  - wait: 285
    expect_changes:
      light.bedroom:
        state: 'on'
        brightness: {above: 190, below: 256}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Living room
  setup:
    light.floor_lamp: {state: 'on', brightness: 255}
    light.living_ceiling: {state: 'on', brightness: 102}
  steps:
  - {say: Remember how the lights are in here and call it puzzle night}
  - set: {light.floor_lamp: 'off'}
  - set: {light.living_ceiling: 'off'}
  - say: Set the lights to puzzle night
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 251, below: 259}
      light.living_ceiling:
        state: 'on'
        brightness: {above: 98, below: 106}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Living room
  setup:
    light.floor_lamp: {state: 'on', brightness: 51}
  steps:
  - {say: 'I like this, keep it as a scene named popcorn'}
  - set:
      light.floor_lamp: {state: 'on', brightness: 255}
  - set: {light.living_ceiling: 'on'}
  - say: Turn on the popcorn scene
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 47, below: 55}
      light.living_ceiling: 'off'
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Nursery
  steps:
  - say: Set the nursery lamp to 10 percent
    expect_changes:
      light.nursery:
        state: 'on'
        brightness: {above: 22, below: 30}
  - say: Save the nursery lighting under the name diaper change
    expect_changes:
      light.nursery:
        state: 'on'
        brightness: {above: 22, below: 30}
  - say: Turn off the nursery lamp
    expect_changes: {light.nursery: 'off'}
  - set:
      light.nursery: {state: 'on', brightness: 255}
    expect_changes:
      light.nursery: {state: 'on', brightness: 255}
  - say: Activate the diaper change scene
    expect_changes:
      light.nursery:
        state: 'on'
        brightness: {above: 22, below: 30}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Den
  setup:
    light.den: {state: 'on', brightness: 204}
  steps:
  - {say: Save these lights as crossword}
  - set:
      light.den: {state: 'on', brightness: 26}
  - {wait: 7200}
  - say: Can I get my crossword lighting back
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 200, below: 208}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup:
    light.kitchen: {state: 'on', brightness: 255}
  steps:
  - say: Set the kitchen light to 10 percent
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 22, below: 30}
  - wait: 300
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 22, below: 30}
  - say: Okay, candles are out, put the light back how it was
    expect_changes:
      light.kitchen:
        state: 'on'
        brightness: {above: 251, below: 259}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Living room
  setup:
    light.floor_lamp: {state: 'on', brightness: 255}
    light.living_ceiling: {state: 'on', brightness: 255}
  steps:
  - say: Set the living room lights to 15 percent
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 34, below: 42}
      light.living_ceiling:
        state: 'on'
        brightness: {above: 34, below: 42}
  - wait: 5400
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 34, below: 42}
      light.living_ceiling:
        state: 'on'
        brightness: {above: 34, below: 42}
  - say: Movie's over, living room lights back to normal please
    expect_changes:
      light.floor_lamp:
        state: 'on'
        brightness: {above: 251, below: 259}
      light.living_ceiling:
        state: 'on'
        brightness: {above: 251, below: 259}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Den
  setup:
    light.den: {state: 'on', brightness: 255}
  steps:
  - say: Set the den lamp to 5 percent
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 9, below: 17}
  - wait: 600
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 9, below: 17}
  - say: Return the den to its usual lighting
    expect_changes:
      light.den:
        state: 'on'
        brightness: {above: 251, below: 259}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: From now on we're calling the guest room Grandma's room}
  - say: Turn on the light in Grandma's room
    expect_changes: {light.guest: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {light.basement: 'on'}
  steps:
  - {say: 'When I say the cellar, I mean the basement'}
  - say: Turn off the cellar lights
    expect_changes: {light.basement: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: The den also goes by the library}
  - say: What is the temperature in the library
    expect_words:
    - ['23', twenty-three, twenty three]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Nursery
  steps:
  - {say: Call this room June's room}
  - {wait: 3600}
  - say: Turn on the lights in June's room
    expect_changes: {light.nursery: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {light.floor_lamp: 'on', light.living_ceiling: 'on', light.kitchen: 'on'}
  steps:
  - {say: Add front room as another name for the living room}
  - say: Turn off the front room lights
    expect_changes: {light.floor_lamp: 'off', light.living_ceiling: 'off'}
