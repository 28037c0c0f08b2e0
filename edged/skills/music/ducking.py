"""Turns music down while the box listens and speaks."""

from typing import Self

from edged.config import Config
from edged.speaking.output import SpeechOutput
from mqtt_bridge.home.home import Home


class Ducker:
    def __init__(self, config: Config, home: Home, speech: SpeechOutput) -> None: ...

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None: ...
