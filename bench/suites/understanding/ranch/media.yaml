category: media
tests:
  - sentences: ["Mute that TV", "Kill the sound on the family room TV"]
    expect_changes: {media_player.family: {volume_level: 0}}
  - sentences: ["Unmute the family room TV", "Put the sound back on the TV"]
    setup: {media_player.family: {is_volume_muted: true}}
    expect_changes: {media_player.family: {volume_level: 0.25}}
  - sentences: ["Put the TV volume at 35"]
    expect_changes: {media_player.family: {volume_level: 0.35}}
  - sentences: ["Flip the TV to channel 12", "Put on channel twelve"]
    expect_changes: {media_player.family: {media_channel: 12}}
  - sentences: ["Go up one channel"]
    expect_changes: {media_player.family: {media_channel: 8}}
  - sentences: ["Switch the family room TV to HDMI two"]
    expect_changes: {media_player.family: {source: HDMI 2}}
  - sentences: ["Change the TV input to Xbox"]
    expect_changes: {media_player.family: {source: Xbox}}
  - sentences: ["Pause the TV a minute, will you", "Hit pause on the show"]
    expect_changes: {media_player.family: paused}
  - sentences: ["We're done with the TV, shut it off"]
    expect_changes: {media_player.family: off}
  - sentences: ["Power up the TV"]
    context_room: Primary Bedroom
    expect_changes: {media_player.bedroom: playing}
