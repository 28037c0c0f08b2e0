# Model-written, and held back: do not train or tune on it.
# Music and radio.
category: music
tests:
- sentences: [Put on some Patsy Cline for Grandma]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Patsy Cline}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [I'm in the mood for Esperanza Spalding]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Esperanza Spalding}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Play something by Slater Kinney]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Sleater-Kinney}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Let's hear some Leonard Skinnerd]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Lynyrd Skynyrd}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Play the album Rumors by Fleetwood Mac]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Rumours, media_artist: Fleetwood Mac}
- sentences: ['Could you put on that Johnny Cash record, At Folsom Prison']
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: At Folsom Prison, media_artist: Johnny Cash}
- sentences: [Play Court and Spark in the den]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.den: {state: playing, media_title: Court and Spark, media_artist: Joni Mitchell}
- sentences: [June wants to hear Baby Beluga]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Baby Beluga, media_artist: Raffi}
- sentences: [Play Jeff Buckley's version of Hallelujah]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Hallelujah, media_artist: Jeff Buckley}
- sentences: [Find the song Walking After Midnight and play it]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Walkin' After Midnight, media_artist: Patsy Cline}
- sentences: [Play Ring of Fire in here]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Den
  expect_changes:
    media_player.den: {state: playing, media_title: Ring of Fire, media_artist: Johnny Cash}
- sentences: [How about a little bluegrass while I cook]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Bluegrass}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Get some classical music going on the den speaker]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.den: {state: playing, media_title: Classical}
  ignore_changes:
    media_player.den: [media_artist]
- sentences: [Start our Pancake Saturday playlist]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Pancake Saturday}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Put the playlist called quiet time on]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: Quiet Time}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [Tune the radio to OPB]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_changes:
    media_player.kitchen: {state: playing, media_title: OPB}
  ignore_changes:
    media_player.kitchen: [media_artist]
- sentences: [I want to listen to the Cascade Oldies station]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Den
  expect_changes:
    media_player.den: {state: playing, media_title: Cascade Oldies}
  ignore_changes:
    media_player.den: [media_artist]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - say: Play the song Landslide
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Landslide, media_artist: Fleetwood Mac}
  - wait: 30
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Landslide, media_artist: Fleetwood Mac}
  - say: Who is this singing right now
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Landslide, media_artist: Fleetwood Mac}
    expect_words: [Fleetwood]
- context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  steps:
  - say: Play some jazz music
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Jazz}
    ignore_changes:
      media_player.kitchen: [media_artist]
  - wait: 60
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Jazz}
    ignore_changes:
      media_player.kitchen: [media_artist]
  - say: Enough of that, switch to Joni Mitchell
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Joni Mitchell}
    ignore_changes:
      media_player.kitchen: [media_artist]
- sentences: [Play me something by Metallica]
  context_now: '2027-04-13T15:00:00-07:00'
  context_room: Kitchen
  expect_words:
  - [sorry, 'no', not, nothing, couldn't, can't, cannot, don't, didn't, isn't, doesn't]
