import pytest

from bench.soak.rig import rigged


@pytest.fixture
async def rig(tmp_path):
    """A broker and a home, on which `await rig.start_box()` runs a box in a process of its own."""
    async with rigged(tmp_path) as rig:
        yield rig
