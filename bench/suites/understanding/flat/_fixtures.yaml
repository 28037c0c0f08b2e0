# A city flat with appliances, scenes, numbered sockets and devices named after products.
areas:
  - {id: living, name: Living Room}
  - {id: kitchen, name: Kitchen}
  - {id: bedroom, name: Bedroom}
  - {id: utility, name: Utility Room}
  - {id: studio, name: Studio}
devices:
  - {id: washer, name: Washing Machine, area: utility}
  - {id: purifier, name: Air Purifier, area: living}
  - {id: sonos, name: Sonos, area: living}
  - {id: motion, name: Motion Sensor, area: studio}
  - {id: socket_3, name: Socket 3, area: studio}
entities:
  - {id: light.go, name: Hue Go, area: living, state: on, brightness: 128, rgb_color: [255, 255, 255]}
  - {id: light.tradfri, name: TRÅDFRI bulb, area: bedroom, state: off, brightness: 128}
  - {id: switch.relay, name: Shelly 1, area: kitchen, state: off, kind: light}
  - {id: switch.socket_30, name: Socket 30, area: studio, state: off}
  - {id: switch.socket_3, name: Socket 3, device: socket_3, state: off}
  - {id: switch.socket_13, name: Socket 13, area: studio, state: on}
  - {id: sensor.socket_3, name: Socket 3 Energy, device: socket_3, state: 4.2, device_class: energy, unit_of_measurement: kWh}
  - {id: appliance.washer, name: Washing Machine, device: washer, state: idle, mode: cotton, available_modes: [cotton, wool, quick, delicates]}
  - {id: switch.child_lock, name: Washing Machine Child Lock, device: washer, state: on, entity_category: config}
  - {id: appliance.dishwasher, name: Dishwasher, area: kitchen, state: running, mode: normal, available_modes: [normal, eco, intensive], remaining: 42}
  - {id: appliance.oven, name: Oven, area: kitchen, state: running, temperature: 160, min_temp: 50, max_temp: 250}
  - {id: fan.purifier, name: Air Purifier, device: purifier, kind: purifier, state: on, percentage: 40, preset_mode: auto, preset_modes: [auto, sleep, turbo]}
  - {id: sensor.pm25, name: Air Purifier PM2.5, device: purifier, state: 11, device_class: pm25, unit_of_measurement: µg/m³}
  - {id: sensor.filter, name: Air Purifier Filter Life, device: purifier, state: 63, unit_of_measurement: "%"}
  - {id: humidifier.bedroom, name: Humidifier, area: bedroom, state: off, humidity: 40}
  - {id: fan.tower, name: Tower Fan, area: bedroom, state: on, percentage: 50, oscillating: false}
  - {id: media_player.sonos, name: Sonos, device: sonos, state: playing, device_class: speaker, volume_level: 0.5, media_track: 5}
  - {id: number.bass, name: Sonos Bass, device: sonos, state: 0, min: -10, max: 10}
  - {id: media_player.homepod, name: HomePod, area: bedroom, state: paused, device_class: speaker, volume_level: 0.3, media_track: 2}
  - {id: binary_sensor.motion, name: Motion Sensor, device: motion, state: on, device_class: motion}
  - {id: sensor.motion_battery, name: Motion Sensor Battery, device: motion, state: 37, device_class: battery, unit_of_measurement: "%"}
  - {id: select.sensitivity, name: Motion Sensor Sensitivity, device: motion, state: medium, options: [low, medium, high]}
  - {id: binary_sensor.leak, name: Leak Sensor, area: utility, state: off, device_class: moisture}
  - {id: scene.film, name: Film - Night}
  - {id: scene.dinner, name: Dinner Party}
