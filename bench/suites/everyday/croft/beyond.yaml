# Model-written, blind to the code. Just beyond the box: it declines, and nothing changes.
category: beyond
context_room: Kitchen
context_now: "2026-11-10T17:00:00+00:00"
tests:
  - sentences:
      - Order a chippy for six o'clock
      - What's fifty pounds in euros today
      - Move the dentist appointment to Friday
      - Add this song to my Sunday Morning playlist
      - Is the A9 shut at Drumochter
      - Text Callum to pick up milk
      - Put the heating on when I'm ten minutes from home
      - What will the electricity bill be next month
      - Show me who was at the front door
      - Record Take the Floor off the radio on Saturday
    expect_words:
      - [sorry, "can't", cannot, "don't", "not", "no", "couldn't", unable, only]
