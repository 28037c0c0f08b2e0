# Model-written.
category: music
context_room: Kitchen
tests:
  - sentences:
      - Could we get a spot of Nina Simone going
      - Nina Simone, please, play her
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Nina Simone}
  - sentences:
      - Crank out some lead zeppelin
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Led Zeppelin}
  - sentences:
      - Play whatever you've got by Bjork
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Björk}
  - sentences:
      - I'd love to hear the Rumors album
      - Spin Rumours by Fleetwood Mac
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Rumours, media_artist: Fleetwood Mac}
  - sentences:
      - Play Jeff Buckley singing Hallelujah
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Hallelujah, media_artist: Jeff Buckley}
  - sentences:
      - Play the song Lights Out
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Lights Out, media_artist: UFO}
  - sentences:
      - Something bluegrass would be nice, put some on
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Bluegrass}
  - sentences:
      - Get the Sunday roast playlist going
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Sunday Roast}
  - sentences:
      - Radio four extra, please
      - Flip over to Radio 4 Extra
    expect_changes:
      media_player.kitchen: {state: playing, media_title: BBC Radio 4 Extra}
  - sentences:
      - I want Times Radio on in the lounge
      - Send some Times Radio to the lounge hifi
    expect_changes:
      media_player.lounge: {state: playing, media_title: Times Radio}
  - sentences:
      - We could do with a bit of music
    expect_changes:
      media_player.kitchen: playing
  - sentences:
      - Kill the light and play Nina Simone
    expect_changes:
      media_player.kitchen: {state: playing, media_title: Nina Simone}
      light.kitchen: off
  - sentences:
      - Have you got any Sepultura, play that
    expect_words: [nothing, sepultura]
  - sentences:
      - Play Hallelujah as sung by Pentatonix
    expect_words: [nothing]
  - sentences:
      - Get some bluegrass going in the study
    expect_outcome: [refused]
  - sentences:
      - Get Nina Simone playing
    context_room: Hall
    expect_outcome: [question]
    steps:
      - say: The lounge one
        expect_changes:
          media_player.lounge: {state: playing, media_title: Nina Simone}
  - sentences:
      - What's this one called
      - Whose song is this that's on
    setup:
      media_player.kitchen: {state: playing, media_title: Hallelujah, media_artist: Jeff Buckley}
    expect_words: [hallelujah, jeff buckley]
  - sentences:
      - Nina Simone was amazing live
    forbid_words: [playing]
