from contextlib import closing
from dataclasses import asdict

from bench.boxes.household import until
from edged.memory.voiceprints import Voiceprint, voiceprint_id
from edged.storage.store import Store
from tests.boxes.conftest import empty_house, home  # noqa: F401
from tests.boxes.test_one_memory import agreed, on_disk
from tests.voices.conftest import voice_of


async def test_a_voice_that_one_box_learns_all_know_and_all_forget(home):  # noqa: F811
    ada = Voiceprint.of("ada", voice_of("ada").features)
    with closing(Store(home.hall.folder, "hall")) as store:
        await store.save("voiceprint", {voiceprint_id("ada"): asdict(ada)})
    await agreed(home, "voiceprint", 1)

    reply = await home.study.hear("this is ada, forget my voice => speaker=ada; voice=forget")

    assert "I've forgotten Ada's voice" in reply
    await until(lambda: not any(ada.numbers.encode() in on_disk(box) for box in home.boxes))
