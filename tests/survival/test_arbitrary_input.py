"""Whatever arrives, nothing crashes and nothing moves unasked.

tests/language/test_grammar.py shows that the model can write only valid calls. Here a running box
is given any valid calls, and so anything that any sentence could come to.
"""

import asyncio
import copy
import json
import logging
import logging.handlers
from pathlib import Path

import pytest
import yaml
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.cli.demo_house import devices
from edged.english.words import plain
from edged.language.calls import DEVICE_VERBS, SLOTS, UNSAID, VERBS, Call
from edged.language.interpreter import Reading
from edged.skills.rules.files import read_rules
from edged.skills.rules.yaml_values import RuleFileError
from edged.turns.messages import Request
from mqtt_bridge import simulated
from mqtt_bridge.mqtt.payloads import decode
from tests.support.waiting import until


def seeded(count):
    # The box keeps its state from one example to the next, so there is no shrinking.
    options = {"derandomize": True, "deadline": None, "database": None}
    return settings(max_examples=count, phases=[Phase.explicit, Phase.generate], **options)


ODD = [10**400, -1, 0, 1e308, float("nan"), "", "ON", "\ud800", "\0", "a/+/#", "{0}%s", "9" * 5000]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(ODD),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
PAYLOADS = st.binary() | JSON.map(json.dumps)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@st.composite
def spoilt(draw, good):
    """Nearly right, which gets further into a parser than noise does."""
    value = copy.deepcopy(good)
    for holder, key in draw(st.lists(st.sampled_from(list(places(value))), min_size=1, max_size=3)):
        holder[key] = draw(JSON)
    return value


def a_home():
    return [*devices(), simulated.garage("Garage door"), simulated.button("Button")]


class Bench:
    """One box for all the examples of a test, on an event loop that runs only within `run`."""

    def __init__(self, runner, house):
        self.house, self.replies = house, []
        self._runner = runner
        self.errors = logging.handlers.BufferingHandler(10**6)
        self.errors.setLevel(logging.ERROR)

    async def start(self):
        await self.house.start(*a_home(), room="Living room", web={"enabled": False})
        self.house.client.subscribe("edged/box/reply", lambda m: self.replies.append(m.payload))

    def run(self, work):
        """Returns the result, and the commands that were sent."""

        async def settled():
            self.house.home.received.clear()
            result = await work
            for client in (self.house.client, self.house.daemon.client) * 2:
                await client.sync()
            return result, self.house.published

        outcome = self._runner.run(settled())
        assert not [self.errors.format(each) for each in self.errors.buffer]
        return outcome

    async def publish(self, topic, payload):
        self.house.client.publish(topic, payload)

    async def request(self, leaf, payload):
        self.replies.clear()
        await self.publish(f"edged/box/{leaf}", payload)
        (reply,) = await until(lambda: self.replies)
        return decode(reply)

    async def turn(self, text, *calls):
        self.house.interpreter.readings[plain(text)] = Reading(calls, 1.0)
        return await self.house.daemon.assistant.take_turn(Request(text, "voice", user="ada"))


@pytest.fixture(scope="class")
def bench(tmp_path_factory):
    with Mosquitto() as mosquitto, asyncio.Runner() as runner:
        bench = Bench(runner, House(mosquitto.broker, tmp_path_factory.mktemp("box")))
        runner.run(bench.start())
        logging.getLogger().addHandler(bench.errors)
        yield bench
        logging.getLogger().removeHandler(bench.errors)
        runner.run(bench.house.close())


class TestRequests:
    COMMAND = {"text": "hello", "id": 1, "user": "ada", "room": "Den", "conversation": "c"}  # noqa: RUF012
    CALL = {"commands": [{"device": "Floor lamp", "property": "brightness", "value": 9}]}  # noqa: RUF012

    @seeded(60)
    @given(st.sampled_from(["command", "announce"]), PAYLOADS | spoilt(COMMAND).map(json.dumps))
    def test_any_payload_gets_one_reply(self, bench, leaf, payload):
        async def idle_talk(*_):
            return Reading((Call("none", "remark"),), 1.0)

        bench.house.interpreter.read = idle_talk

        reply, sent = bench.run(bench.request(leaf, payload))

        assert reply["outcome"] != "failed" and reply["text"] and sent == []

    @seeded(60)
    @given(PAYLOADS | spoilt(CALL).map(json.dumps))
    def test_a_call_reaches_only_the_device_that_it_names(self, bench, payload):
        reply, sent = bench.run(bench.request("call", payload))

        assert (reply["outcome"], [name for name, _ in sent]) in [
            ("refused", []),
            ("done", ["Floor lamp"]),
        ]

    @seeded(60)
    @given(st.sampled_from(["state", "brightness", "color", "color_temp"]), JSON)
    def test_any_value_is_sent_as_valid_or_refused(self, bench, name, value):
        call = {"commands": [{"device": "Floor lamp", "property": name, "value": value}]}

        reply, sent = bench.run(bench.request("call", json.dumps(call)))

        assert (reply["outcome"], len(sent)) in [("refused", 0), ("done", 1)]


