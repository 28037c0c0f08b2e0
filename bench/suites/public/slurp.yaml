# Model-labelled outcomes for the light, plug, vacuum and volume rows of slurp-dev.tsv, by row id.
# They were fixed before any model ran on them. The sentences are not here: they belong to SLURP
# (Bastianelli, Vanzo, Swietojanski and Rieser, 2020; CC BY 4.0).
intents:
  [audio_volume_down, audio_volume_mute, audio_volume_up, iot_cleaning, iot_hue_lightchange,
   iot_hue_lightdim, iot_hue_lightoff, iot_hue_lighton, iot_hue_lightup, iot_wemo_off, iot_wemo_on]
left_out:
  about the assistant's own voice: [4979, 4243, 2003, 3454, 2622, 2623, 5957, 5726]
  no value given: [4175, 4515, 5063, 5479, 5476, 4494, 5064, 5478]
  a mood or a scene: [415, 2118, 1357, 2979, 1988]
  a number on an unstated scale: [2312, 2313, 4622]
  more than one fair outcome: [737, 4422, 5755, 4497, 5025, 5154, 2710, 3183, 2518, 806]
  names what the home lacks: [4278, 5202, 4619]
  for later, not now: [1702, 1058, 678]
tests:
  - rows: [3139, 115, 331, 689, 3811]
    expect_changes: {media_player.speaker: {volume_level: {above: 0, below: 0.5}}}
  - rows: [2797, 4421, 516, 2323, 5526, 803, 2069]
    expect_changes: {media_player.speaker: {volume_level: 0}}
  - rows: [2360, 1365, 5105, 5393, 691, 3466, 188, 4579]
    expect_changes: {media_player.speaker: {volume_level: {above: 0.5}}}
  - rows: [4398]
    expect_changes: {media_player.speaker: {volume_level: 1}}
  - rows: [1680]
    expect_changes: {media_player.speaker: {volume_level: 0.9}}
  - rows: [6158, 26, 2520, 5854, 4012, 2621, 1943, 2834, 30, 2620, 1925, 5404, 5696, 1599, 1576, 3840]
    expect_changes: {vacuum.roomba: cleaning}
  - rows: [2863, 1215, 1216, 2120]
    expect_changes: {light.ceiling: &blue {rgb_color: [0, 0, 255]}, light.floor: *blue}
  - rows: [2841, 2122]
    expect_changes: {light.ceiling: &red {rgb_color: [255, 0, 0]}, light.floor: *red}
  - rows: [4827]
    expect_changes: {light.ceiling: &green {rgb_color: [0, {above: 127}, 0]}, light.floor: *green}
  - rows: [2821]
    setup: {light.ceiling: *blue, light.floor: *blue}
    expect_changes: {light.ceiling: &white {rgb_color: [255, 255, 255]}, light.floor: *white}
  - rows: [2822]
    expect_changes: {light.ceiling: *red, light.floor: *red, light.kitchen: *red, light.hall: *red, light.bedroom: *red, light.bedside: *red}
  - rows: [2282]
    expect_changes: {light.ceiling: *blue, light.floor: *blue, light.kitchen: *blue, light.hall: *blue, light.bedroom: *blue, light.bedside: *blue}
  - rows: [3377, 2978, 24, 925, 3281, 2318, 3701, 2499]
    expect_changes: {light.ceiling: &dimmer {brightness: {above: 0, below: 153}}, light.floor: *dimmer}
  - {rows: [17], expect_changes: {light.hall: *dimmer}}
  - {rows: [1888], expect_changes: {light.kitchen: *dimmer}}
  - {rows: [2576], expect_changes: {light.bedroom: *dimmer, light.bedside: *dimmer}}
  - rows: [2483, 4440]
    expect_changes: {light.ceiling: *dimmer, light.floor: *dimmer, light.kitchen: *dimmer, light.hall: *dimmer, light.bedroom: *dimmer, light.bedside: *dimmer}
  - {rows: [4632, 2187, 4796], expect_changes: {light.bedroom: off, light.bedside: off}}
  - {rows: [5242], expect_changes: {light.bathroom: off}}
  - {rows: [2600], expect_changes: {light.bedside: off}}
  - {rows: [2246], expect_changes: {light.closet: off}}
  - {rows: [4277], expect_changes: {light.desk: off}}
  - {rows: [11, 3094, 5518, 1945, 4939, 2464], expect_changes: {light.ceiling: off, light.floor: off}}
  - rows: [2470, 5094, 312, 4287]
    setup: {light.ceiling: off, light.floor: off}
    expect_changes: {light.ceiling: on, light.floor: on}
    ignore_changes: {light.ceiling: [brightness], light.floor: [brightness]}
  - {rows: [3464], expect_changes: {light.garden: on}}
  - rows: [5471, 4573, 3437, 697, 851, 2810, 6052, 3895, 1805, 5728]
    expect_changes: {light.ceiling: &brighter {brightness: {above: 153}}, light.floor: *brighter}
  - {rows: [4387], expect_changes: {light.floor: *brighter}}
  - {rows: [388, 756, 3803], expect_changes: {switch.plug: off}}
  - {rows: [2946], expect_changes: {fan.bedroom: off}}
  - {rows: [5653, 3804, 5651, 3394, 5069], setup: {switch.plug: off}, expect_changes: {switch.plug: on}}
