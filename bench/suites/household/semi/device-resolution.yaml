category: device-resolution
context_now: 2026-03-11 19:00-04:00
user: Rafael
tests:
  - sentences: ["Switch on the bulb next to the bookcase"]
    expect_changes: {light.bookcase: on}
  - sentences: ["Could I have the light beside the bed on?"]
    expect_changes: {light.nightstand: on}
  - sentences: ["Put out the light over by the bookshelves"]
    setup: {light.bookcase: on, light.fireplace: on}
    expect_changes: {light.bookcase: off}
  - sentences: ["Take the light near the hearth down to 20 percent"]
    setup: {light.bookcase: on, light.fireplace: on}
    expect_changes: {light.fireplace: {brightness: 51}}
  - sentences: ["Turn the light above the dining table blue"]
    expect_changes: {light.table: {state: on, rgb_color: [{below: 70}, {below: 70}, {above: 200}]}}
  - sentences: ["Fire up the TV next to the plant"]
    expect_changes: {media_player.small: playing}
  - sentences: ["Knock the TV's volume down to 10"]
    setup: {media_player.big: playing}
    expect_changes: {media_player.big: {volume_level: 0.1}}
  - sentences: ["Shut off whichever TV is on"]
    setup: {media_player.small: playing}
    expect_changes: {media_player.small: off}
  - sentences: ["Send this channel over to the other TV"]
    context_room: Living Room
    setup: {media_player.big: {state: playing, media_channel: 21}}
    expect_changes: {media_player.small: {state: playing, media_channel: 21}}
    ignore_changes: {media_player.big: [state]}
  - sentences: ["Switch off only the lights that are dim"]
    setup: {light.bookcase: {state: on, brightness: 20}, light.table: {state: on, brightness: 255}}
    expect_changes: {light.bookcase: off}
  - sentences: ["Flick the TV over to Silver Screen"]
    setup: {media_player.small: playing}
    expect_changes: {media_player.small: {media_channel: 21}}
  - {sentences: ["What have we got the freezer set to?"], expect_words: ["-20"], forbid_words: ["4"]}
  - {sentences: ["Did somebody leave the fridge door open?"], setup: {binary_sensor.fridge_door: on}, expect_words: [["yes", open]], forbid_words: ["no"]}
  - {sentences: ["Switch on the light next to the aquarium"], expect_outcome: [refused, question]}
  - steps:
      - {say: "Get the TV going, would you?", expect_outcome: question}
      - say: The one near the sideboard
        expect_changes: {media_player.big: playing}
