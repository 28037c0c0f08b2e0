import asyncio
import json
import re

import jsonschema
import pytest
import yaml

from edged.runtime.assets import ROOT, RULES
from edged.skills.rules.files import read_rules, write_rules
from edged.skills.rules.model import json_schema
from edged.skills.rules.yaml_values import RuleFileError

GOOD = """\
name: Morning
when:
  at: 7:30
  days: weekdays
then:
  - device: Heater
    value: on
"""
HOURLY = "{name: Hourly, when: {every: 1 hour}, then: {say: %s}}"


def rules_in(folder, data):
    path = folder / "rules.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [rule for _, rule in read_rules(path)]


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("  ", "\t"),
        GOOD.replace(" ", "\u00a0"),
        GOOD.replace("7:30", "7.30").replace("when", "When"),
        GOOD.replace("7:30", "'07:30'").replace("weekdays", "Mon-Fri"),
        GOOD.replace("weekdays", "[mon, tue, wed, thu, fri]"),
        GOOD.replace("Heater", "\u201cHeater\u201d"),
        f"```yaml\n{GOOD}```\n",
        f"---\n{GOOD}if:\n---\n",
    ],
)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, saved):
    [rule] = rules_in(tmp_path, saved)
    assert [rule] == rules_in(tmp_path, GOOD)
    assert (rule.when.at.minutes, rule.then[0].value) == (450, "on")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("value", "valeu", "line 7: unknown key valeu. Did you mean value?"),
        ("then", "than", "line 5: unknown key than. Did you mean then?"),
        ("7:30", "7:90", "line 3: at cannot be '7:90': write a time such as"),
        ("weekdays", "someday", "line 4: days cannot be 'someday'"),
        ("    value: on\n", "", "line 6: value is missing"),
        ("  days", "   days", "line 4: mapping values are not allowed here. Check the indentation"),
        ("at: 7:30\n  days: weekdays", "after: 10", "line 3: after cannot be '10': write a length"),
        ("at: 7:30\n  days: weekdays", "topic: a/#/b", "line 3: topic cannot be"),
        ("at: 7:30\n  days: weekdays", "device: TV", "line 2: in when, give either is, or above"),
        ("device: Heater", "dvice: Heater", "line 6: in then, it needs one of the keys device"),
        ("value: on\n", "value: on\n  - wait: 1 minute", "line 1: in the rule, its last step only"),
        ("value: on\n", "value: on\nname: Other", "line 8: name is given twice"),
        (GOOD, f"{GOOD}---\n{GOOD}", "line 9: two rules are called Morning"),
        (GOOD, "", "is empty"),
        (GOOD, "hello", "line 1: expected keys and values"),
        (GOOD, "name: &a [*a]", "line 1: this is too large or too deep"),
    ],
)
def test_a_fault_comes_with_its_line_and_fix(tmp_path, old, new, fault):
    with pytest.raises(RuleFileError) as raised:
        rules_in(tmp_path, GOOD.replace(old, new))
    assert fault in str(raised.value)


def test_the_schema_is_current():
    """If not: edged rules export --schema > rules/rule.schema.json"""
    assert (RULES / "rule.schema.json").read_text() == json_schema()


