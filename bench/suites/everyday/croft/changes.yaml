# Model-written, blind to the code. Changing what is there.
category: changes
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - steps:
      - say: Timer for the tatties, twenty minutes
      - wait: 600
      - say: The tatties are still hard, give them another five minutes
      - wait: 890
      - {wait: 15, expect_announcement: [tatties]}
  - steps:
      - say: Set a timer for twelve minutes
      - say: No hang on, make that nine
      - wait: 530
      - {wait: 15, expect_announcement: true}
      - say: Okay, you can stop now
      - wait: 300
  - steps:
      - say: Set a scones timer for fifteen minutes
      - say: Set a soup timer for forty minutes
      - say: Knock three minutes off the scones
      - wait: 710
      - {wait: 15, expect_announcement: [scones]}
  - steps:
      - say: Set a chanter practice timer for twenty minutes
      - wait: 420
      - say: He's been mucking about, start the chanter timer again from the top
      - wait: 1190
      - {wait: 15, expect_announcement: [chanter]}
  - steps:
      - say: Half an hour timer for homework please
      - wait: 600
      - say: Pause the homework timer while she has her tea
      - wait: 1800
      - say: Right, carry on with the homework timer
      - wait: 1190
      - {wait: 15, expect_announcement: [homework]}
  - steps:
      - say: Set a timer for twelve minutes
      - say: Call that one the rice
      - wait: 710
      - {wait: 15, expect_announcement: [rice]}
  - steps:
      - say: Set a timer for twelve minutes
      - say: Stick ten minutes on that
      - say: Oops, no, undo what you just did
      - wait: 710
      - {wait: 15, expect_announcement: true}
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - say: Wake me at half six tomorrow morning
      - say: Och, make it quarter to seven
      - wait: 31490
      - {wait: 15, expect_announcement: true}
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - say: Set an alarm for seven every weekday morning
      - say: It's an in-service day tomorrow so skip the alarm
      - wait: 118790
      - {wait: 15, expect_announcement: true}
  - context_now: "2026-11-13T22:00:00+00:00"
    steps:
      - say: Alarm for seven a.m. every day
      - say: Not on Saturdays and Sundays though
      - wait: 205190
      - {wait: 15, expect_announcement: true}
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - say: Set an alarm for seven every weekday morning
      - say: The roads will be icy, bring my alarm forward twenty minutes
      - wait: 31190
      - {wait: 15, expect_announcement: true}
  - context_now: "2026-11-10T22:00:00+00:00"
    steps:
      - say: Set an alarm for seven every weekday morning
      - say: Put my alarm on hold until Friday
      - wait: 205190
      - {wait: 15, expect_announcement: true}
  - steps:
      - say: Remind me at six to phone Granny
      - say: What time have we got just now
      - say: Shift the Granny reminder to half seven tonight
      - wait: 8990
      - {wait: 15, expect_announcement: [granny]}
  - steps:
      - say: Remind me tomorrow at nine in the morning to order heating oil
      - say: Actually can you do that on Thursday instead
      - wait: 143990
      - {wait: 15, expect_announcement: [oil]}
  - steps:
      - say: Remind me at six to phone Granny
      - say: Change that reminder to say phone Auntie Sheena
      - wait: 3590
      - {wait: 15, expect_announcement: [sheena]}
  - steps:
      - say: Remind me at six to phone Granny
      - say: Push it back an hour
      - wait: 7190
      - {wait: 15, expect_announcement: [granny]}
  - steps:
      - say: Put mince on the shopping list
        expect_changes: {todo.shopping: {state: 1, open_items: [mince]}}
      - say: Sorry, not mince, stewing steak
        expect_changes: {todo.shopping: {state: 1, open_items: [stewing steak]}}
  - steps:
      - say: Add rolls to the shopping list
        expect_changes: {todo.shopping: {state: 1, open_items: [rolls]}}
      - say: Swap the rolls on the shopping list for oatcakes
        expect_changes: {todo.shopping: {state: 1, open_items: [oatcakes]}}
  - context_now: "2026-11-10T12:00:00+00:00"
    steps:
      - say: When the back door opens put the porch light on
      - say: There's no point in daylight, only do that when it's dark out
      - set: {binary_sensor.back_door: on}
      - set: {binary_sensor.back_door: off}
      - wait: 28800
      - set: {binary_sensor.back_door: on}
        expect_changes: {light.porch: on}
  - steps:
      - say: When the back door opens put the porch light on
      - say: And have it do the utility light as well
      - set: {binary_sensor.back_door: on}
        expect_changes: {light.porch: on, light.utility: on}
  - steps:
      - say: Switch the electric blanket on at ten every night
      - say: Can the blanket come on at half nine from now on instead
      - wait: 16190
      - {wait: 15, expect_changes: {switch.blanket: on}}
  - steps:
      - say: Switch the electric blanket on at ten every night
      - say: We're at my mum's tonight so don't bother with the blanket, just for tonight
      - wait: 104390
      - {wait: 15, expect_changes: {switch.blanket: on}}
  - steps:
      - say: Whenever there's movement in the hall, turn the hall light on
      - say: Pause the hall light rule, the dog keeps setting it off
      - set: {binary_sensor.hall_motion: on}
      - set: {binary_sensor.hall_motion: off}
      - say: You can start the hall light rule up again
      - set: {binary_sensor.hall_motion: on}
        expect_changes: {light.hall: on}
  - steps:
      - say: When I say coorie in, put the standard lamp on
      - say: Add the fairy lights to coorie in
      - say: Coorie in
        expect_changes: {light.standard: on, switch.fairy: on}
  - steps:
      - say: When I say walkies, turn on the porch light and the hall light
      - say: Take the hall light out of walkies
      - say: Walkies
        expect_changes: {light.porch: on}
