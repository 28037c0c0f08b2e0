category: media
tests:
  - sentences: ["Skip this one, I hate it", "Next track on the Sonos"]
    expect_changes: {media_player.sonos: {media_track: 6}}
  - sentences: ["Go back a track on the Sonos"]
    expect_changes: {media_player.sonos: {media_track: 4}}
  - sentences: ["Pause whatever's playing", "Hold the music a moment"]
    expect_changes: {media_player.sonos: paused}
  - sentences: ["Carry on with the music"]
    context_room: Bedroom
    setup: {media_player.sonos: paused}
    expect_changes: {media_player.homepod: playing}
  - sentences: ["Bring the music down a little", "The music's a bit loud"]
    expect_changes: {media_player.sonos: {volume_level: {above: 0.2, below: 0.5}}}
  - sentences: ["Volume to sixty five percent"]
    context_device: sonos
    setup: {media_player.homepod: playing}
    expect_changes: {media_player.sonos: {volume_level: 0.65}}
  - sentences: ["Pause every speaker in the flat"]
    setup: {media_player.homepod: playing}
    expect_changes: {media_player.sonos: paused, media_player.homepod: paused}
