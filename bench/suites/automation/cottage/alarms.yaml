category: alarms
context_now: 2026-03-10 22:00+00:00
tests:
  - sentences: ["Get me up at ten to seven tomorrow", "I need an alarm for 6:50 in the morning"]
    steps:
      - wait: "08:49:00"
      - {wait: 65, expect_announcement: true}
      - say: "OK, I'm awake, stop the alarm"
      - wait: "24:10:00"
  - sentences: ["Wake me at 6:20 every workday"]
    steps:
      - wait: "08:19:00"
      - {wait: 65, expect_announcement: true}
      - say: "OK, I'm awake, stop the alarm"
      - wait: "23:58:00"
      - {wait: 125, expect_announcement: true}
  - sentences: ["Set an alarm for 8:40 on Saturday morning"]
    steps:
      - wait: "82:39:00"
      - {wait: 65, expect_announcement: true}
  - steps:
      - say: "Alarm for 5:35 a.m., please"
      - {wait: "07:35:05", expect_announcement: true}
      - say: "Ugh, snooze it for twelve minutes"
      - wait: 710
      - {wait: 20, expect_announcement: true}
  - steps:
      - say: "Put an alarm on for 7:25 tomorrow morning"
      - {say: "What time did I set my alarm for?", expect_words: ["7:25"]}
      - say: "I don't need that alarm after all, cancel it"
      - wait: "12:00:00"
  - sentences: ["Remind me in forty minutes to let the dog in", "In 40 minutes, remind me that the dog needs letting in"]
    steps: [{wait: 2390}, {wait: 20, expect_announcement: [dog]}]
  - sentences: ["Tomorrow at 9 am remind me to ring the chimney sweep", "Don't let me forget to ring the chimney sweep at nine tomorrow morning"]
    steps: [{wait: "10:59:00"}, {wait: 65, expect_announcement: [chimney sweep]}]
  - sentences: ["Every Thursday at 7 pm, remind me to put the recycling out"]
    steps:
      - wait: "44:59:00"
      - {wait: 65, expect_announcement: [recycling]}
      - say: "OK, you can stop now, thanks"
      - wait: "167:58:00"
      - {wait: 125, expect_announcement: [recycling]}
  - steps:
      - say: "Remind me at 11 pm to feed the sourdough"
      - {say: "What reminders have I got coming up?", expect_words: [sourdough]}
      - say: "Delete the reminder about the sourdough"
      - wait: "02:00:00"
