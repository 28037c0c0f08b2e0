"""The sound cards that `edged init` lists, against a stand-in for a Pi 4's PortAudio."""

import sys
from types import SimpleNamespace

import pytest

from edged.audio.sound_cards import Cards
from edged.cli.setup.soundcheck import card_names
from edged.runtime.errors import EdgedError

LISTED = [
    "bcm2835 Headphones: - (hw:0,0)",
    "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:1,0)",
    "vc4-hdmi: MAI PCM vc4-hdmi-hifi-0 (hw:2,0)",
    "sysdefault",
    "hdmi",
]


@pytest.fixture(autouse=True)
def pi(monkeypatch):
    listed = [{"name": name, "max_output_channels": 2} for name in LISTED]
    monkeypatch.setitem(sys.modules, "sounddevice", SimpleNamespace(query_devices=lambda: listed))


def test_raw_hdmi_is_not_offered():
    assert card_names("output") == ["bcm2835 Headphones: -", "sysdefault", "hdmi"]


def test_asking_for_raw_hdmi_names_the_cards_that_work():
    with pytest.raises(EdgedError, match=r'raw HDMI.*"sysdefault", "hdmi"'):
        Cards().check("vc4-hdmi-0", "output")
