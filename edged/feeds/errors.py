"""How an outside service fails."""

import logging

from edged.english import say
from edged.english.messages import Message

log = logging.getLogger(__name__)


class ServiceError(Exception):
    def __init__(self, fault: Message) -> None:
        """`fault` is a clause to follow the service's name, and holds no secret."""
        super().__init__(fault)
        self.fault = fault

    def report(self, service: Message) -> Message:
        """What to say, which is also logged unless it will pass by itself."""
        text = say.services.failed(service, self.fault)
        if self.fault == say.services.STILL_READING:
            return say.sentences(text, say.services.ASK_AGAIN)
        log.warning("%s docs/configuration.md lists its settings.", text)
        return text
