# yaml-language-server: $schema=rule.schema.json
# An open window turns its radiator off. A brief opening does not.
- name: Heating off with the window open
  when: {device: Bedroom window, is: open, for: 1 minute}
  then: {device: Bedroom radiator, property: mode, value: off}

- name: Heating back on with the window shut
  when: {device: Bedroom window, is: closed}
  if: {device: Bedroom radiator, property: mode, is: off}
  then: {device: Bedroom radiator, property: mode, value: heat}
