# Model-written, blind to the code. Schedules as people keep them.
category: schedules
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - steps:
      - say: Starting tonight, remind me every second Tuesday at eight p.m. to put the blue bin out
      - wait: 10790
      - {wait: 15, expect_announcement: [bin]}
      - say: Okay, you can stop now
      - wait: 1209500
      - {wait: 120, expect_announcement: [bin]}
  - steps:
      - say: Remind me fortnightly on a Wednesday at ten in the morning to pay the window cleaner
      - wait: 61190
      - {wait: 15, expect_announcement: [window cleaner]}
      - say: Okay, you can stop now
      - wait: 1209500
      - {wait: 120, expect_announcement: [window cleaner]}
  - steps:
      - say: First Saturday of every month at nine a.m., remind me about the farmers market
      - wait: 2131190
      - {wait: 15, expect_announcement: [market]}
  - steps:
      - say: Remind me to read the meter on the last Friday of the month at six p.m.
      - wait: 1472390
      - {wait: 15, expect_announcement: [meter]}
  - steps:
      - say: On the fifteenth of each month at eight in the morning remind me to do Bramble's flea treatment
      - wait: 399590
      - {wait: 15, expect_announcement: [flea]}
  - steps:
      - say: Towel rail on at six in the morning every day bar Wednesday
      - wait: 133190
      - {wait: 15, expect_changes: {switch.towel_rail: on}}
  - context_now: "2026-11-13T17:00:00+00:00"
    setup: {light.fergus: on}
    steps:
      - say: On school nights Fergus's light goes off at half eight
      - wait: 185390
      - {wait: 15, expect_changes: {light.fergus: off}}
  - steps:
      - say: Mondays and Thursdays at eight in the morning, remind Fergus to take his gym kit
      - wait: 140390
      - {wait: 15, expect_announcement: [gym]}
  - steps:
      - say: Remind me every three days at seven p.m. to feed the sourdough, starting today
      - wait: 7190
      - {wait: 15, expect_announcement: [sourdough]}
      - say: Okay, you can stop now
      - wait: 259100
      - {wait: 120, expect_announcement: [sourdough]}
  - context_now: "2026-11-10T23:00:00+00:00"
    steps:
      - say: On weekdays I want the heating at twenty-one from half six in the morning and down to fifteen at half eight
      - wait: 26990
      - {wait: 15, expect_changes: {climate.heating: {temperature: 21}}}
      - {wait: 7200, expect_changes: {climate.heating: {temperature: 15}}}
  - steps:
      - say: Set the heating to twenty at seven every morning
      - say: Drop the heating to fourteen at eleven every night
      - say: Run me through the heating times
        expect_words: [["20", twenty], ["14", fourteen], ["7", "7:00", "07:00", seven], ["11", "11:00", "23:00", eleven]]
  - steps:
      - say: Set the heating to twenty at seven every morning
      - say: Make the morning heating twenty-two instead
      - wait: 50390
      - {wait: 15, expect_changes: {climate.heating: {temperature: 22}}}
  - context_now: "2026-11-13T17:00:00+00:00"
    steps:
      - say: Set the heating to twenty at seven every morning
      - say: At the weekend the heating needn't come on till nine
      - wait: 57590
      - {wait: 15, expect_changes: {climate.heating: {temperature: 20}}}
  - context_now: "2026-11-10T12:00:00+00:00"
    steps:
      - say: Fairy lights on half an hour before sunset every day
      - wait: 12600
      - {wait: 1500, expect_changes: {switch.fairy: on}}
  - steps:
      - say: Every morning at half seven tell us what's on the calendar
      - wait: 52190
      - {wait: 15, expect_announcement: [shinty]}
  - steps:
      - say: Every night at seven make the living room cosy
      - wait: 7190
      - wait: 15
        expect_changes: {light.standard: on}
        ignore_changes:
          light.standard: [brightness, color_mode]
          light.big: [state, brightness, color_mode]
