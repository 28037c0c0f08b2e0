# A farmhouse in which names repeat, so the box must use the room, the conversation or a question.
areas:
  - {id: snug, name: Snug, floor: Ground Floor}
  - {id: kitchen, name: Kitchen, floor: Ground Floor}
  - {id: library, name: Library, floor: Ground Floor}
  - {id: bedroom, name: Main Bedroom, floor: First Floor}
  - {id: guest, name: Guest Room, floor: First Floor}
  - {id: yard, name: Yard}
  - {id: greenhouse, name: Greenhouse}
entities:
  - {id: light.snug, name: Reading Lamp, area: snug, state: off, brightness: 128}
  - {id: light.library, name: Reading Lamp, area: library, state: off, brightness: 128}
  - {id: light.left, name: Left Bedside Lamp, area: bedroom, state: off, brightness: 102, near: [window]}
  - {id: light.right, name: Right Bedside Lamp, area: bedroom, state: off, brightness: 102, near: [wardrobe]}
  - {id: light.island, name: Island Light, area: kitchen, state: on, brightness: 255, rgb_color: [255, 255, 255]}
  - {id: light.guest, name: Guest Room Light, area: guest, state: on, brightness: 153}
  - {id: light.yard, name: Yard Light, area: yard, state: off}
  - {id: climate.snug, name: Snug Radiator, area: snug, state: heat, hvac_modes: [off, heat], temperature: 20, current_temperature: 19}
  - {id: climate.guest, name: Guest Radiator, area: guest, state: heat, hvac_modes: [off, heat], temperature: 15, current_temperature: 14}
  - {id: cover.gate, name: Yard Gate, area: yard, state: closed, device_class: gate}
  - {id: cover.snug, name: Snug Shutters, area: snug, state: open, device_class: shutter, current_position: 100}
  - {id: cover.guest, name: Guest Shutters, area: guest, state: open, device_class: shutter, current_position: 100}
  - {id: valve.drip, name: Drip Line, area: greenhouse, state: closed, current_position: 0}
  - {id: valve.mains, name: Mains Water Valve, area: kitchen, state: open}
  - {id: switch.pump, name: Pond Pump, area: yard, state: on}
  - {id: fan.greenhouse, name: Greenhouse Fan, area: greenhouse, state: off}
  - {id: media_player.kitchen, name: Kitchen Radio, area: kitchen, state: playing, device_class: speaker, volume_level: 0.4}
