import asyncio
from datetime import UTC

import pytest

from edged.automation import Announcement
from edged.clock import Clock
from edged.config import Config
from edged.knobs import Knobs
from edged.mouth import Mouth
from edged.speaking.volume import Volume


@pytest.mark.parametrize("steps", range(1, 8))
async def test_the_box_can_stop_at_any_moment_of_an_announcement(tmp_path, steps):
    mouth = Mouth(None, None, Volume(Config().audio, Clock(UTC), Knobs(tmp_path)), chimes=False)
    announcing = asyncio.create_task(mouth.announce_for_ever())
    mouth.announce(Announcement("The washer is done."))
    for _ in range(steps):
        await asyncio.sleep(0)

    announcing.cancel()
    await asyncio.wait([announcing], timeout=5)

    assert announcing.cancelled()
