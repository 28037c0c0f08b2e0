category: timers
context_now: 2026-03-10 16:00+00:00
tests:
  - sentences: ["Time eleven minutes for me", "Can I get an 11-minute timer going"]
    steps: [{wait: 655}, {wait: 10, expect_announcement: [timer]}]
  - sentences: ["I need a timer for 1/2 an hour"]
    steps: [{wait: 1795}, {wait: 10, expect_announcement: [timer]}]
  - sentences: ["Put a timer on for an hour and a quarter", "Timer, one hour fifteen minutes"]
    steps: [{wait: 4495}, {wait: 10, expect_announcement: [timer]}]
  - sentences: ["Start a risotto timer for eighteen minutes", "Set a timer for the risotto, 18 minutes"]
    steps: [{wait: 1075}, {wait: 10, expect_announcement: [risotto]}]
  - steps:
      - say: "Set a crumble timer for 35 minutes"
      - wait: 720
      - {say: "How long has the crumble got to go?", expect_words: ["23"]}
  - steps:
      - say: "Set a noodle timer for four minutes"
      - say: "And a dumpling timer for nine minutes"
      - say: "Scrap the noodle timer"
      - wait: 535
      - {wait: 10, expect_announcement: [dumpling]}
  - steps:
      - say: "Give me a thirteen minute timer"
      - say: "Put another four minutes on the timer"
      - wait: 1015
      - {wait: 10, expect_announcement: [timer]}
  - steps:
      - say: "Start a timer for fourteen minutes"
      - wait: 240
      - say: "Pause that timer for now"
      - wait: 1800
      - say: "OK, resume my timer now"
      - wait: 595
      - {wait: 10, expect_announcement: [timer]}
  - steps:
      - say: "Set a custard timer for six minutes"
      - say: "Set a gravy timer for seven minutes"
      - say: "Cancel every one of my timers"
      - wait: 900
  - steps:
      - {say: "I'm going to need a timer", expect_outcome: question}
      - say: "Make it seventeen minutes"
      - wait: 1015
      - {wait: 10, expect_announcement: [timer]}
  - steps:
      - say: "Count down eighty seconds"
      - {wait: 81, expect_announcement: [timer]}
      - say: "All right, all right, stop the timer"
      - wait: 300
