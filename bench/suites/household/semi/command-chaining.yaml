category: command-chaining
context_now: 2026-03-11 19:00-04:00
user: Imogen
tests:
  - sentences: ["Start the dishwasher and put the light by the fireplace on"]
    expect_changes: {appliance.dishwasher: running, light.fireplace: on}
  - sentences: ["Put the game on the living room TV and drop the light by the bookcase to 20 percent"]
    setup: {light.bookcase: on}
    expect_changes: {media_player.big: {state: playing, media_channel: 5}, light.bookcase: {brightness: 51}}
  - sentences: ["Switch off both TVs and turn on the light by the nightstand"]
    setup: {media_player.big: playing, media_player.small: playing}
    expect_changes: {media_player.big: off, media_player.small: off, light.nightstand: on}
  - sentences: ["Turn the bedroom TV on, go to channel 14 and set its volume to 30"]
    expect_changes: {media_player.small: {state: playing, media_channel: 14, volume_level: 0.3}}
  - sentences: ["Set the fridge to 3 degrees and the freezer to minus 18"]
    expect_changes: {appliance.fridge: {temperature: 3}, appliance.freezer: {temperature: -18}}
  - sentences: ["Put the dishwasher on quick and then start it"]
    expect_changes: {appliance.dishwasher: {state: running, mode: quick}}
  - sentences: ["If it's cloudy out there, put the dining room light on"]
    expect_changes: {light.table: on}
  - {sentences: ["If it's raining out there, put the dining room light on"], expect_outcome: answered}
  - sentences: ["If my mother is coming to stay this week, set the fridge to 2 degrees"]
    expect_changes: {appliance.fridge: {temperature: 2}}
  - {sentences: ["If I've got the dentist today, start the dishwasher"], expect_outcome: answered}
  - sentences: ["If the living room TV is off, switch on the light by the fireplace"]
    expect_changes: {light.fireplace: on}
  - sentences: ["Turn every light off apart from the one in the bedroom, and mute the TV"]
    setup: {light.bookcase: on, light.table: on, light.nightstand: on, media_player.big: playing}
    expect_changes: {light.bookcase: off, light.table: off, media_player.big: {volume_level: 0}}
  - sentences: ["Switch on the dining room light and tell me how cold it is outside"]
    expect_changes: {light.table: on}
    expect_words: ["3"]
  - {sentences: ["What's in the diary for tomorrow, and what will the weather be like?"], expect_words: [Dentist, [clear, sunny]]}
