# Model-written, without sight of the box or its other suites. The people are invented.
category: command-chaining
context_now: '2027-03-13T19:10:00+00:00'
context_room: Sitting room
tests:
  - sentences: [Put on the rugby and close the blind]
    user: Tunde
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '2'}
      cover.blind: {state: closed, current_position: 0}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Turn on my lamp and set the heating to twenty]
    user: Orla
    context_room: Main bedroom
    expect_changes:
      light.wicker: {state: 'on'}
      climate.heating: {temperature: 20}
    ignore_changes:
      light.wicker: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put something funny on and make the lamp by the sofa my colour]
    user: Cian
    expect_changes:
      media_player.sitting_tv: {state: playing, media_channel: '5'}
      light.arc:
        state: 'on'
        rgb_color:
          - {above: -1, below: 90}
          - {above: -1, below: 150}
          - {above: 170, below: 256}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
      light.arc: [brightness, color_temp_kelvin, color_mode]
  - sentences: ['Start the dishwasher on my usual setting, then knock off the kitchen light']
    user: Tunde
    setup: {light.kitchen: 'on'}
    expect_changes:
      appliance.dishwasher: {state: running, mode: eco}
      light.kitchen: 'off'
    ignore_changes:
      appliance.dishwasher: [remaining, temperature]
  - sentences: ['Switch on the globe lamp, make it red and bring it down to a quarter']
    user: Orla
    expect_changes:
      light.globe:
        state: 'on'
        rgb_color:
          - {above: 170, below: 256}
          - {above: -1, below: 70}
          - {above: -1, below: 70}
        brightness: {above: 56, below: 72}
    ignore_changes:
      light.globe: [color_temp_kelvin, color_mode]
  - sentences: [Turn off the telly here and put the hurling on in the bedroom]
    user: Orla
    setup:
      media_player.sitting_tv: {state: playing, media_channel: '1'}
    expect_changes:
      media_player.sitting_tv: 'off'
      media_player.bedroom_tv: {state: playing, media_channel: '3'}
    ignore_changes:
      media_player.bedroom_tv: [source, media_track]
  - sentences: [Put the immersion on and tell me where the stopcock is]
    user: Cian
    expect_changes: {switch.immersion: 'on'}
    expect_words: [washing]
  - sentences: ['If it''s raining, put on the dehumidifier and the hall light']
    user: Tunde
    expect_changes:
      switch.dehumidifier: 'on'
      light.hall: {state: 'on'}
    ignore_changes:
      light.hall: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Make the arc lamp purple and the brass lamp yellow]
    user: Orla
    expect_changes:
      light.arc:
        state: 'on'
        rgb_color:
          - {above: 90, below: 200}
          - {above: -1, below: 100}
          - {above: 110, below: 256}
      light.brass:
        state: 'on'
        rgb_color:
          - {above: 200, below: 256}
          - {above: 195, below: 256}
          - {above: -1, below: 130}
    ignore_changes:
      light.arc: [brightness, color_temp_kelvin, color_mode]
      light.brass: [brightness, color_temp_kelvin, color_mode]
  - sentences: ['Hall light off, attic light on, and heating up to twenty-two']
    user: Cian
    setup: {light.hall: 'on'}
    expect_changes:
      light.hall: 'off'
      light.attic: {state: 'on'}
      climate.heating: {temperature: 22}
    ignore_changes:
      light.attic: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - sentences: [Put on the news and set the volume to fifty percent]
    user: Tunde
    expect_changes:
      media_player.sitting_tv:
        state: playing
        media_channel: '8'
        volume_level: {above: 0.47, below: 0.53}
    ignore_changes:
      media_player.sitting_tv: [source, media_track]
  - sentences: [Turn off the ceiling light and tell me what day the car service is]
    user: Orla
    setup: {light.sitting_ceiling: 'on'}
    expect_changes: {light.sitting_ceiling: 'off'}
    expect_words:
      - [Thursday, '18', 18th]
  - user: Tunde
    steps:
      - say: Put the immersion on now and switch it off in an hour
        expect_changes: {switch.immersion: 'on'}
      - wait: 3660
        expect_changes: {switch.immersion: 'off'}
