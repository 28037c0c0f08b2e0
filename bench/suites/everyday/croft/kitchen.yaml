# Model-written, blind to the code. Kitchen help.
category: kitchen
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - sentences: ["What's seven eights"]
    expect_words: [["56", fifty-six]]
  - sentences: [Split eighty-seven pounds between six of us]
    expect_words: [["14.5", "14.50", "£14.50"]]
  - sentences: ["What's sixty quid with fifteen percent off"]
    expect_words: [["51", "£51", fifty-one]]
  - sentences: [I need one and a half times 340 grams]
    expect_words: [["510"]]
  - sentences: ["Isla got 42 out of 60, what's that as a percentage"]
    expect_words: [["70", "70%", seventy]]
  - sentences: ["Granny's recipe says eight ounces of flour, what's that in grams"]
    expect_words: [["227", "226.8", "226.80", "225"]]
  - sentences: ["What's 350 Fahrenheit in our money"]
    expect_words: [["177", "176.7", "176.67", "175", "180"]]
  - sentences: [How many mils in a pint]
    expect_words: [["568", "568.3", "568.26"]]
  - sentences: [Eleven stone in kilos]
    expect_words: [["69.9", "69.85", "70"]]
  - sentences: ["Ben Lawers is 1214 metres, how many feet is that"]
    expect_words: [["3983", "3,983", "3982.9", "3,982.9", "3982.94", "3,982.94", "3980", "3,980"]]
  - sentences: [How d'you spell necessary]
    expect_response: ["N, E, C, E, S, S, A, R, Y", "N-E-C-E-S-S-A-R-Y", "N E C E S S A R Y", "N. E. C. E. S. S. A. R. Y"]
  - sentences: [How many sleeps till Christmas]
    expect_words: [["45", forty-five]]
  - sentences: [How long is it till Hogmanay]
    expect_words: [["51", fifty-one, "7 weeks", seven weeks]]
  - sentences: [What day does the twenty-fifth of January fall on]
    expect_words: [Monday]
  - sentences: ["What's the date three weeks today"]
    expect_words: [December, ["1", 1st, first]]
  - sentences: [How many days until the school ceilidh]
    expect_words: [["17", seventeen]]
  - sentences: [When does the sun come up tomorrow]
    expect_response: ["7:43", "7:44", "7:45", "7:46", "7:47", "7:48", "7:49"]
  - sentences: ["I need to get the dog out, what time's sunset"]
    context_now: "2026-11-10T13:00:00+00:00"
    expect_response: ["4:11", "4:12", "4:13", "4:14", "4:15", "4:16", "4:17", "16:11", "16:12", "16:13", "16:14", "16:15", "16:16", "16:17"]
  - steps:
      - say: Start the stopwatch, Fergus is running round the house
      - wait: 47
      - say: Stop the stopwatch
        expect_words: [["47", forty-seven]]
  - steps:
      - say: Get a stopwatch going
      - wait: 360
      - say: "What's the stopwatch at"
        expect_words: [["6", six]]
  - sentences: [Heads or tails for who does the dishes]
    expect_words: [[heads, tails]]
  - sentences: ["We've lost the dice, roll one for us"]
    expect_words: [["1", "2", "3", "4", "5", "6", one, two, three, four, five, six]]
    forbid_words: [sorry]
