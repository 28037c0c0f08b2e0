# Model-written. Every case starts at 8:30 on Wednesday 11 March 2026.
box: {timezone: Europe/London, latitude: 51.5, longitude: -0.1, locale: en_GB}
areas:
  - {id: kitchen, name: Kitchen}
entities:
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: off}
  - {id: cover.kitchen, name: Kitchen Blind, area: kitchen, state: closed, device_class: blind}
