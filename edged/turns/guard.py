"""Decides whether a step may go ahead, or first needs a yes or a PIN."""

import hmac

from edged.config.settings import GuardConfig
from edged.grounding.guards import doors_opened
from edged.grounding.results import Effect, Plan, Question, Refusal, Step, Unsettled
from edged.language import Message, say, spoken_digits
from edged.language.calls import Awaiting, Call
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from edged.turns.agenda import Agenda
from edged.turns.messages import MAX_TEXT_CHARACTERS
from mqtt_bridge.devices import Kind

PIN_TRIES = 3
LOCK_OUT_SECONDS = 300


class Guard:
    def __init__(self, config: GuardConfig) -> None:
        self._may_unlock = config.unlock
        self._pin = read_secret("EDGED_PIN", config.pin_file)
        if (self._pin or config.pin_file) and not (self._pin.isascii() and self._pin.isdigit()):
            raise EdgedError("The PIN must be digits only. Correct guard.pin_file or EDGED_PIN.")
        self._wrong_at: list[float] = []

    def vet(self, step: Step, call: Call, agenda: Agenda) -> Unsettled | None:
        """None lets it through."""
        if isinstance(step, Effect) and step.question:
            return self._ask(step.question, step.guarded, call, agenda)
        if isinstance(step, Effect) and step.preview and agenda.doubtful:
            question = agenda.read_out or say.turns.is_this_right(step.preview)
            return self._ask(question, False, call, agenda)
        if not isinstance(step, Plan):
            return None
        if not (doors := doors_opened(step.commands)):
            question = agenda.read_out or say.turns.did_you_want(step.intent)
            return self._ask(question, False, call, agenda) if agenda.doubtful else None
        behind_a_scene = [door for door in doors if door not in step.devices]
        risk = say.turns.may_open(behind_a_scene) if behind_a_scene else None
        if any(door.kind is Kind.LOCK for door in doors) and not self._may_unlock:
            return Refusal(say.sentences(risk, say.turns.UNLOCKING_IS_OFF))
        return self._ask(say.sentences(risk, say.shall_i(step.intent)), True, call, agenda)

    def _ask(self, text: Message, guarded: bool, call: Call, agenda: Agenda) -> Question | None:
        # A yes to some other question about the same call opens nothing.
        if call not in (agenda.allowed if guarded else agenda.confirmed):
            return Question(text, call, guarded=guarded)
        if guarded and self._pin and call not in agenda.pin_given:
            return Question(say.turns.WHAT_PIN, call, Awaiting.VALUE, secret=True)
        return None

    def could_be_pin(self, said: str) -> bool:
        """By length alone, so that it cannot be used to try out guesses."""
        if not self._pin or len(said) > MAX_TEXT_CHARACTERS:
            return False
        spoken = spoken_digits(said).replace(" ", "")
        return spoken.isdigit() and len(spoken) == len(self._pin)

    def check_pin(self, said: str, now: float) -> Refusal | None:
        self._wrong_at = [at for at in self._wrong_at if now - at < LOCK_OUT_SECONDS]
        if len(self._wrong_at) >= PIN_TRIES:
            return Refusal(say.turns.LOCKED_OUT)
        spoken = spoken_digits(said)
        if hmac.compare_digest("".join(filter(str.isdigit, spoken)).encode(), self._pin.encode()):
            return None
        self._wrong_at.append(now)
        return Refusal(say.turns.WRONG_PIN)
