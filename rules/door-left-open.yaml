# yaml-language-server: $schema=rule.schema.json
name: Back door left open
when: {device: Back door, is: open, for: 10 minutes}
then:
  say: The back door has been open for ten minutes.
