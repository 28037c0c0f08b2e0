Renata:
  - My sister lives in Duluth.
Joanne:
  - I like the thermostat at 70.
Arvid:
  - My snowblower key is in the coffee can.
Otis:
  - My favorite color is blue.
Marit:
  - My favorite color is purple.
