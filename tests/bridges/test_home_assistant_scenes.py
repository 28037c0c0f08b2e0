import pytest

from mqtt_bridge.bridges.homeassistant.scenes import moved_by


def state(entity_id, /, **attributes):
    return entity_id, {"entity_id": entity_id, "state": "on", "attributes": attributes}


STATES = dict(
    [
        state("lock.front"),
        state("lock.back"),
        state("cover.garage", device_class="garage"),
        state("cover.all", entity_id=["cover.garage"]),
        state("light.hall"),
        state("scene.away", entity_id=["light.hall", "lock.back"]),
        state("script.inner"),
    ]
)
LOCKS = ["lock.back", "lock.front"]


@pytest.mark.parametrize(
    ("step", "moved"),
    [
        ({"action": "lock.lock", "target": {"entity_id": "lock.front"}}, []),
        ({"action": "light.turn_on", "target": {"area_id": "hall"}}, []),
        ({"condition": "state", "entity_id": "lock.front", "state": "locked"}, []),
        ({"service": "lock.open", "entity_id": "lock.front, lock.back"}, LOCKS),
        ({"action": "lock.unlock", "target": {"area_id": "hall"}}, LOCKS),
        ({"action": "lock.unlock", "data": {"entity_id": "{{ which }}"}}, LOCKS),
        ({"device_id": "d1", "domain": "lock", "type": "unlock", "entity_id": "e1"}, LOCKS),
        ({"action": "cover.toggle", "entity_id": "cover.all"}, ["cover.all", "cover.garage"]),
        ({"choose": [{"sequence": [{"scene": "scene.away"}]}]}, ["lock.back"]),
        ({"action": "scene.apply", "data": {"entities": {"lock.back": "unlocked"}}}, ["lock.back"]),
        ({"action": "script.inner"}, ["lock.front"]),
    ],
)
def test_finds_what_a_script_may_open(step, moved):
    inner = [{"action": "lock.unlock", "entity_id": "lock.front"}, {"action": "script.outer"}]
    scripts = {"script.outer": [step], "script.inner": inner}

    assert [each.id for each in moved_by("script.outer", STATES, scripts)] == moved
