# Model-written, without sight of the box or its other suites. The people are invented.
category: persistence
context_now: '2027-03-13T19:10:00+00:00'
context_room: Sitting room
tests:
  - user: Orla
    steps:
      - {say: 'Whenever the front door opens, put on the hall light'}
      - set: {binary_sensor.front_door: 'on'}
        expect_changes:
          light.hall: {state: 'on'}
        ignore_changes:
          light.hall: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - user: Tunde
    steps:
      - {say: 'If the attic window is opened, turn the heating down to fifteen'}
      - set: {binary_sensor.skylight: 'on'}
        expect_changes:
          climate.heating: {temperature: 15}
  - user: Orla
    setup:
      appliance.dishwasher: {state: running}
    steps:
      - {say: Let me know when the dishwasher has finished}
      - set: {appliance.dishwasher: done}
        ignore_changes:
          appliance.dishwasher: [remaining]
        expect_announcement:
          - [dishwasher, dishes]
  - user: Tunde
    setup: {switch.immersion: 'on'}
    steps:
      - {say: Knock the immersion off in forty minutes}
      - {wait: 2280}
      - wait: 180
        expect_changes: {switch.immersion: 'off'}
  - user: Cian
    steps:
      - {say: Remind me in twenty minutes to take the pizza out}
      - {wait: 1080}
      - wait: 180
        expect_announcement: [pizza]
  - user: Orla
    steps:
      - {say: At nine o'clock tonight close the sitting room blind}
      - {wait: 6300}
      - wait: 360
        expect_changes:
          cover.blind: {state: closed, current_position: 0}
  - user: Tunde
    steps:
      - {say: Tell me if the fridge door is left open for two minutes}
      - set: {binary_sensor.fridge: 'on'}
      - {wait: 60}
      - wait: 75
        expect_announcement: [fridge]
  - user: Orla
    setup: {light.brass: 'on'}
    steps:
      - {say: 'When the sitting room telly comes on, turn off the lamp by the piano'}
      - set: {media_player.sitting_tv: playing}
        expect_changes: {light.brass: 'off'}
  - user: Cian
    steps:
      - {say: 'Next time the front door opens, turn the attic light my favourite colour'}
      - set: {binary_sensor.front_door: 'on'}
        expect_changes:
          light.attic:
            state: 'on'
            rgb_color:
              - {above: -1, below: 90}
              - {above: -1, below: 150}
              - {above: 170, below: 256}
        ignore_changes:
          light.attic: [brightness, color_temp_kelvin, color_mode]
  - user: Tunde
    steps:
      - {say: Remember that the passports are in the biscuit tin}
      - {wait: 3600}
      - say: Where did we put the passports?
        user: Orla
        expect_words: [tin]
  - user: Tunde
    steps:
      - {say: 'I''ve changed my mind, my favourite colour is pink now'}
      - {wait: 600}
      - say: Make the globe lamp my favourite colour
        expect_changes:
          light.globe:
            state: 'on'
            rgb_color:
              - {above: 220, below: 256}
              - {above: 15, below: 205}
              - {above: 120, below: 225}
        ignore_changes:
          light.globe: [brightness, color_temp_kelvin, color_mode]
  - user: Cian
    steps:
      - {say: Remember that the Anglepoise lamp is my lamp}
      - {wait: 300}
      - say: Turn on my lamp for me
        expect_changes:
          light.anglepoise: {state: 'on'}
        ignore_changes:
          light.anglepoise: [brightness, rgb_color, color_temp_kelvin, color_mode]
  - user: Orla
    steps:
      - {say: 'Any time the fridge door opens, switch on the kitchen light'}
      - {say: 'Actually, cancel that rule about the fridge'}
      - set: {binary_sensor.fridge: 'on'}
