import asyncio
from datetime import UTC

import pytest

from edged.config import Config
from edged.runtime.clock import Clock
from edged.runtime.events import Announcement
from edged.speaking.output import SpeechOutput
from edged.speaking.volume import Volume
from edged.storage.box_state import BoxState


@pytest.mark.parametrize("steps", range(1, 8))
async def test_the_box_can_stop_at_any_moment_of_an_announcement(tmp_path, steps):
    speech = SpeechOutput(
        None, None, Volume(Config().audio, Clock(UTC), BoxState(tmp_path)), chimes=False
    )
    announcing = asyncio.create_task(speech.announce_for_ever())
    speech.announce(Announcement("The washer is done."))
    for _ in range(steps):
        await asyncio.sleep(0)

    announcing.cancel()
    await asyncio.wait([announcing], timeout=5)

    assert announcing.cancelled()
