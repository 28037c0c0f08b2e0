import pytest

from edged.storage.backups import back_up, restore
from edged.storage.store import BEFORE_RESTORE
from mqtt_bridge.simulated import light


@pytest.mark.parametrize(
    "lines",
    [
        ["forget abracadabra => forget=abracadabra"],
        ["forget everything about me => forget scope=all", "yes => talk=yes"],
    ],
)
async def test_what_is_forgotten_leaves_the_copy_that_a_restore_kept(house, tmp_path, lines):
    await house.start(light("Lamp"))
    await house.say("when i say abracadabra lamp on => phrase=abracadabra; on=lamp", user="ada")
    await house.say("when i say gloom lamp off => phrase=gloom; off=lamp", user="bob")
    restore(tmp_path, "box", back_up(tmp_path))
    assert b"abracadabra" in (tmp_path / BEFORE_RESTORE).read_bytes()

    for line in lines:
        await house.say(line, user="ada")

    assert not any(b"abracadabra" in file.read_bytes() for file in tmp_path.glob("before-restore*"))
    restore(tmp_path, "box", (tmp_path / BEFORE_RESTORE).read_bytes())
    await house.daemon.memory.refresh()
    assert [each.text for each in house.daemon.memory.phrases.records.values()] == ["gloom"]
