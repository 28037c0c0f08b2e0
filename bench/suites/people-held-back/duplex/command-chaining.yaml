# Model-written, without sight of the box or its other suites. The people are invented.
category: command-chaining
context_now: '2027-01-21T20:15:00-06:00'
context_room: Living room
tests:
  - sentences: [Throw the hockey on and turn my lamp blue]
    user: Tess
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '22'}
      light.tripod:
        state: 'on'
        rgb_color:
          - {above: -1, below: 90}
          - {above: -1, below: 150}
          - {above: 170, below: 256}
    ignore_changes:
      media_player.living_tv: [source, media_track]
      light.tripod: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Lock the side door and turn on the block heater]
    user: Gord
    expect_changes: {lock.side: locked, switch.block_heater: 'on'}
  - sentences: ['Put on a love story, then dim the lamp by the aquarium to twenty percent']
    user: Marisol
    setup: {light.paper: 'on'}
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '41'}
      light.paper:
        state: 'on'
        brightness: {above: 43, below: 59}
    ignore_changes:
      media_player.living_tv: [source, media_track]
      light.paper: [rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put my show on in the rec room and run the fan at half speed]
    user: Tess
    expect_changes:
      media_player.rec_tv: {state: playing, media_channel: '44'}
      fan.tower:
        state: 'on'
        percentage: {above: 44, below: 56}
    ignore_changes:
      media_player.rec_tv: [source, media_track]
  - sentences: ['Start the coffee maker, turn on the light by the sink and set the heat to twenty-one']
    user: Marisol
    expect_changes:
      switch.coffee: 'on'
      light.strip: {state: 'on'}
      climate.thermostat: {temperature: 21}
    ignore_changes:
      light.strip: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put the curling on and tell me where the snow shovel is]
    user: Gord
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '26'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
    expect_words: [barrel]
  - sentences: [Turn the sunroom light yellow and set it to sixty percent]
    user: Tess
    expect_changes:
      light.sunroom:
        state: 'on'
        rgb_color:
          - {above: 200, below: 256}
          - {above: 195, below: 256}
          - {above: -1, below: 130}
        brightness: {above: 145, below: 161}
    ignore_changes:
      light.sunroom: [color_temp_kelvin, color_mode]
  - sentences: ['If it''s below minus ten out, turn on the block heater and lock the side door']
    user: Marisol
    expect_changes: {switch.block_heater: 'on', lock.side: locked}
  - sentences: ['Shut off the television and my lamp, and turn the heat down to seventeen']
    user: Gord
    setup:
      media_player.living_tv: {state: playing, media_channel: '35'}
      light.tiffany: 'on'
      light.paper: 'on'
    expect_changes:
      media_player.living_tv: 'off'
      light.tiffany: 'off'
      climate.thermostat: {temperature: 17}
  - sentences: [Run the dishwasher on gentle and make the pendant my favourite colour]
    user: Marisol
    expect_changes:
      appliance.dishwasher: {state: running, mode: gentle}
      light.pendant:
        state: 'on'
        rgb_color:
          - {above: 220, below: 256}
          - {above: 15, below: 205}
          - {above: 120, below: 225}
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
      light.pendant: [brightness, color_temp_kelvin, color_mode]
  - sentences: [Put the Raptors on in the living room and the Jets on in the rec room]
    user: Tess
    expect_changes:
      media_player.living_tv: {state: playing, media_channel: '24'}
      media_player.rec_tv: {state: playing, media_channel: '22'}
    ignore_changes:
      media_player.living_tv: [source, media_track]
      media_player.rec_tv: [source, media_track]
  - sentences: ['Turn off the coffee maker, and what day is the furnace inspection?']
    user: Gord
    setup: {switch.coffee: 'on'}
    expect_changes: {switch.coffee: 'off'}
    expect_words:
      - [Monday, '25', 25th]
  - user: Tess
    steps:
      - say: Turn on the mudroom light and remind me in ten minutes to let the dog in
        expect_changes:
          light.mudroom: {state: 'on'}
        ignore_changes:
          light.mudroom: [brightness, rgb_color, color_temp_kelvin, color_mode]
      - wait: 630
        expect_changes:
          light.mudroom: {state: 'on'}
        ignore_changes:
          light.mudroom: [brightness, rgb_color, color_temp_kelvin, color_mode]
        expect_announcement: [dog]
