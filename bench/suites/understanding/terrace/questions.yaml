category: questions
context_now: 2026-03-10 16:25+00:00
tests:
  - {sentences: ["Is that landing lamp still on?", "Did I leave the landing lamp on?"], expect_words: ["yes"]}
  - {sentences: ["Is the towel rail switched on?"], expect_words: ["no"]}
  - {sentences: ["Have I locked the front door?"], expect_words: ["yes"]}
  - {sentences: ["Is the back door shut?"], expect_words: [["no", open]], forbid_words: ["yes"]}
  - {sentences: ["How warm is the nursery?", "What's the temperature like in the nursery"], expect_words: ["20.5"]}
  - {sentences: ["How cold is it in the shed?"], setup: {sensor.shed: -0.5}, expect_words: [["-0.5", minus 0.5]]}
  - {sentences: ["What have we got the heating set to?"], expect_words: ["19"]}
  - {sentences: ["How humid is the bathroom right now?"], expect_words: ["78"]}
  - {sentences: ["How bright is the lounge pendant?"], expect_words: ["80"]}
  - {sentences: ["What volume is the telly on?"], expect_words: ["30"]}
  - {sentences: ["Which lounge lights are on?"], expect_words: [pendant, arc], forbid_words: [alcove]}
  - {sentences: ["Which windows have been left open?"], expect_words: [bathroom], forbid_words: [nursery]}
  - {sentences: ["How many lights are on downstairs?"], expect_words: [["3", three]]}
  - {sentences: ["Are any of the upstairs lights on?"], expect_words: [["yes", landing]]}
  - {sentences: ["Are all of the windows shut?"], expect_words: [["no", bathroom]], forbid_words: ["yes"]}
  - {sentences: ["Is the shed colder than five degrees?"], expect_words: [["yes", "3"]]}
  - {sentences: ["What can the arc lamp do?"], expect_words: [[color, colour, colors, colours]]}
  - {sentences: ["Have you got the time on you?"], expect_words: [["4:25", "16:25"]]}
  - {sentences: ["Remind me, what's today's date?"], expect_words: [March, ["10", 10th, tenth]]}
  - {sentences: ["What sort of things are you able to do?"], expect_outcome: answered}
  - sentences: ["Is the nursery window closed?"]
    setup: {binary_sensor.nursery_window: unknown}
    expect_outcome: answered
    forbid_words: ["yes"]
  - sentences: ["Are all the windows closed upstairs?"]
    setup: {binary_sensor.nursery_window: unknown, binary_sensor.bathroom_window: off}
    expect_words: [nursery]
    forbid_words: ["yes"]
