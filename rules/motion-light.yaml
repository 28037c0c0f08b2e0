# yaml-language-server: $schema=rule.schema.json
# The hall light follows the motion sensor after dark.
# Sunrise and sunset need [box] latitude and longitude.
- name: Hall light on with motion
  when: {device: Hall motion, is: detected}
  if: {after: sunset, before: sunrise}
  then: {device: Hall light, value: on}

- name: Hall light off when still
  when: {device: Hall motion, is: clear, for: 5 minutes}
  then: {device: Hall light, value: off}
