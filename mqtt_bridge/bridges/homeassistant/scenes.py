"""Finds the locks, covers and switches that a scene, a script or a group may move.

The box guards doors by this, so where a script's target cannot be told, it is every entity of the
action's domain.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from mqtt_bridge.bridges.homeassistant.domains import kind_of, name_of
from mqtt_bridge.bridges.homeassistant.link import Link, RefusedError
from mqtt_bridge.bridges.things import Moved
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

_MAY_BE_A_DOOR = ("lock", "cover", "switch", "input_boolean")
_ONLY_SHUT = ("lock.lock", "cover.close_cover", "cover.stop_cover")
_WIDER_TARGETS = ("device_id", "area_id", "floor_id", "label_id")


async def read_scripts(link: Link, entity_ids: Iterable[str]) -> dict[str, Value]:
    """The steps of each script among these entities."""
    ids = [each for each in entity_ids if each.startswith("script.")]
    return {entity_id: await _steps(link, entity_id) for entity_id in ids}


async def _steps(link: Link, entity_id: str) -> Value:
    with suppress(RefusedError):
        return value_at(await link.ask("script/config", entity_id=entity_id), "config", "sequence")
    # That is for administrators. Others are told what it refers to, but not what it does.
    with suppress(RefusedError):
        related = await link.ask("search/related", item_type="script", item_id=entity_id)
        return {"action": "unknown", "entity_id": list_at(related, "entity")}
    return None


def moved_by(
    entity_id: str, states: Mapping[str, Value], scripts: Mapping[str, Value]
) -> tuple[Moved, ...]:
    reached, unread = {entity_id}, [entity_id]
    while unread:
        current = unread.pop()
        members = list_at(states.get(current), "attributes", "entity_id")
        found = {*map(str, members), *_targets(scripts.get(current), states)} - reached
        reached |= found
        unread += found
    return tuple(
        Moved(each, name_of(states[each]), kind_of(states[each]))
        for each in sorted(reached - {entity_id})
        if states.get(each) and each.partition(".")[0] in _MAY_BE_A_DOOR
    )


def _targets(steps: Value, states: Mapping[str, Value]) -> Iterator[str]:
    """Steps nest within `choose`, `if`, `repeat` and `parallel`, so every level is searched."""
    if isinstance(steps, dict):
        yield from _targets_of_step(steps, states)
        steps = list(steps.values())
    for each in steps if isinstance(steps, list) else ():
        yield from _targets(each, states)


def _targets_of_step(step: Mapping[str, Value], states: Mapping[str, Value]) -> list[str]:
    action = text_at(step, "action") or text_at(step, "service")
    if not action and "device_id" in step and not step.keys() & {"condition", "trigger"}:
        action = f"{text_at(step, 'domain')}.{text_at(step, 'type')}"
    if not action or action in _ONLY_SHUT:
        return [text_at(step, "scene")]
    places = [step, step.get("target"), step.get("data")]
    named = [action]  # A script is an action too.
    for given in (value_at(each, key) for each in places for key in ("entity_id", "entities")):
        listed = given.split(",") if isinstance(given, str) else given
        named += [str(each).strip() for each in listed] if isinstance(listed, list | dict) else []
    is_wider = any(value_at(each, key) for each in places for key in _WIDER_TARGETS)
    if is_wider or isinstance(step.get("target"), str) or not states.keys() >= set(named[1:]):
        domain = action.partition(".")[0]
        is_any = domain == "homeassistant" or "{" in domain
        domains = _MAY_BE_A_DOOR if is_any else (domain,)
        named += [each for each in states if each.partition(".")[0] in domains]
    return named
