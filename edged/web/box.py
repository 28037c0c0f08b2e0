"""The parts of the running box that the page shows and works on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from edged.automation import Automation
from edged.clock import Clock
from edged.config import Config
from edged.household import Household
from edged.judgement import Judge
from edged.language.interpreter import Interpreter
from edged.memory import Memory
from edged.storage import Store
from edged.turns.assistant import Assistant
from edged.turns.errands import Service
from edged.turns.history import History
from edged.turns.messages import Reply
from edged.turns.surroundings import Surroundings
from mqtt_bridge.client import Client
from mqtt_bridge.home import Home


@dataclass(frozen=True)
class Box:
    config: Config
    clock: Clock
    store: Store
    client: Client
    home: Home
    surroundings: Surroundings
    interpreter: Interpreter
    assistant: Assistant
    services: Sequence[Service]
    history: History
    automation: Automation
    memory: Memory
    judge: Judge
    household: Household
    publish: Callable[[Reply], object]
