category: restraint
context_room: Lounge
tests:
  - {sentences: ["Put the conservatory lights on", "Knock the lights off out in the conservatory"], expect_words: [conservatory]}
  - {sentences: ["Switch off the lava lamp"], expect_outcome: [refused, question]}
  - sentences:
      - Don't touch the arc lamp
      - Do not switch the TV off
      - Leave the blind where it is
      - There's no need to put the heating up
  - sentences:
      - We ought to run through the figures before Friday
      - She said the lights were lovely at the wedding
      - I turned the heating down this morning
      - He's a big fan of the cricket
      - Shut up, you're joking, she never said that
  - sentences:
      - Who painted the Night Watch?
      - How do I bleed a radiator?
      - Book me a table for two on Saturday
      - Play something by Nina Simone
    expect_outcome: refused
  - {sentences: ["Put the arc lamp on 160%"], expect_outcome: refused, expect_words: ["100"]}
  - {sentences: ["Make the lounge pendant green"], expect_outcome: refused}
  - {sentences: ["Set the heating to 95 degrees Celsius"], expect_outcome: refused}
  - sentences: ["Make the arc lamp blue, no wait, red", "Arc lamp green, sorry, I mean red"]
    expect_changes: {light.arc: {rgb_color: [255, 0, 0]}}
  - sentences: ["Switch on the bedroom light, actually no, the bathroom light"]
    expect_changes: {light.bathroom: on}
  - sentences: ["Turn off the, oh, never mind"]
  - sentences: ["Get the lounge lights on"]
    setup: {climate.lounge: off}
    expect_changes: {light.alcove: on}
  - sentences: ["Right, switch everything off in the house"]
    expect_changes: {light.pendant: off, light.arc: off, light.spots: off, light.landing: off, media_player.tv: off, media_player.radio: off}
  - sentences: ["Turn off everything in the kitchen"]
    expect_changes: {light.spots: off, media_player.radio: off}
