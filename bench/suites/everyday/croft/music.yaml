# Model-written, blind to the code. Music and radio.
category: music
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - sentences: ["Stick on a bit of Runrig"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Runrig}
  - sentences: ["Can we have some Churches"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Chvrches}
  - sentences: ["Play Louis Capaldi"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Lewis Capaldi}
  - sentences: ["Put on the album Rain Town"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Raintown, media_artist: Deacon Blue}
  - sentences: ["Play Rumors by Fleetwood Mac"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Rumours, media_artist: Fleetwood Mac}
  - sentences: ["Play Caledonia, the Paolo Nutini one"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Caledonia, media_artist: Paolo Nutini}
  - sentences: ["I want to hear Sunshine on Leaf"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Sunshine on Leith, media_artist: The Proclaimers}
  - sentences: ["I'm in the mood for some folk"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Folk}
  - sentences: ["Right you two, tidy up time playlist on"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Tidy Up Time}
  - sentences: ["Get Radio Scotland on for the football"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: BBC Radio Scotland}
  - sentences: ["Radio two please"]
    expect_changes:
      media_player.kitchen: {state: playing, media_title: BBC Radio 2}
  - steps:
      - say: Play Dignity
        expect_changes:
          media_player.kitchen: {state: playing, media_title: Dignity, media_artist: Deacon Blue}
      - say: Who sings this
        expect_words: [Deacon Blue]
      - say: Pause the music a wee minute
        expect_changes:
          media_player.kitchen: {state: paused, media_title: Dignity, media_artist: Deacon Blue}
  - steps:
      - say: Put Heartland FM on at seven tomorrow morning
      - wait: 50390
      - wait: 15
        expect_changes: {media_player.kitchen: {state: playing, media_title: Heartland FM}}
  - sentences: [Play some Taylor Swift]
    expect_words: [["no", "not", "nothing", "can't", "couldn't", "cannot", "don't", "sorry"]]
