box: {timezone: Europe/London}
areas:
  - {id: lounge, name: Lounge, floor: Ground}
  - {id: kitchen, name: Kitchen, floor: Ground}
  - {id: attic, name: Attic, floor: Top}
entities:
  - {id: light.corner, name: Corner Lamp, area: lounge, state: on, brightness: 51, color_temp_kelvin: 5000}
  - {id: light.big, name: Big Light, area: lounge, state: off, brightness: 255}
  - {id: cover.curtains, name: Lounge Curtains, area: lounge, state: closed, current_position: 0, device_class: curtain}
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: on, brightness: 77}
  - {id: light.attic, name: Attic Light, area: attic, state: off, brightness: 255}
  - {id: lock.front, name: Front Door, area: lounge, state: unlocked}
  - {id: todo.shopping, name: Shopping, todo_items: [marmalade, two leeks, rawlplugs]}
  - {id: todo.shed, name: Shed, todo_items: [creosote]}
