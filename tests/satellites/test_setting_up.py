"""The settings, `edged init` and `edged doctor`. No test sends anything to the real network."""

import asyncio
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner
from zeroconf import ServiceInfo, ServiceStateChange

from edged.cli.init import init
from edged.cli.setup import checks
from edged.config import load_config
from edged.config.loading import ConfigError
from edged.config.settings import SatelliteConfig
from edged.satellites import discovery
from tests.support.waiting import until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "edged.toml"


@pytest.mark.parametrize(
    ("address", "parts"),
    [
        ("esphome://voice-pe.local:6053", ("esphome", "voice-pe.local", 6053)),
        ("Wyoming://Pi-Zero.local/", ("wyoming", "pi-zero.local", 10700)),
        ("esphome://[fd00::5]", ("esphome", "fd00::5", 6053)),
    ],
)
def test_reads_an_address(file, address, parts):
    file.write_text(f'[satellites.bedroom]\naddress = "{address}"')
    each = load_config(file).satellites["bedroom"]
    assert (each.protocol, each.host, each.port) == parts


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ('address = "voice-pe.local:6053"', "line 2: .* must be like esphome://"),
        ('address = "tcp://pi:10700"', "must be like"),
        ('address = "wyoming://pi:99999"', "must be like"),
        ('address = "wyoming://a..b"', "must be like"),
        ('room = "Bedroom"', "satellites.bedroom needs address"),
        ('address = "wyoming://pi"\nkey_file = "k"', "line 3: .* Wyoming has no encryption"),
        ('address = "esphome://pe"\nkey = "sesame"', "unknown key satellites.bedroom.key"),
        ('address = "esphome://pe"\n[satellites.b]\naddress = "esphome://PE:6053"', "same address"),
    ],
)
def test_explains_a_bad_table(file, lines, fault):
    file.write_text(f"[satellites.bedroom]\n{lines}")
    with pytest.raises(ConfigError, match=fault) as raised:
        load_config(file)
    assert "sesame" not in str(raised.value)


class Network:
    """Stands in for mDNS, as both the library's client and its browser."""

    def __init__(self):
        self.adverts, self.zeroconf = {}, None

    def add(self, kind, name, port, server, **properties):
        kind, addresses = f"_{kind}._tcp.local.", [socket.inet_aton("127.0.0.1")]
        self.adverts[f"{name}.{kind}"] = ServiceInfo(
            kind, f"{name}.{kind}", port, properties=properties, server=server, addresses=addresses
        )

    def browse(self, zeroconf, kinds, handlers):
        for name, info in self.adverts.items():
            if info.type in kinds:
                change = ServiceStateChange.Added
                handlers[0](zeroconf=None, service_type=info.type, name=name, state_change=change)
        return self

    async def async_get_service_info(self, kind, name):
        return self.adverts[name]

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        pass


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(discovery, "AsyncZeroconf", lambda: network)
    monkeypatch.setattr(discovery, "AsyncServiceBrowser", network.browse)
    monkeypatch.setattr(discovery, "LISTEN_SECONDS", 0)
    return network


async def test_lists_what_is_advertised(network):
    network.add("esphomelib", "pe-1a", 6053, "pe-1a.local.", friendly_name="Voice\x1b PE")
    network.add("wyoming", "b827eb", 10700, "b827eb._wyoming._tcp.local.")
    network.add("http", "printer", 80, "printer.local.")

    assert [(each.name, each.address) for each in await discovery.discover()] == [
        ("Voice PE", "esphome://pe-1a.local:6053"),
        ("b827eb", "wyoming://127.0.0.1:10700"),
    ]


async def run_init(file, mosquitto, *answers):
    """The answers are to the questions that follow the search."""
    typed = "\n".join(["", "", "", "Hall", "", "", "n", "", *answers, ""])
    flags = ["--config", file, "--port", mosquitto.port, "--input", "none", "--output", "none"]
    run = await asyncio.to_thread(CliRunner().invoke, init, map(str, flags), typed)
    assert run.exit_code == 0, run.output
    return run


