# yaml-language-server: $schema=rule.schema.json
# A double press shuts the house, and leaves the hall lit for the way to bed.
name: Good night
when: {device: Bedside button, is: double}
then:
  - {device: Floor lamp, value: off}
  - {device: Front door lock, value: locked}
  - {device: Hall light, property: brightness, value: 25}
  - wait: 2 minutes
  - {device: Hall light, value: off}
