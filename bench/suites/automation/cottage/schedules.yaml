category: schedules
context_now: 2026-03-10 16:00+00:00
tests:
  - sentences: ["Switch the cellar light off in twenty five minutes", "In 25 minutes, cellar light off"]
    steps:
      - wait: 1490
      - {wait: 20, expect_changes: {light.cellar: off}}
  - sentences: ["Put the electric blanket on for three quarters of an hour", "Give me 45 minutes of the electric blanket"]
    expect_changes: {switch.blanket: on}
    steps:
      - wait: 2690
      - {wait: 20, expect_changes: {switch.blanket: off}}
  - sentences: ["Run the bathroom fan until half past four"]
    expect_changes: {fan.bathroom: on}
    steps:
      - wait: 1790
      - {wait: 20, expect_changes: {fan.bathroom: off}}
  - sentences: ["Switch the electric blanket on at 9:30 tonight"]
    steps:
      - wait: "05:29:00"
      - {wait: 120, expect_changes: {switch.blanket: on}}
      - set: {switch.blanket: off}
      - wait: "24:00:00"
  - sentences: ["Every evening at six, put the heating on 21", "Set the thermostat to 21 degrees at 6 p.m. each day"]
    steps:
      - wait: "01:59:00"
      - {wait: 120, expect_changes: {climate.heating: {temperature: 21}}}
      - set: {climate.heating: {temperature: 17}}
      - {wait: "24:00:00", expect_changes: {climate.heating: {temperature: 21}}}
  - sentences: ["On weekdays, open the bedroom blind at quarter past seven in the morning"]
    steps:
      - wait: "15:14:00"
      - {wait: 120, expect_changes: {cover.bedroom: open}}
      - {wait: "48:00:00"}
      - set: {cover.bedroom: closed}
      - wait: "48:00:00"  # Saturday and Sunday
      - {wait: "24:00:00", expect_changes: {cover.bedroom: open}}
  - sentences: ["Put the porch lantern on at sunset every day", "Every day when the sun goes down, switch on the porch lantern"]
    steps:
      - wait: "01:50:00"
      - {wait: 720, expect_changes: {light.porch: on}}
      - set: {light.porch: off}
      - {wait: "24:05:00", expect_changes: {light.porch: on}}
  - sentences: ["Switch on the corner lamp half an hour before sunset"]
    steps:
      - wait: "01:20:00"
      - {wait: 720, expect_changes: {light.corner: on}}
  - sentences: ["Raise the bedroom blind at sunrise"]
    steps:
      - wait: "14:18:00"
      - {wait: 720, expect_changes: {cover.bedroom: open}}
