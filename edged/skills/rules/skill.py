"""Reads out, pauses, resumes and deletes rules."""

from dataclasses import replace
from datetime import datetime, timedelta

from edged.config.settings import BoxConfig
from edged.grounding.results import Answer, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import Offer, counted, quotes
from edged.language.calls import Awaiting, Call
from edged.scheduling.schedule import after
from edged.skills.deleting import is_agreed, says_more
from edged.skills.rules.stored import StoredRule
from edged.storage.shelf import Shelf

MAX_SPOKEN = 8
LATEST_FOR = timedelta(minutes=5)


class Manager:
    def __init__(self, shelf: Shelf[StoredRule], box: BoxConfig) -> None:
        self._shelf = shelf
        self._box = box
        self._offer = Offer()
        self._latest: tuple[str, datetime] | None = None
        self._said_more = False

    def speak_of(self, key: str, situation: Situation) -> None:
        """For a few minutes, this is the meaning of "that rule"."""
        self._latest = key, situation.now

    async def handle(self, call: Call, situation: Situation) -> Outcome:
        offered = self._offer.take_asked()
        self._said_more = says_more(call, situation) or (bool(offered) and self._said_more)
        found = self._meant(call, situation)
        if not found:
            text = f"You have no rule about {call.name}." if call.name else "You have no rules."
            text += self._still_owed(call, situation)
            return Answer(text) if call.what == "ask" else Refusal(text)
        self._offer.keys = list(found)
        self._latest = (next(iter(found)), situation.now) if len(found) == 1 else None
        if call.what == "ask":
            return Answer(f"You have {self._read_out(found, situation, with_status=True)}.")
        if len(found) > 1 and call.scope != "all":
            self._offer.ask(list(found))
            text = f"That could be {self._read_out(found, situation)}. Which one?"
            return Question(text, call, Awaiting.WHICH, "name")
        if call.what == "cancel":
            return await self._delete(call, found, offered, situation)
        paused, now = call.what == "pause", after(situation.now, 0)
        # What a pause skipped was not missed. A one-off must still be reported, and so used up.
        changes = {
            key: replace(entry, paused=paused, since=entry.since if entry.once else now)
            for key, entry in found.items()
        }
        text = f"{'Paused' if paused else 'Resumed'} {self._read_out(found, situation)}."
        text += self._still_owed(call, situation)
        return await self._shelf.done(changes, text, "Put that back as it was.")

    async def _delete(
        self, call: Call, found: dict[str, StoredRule], offered: list[str], situation: Situation
    ) -> Outcome:
        spoken = {key: entry for key, entry in found.items() if not entry.file}
        if not spoken:
            return Refusal("Rules in files can't be deleted by voice, but I can pause them.")
        is_near = call.name and not all(
            key in offered or quotes(self._subjects(entry, situation), call.name)
            for key, entry in spoken.items()
        )
        in_doubt = self._said_more or is_near or call in situation.confirmed
        if in_doubt and not is_agreed(call, situation):
            text = f"Shall I delete {self._read_out(spoken, situation)}, for good?"
            return Question(text, call, Awaiting.YES_OR_NO)
        text = f"Deleted {self._read_out(spoken, situation)}."
        if kept := len(found) - len(spoken):
            text += f" I left {counted(kept, 'rule')} in files."
        text += self._still_owed(call, situation)
        undone = f"Brought back {counted(len(spoken), 'rule')}."
        return await self._shelf.done(dict.fromkeys(spoken), text, undone)

    def _meant(self, call: Call, situation: Situation) -> dict[str, StoredRule]:
        entries = {k: e for k, e in self._shelf.records.items() if e.unfinished or not e.spent}
        if call.scope == "all" and call.what in ("cancel", "pause"):
            # What the box has switched on must still go off.
            entries = {k: e for k, e in entries.items() if not (e.puts_back or e.unfinished)}
        keys = list(entries)
        latest, spoken_at = self._latest or ("", situation.now)
        if call.name:
            texts = {key: self._subjects(entry, situation) for key, entry in entries.items()}
            keys = self._offer.matches(call.name, {k: e.rule.name for k, e in entries.items()})
            keys = keys if len(keys) == 1 else self._offer.matches(call.name, texts)
        elif call.what != "ask" and call.scope != "all" and latest in entries:
            keys = [latest] if abs(situation.now - spoken_at) <= LATEST_FOR else keys
        if call.what in ("pause", "resume"):
            keys = [key for key in keys if entries[key].paused == (call.what == "resume")] or keys
        return {key: entries[key] for key in keys}

    def _still_owed(self, call: Call, situation: Situation) -> str:
        if call.scope != "all" or call.what not in ("cancel", "pause"):
            return ""
        owed = [e for e in self._shelf.records.values() if e.puts_back or e.unfinished]
        texts = [entry.describe(situation.now, self._box) for entry in owed[:MAX_SPOKEN]]
        return f" I'll still {'; '.join(texts)}." if owed else ""

    def _subjects(self, entry: StoredRule, situation: Situation) -> str:
        """All that a rule could be said to be about, with its devices as they are called now."""
        devices = filter(None, (situation.directory.by_id.get(k.id) for k in entry.known.values()))
        names = [word for d in devices for word in (d.room, d.name, *d.aliases)]
        return " ".join([entry.describe(situation.now, self._box), *names])

    def _read_out(
        self, entries: dict[str, StoredRule], situation: Situation, with_status: bool = False
    ) -> str:
        texts = [
            entry.describe(situation.now, self._box)
            + (f", which is {entry.status}" if with_status and entry.status != "active" else "")
            for entry in list(entries.values())[:MAX_SPOKEN]
        ]
        more = [f"and {len(entries) - MAX_SPOKEN} more"] if len(entries) > MAX_SPOKEN else []
        return f"{counted(len(entries), 'rule')}: {'; '.join(texts + more)}"
