# Model-written, without sight of the box or its other suites. The people are invented.
category: intent-resolution
context_now: '2027-01-21T20:15:00-06:00'
context_room: Living room
tests:
  - sentences: ['Rough day, put on something that will crack me up']
    user: Tess
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '31'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Find a show that will give me ideas for dinner]
    user: Marisol
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '33'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Put on something where I can learn some history]
    user: Tess
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '35'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Let's have a good old western]
    user: Gord
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '53'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Get some classical music going on the television]
    user: Gord
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '47'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: ['I''m dreaming of a vacation, find me something like that to watch']
    user: Marisol
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '50'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Put on one of those home reno shows]
    user: Gord
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '38'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Catch me up on current events on the TV]
    user: Marisol
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '29'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: ['Is there any sci-fi on? Put it on in the rec room']
    user: Marisol
    expect_changes:
      media_player.rec_tv: {state: playing, media_channel: '44'}
    ignore_changes:
      media_player.rec_tv: [source, media_track]
  - sentences: [I'd like to watch the basketball]
    user: Gord
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '24'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [Turn on that thing about whales]
    user: Tess
    context_now: '2027-01-21T21:10:00-06:00'
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '50'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: [I'm in the mood for some true crime]
    user: Marisol
    context_now: '2027-01-21T21:10:00-06:00'
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '44'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
  - sentences: ['When does Fargo come on?']
    user: Gord
    expect_words:
      - ['9:30', '21:30', '9.30', half past nine, nine thirty]
  - sentences: ['We''ve all had the flu, so run the dishwasher to kill the germs']
    user: Marisol
    expect_changes:
      appliance.dishwasher: {state: running, mode: sanitize}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: ['Start the dishwasher, the lasagna is baked right onto those pans']
    user: Gord
    expect_changes:
      appliance.dishwasher: {state: running, mode: heavy}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: [Get the dishes done as fast as that machine can go]
    user: Marisol
    expect_changes:
      appliance.dishwasher: {state: running, mode: express}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: [It's like a sauna in this house]
    user: Tess
    setup:
      climate.thermostat: {temperature: 24, current_temperature: 24}
    expect_changes:
      climate.thermostat:
        temperature: {above: 14, below: 24}
  - sentences: [I can't hear a word they're saying on this program]
    user: Gord
    setup:
      media_player.living_tv: {state: playing, media_channel: '35'}
    expect_changes:
      media_player.living_tv:
        volume_level: {above: 0.25, below: 0.8}
