"""Decides whether a plan may go ahead, or first needs a yes or a PIN."""

import hmac
from collections.abc import Sequence

from edged.config.settings import GuardConfig
from edged.feeds.errors import Deed
from edged.grounding.guards import doors_opened
from edged.grounding.results import Plan, Question, Refusal
from edged.language import digits, listing, plain, sentence
from edged.language.calls import Awaiting, Call
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from edged.turns.agenda import Agenda
from edged.turns.messages import MAX_TEXT_CHARACTERS
from mqtt_bridge.devices import Device, Kind

PIN_TRIES = 3
LOCK_OUT_SECONDS = 300
UNLOCKING_IS_OFF = "Unlocking by voice is turned off. It can be enabled in my settings."


class Guard:
    def __init__(self, config: GuardConfig) -> None:
        self._may_unlock = config.unlock
        self._pin = read_secret("EDGED_PIN", config.pin_file)
        if (self._pin or config.pin_file) and not (self._pin.isascii() and self._pin.isdigit()):
            raise EdgedError("The PIN must be digits only. Correct guard.pin_file or EDGED_PIN.")
        self._wrong_at: list[float] = []

    def vet(self, plan: Plan | Deed, call: Call, agenda: Agenda) -> Question | Refusal | None:
        """None lets it through."""
        doors = doors_opened(plan.commands) if isinstance(plan, Plan) else []
        risk = _risk_of(plan.devices, doors) if isinstance(plan, Plan) else ""
        if any(door.kind is Kind.LOCK for door in doors) and not self._may_unlock:
            return Refusal(f"{risk} {UNLOCKING_IS_OFF}".strip())
        guarded = bool(doors) or (isinstance(plan, Deed) and plan.guarded)
        needs_a_yes = guarded or isinstance(plan, Deed)
        # A yes to some other question about the same call opens nothing.
        said_yes = call in (agenda.allowed if guarded else agenda.confirmed)
        if (needs_a_yes or agenda.doubtful) and not said_yes:
            asking = "Shall I" if needs_a_yes else "Did you want me to"
            text = f"{risk} {sentence(f'{asking} {plan.intent}?')}".strip()
            return Question(text, call, Awaiting.YES_OR_NO, guarded=guarded)
        if guarded and self._pin and call not in agenda.pin_given:
            return Question("What is the PIN?", call, Awaiting.VALUE, secret=True)
        return None

    def could_be_pin(self, said: str) -> bool:
        """By length alone, so that it cannot be used to try out guesses."""
        if not self._pin or len(said) > MAX_TEXT_CHARACTERS:
            return False
        spoken = _in_digits(said).replace(" ", "")
        return spoken.isdigit() and len(spoken) == len(self._pin)

    def check_pin(self, said: str, now: float) -> Refusal | None:
        self._wrong_at = [at for at in self._wrong_at if now - at < LOCK_OUT_SECONDS]
        if len(self._wrong_at) >= PIN_TRIES:
            return Refusal("Too many wrong PINs. Try again in five minutes.")
        spoken = _in_digits(said)
        if hmac.compare_digest("".join(filter(str.isdigit, spoken)).encode(), self._pin.encode()):
            return None
        self._wrong_at.append(now)
        return Refusal("That is not the PIN.")


def _risk_of(named: Sequence[Device], doors: Sequence[Device]) -> str:
    """A warning of the doors that lie behind a scene."""
    unnamed = [f"the {door.name.lower()}" for door in doors if door not in named]
    return f"That may open {listing(unnamed)}." if unnamed else ""


def _in_digits(said: str) -> str:
    return digits(" ".join("0" if word == "oh" else word for word in plain(said).split()))
