# yaml-language-server: $schema=rule.schema.json
# Any leak sensor, including one paired later, raises the alarm and shuts the water off.
# The message to a phone needs [ntfy] url.
name: Leak alert
when: {property: water_leak, is: true}
then:
  - say: "{device} has found a leak."
  - notify: "{device} has found a leak."
  - {device: Main valve, value: closed}
