import os
import subprocess
import sys

import pytest
from PIL import Image

from edged.photos import models, suggesting
from edged.photos.looking import landmarks_in
from edged.runtime.errors import EdgedError
from tests.photos.pictures import as_a_phone_saves, saved, wall_clock


def test_a_clock_on_a_wall_is_found(models_dir):
    assert landmarks_in(as_a_phone_saves(wall_clock(), "HEIF"), models_dir) == ["clock"]


@pytest.mark.parametrize("size", [(160, 120), (1, 1), (5000, 2)])
def test_a_bare_wall_has_no_landmark(models_dir, size):
    assert landmarks_in(saved(Image.new("RGB", size, "tan")), models_dir) == []


@pytest.mark.parametrize(
    ("number", "there", "not_there"),
    [
        (632, {"bed", "plant", "bookcase"}, {"sofa", "TV", "sink"}),
        (4495, {"sofa", "chair", "TV"}, {"bed", "plant", "sink"}),
    ],
)
def test_real_rooms(models_dir, room, number, there, not_there):
    found = set(landmarks_in(as_a_phone_saves(Image.open(room(number))), models_dir))

    assert there <= found
    assert not found & not_there


async def test_a_damaged_model_is_dropped_so_that_it_can_be_fetched_again(tmp_path):
    for source in models.SOURCES:
        models.path_of(source, tmp_path).parent.mkdir(parents=True)
        models.path_of(source, tmp_path).write_bytes(b"damaged")
    assert models.are_present(tmp_path)

    with pytest.raises(EdgedError, match="Download the models again"):
        await suggesting.suggest(saved(wall_clock()), tmp_path)

    assert not models.are_present(tmp_path)


async def test_the_child_is_ended_at_the_deadline(tmp_path, monkeypatch):
    def children():
        with open(f"/proc/self/task/{os.getpid()}/children") as listed:
            return set(listed.read().split())

    monkeypatch.setattr(suggesting, "READ_SECONDS", 0.01)
    before = children()

    with pytest.raises(EdgedError, match="in time"):
        await suggesting.suggest(saved(wall_clock()), tmp_path)

    assert children() <= before


def test_the_daemon_loads_no_image_library():
    script = "import sys, edged.daemon; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
