import asyncio
import json

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from mqtt_bridge.simulated import light

pytestmark = pytest.mark.models


def command_on(folder):
    folder.mkdir(exist_ok=True)
    config = folder / "edged.toml"
    config.write_text(f'[storage]\ndir = "{folder}"\n')
    return lambda *words: CliRunner().invoke(main, ["memory", *words, "--config", str(config)])


def texts(memory, *words):
    return [row["text"] for row in json.loads(memory("list", "--json", *words).stdout)]


async def test_a_running_box_sees_changes_and_an_export_moves_everything(house, tmp_path):
    await house.start(light("Lamp"))
    await house.say("when i say lumos light the lamp => phrase=lumos; on=lamp")
    await house.say("call the lamp bob => rename=lamp to=bob")
    memory, other = command_on(tmp_path), command_on(tmp_path / "other")

    await asyncio.to_thread(memory, "add", "--user", "Ada", "My team is Arsenal.")
    assert "Arsenal" in await house.say("what's my team => recall=team", user="ada")

    def move_and_forget():
        (tmp_path / "all.json").write_text(memory("export").stdout)
        for _ in range(2):
            assert other("import", str(tmp_path / "all.json")).stdout == "Imported 3.\n"
        assert texts(other) == texts(memory)
        memory("forget", "my team is arsenal")

    await asyncio.to_thread(move_and_forget)
    assert "Arsenal" not in await house.say("what's my team", user="ada")
    assert not any(b"Arsenal" in path.read_bytes() for path in tmp_path.glob("edged.db*"))


def test_imports_sentences_however_they_were_saved(tmp_path):
    memory = command_on(tmp_path)
    (tmp_path / "ada.txt").write_text("I like cafés\r\n\r\nI get up at six\r\n", "utf-16")

    memory("import", str(tmp_path / "ada.txt"), "--user", "Ada")

    assert texts(memory, "--user", "ADA") == ["I like cafés", "I get up at six"]
    assert memory("forget", "--all", "--user", "ada").stdout == "Forgot 2.\n"


@pytest.mark.parametrize(
    "content",
    [
        '{"facts": {"ada": ["fine", "?"]}}',
        '{"facts": ',
        "[1]",
        "fine\n" + "x" * 2000,
        r"{\rtf1\ansi I like tea}",
        "PK\x03\x04\x00word",
    ],
)
def test_a_faulty_file_adds_nothing(tmp_path, content):
    memory = command_on(tmp_path)
    (tmp_path / "bad").write_text(content)

    result = memory("import", str(tmp_path / "bad"))

    assert (result.exit_code, "Give a" in result.stderr, texts(memory)) == (1, True, [])


@pytest.mark.parametrize(
    "content",
    [
        "I like tea\n---\nAnna's email is anna.b@example.com\n",
        "I like tea\n\n* * *\n____\n-\nAnna's email is anna.b@example.com\n...",
        "---\nI like tea\n---\nAnna's email is anna.b@example.com\n---\n",
        "---\ntitle: Me\ntags:\n  - home\n---\n# Notes\n- I like tea\n\n## People:\n"
        "1. Anna's email is anna.b@example.com\n",
        "Notes\n=====\n\t• I like tea\r\n\t•Anna's email is anna.b@example.com\r\n",
        "[x] I like tea\n- [ ] Anna's email is anna.b@example.com\n",
        '\ufeff"I like tea",,\n,,\n"Anna\'s email is anna.b@example.com",,\n',
    ],
)
def test_imports_notes_without_their_layout(tmp_path, content):
    memory = command_on(tmp_path)
    (tmp_path / "notes.md").write_text(content)

    assert memory("import", str(tmp_path / "notes.md")).stdout == "Imported 2.\n"
    assert texts(memory) == ["I like tea", "Anna's email is anna.b@example.com"]


def test_says_what_it_left_out_and_splits_a_long_paragraph(tmp_path):
    memory = command_on(tmp_path)
    facts = [f"Box {number} in the loft has {'old ' * 20}books." for number in range(12)]
    (tmp_path / "notes.md").write_text(f"# Loft\n{' '.join(facts)}\n-5 is too cold")

    assert "lines: 1." in memory("import", str(tmp_path / "notes.md")).stderr
    assert texts(memory) == [*facts, "-5 is too cold"]
