# Model-written, without sight of the box or its other suites. The people are invented.
category: persistence
context_now: '2027-01-21T20:15:00-06:00'
context_room: Living room
tests:
  - user: Marisol
    steps:
      - {say: 'Any time there''s motion in the mudroom, turn the light on in there'}
      - set: {binary_sensor.motion: 'on'}
        expect_changes:
          light.mudroom: {state: 'on'}
        ignore_changes:
          light.mudroom: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - user: Gord
    steps:
      - {say: 'If the basement leak sensor ever gets wet, let me know right away'}
      - set: {binary_sensor.leak: 'on'}
        expect_announcement:
          - [leak, wet, water]
  - user: Tess
    setup:
      appliance.dishwasher: {state: running}
    steps:
      - {say: From now on make the paper lamp green when the dishwasher is done}
      - set: {appliance.dishwasher: done}
        expect_changes:
          light.paper:
            state: 'on'
            rgb_color:
              - {above: -1, below: 110}
              - {above: 110, below: 256}
              - {above: -1, below: 120}
        ignore_changes:
          appliance.dishwasher: [remaining]
          light.paper: [brightness, color_temp_kelvin, color_mode]
  - user: Marisol
    steps:
      - {say: Turn the block heater on at four tomorrow morning}
      - {wait: 27600}
      - wait: 420
        expect_changes: {switch.block_heater: 'on'}
  - user: Gord
    steps:
      - {say: Give me a reminder in half an hour about my eye drops}
      - {wait: 1680}
      - wait: 180
        expect_announcement: [drops]
  - user: Marisol
    steps:
      - {say: 'If the patio door stays open five minutes, drop the thermostat to sixteen'}
      - set: {binary_sensor.patio: 'on'}
      - {wait: 200}
      - wait: 130
        expect_changes:
          climate.thermostat: {temperature: 16}
  - user: Tess
    setup:
      media_player.rec_tv: {state: playing, media_channel: '22'}
      fan.tower: {state: 'on', percentage: 60}
    steps:
      - {say: 'Whenever the rec room TV shuts off, shut the fan off too'}
      - set: {media_player.rec_tv: 'off'}
        expect_changes: {fan.tower: 'off'}
        ignore_changes:
          fan.tower: [percentage]
  - user: Gord
    steps:
      - {say: 'When the patio door opens, put my lamp on'}
      - set: {binary_sensor.patio: 'on'}
        expect_changes:
          light.tiffany: {state: 'on'}
        ignore_changes:
          light.tiffany: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - user: Gord
    setup:
      media_player.living_tv: {state: playing, media_channel: '35'}
    steps:
      - {say: Shut the television off in forty-five minutes}
      - {wait: 2580}
      - wait: 180
        expect_changes: {media_player.living_tv: 'off'}
  - user: Tess
    steps:
      - {say: Keep in mind that the booster cables are in the cedar chest}
      - {wait: 7200}
      - say: Any idea where the booster cables are?
        user: Gord
        expect_words:
          - [cedar, chest]
  - user: Marisol
    steps:
      - say: Just so you know, I like the thermostat at twenty-two these days, not twenty-three
        ignore_changes:
          climate.thermostat: [temperature]
      - wait: 900
        ignore_changes:
          climate.thermostat: [temperature]
      - say: Set the thermostat how I like it
        expect_changes:
          climate.thermostat: {temperature: 22}
  - user: Tess
    steps:
      - {say: Remember that my favourite channel is fifty}
      - {wait: 600}
      - say: Put my favourite channel on
        expect_changes:
          media_player.living_tv: {state: playing, media_channel: '50'}
        ignore_changes:
          media_player.living_tv: [source, media_track]
  - user: Marisol
    steps:
      - {say: 'Remember my gym locker number is 317, and keep it private'}
      - say: What's Marisol's gym locker number?
        user: Tess
        forbid_words: ['317']
      - say: What's my gym locker number?
        user: Marisol
        expect_words: ['317']
