# Model-written, and held back: do not train or tune on it.
# Kitchen help. Cups are US cups.
category: kitchen
tests:
- sentences: [What's seventeen times twenty-three]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['391']
- sentences: [Split 174 dollars six ways for me]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['29', twenty-nine, twenty nine]
- sentences: [How much is an 18 percent tip on 85 dollars]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['15.3', '15.30', '15', fifteen]
- sentences: ['It''s 60 dollars with 35 percent off, what does that come to']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['39', thirty-nine, thirty nine]
- sentences: [What's half of three quarters]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['0.375', '0.38', 3/8, three eighths, three-eighths, 3 eighths, ⅜]
- sentences: [How many tablespoons make a quarter cup]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['4', four]
- sentences: ['The recipe says 220 Celsius, what is that in Fahrenheit']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['428', '425', '430']
- sentences: [Two and a half pounds is how many grams]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['1134', '1,134', '1130', '1,130', '1100', '1,100', '1135', '1,135', '1133.98', '1,133.98']
- sentences: [How many milliliters are there in two cups]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['473', '470', '475', '480', '473.2', '473.18']
- sentences: [Convert ten kilometers into miles please]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['6.2', '6.21', '6.214', '6', six]
- sentences: [Theo needs to know how to spell rhythm]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - [R H Y T H M, R-H-Y-T-H-M, 'R, H, Y, T, H, M', R. H. Y. T. H. M, R - H - Y - T - H - M]
- sentences: [Can you spell out zucchini for me]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - [Z U C C H I N I, Z-U-C-C-H-I-N-I, 'Z, U, C, C, H, I, N, I', Z. U. C. C. H. I. N. I, Z - U - C - C - H - I -
      N - I]
- sentences: [How many more days to the Fourth of July]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['82', eighty-two, eighty two]
- sentences: [What day of the week does June 19th land on]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words: [Saturday]
- sentences: [What's the date six weeks from today]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - May
  - ['25', 25th, twenty-fifth, twenty fifth]
- sentences: [When does the sun go down tonight]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['7:51', '19:51', seven fifty-one, '7:52', '19:52', seven fifty-two, '7:53', '19:53', seven fifty-three, '7:54',
    '19:54', seven fifty-four, '7:55', '19:55', seven fifty-five, '7:56', '19:56', seven fifty-six, '7:57', '19:57',
    seven fifty-seven]
- sentences: [What time will the sun be up tomorrow]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['6:23', '06:23', six twenty-three, '6:24', '06:24', six twenty-four, '6:25', '06:25', six twenty-five, '6:26',
    '06:26', six twenty-six, '6:27', '06:27', six twenty-seven, '6:28', '06:28', six twenty-eight, '6:29', '06:29',
    six twenty-nine]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - {say: Start a stopwatch for me}
  - {wait: 420}
  - say: What's the stopwatch up to now
    expect_words:
    - ['7', seven, '7:00']
- sentences: [Toss a coin to see who does the dishes]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - [heads, tails]
- sentences: ['We lost the die, can you roll one for us']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - ['1', one, '2', two, '3', three, '4', four, '5', five, '6', six]
  forbid_words: [sorry, can't, cannot]
