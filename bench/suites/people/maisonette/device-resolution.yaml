# Model-written, without sight of the box or its other suites. The people are invented.
category: device-resolution
context_now: '2027-03-13T19:10:00+00:00'
context_room: Sitting room
tests:
  - sentences: [Turn on the lamp beside the piano]
    user: Orla
    expect_changes:
      light.brass: {state: 'on'}
    ignore_changes:
      light.brass: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Light the lamp over by the couch]
    user: Cian
    expect_changes:
      light.arc: {state: 'on'}
    ignore_changes:
      light.arc: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Make the one at the fireplace red]
    user: Tunde
    expect_changes:
      light.globe:
        state: 'on'
        rgb_color:
          - {above: 170, below: 256}
          - {above: -1, below: 70}
          - {above: -1, below: 70}
    ignore_changes:
      light.globe: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Knock off the lamp next to the plant]
    user: Orla
    setup: {light.brass: 'on', light.arc: 'on', light.globe: 'on'}
    expect_changes: {light.brass: 'off'}
  - sentences: [Switch on my lamp please]
    user: Orla
    context_room: Main bedroom
    expect_changes:
      light.wicker: {state: 'on'}
    ignore_changes:
      light.wicker: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Turn off my bedside lamp]
    user: Tunde
    context_room: Main bedroom
    setup: {light.clay: 'on', light.wicker: 'on'}
    expect_changes: {light.clay: 'off'}
  - sentences: [Put Tunde's lamp on at thirty percent]
    user: Orla
    context_room: Main bedroom
    expect_changes:
      light.clay:
        state: 'on'
        brightness: {above: 68, below: 84}
    ignore_changes:
      light.clay: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put on the bedroom lamp nearest the window]
    user: Cian
    expect_changes:
      light.wicker: {state: 'on'}
    ignore_changes:
      light.wicker: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Turn off whichever telly is on]
    user: Tunde
    context_room: Kitchen
    setup:
      media_player.bedroom_tv: {state: playing, media_channel: '7'}
    expect_changes: {media_player.bedroom_tv: 'off'}
  - sentences: [Lower the telly a small bit]
    user: Cian
    context_room: Kitchen
    setup:
      media_player.sitting_tv: {state: playing, media_channel: '5'}
    expect_changes:
      media_player.sitting_tv:
        volume_level: {above: 0, below: 0.3}
  - sentences: [Put channel nine on in here]
    user: Orla
    context_room: Main bedroom
    expect_changes:
      media_player.bedroom_tv: {state: playing, media_channel: '9'}
    ignore_changes:
      media_player.bedroom_tv: [source, media_track]
  - sentences: [Turn the lamp that's already lit green]
    user: Tunde
    setup: {light.globe: 'on'}
    expect_changes:
      light.globe:
        state: 'on'
        rgb_color:
          - {above: -1, below: 110}
          - {above: 110, below: 256}
          - {above: -1, below: 120}
    ignore_changes:
      light.globe: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Switch on the plug by the clothes horse]
    user: Orla
    expect_changes: {switch.dehumidifier: 'on'}
  - sentences: [Turn off all the lights upstairs]
    user: Tunde
    setup: {light.attic: 'on', light.anglepoise: 'on', light.kitchen: 'on'}
    expect_changes: {light.attic: 'off', light.anglepoise: 'off'}
