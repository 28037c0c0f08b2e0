category: appliances
tests:
  - sentences: ["Set the washing machine going", "Kick off the washer"]
    expect_changes: {appliance.washer: running}
  - sentences: ["Put the washing machine on the wool programme", "Change the washing machine's mode to wool"]
    expect_changes: {appliance.washer: {mode: wool}}
  - sentences: ["Pause the dishwasher, I forgot a mug"]
    expect_changes: {appliance.dishwasher: paused}
  - sentences: ["Put the oven up to 220", "Oven to two hundred and twenty degrees"]
    expect_changes: {appliance.oven: {temperature: 220}}
  - sentences: ["Turn the oven down by 20 degrees"]
    expect_changes: {appliance.oven: {temperature: 140}}
  - {sentences: ["Set the oven to 400 degrees Celsius"], expect_outcome: refused, expect_words: ["250"]}
  - {sentences: ["Set the dishwasher to the sterilise programme"], expect_words: [eco]}
  - {sentences: ["Has the dishwasher finished yet?"], expect_words: [["no", running]], forbid_words: ["yes"]}
  - {sentences: ["How long has the dishwasher got left?"], expect_words: ["42"]}
  - {sentences: ["Which programme is the washing machine on?"], expect_words: [cotton]}
  - sentences: ["Get the humidifier running"]
    expect_changes: {humidifier.bedroom: on}
  - sentences: ["Set the humidifier to 55 percent"]
    setup: {humidifier.bedroom: on}
    expect_changes: {humidifier.bedroom: {humidity: 55}}
  - sentences: ["Put the air purifier into sleep mode"]
    expect_changes: {fan.purifier: {preset_mode: sleep}}
  - sentences: ["The purifier can go off"]
    expect_changes: {fan.purifier: off}
