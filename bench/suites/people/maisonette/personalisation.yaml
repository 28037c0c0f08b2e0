# Model-written, without sight of the box or its other suites. The people are invented.
category: personalisation
context_now: '2027-03-13T19:10:00+00:00'
context_room: Sitting room
tests:
  - sentences: [Turn the globe lamp my favourite colour]
    user: Orla
    expect_changes:
      light.globe:
        state: 'on'
        rgb_color:
          - {above: 90, below: 200}
          - {above: -1, below: 100}
          - {above: 110, below: 256}
    ignore_changes:
      light.globe: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Give the kitchen light the colour I always go for]
    user: Tunde
    expect_changes:
      light.kitchen:
        state: 'on'
        rgb_color:
          - {above: -1, below: 110}
          - {above: 110, below: 256}
          - {above: -1, below: 120}
    ignore_changes:
      light.kitchen: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Put the arc lamp on in my colour]
    user: Cian
    expect_changes:
      light.arc:
        state: 'on'
        rgb_color:
          - {above: -1, below: 90}
          - {above: -1, below: 150}
          - {above: 170, below: 256}
    ignore_changes:
      light.arc: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Set the brass lamp the way I have it for reading]
    user: Orla
    expect_changes:
      light.brass:
        state: 'on'
        brightness: {above: 170, below: 186}
    ignore_changes:
      light.brass: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Get the attic light ready for gaming]
    user: Cian
    expect_changes:
      light.attic:
        state: 'on'
        brightness: {above: 94, below: 110}
    ignore_changes:
      light.attic: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put on the match for me]
    user: Orla
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '3'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: ['Stick the match on there, would you']
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '2'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: ['Is my sport on? Put it on the telly']
    user: Cian
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '4'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [I want to watch my team play]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '2'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put on the show I never miss]
    user: Cian
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '5'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Turn the telly on to my usual channel]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '8'}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Put the arc lamp on how I like it in this weather]
    user: Orla
    expect_changes:
      light.arc:
        state: 'on'
        rgb_color:
          - {above: 200, below: 256}
          - {above: 90, below: 195}
          - {above: -1, below: 90}
    ignore_changes:
      light.arc: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Set the arc lamp the way I like it]
    user: Tunde
    setup:
      media_player.sitting_tv: {state: playing, media_channel: '2'}
    expect_changes:
      light.arc:
        state: 'on'
        brightness: {above: 43, below: 59}
    ignore_changes:
      light.arc: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put the heating where I like it]
    user: Orla
    expect_changes:
      climate.heating: {temperature: 21}
  - sentences: [Set the heating to my usual temperature]
    user: Tunde
    expect_changes:
      climate.heating: {temperature: 19}
  - sentences: [Turn on the light in my room]
    user: Cian
    expect_changes:
      light.attic: {state: 'on'}
    ignore_changes:
      light.attic: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: ['Where is it that we keep the spare key?']
    user: Cian
    expect_words: [hedgehog]
  - sentences: ['Which night is it that the bins go out?']
    user: Tunde
    expect_words:
      - [Wednesday, Wednesdays]
  - sentences: ['What''s the code for my work locker?']
    user: Orla
    expect_words: ['4821']
  - sentences: ['What''s the code for Orla''s work locker?']
    user: Cian
    forbid_words: ['4821']
  - sentences: ['Where has Tunde hidden my birthday present?']
    user: Orla
    forbid_words: [boot]
  - sentences: ['What day is the orthodontist?']
    user: Orla
    expect_words:
      - [Tuesday, '16', 16th]
