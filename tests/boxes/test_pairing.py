"""`edged pair`, as two commands on one real broker."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager

import pytest
from click.testing import CliRunner

from bench.boxes.household import until
from edged.boxes import key_file, pairing
from edged.cli.main import main
from edged.cli.setup.launcher import secrets_in
from edged.config import load_config


@pytest.fixture
def settings(mosquitto, tmp_path):
    def write(name, more="", folder=""):
        path = tmp_path / "etc" / (folder or name) / "edged.toml"
        path.parent.mkdir(parents=True)
        path.write_text(f'# Mine\n[box]\nname = "{name}"\n[mqtt]\nport = {mosquitto.port}\n{more}')
        return path

    return write


@asynccontextmanager
async def offer(path):
    """Yields the waiting command and its code."""
    words = [sys.executable, "-m", "edged", "pair", "--config", str(path)]
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*words, stdout=pipe, stderr=pipe)
    try:
        await process.stdout.readuntil(b"  edged pair ")
        yield process, (await process.stdout.readline()).decode().strip()
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def pair(path, *arguments):
    return await asyncio.to_thread(
        CliRunner().invoke, main, ["pair", *arguments, f"--config={path}"]
    )


def key_of(path):
    return load_config(path).sharing.key_file.read_text().strip()


async def test_two_boxes_pair_share_and_leave(empty_house, settings, tmp_path):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    first = settings("hall", '[sharing]\nhousehold = "cottage"\n')
    second = settings("kitchen", f'[sharing]\nenabled = false\nkey_file = "{tmp_path}/new/key"\n')

    async with offer(first) as (giver, code):
        taken = await pair(second, *code.lower().replace("0", "o").split("-"))
        assert "Gave the key to kitchen" in (await giver.communicate())[0].decode()

    key = key_of(first)
    assert (taken.exit_code, giver.returncode, key_of(second)) == (0, 0, key) and len(key) >= 32
    assert not any(key.encode() in each.payload or each.retained for each in home.shared)
    assert key not in taken.output and second.read_text().startswith("# Mine")
    for box, path in ((hall, first), (kitchen, second)):
        box.settings["sharing"] = load_config(path).sharing.model_dump()
        assert load_config(path).sharing.key_file.stat().st_mode & 0o777 == 0o600
    await home.start(hall, kitchen)
    await hall.hear("buy milk => list=add name=buy items=milk")
    await until(lambda: "milk" in "".join(kitchen.stored("list")))

    await asyncio.gather(hall.stop(), kitchen.stop())
    assert "Cleared" in (await pair(second, "--leave")).output
    assert not [topic for topic in await home.retained() if "_shared" in topic]
    assert not load_config(second).sharing.enabled and not (tmp_path / "new" / "key").exists()


async def test_a_wrong_code_gets_nothing_and_a_third_box_gets_the_same_key(settings, monkeypatch):
    first, second = settings("hall"), settings("study")
    async with offer(first):
        key = key_of(first)

    async with offer(first) as (_, code):
        assert "12 letters and digits" in (await pair(second, code[:-1])).output
        with monkeypatch.context() as impatient:
            impatient.setattr(pairing, "ANSWER_S", 0.3)
            assert "No box answered" in (await pair(second, pairing.new_code())).output
        assert load_config(second).sharing.key_file is None
        await pair(second, code)

    assert key_of(first) == key_of(second) == key


async def test_two_boxes_of_one_name_are_not_paired(settings):
    first, second = settings("raspberrypi"), settings("raspberrypi", folder="other")

    async with offer(first) as (giver, code):
        assert "Change box.name" in (await pair(second, code)).output
        assert b"Change box.name" in (await giver.communicate())[1]

    assert load_config(second).sharing.key_file is None


async def test_an_installed_box_gets_the_key_as_a_credential(settings, monkeypatch):
    first, second = settings("hall"), settings("study", '[sharing]\nkey_file = "elsewhere"\n')
    monkeypatch.setattr(key_file, "SYSTEM_FILE", second)
    second.with_name("sharing-key").write_text("the key of a former household, long enough")

    async with offer(first) as (_, code):
        monkeypatch.setenv("EDGED_SHARING_KEY", "set by hand, and long enough to be one")
        assert re.search("outranks.*Unset it", (await pair(second, code)).output)
        monkeypatch.setenv("EDGED_SHARING_KEY", secrets_in(second.parent)["EDGED_SHARING_KEY"])
        await pair(second, code)

    assert secrets_in(second.parent) == {"EDGED_SHARING_KEY": key_of(first)}
    assert second.with_name("sharing-key").stat().st_mode & 0o777 == 0o600
