# Every case here starts on Tuesday 10 March 2026. The sun sets at 17:56 and rises at 6:24.
box: {timezone: Europe/London, latitude: 51.5, longitude: -0.1}
areas:
  - {id: sitting, name: Sitting Room}
  - {id: kitchen, name: Kitchen}
  - {id: hall, name: Hall}
  - {id: bedroom, name: Bedroom}
  - {id: bathroom, name: Bathroom}
  - {id: cellar, name: Cellar}
  - {id: porch, name: Porch}
  - {id: garage, name: Garage}
entities:
  - {id: light.corner, name: Corner Lamp, area: sitting, state: off, brightness: 204, rgb_color: [255, 255, 255]}
  - {id: light.hall, name: Hall Light, area: hall, state: off, brightness: 255}
  - {id: light.porch, name: Porch Lantern, area: porch, state: off}
  - {id: light.cellar, name: Cellar Light, area: cellar, state: on}
  - {id: fan.bathroom, name: Bathroom Fan, area: bathroom, state: off}
  - {id: switch.blanket, name: Electric Blanket, area: bedroom, state: off}
  - {id: switch.heater, name: Cellar Heater, area: cellar, state: off}
  - {id: cover.bedroom, name: Bedroom Blind, area: bedroom, state: closed, device_class: blind}
  - {id: cover.garage, name: Garage Door, area: garage, state: closed, device_class: garage}
  - {id: lock.front, name: Front Door, area: hall, state: locked}
  - {id: climate.heating, name: Thermostat, area: hall, state: heat, hvac_modes: [off, heat], temperature: 19, current_temperature: 18}
  - {id: media_player.tv, name: Television, area: sitting, state: playing, device_class: tv, near: [fireplace]}
  - {id: appliance.dryer, name: Tumble Dryer, area: kitchen, state: idle}
  - {id: appliance.washer, name: Washing Machine, area: kitchen, state: running}
  - {id: binary_sensor.back_door, name: Back Door, area: kitchen, state: off, device_class: door}
  - {id: binary_sensor.window, name: Bedroom Window, area: bedroom, state: off, device_class: window}
  - {id: binary_sensor.motion, name: Hall Motion Sensor, area: hall, state: off, device_class: motion}
  - {id: binary_sensor.leak, name: Cellar Leak Sensor, area: cellar, state: off, device_class: moisture}
  - {id: sensor.humidity, name: Bathroom Hygrometer, area: bathroom, state: 55, device_class: humidity, unit_of_measurement: "%"}
  - {id: sensor.cellar, name: Cellar Thermometer, area: cellar, state: 9, device_class: temperature, unit_of_measurement: °C}
  - {id: event.button, name: Bedside Button, area: bedroom}
  - {id: todo.shopping, name: Shopping, todo_items: [butter, leeks, tea bags]}
  - {id: todo.packing, name: Packing, todo_items: [passport]}
