# yaml-language-server: $schema=rule.schema.json
# The extractor runs from when the bathroom steams up until it has dried.
- name: Extractor on when humid
  when: {device: Bathroom sensor, property: humidity, above: 70}
  then: {device: Extractor fan, value: on}

- name: Extractor off when dry
  when: {device: Bathroom sensor, property: humidity, below: 60}
  then: {device: Extractor fan, value: off}
