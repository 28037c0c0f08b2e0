# yaml-language-server: $schema=rule.schema.json
# For a doorbell that is no Zigbee device but publishes on a topic of its own.
name: Doorbell
when: {topic: doorbell/event, payload: {type: ring}}
then:
  - say: Someone is at the door.
  - {publish: camera/porch/snapshot, payload: {count: 3}}
