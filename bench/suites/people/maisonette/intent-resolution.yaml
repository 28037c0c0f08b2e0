# Model-written, without sight of the box or its other suites. The people are invented.
category: intent-resolution
context_now: '2027-03-13T19:10:00+00:00'
context_room: Sitting room
tests:
  - sentences: ['I could do with a laugh, put something on the telly']
    user: Orla
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '5'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Find me something with animals in it]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '7'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put on the telly so I can see what's happening in the world]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '8'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [I want to watch something properly scary]
    user: Cian
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '10'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put on something that would suit a toddler]
    user: Orla
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '11'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [I'm in the humour for a good murder mystery]
    user: Orla
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '9'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put some trad music on the telly]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '12'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Throw on something about space]
    user: Cian
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '13'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put on the gardening programme upstairs on the bedroom TV]
    user: Orla
    expect_changes:
      media_player.bedroom_tv: {state: playing, media_channel: '14'}
    ignore_changes:
      media_player.bedroom_tv: [source, media_track]
  - sentences: [Switch on the one where they bake cakes]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '6'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put a quiz on the telly]
    user: Orla
    context_now: '2027-03-13T20:10:00+00:00'
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '14'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put on that film about the shark]
    user: Cian
    context_now: '2027-03-13T21:05:00+00:00'
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '2'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: ['What time is Casablanca on tonight?']
    user: Tunde
    expect_words:
      - ['9:15', '21:15', '9.15', quarter past nine, nine fifteen]
  - sentences: ['Run the dishwasher, the roasting tins are caked in grease']
    user: Orla
    expect_changes:
      appliance.dishwasher: {state: running, mode: intensive}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: ['Start the dishwasher, but go easy, it''s the good crystal']
    user: Tunde
    expect_changes:
      appliance.dishwasher: {state: running, mode: delicate}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: ['Put the dishwasher on, we need the plates back in half an hour']
    user: Cian
    expect_changes:
      appliance.dishwasher: {state: running, mode: quick}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: ['I''m perished, can you do something about the heat']
    user: Orla
    expect_changes:
      climate.heating:
        temperature: {above: 18, below: 25}
  - sentences: [The arc lamp is blinding me]
    user: Tunde
    setup:
      light.arc: {state: 'on', brightness: 255}
    expect_changes:
      light.arc:
        state: 'on'
        brightness: {above: 0, below: 218}
    ignore_changes:
      light.arc: [rgb_color, color_temp_kelvin, color_mode]
