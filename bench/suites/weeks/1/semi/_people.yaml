Gemma:
  - My mum lives in Mansfield.
Neil:
  - The stopcock is behind the washing machine.
Freya:
  - My favourite colour is purple.
Alfie:
  - My favourite colour is green.
