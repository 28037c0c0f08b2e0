"""`rule` calls in; rules read out, paused, resumed or deleted."""

from dataclasses import replace

from edged.automation.matching import Offer
from edged.automation.rules.entry import Entry
from edged.automation.schedule import after
from edged.automation.shelf import Shelf
from edged.automation.wording import counted
from edged.config.settings import BoxConfig
from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call

MAX_SPOKEN = 8


class Manager:
    def __init__(self, shelf: Shelf[Entry], box: BoxConfig) -> None:
        self.latest = ""
        """The rule that was last made or spoken of: the meaning of "that rule"."""
        self._shelf = shelf
        self._box = box
        self._offer = Offer()

    async def handle(self, call: Call, situation: Situation) -> Outcome:
        found = self._meant(call, situation)
        if not found:
            text = f"You have no rule about {call.name}." if call.name else "You have no rules."
            return Answer(text) if call.what == "ask" else Refusal(text)
        self._offer.keys = list(found)
        self.latest = next(iter(found)) if len(found) == 1 else ""
        if call.what == "ask":
            return Answer(f"You have {self._read_out(found, situation, with_status=True)}.")
        if len(found) > 1 and call.scope != "all":
            text = f"That could be {self._read_out(found, situation)}. Which one?"
            return Question(text, call, Awaiting.WHICH, "name")
        if call.what == "cancel":
            return await self._delete(found, situation)
        paused, now = call.what == "pause", after(situation.now, 0)
        # What a pause skipped was not missed. A one-off must still be reported, and so used up.
        changes = {
            key: replace(entry, paused=paused, since=entry.since if entry.once else now)
            for key, entry in found.items()
        }
        text = f"{'Paused' if paused else 'Resumed'} {self._read_out(found, situation)}."
        return await self._shelf.done(changes, text, "Put that back as it was.")

    async def _delete(self, found: dict[str, Entry], situation: Situation) -> Done | Refusal:
        spoken = {key: entry for key, entry in found.items() if not entry.file}
        if not spoken:
            return Refusal("Rules in files can't be deleted by voice, but I can pause them.")
        text = f"Deleted {self._read_out(spoken, situation)}."
        if kept := len(found) - len(spoken):
            text += f" I left {counted(kept, 'rule')} in files."
        undone = f"Brought back {counted(len(spoken), 'rule')}."
        return await self._shelf.done(dict.fromkeys(spoken), text, undone)

    def _meant(self, call: Call, situation: Situation) -> dict[str, Entry]:
        entries = {key: entry for key, entry in self._shelf.records.items() if not entry.spent}
        keys = list(entries)
        if call.name:
            texts = {key: self._subjects(entry, situation) for key, entry in entries.items()}
            keys = self._offer.matches(call.name, {k: e.rule.name for k, e in entries.items()})
            keys = keys if len(keys) == 1 else self._offer.matches(call.name, texts)
        elif call.what != "ask" and call.scope != "all" and self.latest in entries:
            keys = [self.latest]
        if call.what in ("pause", "resume"):
            keys = [key for key in keys if entries[key].paused == (call.what == "resume")] or keys
        return {key: entries[key] for key in keys}

    def _subjects(self, entry: Entry, situation: Situation) -> str:
        """All that a rule could be said to be about, with its devices as they are called now."""
        devices = filter(None, (situation.directory.by_id.get(k.id) for k in entry.known.values()))
        names = [word for d in devices for word in (d.room, d.name, *d.aliases)]
        return " ".join([entry.describe(situation.now, self._box), *names])

    def _read_out(
        self, entries: dict[str, Entry], situation: Situation, with_status: bool = False
    ) -> str:
        texts = [
            entry.describe(situation.now, self._box)
            + (f", which is {entry.status}" if with_status and entry.status != "active" else "")
            for entry in list(entries.values())[:MAX_SPOKEN]
        ]
        more = [f"and {len(entries) - MAX_SPOKEN} more"] if len(entries) > MAX_SPOKEN else []
        return f"{counted(len(entries), 'rule')}: {'; '.join(texts + more)}"