class TestNews:
    @seeded(80)
    @given(st.sampled_from(a_home()), st.sampled_from(["", "/availability", "/result"]), st.data())
    def test_no_report_moves_anything_or_spoils_an_answer(self, bench, device, leaf, data):
        payload = data.draw(PAYLOADS | spoilt(device.state).map(json.dumps))
        name = plain(device.name)

        _, sent = bench.run(bench.publish(f"zigbee2mqtt/{device.name}{leaf}", payload))
        bench.run(bench.turn(name, Call("ask", name)))

        assert sent == []

    @seeded(60)
    @given(st.sampled_from(["devices"] * 5 + ["groups", "info", "state", "logging"]), st.data())
    def test_no_list_moves_anything_or_spoils_an_answer(self, bench, subject, data):
        some = data.draw(st.lists(st.sampled_from(a_home()), min_size=1, max_size=2))
        good = [each.entry for each in some]
        good = [simulated.group(1, "All", some, ["Cosy"])] if subject == "groups" else good
        payload = data.draw(spoilt(good).map(json.dumps) | PAYLOADS)
        name = plain(some[0].name)

        _, sent = bench.run(bench.publish(f"zigbee2mqtt/bridge/{subject}", payload))
        bench.run(bench.turn(name, Call("ask", name), Call("abilities", name)))

        assert sent == []


SPANS = st.sampled_from(
    "lamp|lights|floor lamp|tv|thermostat|blinds|front door|garage door|button|kitchen window|"
    "kitchen|my room|the|blue|half|0|50 percent|minus 5 degrees|1e999|nan|1/0|a million|"
    f"{'9' * 30}|{'9' * 30} minutes|0 seconds|ten minutes|400 days|7 am|25:61|tomorrow|every day|"
    "february 30|the 0th|monday|shopping|ada|²|½|٣|ß".split("|")
) | st.text(max_size=12)
MOVERS = {*DEVICE_VERBS, "mood", "need", "choose", "move", "watch"}


@st.composite
def calls(draw):
    def fill(slot):
        spans = SPANS.map(plain).filter(bool) if slot.span else st.nothing()
        value = draw(spans | (st.sampled_from(slot.choices) if slot.choices else st.nothing()))
        return (value,) if slot.many else value

    name = draw(st.sampled_from(sorted(VERBS)))
    verb = VERBS[name]
    slots = draw(st.lists(st.sampled_from(verb.slots), max_size=3)) if verb.slots else []
    what = fill(verb.what)
    return Call(name, "" if what == UNSAID else what, **{each: fill(SLOTS[each]) for each in slots})


@pytest.mark.models
class TestSentences:
    @seeded(250)
    @example([Call("if", "ceiling light", above="0")])
    @example([Call("when", "thermostat", above="30", below="10"), Call("on", "tv")])
    @given(st.lists(calls(), min_size=1, max_size=3))
    def test_any_reading_gets_a_reply_and_opens_no_door(self, bench, reading):
        sentence = plain(json.dumps([call.as_json() for call in reading], ensure_ascii=False))

        reply, sent = bench.run(bench.turn(sentence, *reading))

        assert reply.text
        assert {name for name, _ in sent} == {each.device.name for each in reply.commands}
        assert not sent or MOVERS & {call.verb for call in reading}
        assert bench.house.home["Garage door"].state["state"] == "CLOSE"
        assert ("Front door", {"state": "UNLOCK"}) not in sent


EXAMPLES = [path.read_text() for path in sorted(Path(__file__).parents[2].glob("rules/*.yaml"))]


@st.composite
def rule_files(draw):
    text = draw(st.sampled_from(EXAMPLES))
    start = draw(st.integers(0, len(text)))
    typo = draw(st.text("&*!|>%@`'\"{}[]:,-#?\\ \t\nax0", max_size=4))
    return draw(
        st.just((text[:start] + typo + text[start + draw(st.integers(0, 3)) :]).encode())
        | spoilt(yaml.load(text, yaml.BaseLoader)).map(lambda rules: json.dumps(rules).encode())
        | st.binary()
    )


class TestRuleFiles:
    @seeded(150)
    @given(rule_files())
    def test_any_file_is_taken_or_explained_and_moves_nothing(self, bench, data):
        file = bench.house.config.storage.dir / "rules" / "any.yaml"
        file.parent.mkdir(exist_ok=True)
        trial = file.with_name(".trial")
        trial.write_bytes(data)
        try:
            names = {rule.name for _, rule in read_rules(trial)}
        except RuleFileError as error:
            assert str(error).startswith(str(trial))
            return
        trial.replace(file)

        _, sent = bench.run(bench.house.daemon.automation.reload())

        assert {e.rule.name for e in bench.house.daemon.automation.rules.records.values()} == names
        assert sent == []
