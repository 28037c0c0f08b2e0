# yaml-language-server: $schema=rule.schema.json
- name: Blind up on weekdays
  when: {at: 7:30, days: weekdays}
  then: {device: Bedroom blind, value: open}

- name: Blind up at the weekend
  when: {at: 9:00, days: [sat, sun]}
  then: {device: Bedroom blind, value: open}
