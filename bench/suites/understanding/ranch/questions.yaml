category: questions
tests:
  - {sentences: ["How hot is it out in the garage?"], expect_words: ["86"]}
  - {sentences: ["What's the AC set at?"], expect_words: ["75"]}
  - {sentences: ["Did I leave the garage door open?"], expect_words: [["no", closed]], forbid_words: ["yes"]}
  - {sentences: ["Are both of the doors locked?"], expect_words: ["yes"]}
  - {sentences: ["Which doors aren't locked?"], setup: {lock.side: unlocked}, expect_words: [side], forbid_words: [front]}
  - {sentences: ["Are the back sprinklers running?"], expect_words: ["yes"]}
  - {sentences: ["What channel is the family room TV on?"], expect_words: ["7"]}
  - {sentences: ["What's the Roborock up to?"], expect_words: [[docked, dock]]}
  - sentences: ["If the garage is hotter than 80, open the office blinds"]
    expect_changes: {cover.office: {state: open, current_position: 100}}
