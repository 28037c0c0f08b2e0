import asyncio
import json
from io import BytesIO

import pytest

from edged.photos import models
from tests.photos.pictures import claiming, saved, wall_clock

JPEG = {"Content-Type": "image/jpeg"}


async def send(site, data, headers=JPEG):
    return await site.request("POST", "api/photo", data=data, headers=headers)


async def in_chunks(*chunks):
    for chunk in chunks:
        yield chunk


async def test_the_photo_leaves_no_trace(site, models_dir, tmp_path, monkeypatch, caplog):
    caplog.set_level("DEBUG")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    await site.start()
    photo = saved(wall_clock(), comment="our-own-bedroom")

    assert await send(site, photo) == (200, '{"landmarks": ["clock"]}')

    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files and not [path for path in files if b"our-own-bedroom" in path.read_bytes()]
    assert "our-own-bedroom" not in caplog.text


async def test_bad_files_are_refused_with_the_reason(site, tmp_path):
    await site.start(models={"dir": tmp_path / "models"})
    too_big = (413, "That file is over 20 MB. Send a smaller photo.")

    assert await send(site, BytesIO(bytes(20_000_001))) == too_big
    assert await send(site, in_chunks(*[bytes(1_000_000)] * 21)) == too_big
    assert (await send(site, b"a=b", {"Content-Type": "text/plain"}))[0] == 415
    for file, reason in (
        (b"Dear diary" * 10_000, "not a photo"),
        (claiming(30_000, 30_000), "megapixels"),
        (saved(wall_clock()), "Download the models"),
    ):
        status, text = await send(site, file)
        assert status == 400 and reason in text
    assert not (tmp_path / "models" / "photos").exists()


async def test_one_at_a_time_and_a_stalled_upload_gives_way(site, monkeypatch):
    await site.start()
    monkeypatch.setattr("edged.api.web.uploads.PATIENCE_SECONDS", 2)
    over = asyncio.Event()

    async def stalling():
        yield b"\xff\xd8"
        await over.wait()

    answers = await asyncio.gather(send(site, stalling()), send(site, stalling()))
    over.set()

    assert sorted(status for status, _ in answers) == [408, 429]
    assert "not a photo" in (await send(site, b"Dear diary"))[1]


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "photo"), ("POST", "photo"), ("PUT", "photo/models")]
)
async def test_it_needs_the_token_and_refuses_other_sites(site, monkeypatch, method, path):
    monkeypatch.setenv("EDGED_WEB_TOKEN", "a" * 32)
    await site.start()
    elsewhere = {"Authorization": f"Bearer {'a' * 32}", "Origin": "http://elsewhere.example"}

    assert (await site.request(method, f"api/{path}", headers=JPEG))[0] == 401
    assert (await site.request(method, f"api/{path}", headers=JPEG | elsewhere))[0] == 403


async def test_a_failed_download_says_what_to_check(site, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    await site.start(models={"dir": tmp_path / "models"})

    status, text = await site.request("PUT", "api/photo/models")

    assert status == 400 and models.DETECTOR.repo in text and "network" in text
    assert "models pull" not in text
    assert json.loads((await site.request("GET", "api/photo"))[1])["models"] == "absent"
