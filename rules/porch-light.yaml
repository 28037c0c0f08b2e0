# yaml-language-server: $schema=rule.schema.json
# Sunset needs [box] latitude and longitude.
name: Porch light in the evening
when: {at: 15 minutes before sunset}
then:
  - {device: Porch light, value: on}
  - until: 23:30
  - {device: Porch light, value: off}