async def test_init_adds_only_those_that_are_chosen(
    network, esphome, wyoming, key_file, mosquitto, file
):
    chosen, neighbours, pi = await esphome(), await esphome(), await wyoming(False)
    network.add("esphomelib", "a", chosen.port, "127.0.0.1.", api_encryption="Noise")
    network.add("esphomelib", "b", neighbours.port, "127.0.0.1.")
    network.add("wyoming", "c", pi.port, "c.local.")
    key = key_file.read_text().strip()

    run = await run_init(file, mosquitto, "7", "1", "Den", "oops", "y", key, "3", "Den", "")

    assert load_config(file).satellites == {
        "den": SatelliteConfig(
            address=chosen.address, room="Den", key_file=file.parent / "den-key"
        ),
        "den-2": SatelliteConfig(address=pi.address, room="Den"),
    }
    assert (file.parent / "den-key").stat().st_mode & 0o777 == 0o640
    assert key not in run.output + file.read_text()
    assert neighbours.connections == 0


async def test_init_gives_a_new_device_a_key(network, esphome, mosquitto, file):
    new = await esphome(key="")
    new.takes_key = True
    network.add("esphomelib", "a", new.port, "127.0.0.1.", api_encryption_supported="Noise")

    run = await run_init(file, mosquitto, "1", "Den", "y")

    assert 'the ESPHome satellite "peer"' in run.output
    assert load_config(file).satellites["den"].key_file.read_text() == f"{new.key}\n"
    assert len(new.key) == 44
    assert new.key not in run.output


def test_a_box_loads_a_protocols_library_only_if_it_needs_it():
    code = "import sys, edged.cli.run, edged.daemon; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "edged.satellites.connections" in loaded
    assert not {"aioesphomeapi", "zeroconf", "cryptography"} & set(loaded)


@pytest.fixture
def doctor(file, mosquitto, monkeypatch):
    monkeypatch.setattr(checks, "_proven", lambda *_: "")

    async def doctor(**tables):
        text = f"box.name = 'box'\nstorage.dir = '{file.parent}'\nmqtt.port = {mosquitto.port}\n"
        text += "audio = { input = 'none', output = 'none' }\n"
        for name, (address, key) in tables.items():
            text += f"[satellites.{name}]\naddress = '{address}'\n"
            text += f"key_file = '{key}'\n" if key else ""
        file.write_text(text)
        findings = await asyncio.to_thread(list, checks.examine(file))
        return [(each.state, each.text) for each in findings if each.part == "satellite"]

    return doctor


async def test_doctor_names_each_fault(doctor, esphome, wyoming, key_file, closed_port, tmp_path):
    (other_key := tmp_path / "other").write_text("A" * 42 + "Q=")
    pi = await wyoming(False)
    expected = {
        "good": ((await esphome()).address, key_file, "ok", 'ESPHome satellite "peer"'),
        "pi": (pi.address, None, "ok", 'Wyoming satellite "Pi Zero"'),
        "plain": ((await esphome(key="")).address, None, "warning", "unencrypted"),
        "keyless": ((await esphome()).address, None, "fault", "wants its encryption key"),
        "needless": ((await esphome(key="")).address, key_file, "fault", "has no encryption key"),
        "wrong": ((await esphome()).address, other_key, "fault", "refuses the key"),
        "lost": ((await esphome()).address, tmp_path / "none", "fault", "Cannot read"),
        "plug": ((await esphome(features=0)).address, key_file, "fault", "no voice assistant"),
        "off": (f"wyoming://127.0.0.1:{closed_port}", None, "fault", "Connection refused"),
    }

    findings = await doctor(**{name: each[:2] for name, each in expected.items()})

    for (state, text), (name, (*_, wanted, words)) in zip(findings, expected.items(), strict=True):
        assert (state, text.startswith(f"{name}: "), words in text) == (wanted, True, True), text
    assert not pi.subscribed


@pytest.mark.models
async def test_doctor_leaves_the_running_boxs_satellite_alone(
    start, doctor, esphome, key_file, state
):
    await start(bedroom=(peer := await esphome()))
    await until(lambda: state("bedroom").get("state") == "online")

    [(found, _)] = await doctor(bedroom=(peer.address, key_file))

    assert (found, peer.connections) == ("ok", 1)
