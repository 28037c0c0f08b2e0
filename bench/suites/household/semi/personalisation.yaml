category: personalisation
context_now: 2026-03-11 19:00-04:00
tests:
  - sentences: ["Stick the game on the living room TV for me"]
    user: Imogen
    expect_changes: {media_player.big: {state: playing, media_channel: 5}}
  - sentences: ["Stick the game on the living room TV for me"]
    user: Rafael
    expect_changes: {media_player.big: {state: playing, media_channel: 7}}
  - sentences: ["I'd like to catch the match on the bedroom TV"]
    user: Keiko
    expect_changes: {media_player.small: {state: playing, media_channel: 30}}
  - sentences: ["Get my favourite show up on the TV by the sideboard"]
    user: Imogen
    expect_changes: {media_player.big: {state: playing, media_channel: 12}}
  - sentences: ["Find something I'd like to watch on the bedroom TV"]
    user: Keiko
    expect_changes: {media_player.small: {state: playing, media_channel: 14}}
  - sentences: ["Change the light by the fireplace to my favourite colour"]
    user: Imogen
    expect_changes: {light.fireplace: {state: on, rgb_color: [{below: 70}, {above: 120}, {below: 70}]}}
  - sentences: ["Change the light by the fireplace to my favourite colour"]
    user: Rafael
    expect_changes: {light.fireplace: {state: on, rgb_color: [{above: 220}, {above: 80, below: 190}, {below: 70}]}}
  # She has changed her mind, and the newer sentence holds.
  - sentences: ["I'd like the dining room light in my favourite colour"]
    user: Keiko
    expect_changes: {light.table: {state: on, rgb_color: [{above: 90}, {below: 70}, {above: 110}]}}
  - sentences: ["Set the bedroom light up to help me sleep"]
    user: Imogen
    expect_changes: {light.nightstand: {state: on, rgb_color: [{above: 200}, {below: 70}, {below: 70}]}}
    ignore_changes: {light.nightstand: [brightness]}
  - sentences: ["Set the bedroom light up to help me sleep"]
    user: Rafael
    expect_changes: {light.nightstand: {state: on, rgb_color: [{below: 70}, {below: 110}, {above: 200}]}}
    ignore_changes: {light.nightstand: [brightness]}
  - sentences: ["Put the living room TV's volume where I like it"]
    user: Rafael
    setup: {media_player.big: playing}
    expect_changes: {media_player.big: {volume_level: 0.35}}
  - sentences: ["Get the dining room light ready for dinner"]
    user: Keiko
    expect_changes: {light.table: {state: on, brightness: {above: 99, below: 105}}}
    ignore_changes: {light.table: [rgb_color, color_temp_kelvin]}
  - sentences: ["Switch the dishwasher to the mode I always use"]
    user: Imogen
    expect_changes: {appliance.dishwasher: {mode: eco}}
    ignore_changes: {appliance.dishwasher: [state]}
  - {sentences: ["Should I pack an umbrella for my mum's tomorrow?"], user: Imogen, expect_words: [Halifax, "yes"]}
  - {sentences: ["How warm is it over at my mother's place?"], user: Rafael, expect_words: [Tucson, "24"]}
  - {sentences: ["Is it snowing where my parents live?"], user: Keiko, expect_words: [Sapporo, "yes"]}
  - {sentences: ["Remind me, what am I allergic to?"], user: Keiko, expect_words: [penicillin], forbid_words: [walnuts]}
  # Only Imogen has a team.
  - {sentences: ["Do you know which team I support?"], user: Keiko, forbid_words: [Canadiens], expect_outcome: [answered, refused, question]}
  - steps:
      - say: Hi there, this is Rafael speaking
      - say: Can we have the game on the bedroom TV?
        expect_changes: {media_player.small: {state: playing, media_channel: 7}}
