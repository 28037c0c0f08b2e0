import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from edged.cli.main import SUBCOMMANDS, main
from edged.config import Config, ConfigError, load_config

DOCS = Path(__file__).parents[1] / "docs"
CLEAN = '[box]\nroom = "Café"\n\n[mqtt]\nport = 1884\n'


def load(tmp_path, content):
    path = tmp_path / "edged.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(path)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        f"```toml\n{CLEAN}```\n",
        CLEAN.replace("1884", '"1884"'),
        CLEAN.replace('"Café"', "\u201cCafé\u201d"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
    ],
)
def test_reads_a_file_however_it_was_saved(tmp_path, content):
    config = load(tmp_path, content)

    assert (config.box.room, config.mqtt.port) == ("Café", 1884)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[box]\n\n[mqtt]\nprot = 1", "line 4: unknown key mqtt.prot. Did you mean port?"),
        ("[mqt]\nport = 1", "line 1: unknown key mqt. Did you mean mqtt?"),
        ("[box]\nport = 1", "line 2: unknown key box.port. It belongs under [mqtt]."),
        ("[mqtt]\nport = 70000", "line 2: mqtt.port cannot be 70000"),
        ("[mqtt]\nport = true", "line 2: mqtt.port cannot be True"),
        ('[box]\nname = "a/b"', "line 2: box.name cannot be 'a/b'"),
        ('[box]\ntimezone = "Mars/Base"', "line 2: box.timezone cannot be 'Mars/Base'"),
        ('[devices."Big lamp"]\n# Note\nkind = "lamp"', "line 3: devices.Big lamp.kind cannot be"),
        ("mqtt = 3", "line 1: mqtt is a table"),
        ("[box]\nroom = Hall", "line 2"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(ConfigError, match=re.escape(message)):
        load(tmp_path, content)


def test_a_password_in_the_wrong_place_is_not_shown(tmp_path):
    with pytest.raises(ConfigError, match="password_file") as raised:
        load(tmp_path, '[mqtt]\npassword = "hunter2"')

    assert "hunter2" not in str(raised.value)


def test_the_command_line_shows_a_fault_without_a_traceback(tmp_path):
    result = CliRunner().invoke(main, ["run", "--config", str(tmp_path / "absent.toml")])

    assert (result.exit_code, "Cannot read" in result.output) == (1, True)
    assert isinstance(result.exception, SystemExit)


def test_the_documented_example_loads(tmp_path):
    example = re.search(r"```toml\n(.*?)```", (DOCS / "configuration.md").read_text(), re.S)[1]

    assert load(tmp_path, example).devices["Floor lamp"].near == ("sofa",)


def test_every_key_is_documented_on_a_page_about_its_table():
    pages = [page.read_text() for page in DOCS.glob("*.md")]

    def is_documented(table, key):
        in_table = rf"\[{table}\].*(`|\n|\] ){key}\b"
        return any(f"{table}.{key}" in page or re.search(in_table, page, re.S) for page in pages)

    assert [
        f"{table}.{key}"
        for table, field in Config.model_fields.items()
        for key in getattr(field.annotation, "model_fields", ())
        if not is_documented(table, key)
    ] == []


@pytest.mark.parametrize("command", SUBCOMMANDS)
def test_every_command_is_documented_and_has_help(command):
    assert f"`edged {command}" in (DOCS / "commands.md").read_text()
    assert CliRunner().invoke(main, [command, "--help"]).exit_code == 0
