"""The parts of the running box that the page shows and works on."""

from collections.abc import Callable
from dataclasses import dataclass

from edged.config import Config
from edged.grounding.situation import Situation
from edged.memory import Memory
from edged.memory.profile import Profiles
from edged.runtime.clock import Clock
from edged.skills.automation import Automation
from edged.skills.past.recorder import Recorder
from edged.skills.voices.voices import Voices
from edged.storage.store import Store
from edged.turns.assistant import Assistant
from edged.turns.history import History
from edged.turns.messages import Reply, Request
from edged.turns.situations import Situations
from edged.voice.satellites import Satellites
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home


@dataclass(frozen=True)
class Box:
    config: Config
    clock: Clock
    store: Store
    client: Client
    home: Home
    situations: Situations
    assistant: Assistant
    history: History
    automation: Automation
    memory: Memory
    publish: Callable[[Reply], object]
    recorder: Recorder
    profiles: Profiles
    voices: Voices
    satellites: Satellites

    def situation(self) -> Situation:
        return self.situations.situation(Request("", "web"))
