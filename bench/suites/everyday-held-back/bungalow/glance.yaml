# Model-written, and held back: do not train or tune on it.
# The house at a glance.
category: glance
tests:
- sentences: [Where's the chilliest spot in the house right now]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [basement]
- sentences: [Which of the rooms is warmest at the moment]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [den]
- sentences: [What room has the lowest temperature]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {sensor.bedroom_temperature: 11}
  expect_words: [bedroom]
- sentences: [Where in the house is it dampest]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [basement]
- sentences: [Which room has the driest air]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [den]
- sentences: ['Whose battery is closest to dying, of all the sensors']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [nursery]
- sentences: [Is it warmer in the nursery or the bedroom]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - [nursery]
  - [warmer, warmest, higher, colder, cooler, '20', twenty]
- sentences: ['We''re heading out, is the house all closed up']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {binary_sensor.den_window: 'on'}
  expect_words: [den, window]
- sentences: [Did we leave any doors or windows open]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {binary_sensor.shed_door: 'on', binary_sensor.nursery_window: 'on'}
  expect_words: [shed, nursery]
- sentences: [Are we all buttoned up for the night]
  context_now: '2027-04-13T22:15:00-07:00'
  context_room: Kitchen
  setup:
    cover.garage: {state: open, current_position: 100}
  expect_words: [garage]
- sentences: [Are all the doors and windows closed]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['yes', all, everything, nothing, none, every]
  forbid_words: [sorry]
- sentences: [Check that everything is closed and locked]
  context_now: '2027-04-13T22:15:00-07:00'
  context_room: Kitchen
  setup: {lock.front: unlocked}
  expect_words:
  - [front]
  - [unlocked, not locked, isn't locked]
- sentences: [Have any of the gadgets dropped off the network]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {switch.fountain: unavailable}
  expect_words: [fountain]
- sentences: [Which devices aren't responding right now]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {light.porch: unavailable, switch.grow: unavailable}
  expect_words: [porch, seedling]
- sentences: [Is every device still connected]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['yes', all, everything, nothing, none, every, no devices]
  forbid_words: [sorry]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Turn on the porch light every day at 8:15 pm'}
  - {wait: 600}
  - say: What's the porch light set up to do
    expect_words:
    - ['8:15', '20:15', eight fifteen]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Turn on the coffee maker at 6:40 am every day'}
  - {wait: 600}
  - say: When is the coffee maker due to come on next
    expect_words:
    - ['6:40', '06:40', six forty]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Turn on the porch light at 8 pm}
  - {say: Remind me to take out the compost at 9 pm}
  - {wait: 600}
  - say: What have you got lined up for this evening
    expect_words: [porch, compost]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Turn on the fountain at 5 pm}
  - {wait: 600}
  - say: Is there anything scheduled for the bedroom fan
    expect_words:
    - ['no', not, nobody, nothing, never, none, hasn't, haven't, wasn't, didn't, isn't]
    forbid_words: [sorry, fountain]
- context_now: '2027-04-13T19:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Turn on the dehumidifier at 11 pm}
  - {wait: 600}
  - say: Is anything going to turn itself on later tonight
    expect_words: [dehumidifier]
