category: properties
tests:
  - sentences: ["Turn off the child lock on the washing machine", "Disable the washing machine's child lock"]
    expect_changes: {switch.child_lock: off}
  - sentences: ["Lock all the doors in the flat"]
    setup: {switch.child_lock: off}
  - sentences: ["Set the bass on the Sonos to 4"]
    expect_changes: {number.bass: 4}
  - sentences: ["Set the motion sensor's sensitivity to high"]
    expect_changes: {select.sensitivity: high}
  - sentences: ["Turn on oscillation on the tower fan"]
    expect_changes: {fan.tower: {oscillating: true}}
  - {sentences: ["What's the filter life on the air purifier?"], expect_words: ["63"]}
  - {sentences: ["What's the PM2.5 reading in the living room?"], expect_words: ["11"]}
  - {sentences: ["How much battery has the motion sensor got left?"], expect_words: ["37"]}
  - {sentences: ["How much energy has socket three used?"], expect_words: ["4.2"]}
  - {sentences: ["Is there anybody in the studio?"], expect_words: ["yes"]}
  - {sentences: ["Is anything leaking in the utility room?"], expect_words: [["no", dry]], forbid_words: ["yes"]}
