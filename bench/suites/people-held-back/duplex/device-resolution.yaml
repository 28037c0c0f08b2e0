# Model-written, without sight of the box or its other suites. The people are invented.
category: device-resolution
context_now: '2027-01-21T20:15:00-06:00'
context_room: Living room
tests:
  - sentences: [Turn on the lamp by the fish tank]
    user: Tess
    expect_changes:
      light.paper: {state: 'on'}
    ignore_changes:
      light.paper: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Can I get the light over the island]
    user: Marisol
    expect_changes:
      light.pendant: {state: 'on'}
    ignore_changes:
      light.pendant: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Shut off the light by the sink]
    user: Gord
    setup: {light.strip: 'on', light.pendant: 'on'}
    expect_changes: {light.strip: 'off'}
  - sentences: [Make the lamp next to the bookcase purple]
    user: Marisol
    expect_changes:
      light.tripod:
        state: 'on'
        rgb_color:
          - {above: 90, below: 200}
          - {above: -1, below: 100}
          - {above: 110, below: 256}
    ignore_changes:
      light.tripod: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Would you put my lamp on]
    user: Gord
    expect_changes:
      light.tiffany: {state: 'on'}
    ignore_changes:
      light.tiffany: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Take my lamp down to ten percent]
    user: Tess
    setup: {light.tripod: 'on', light.paper: 'on'}
    expect_changes:
      light.tripod:
        state: 'on'
        brightness: {above: 18, below: 34}
    ignore_changes:
      light.tripod: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: ['Shut Marisol''s lamp off, please']
    user: Tess
    setup: {light.paper: 'on', light.tiffany: 'on'}
    expect_changes: {light.paper: 'off'}
  - sentences: [Put channel twenty-two on the TV by the treadmill]
    user: Tess
    expect_changes:
      media_player.rec_tv: {state: playing, media_channel: '22'}
    ignore_changes:
      media_player.rec_tv: [source, media_track]
  - sentences: ['Somebody left a TV going, shut it off']
    user: Marisol
    context_room: Kitchen
    setup:
      media_player.rec_tv: {state: playing, media_channel: '31'}
    expect_changes: {media_player.rec_tv: 'off'}
  - sentences: [Turn off the lamp that is red]
    user: Gord
    setup:
      light.paper:
        state: 'on'
        rgb_color: [255, 0, 0]
      light.tripod: 'on'
    expect_changes: {light.paper: 'off'}
  - sentences: [I need the light on in here]
    user: Marisol
    context_room: Mudroom
    expect_changes:
      light.mudroom: {state: 'on'}
    ignore_changes:
      light.mudroom: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Kill the lights on the second floor]
    user: Gord
    setup: {light.front: 'on', light.back: 'on', light.tiffany: 'on'}
    expect_changes: {light.front: 'off', light.back: 'off'}
  - sentences: [Turn on the light where the easel is]
    user: Tess
    expect_changes:
      light.sunroom: {state: 'on'}
    ignore_changes:
      light.sunroom: [brightness, rgb_color, color_temp_kelvin, color_mode]
