# Model-written, and held back: do not train or tune on it.
# Amending timers, alarms, reminders, list items, rules and taught phrases.
category: change
tests:
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set a rice timer for 15 minutes}
  - {wait: 60}
  - {say: Give the rice another four minutes}
  - {wait: 1070}
  - {wait: 15, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set a timer for 20 minutes}
  - {say: 'No wait, that should be twelve minutes'}
  - {wait: 710}
  - {wait: 15, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set a tea timer for 5 minutes}
  - {wait: 180}
  - {say: Start the tea timer over from the top}
  - {wait: 290}
  - {wait: 15, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set a homework timer for 30 minutes}
  - {wait: 600}
  - {say: 'Hold the homework timer, he''s getting a snack'}
  - {wait: 1800}
  - {say: Resume the homework timer}
  - {wait: 1190}
  - {wait: 15, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set a salmon timer for 18 minutes}
  - {say: Set a potato timer for 40 minutes}
  - {say: Knock three minutes off the salmon}
  - {wait: 890}
  - wait: 15
    expect_announcement: [salmon]
- context_now: '2027-04-13T21:30:00-07:00'
  context_room: Bedroom
  steps:
  - {say: 'Set an alarm for 6:30 am'}
  - {say: Push my alarm back by twenty minutes}
  - {wait: 33540}
  - {wait: 65, expect_announcement: true}
- context_now: '2027-04-13T20:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Set an alarm for 7 am every weekday}
  - {say: 'Theo has no school tomorrow, so skip the alarm just that once'}
  - {wait: 125940}
  - {wait: 65, expect_announcement: true}
- context_now: '2027-04-16T21:00:00-07:00'
  context_room: Bedroom
  steps:
  - {say: Set an alarm for 6 am every day}
  - {say: I don't want that going off on Saturdays or Sundays}
  - {wait: 205140}
  - {wait: 65, expect_announcement: true}
- context_now: '2027-04-13T22:00:00-07:00'
  context_room: Bedroom
  steps:
  - {say: Set an alarm for 6 am}
  - {say: Change the alarm to 8 am}
  - {say: 'Oh never mind, undo that'}
  - {wait: 28740}
  - {wait: 65, expect_announcement: true}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Remind me to call the pharmacy at 4 pm}
  - {wait: 600}
  - {say: Can you move the pharmacy reminder to quarter past five}
  - {wait: 7440}
  - wait: 65
    expect_announcement: [pharmacy]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Remind me to water the tomatoes at 6 pm}
  - {say: 'Let''s do that tomorrow instead, same time'}
  - {wait: 97140}
  - wait: 65
    expect_announcement: [tomatoes]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Remind me at 5 pm to thaw the chicken}
  - {say: Change that reminder to say thaw the pork chops}
  - {wait: 7140}
  - wait: 65
    expect_announcement: [pork]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - say: Add whole milk to the shopping list
    expect_changes:
      todo.shopping:
        state: 1
        open_items: [whole milk]
  - say: Sorry, I meant oat milk
    expect_changes:
      todo.shopping:
        state: 1
        open_items: [oat milk]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - say: Add apples to the shopping list
    expect_changes:
      todo.shopping:
        state: 1
        open_items: [apples]
  - say: Add rice to the shopping list
    expect_changes:
      todo.shopping:
        state: 2
        open_items: [apples, rice]
  - say: On the shopping list, swap the rice for quinoa
    expect_changes:
      todo.shopping:
        state: 2
        open_items: [apples, quinoa]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'When the back door opens, turn on the porch light'}
  - {say: But don't bother unless the sun has gone down}
  - set: {binary_sensor.back_door: 'on'}
  - set: {binary_sensor.back_door: 'off'}
  - {wait: 25200}
  - set: {binary_sensor.back_door: 'on'}
    expect_changes: {light.porch: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'When the shed door opens, turn on the porch light'}
  - {say: Have it start the fountain as well}
  - set: {binary_sensor.shed_door: 'on'}
    expect_changes: {light.porch: 'on', switch.fountain: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'Turn on the coffee maker every day at 6:30 am'}
  - {wait: 900}
  - {say: From now on the coffee maker should come on at six fifteen instead}
  - {wait: 53940}
  - wait: 90
    expect_changes: {switch.coffee: 'on'}
  - set: {switch.coffee: 'off'}
    expect_changes: {switch.coffee: 'off'}
  - wait: 1470
    expect_changes: {switch.coffee: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: 'When there is motion in the hallway, turn on the hallway light'}
  - {say: Put the hallway motion rule on hold for a while}
  - set: {binary_sensor.hall_motion: 'on'}
  - set: {binary_sensor.hall_motion: 'off'}
  - {say: Resume the hallway motion rule}
  - {wait: 120}
  - set: {binary_sensor.hall_motion: 'on'}
    expect_changes: {light.hall: 'on'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  setup: {light.hall: 'on'}
  steps:
  - {say: 'When I say story time, turn on the nursery lamp'}
  - {say: Story time should also shut off the hallway light}
  - say: Okay, it's story time
    expect_changes: {light.nursery: 'on', light.hall: 'off'}
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Turn on the porch light every day at 8 pm}
  - {say: 'Leave out tonight for the porch light, just this one time'}
  - {wait: 104340}
  - wait: 90
    expect_changes: {light.porch: 'on'}
