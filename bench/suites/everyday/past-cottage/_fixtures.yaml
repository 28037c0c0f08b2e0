# Model-written. Each case makes its own past, with `set` and `wait`, before it asks.
box: {timezone: Europe/London, latitude: 51.5, longitude: -0.1}
areas:
  - {id: kitchen, name: Kitchen}
  - {id: lounge, name: Lounge}
  - {id: hall, name: Hall}
  - {id: attic, name: Attic}
  - {id: workshop, name: Workshop}
entities:
  - {id: light.porch, name: Porch Lantern, area: hall, state: off}
  - {id: light.lounge, name: Standard Lamp, area: lounge, state: off}
  - {id: media_player.tv, name: Television, area: lounge, state: off, device_class: tv}
  - {id: lock.front, name: Front Door, area: hall, state: locked}
  - {id: binary_sensor.stable, name: Stable Door, area: kitchen, state: off, device_class: door}
  - {id: binary_sensor.skylight, name: Attic Window, area: attic, state: off, device_class: window}
  - {id: binary_sensor.motion, name: Workshop Motion Sensor, area: workshop, state: off, device_class: motion}
  - {id: sensor.attic, name: Attic Thermometer, area: attic, state: 12, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.lounge, name: Lounge Thermometer, area: lounge, state: 21, device_class: temperature, unit_of_measurement: °C}
  - {id: sensor.kitchen, name: Kitchen Thermometer, area: kitchen, state: 19, device_class: temperature, unit_of_measurement: °C}
  - {id: switch.kiln, name: Kiln, device: kiln, area: workshop, state: off}
  - {id: sensor.kiln_power, name: Kiln Power, device: kiln, area: workshop, state: 0, device_class: power, unit_of_measurement: W}
  - {id: switch.aquarium, name: Aquarium, device: aquarium, area: lounge, state: off}
  - {id: sensor.aquarium_power, name: Aquarium Power, device: aquarium, area: lounge, state: 0, device_class: power, unit_of_measurement: W}
