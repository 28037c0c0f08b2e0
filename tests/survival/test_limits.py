"""Limits that tests/turns/test_topics.py does not cover."""

import json

import numpy as np
import pytest

from edged.audio.sound import CHUNK_MS
from edged.hearing.utterance import LONGEST_MS, Utterance
from edged.skills.rules import folder, skill
from mqtt_bridge.home.home import MAX_REPORT_BYTES
from mqtt_bridge.mqtt.payloads import MAX_DEPTH, decode
from mqtt_bridge.simulated import light


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_json_may_nest_to_the_limit_and_no_further(opening, closing):
    assert decode(opening * MAX_DEPTH + b'"[{"' + closing * MAX_DEPTH)
    assert decode(opening * (MAX_DEPTH + 1) + b"1" + closing * (MAX_DEPTH + 1)) is None


def test_half_a_character_is_replaced_and_a_whole_one_kept():
    assert decode(rb'{"\ud83d": "\ud83d\udca1 \udca1"}') == {"?": "💡 ?"}


async def test_an_oversized_report_is_ignored(house, caplog):
    await house.start(light("Lamp"))

    house.client.publish("zigbee2mqtt/Lamp", {"state": "ON", "padding": "x" * MAX_REPORT_BYTES})

    assert await house.say("is the lamp on => ask=lamp") == "The lamp is off."
    assert "zigbee2mqtt/Lamp, which is over the limit" in caplog.text


def test_talk_that_never_ends_is_given_up():
    utterance, heard_ms = Utterance(), 0
    while not utterance.given_up and heard_ms < 2 * LONGEST_MS:
        utterance.add_judged(np.zeros(1, np.float32), speech=True)
        heard_ms += CHUNK_MS

    assert heard_ms == pytest.approx(LONGEST_MS, abs=CHUNK_MS)


async def test_rules_past_the_limit_are_refused_spoken_or_written(house, tmp_path, monkeypatch):
    for module in (skill, folder):
        monkeypatch.setattr(module, "MAX_RULES", 3)
    (tmp_path / "rules").mkdir()
    for file in "ab":
        rules = [{"name": file + n, "when": {"topic": "t"}, "then": {"say": "hi"}} for n in "12"]
        (tmp_path / "rules" / f"{file}.yaml").write_text(json.dumps(rules))
    await house.start(light("Lamp"))

    await house.say('lamp on in 1 hour => on=lamp after="1 hour"')
    reply = await house.say('lamp off in 2 hours => off=lamp after="2 hours"')

    assert reply == "I can keep 3 rules. Delete some first."
    assert [each.file for each in house.daemon.automation.rules.records.values()] == [
        "a.yaml",
        "a.yaml",
        "",
    ]
