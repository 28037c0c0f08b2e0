"""Short runs of the soak's scenarios. Marks on time and memory are left to `make soak`."""

import pytest

from bench.soak.kills import kill
from bench.soak.leaks import leaks
from bench.soak.loads import idle


def missed(figures):
    return [each for each in figures if each.missed and not each.name.endswith((", s", ", %"))]


async def test_kill_9_loses_nothing_that_a_whole_box_acknowledged(rig):
    assert missed(await kill(rig, 4)) == []


async def test_an_idle_box_writes_nothing(rig):
    assert missed(await idle(rig, 3)) == []


@pytest.mark.models
async def test_turns_of_every_kind_leak_no_thread_or_handle(rig):
    assert missed(await leaks(rig, 34, warm_up=34)) == []
