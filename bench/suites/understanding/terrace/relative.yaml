category: relative
tests:
  - sentences: ["Dim the arc lamp a touch", "Take the big lamp down a notch"]
    expect_changes: {light.arc: {brightness: {above: 100, below: 204}}}
  - sentences: ["Dim the lounge lights down a bit"]
    expect_changes:
      light.pendant: {brightness: {above: 0, below: 204}}
      light.arc: {brightness: {above: 0, below: 204}}
  - sentences: ["Dim the landing lamp"]
    setup: {light.landing: {brightness: 13}}
    expect_changes: {light.landing: {brightness: {above: 0, below: 14}}}
  - sentences: ["Bring the kitchen spots down by 20%"]
    expect_changes: {light.spots: {brightness: 204}}
  - sentences: ["Set the lounge pendant to a third of what it is now"]
    expect_changes: {light.pendant: {brightness: {above: 65, below: 71}}}
  - sentences: ["Make the landing lamp twice as bright", "Double the brightness of the landing lamp"]
    expect_changes: {light.landing: {brightness: 102}}
  - sentences: ["Halve the volume on the kitchen speaker"]
    expect_changes: {media_player.radio: {volume_level: 0.2}}
  - sentences: ["Put the heating up two degrees", "Two degrees warmer in the lounge please"]
    expect_changes: {climate.lounge: {temperature: 21}}
  - sentences: ["Knock half a degree off the thermostat"]
    expect_changes: {climate.lounge: {temperature: 18.5}}
  - sentences: ["Can we have it a bit warmer?"]
    context_room: Lounge
    expect_changes: {climate.lounge: {temperature: {above: 19, below: 22}}}
  - sentences: ["Telly up by ten"]
    expect_changes: {media_player.tv: {volume_level: 0.4}}
  - sentences: ["Lower the lounge blind a little"]
    expect_changes: {cover.lounge: {current_position: {above: 50, below: 100}}}