@pytest.mark.parametrize("path", sorted(RULES.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_example_fits_the_schema_and_survives_export(tmp_path, path):
    # BaseLoader leaves `on` and `7:30` as text, as an editor that follows YAML 1.2 does.
    text = yaml.load(path.read_text(), yaml.BaseLoader)
    written = json.loads(re.sub(r'"(\d+|true)"', r"\1", json.dumps(text)))
    jsonschema.validate(written, json.loads(json_schema()))
    rules = [rule for _, rule in read_rules(path)]
    assert rules_in(tmp_path, write_rules(rules)) == rules


def test_the_documented_examples_load(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/rules.md").read_text(), re.DOTALL)
    assert examples
    assert all(rules_in(tmp_path, example) for example in examples)


async def test_a_bad_edit_leaves_the_last_good_rules_even_after_a_restart(box):
    await box.write(HOURLY % "One")
    await box.write(HOURLY % "Two")
    await box.write("name: [")
    assert "rules.yaml, line 1" in box.reported[0]["detail"]
    await box.restart()
    await box.wait(hours=1)
    assert box.spoken() == ["Two"]

    (box.folder / "rules/rules.yaml").unlink()
    await box.automation.reload()
    await box.wait(hours=1)
    assert box.spoken() == []


async def test_the_folder_reloads_by_itself_and_writes_nothing_while_idle(box):
    (box.folder / "rules").mkdir()
    (box.folder / "rules/new.yml").write_text(HOURLY % "One")
    async with asyncio.timeout(60):
        while "Hourly" not in await box.say("rule=ask"):
            await asyncio.sleep(0.1)
    writes = await box.store.run(lambda db: db.conn.total_changes)
    await box.automation.reload()
    assert await box.store.run(lambda db: db.conn.total_changes) == writes


async def test_voice_can_pause_a_files_rule_but_not_delete_it(box):
    await box.write(HOURLY % "One")
    assert "can't be deleted" in await box.say("rule=cancel scope=all")
    await box.ask("rule=pause name=hourly")
    await box.write(HOURLY % "Two")
    await box.restart()
    await box.wait(hours=2)
    assert box.spoken() == []


async def test_a_files_one_off_rule_stays_spent(box):
    await box.write("{name: Soon, when: {after: 1 minute}, then: {say: Now}}")
    await box.wait(1)
    await box.restart()
    await box.wait(5)
    assert box.spoken() == ["Now"]


async def test_a_name_in_any_case_follows_its_device_through_a_rename(house):
    await house.write("{name: A, when: {device: tv, is: Off}, then: {device: HEATER, value: On}}")
    house.home.rename("Heater", "Stove")
    await house.settle()
    await house.restart()
    await house.report("TV", state="OFF")
    assert house.sent() == [("Stove", {"state": "ON"})]


@pytest.mark.parametrize(
    "step",
    [
        "{device: Front door lock, value: unlock}",
        "{publish: zigbee2mqtt/Front door lock/set, payload: {state: UNLOCK}}",
    ],
)
async def test_a_guarded_step_needs_confirm(house, step):
    rule = f"name: In\nwhen: {{device: Bedside button, is: hold}}\nthen: {step}\n"
    await house.write(rule)
    await house.report("Bedside button", action="hold")
    assert house.sent() == []
    assert "confirm: true" in await house.say("rule=ask")

    await house.write(f"{rule}confirm: yes")
    await house.report("Bedside button", action="hold")
    assert house.sent() == [("Front door lock", {"state": "UNLOCK"})]


def one_rule(folder, when="{at: 7:30}", then="{say: Hi}"):
    [rule] = rules_in(folder, f"name: A\nwhen: {when}\nthen: {then}\n")
    return rule


@pytest.mark.parametrize(
    ("written", "days"),
    [
        ("{at: 7:30, days: mon, wed, fri}", (0, 2, 4)),
        ("{days: mon,wed, at: 7:30}", (0, 2)),
        ("{at: 7:30, days: mon-wed, sat}", (0, 1, 2, 5)),
        ("{at: 7:30, days: mon\u2013wed}", (0, 1, 2)),
        ("{at: 7:30, days: mon..wed}", (0, 1, 2)),
    ],
)
def test_days_between_braces_are_all_kept(tmp_path, written, days):
    assert one_rule(tmp_path, when=written).when.days.weekdays == days


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("{say: Wake up, there is smoke}", "Wake up, there is smoke"),
        ("{say: Go, go, go, urgent: true}", "Go, go, go"),
        ("{say: It is 21,5 degrees}", "It is 21,5 degrees"),
        ("{say: \u201cUp, now\u201d}", "Up, now"),
        ("{say: 1.50}", "1.50"),
        ("\n  say: Hi  # a comment", "Hi"),
    ],
)
def test_text_is_kept_whole(tmp_path, written, said):
    assert one_rule(tmp_path, then=written).then[0].say == said


@pytest.mark.parametrize(
    ("part", "written", "line"),
    [
        ("when", "{device: Den, property: temperature, above: 21,5}", 2),
        ("when", "{device: Button, is: single, double}", 2),
        ("when", "{device: Front door, Back door, is: open}", 2),
        ("when", "{at: 7:30, 19:30}", 2),
        ("when", "{at: 7:30, days: '!sat'}", 2),
        ("when", "{at: 7:30, days: mon, 15th}", 2),
        ("when", "{device: Door, is: open, for:10 minutes}", 2),
        ("when", "\n  device: Door\n  is: open\n  for:", 5),
        ("when", "\n  device:\n  property: contact\n  is: open", 3),
        ("then", "{say: Smoke, urgent}", 3),
        ("then", "{say: Smoke, urgent:true}", 3),
        ("then", "{say: 'Wake up', now}", 3),
        ("then", "[{wait: 1,5 hours}, {say: Hi}]", 3),
        ("then", "{publish: a, payload: {level: 1,5}}", 3),
        ("then", "\n  say: Sensor #3 is wet", 4),
        ("then", "\n  say: !urgent leak", 4),
        ("then", "\n  publish: a\n  payload: #ff0000", 5),
    ],
)
def test_what_yaml_would_drop_is_a_fault_at_its_line(tmp_path, part, written, line):
    with pytest.raises(RuleFileError, match=f"line {line}: "):
        one_rule(tmp_path, **{part: written})
