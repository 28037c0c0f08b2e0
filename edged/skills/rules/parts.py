"""What every part of the rule engine works with."""

from dataclasses import dataclass

from edged.config.settings import Config
from edged.runtime.clock import Clock
from edged.runtime.tasks import Tasks
from edged.scheduling.ownership import Ownership
from edged.skills.rules.firing_log import FiringLog
from edged.skills.rules.steps import StepRunner
from edged.skills.rules.stored import StoredRule
from edged.storage.shelf import Shelf
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home


@dataclass
class EnginePart:
    config: Config
    home: Home
    client: Client
    shelf: Shelf[StoredRule]
    steps: StepRunner
    log: FiringLog
    clock: Clock
    ownership: Ownership
    watching: Tasks
    """Waits on devices, which may last for ever and are not worth finishing at a stop."""
