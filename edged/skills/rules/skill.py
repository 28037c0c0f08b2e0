"""Makes, reads out, pauses, resumes and deletes rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from edged.config.settings import Config
from edged.grounding.actions import Exact
from edged.grounding.results import (
    Answer,
    Done,
    Effect,
    Outcome,
    Plan,
    Planned,
    Question,
    Refusal,
    Step,
    quietly,
)
from edged.grounding.situation import Situation
from edged.language import Message, matches, quotes, say
from edged.language.calls import Action, Call, Scope
from edged.scheduling.schedule import after
from edged.skills.rules.engine import Engine
from edged.skills.rules.spoken.context import Context
from edged.skills.rules.spoken.drafts import Draft, draft, superseded
from edged.skills.rules.stored import MAX_RULES, StoredRule
from edged.skills.stored_things import Mentioned, has_unread_words, may_delete, store, storing
from edged.storage.store import new_id

MAX_SPOKEN = 8


class RuleSkill:
    def __init__(self, engine: Engine, config: Config) -> None:
        self._engine = engine
        self._shelf = engine.shelf
        self._config = config
        self._mentioned = Mentioned()

    async def make(
        self, calls: Sequence[Call], situation: Situation, exact: Mapping[Call, Exact] = {}
    ) -> Planned:
        """For "on for an hour", a plan for now comes with the storing of what ends it."""
        made = draft(calls, Context(situation, self._config, after(situation.now, 0), exact))
        if not isinstance(made, Draft):
            return made
        if len(self._shelf.records) >= MAX_RULES:
            return Refusal(say.rules.too_many(MAX_RULES))
        storing = Effect(partial(self._store, made, situation.now), made.read_back)
        return (made.now, storing) if made.now else storing

    async def _store(self, made: Draft, now: datetime) -> Done:
        stored, entry = self._shelf.records, replace(made.entry, box=self._config.box.name)
        moved: dict[str, StoredRule | None] = {}
        if made.now:
            entry, moved = superseded(entry, stored, self._engine.takeovers.ends)
        key = next((key for key, other in stored.items() if made.replaces(other)), new_id())
        done = await store(self._shelf, moved | {key: entry}, made.read_back, say.rules.UNMADE)
        self._mentioned.note([key], now)
        self._engine.hold_from_now(key)
        started = made.now.commands if made.now else ()
        self._engine.manual_changes.expect(started)

        async def undo() -> Outcome | Plan:
            # An earlier end comes back, and with it the "on" that it was for.
            self._engine.manual_changes.expect(started if moved else ())
            assert done.undo
            return await done.undo()

        return replace(done, undo=undo)

    async def manage(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        found = self._meant(call, situation)
        if not found:
            text = say.sentences(say.rules.none_about(call.name), self._still_owed(call, situation))
            return Answer(text) if call.what == Action.ASK else Refusal(text)
        if len(found) > 1 and call.scope != Scope.ALL and call.what != Action.ASK:
            text = say.rules.which(self._read_out(found, situation))
            return self._mentioned.which(text, call, "name", found, situation)
        step: Step
        if call.what == Action.ASK:
            step = Answer(say.rules.you_have(self._read_out(found, situation, with_status=True)))
        elif call.what == Action.CANCEL:
            step = self._delete(call, found, situation)
        else:
            step = self._pause_or_resume(call, found, situation)
        return step, quietly(self._mentioned.note, found, situation.now)

    def _pause_or_resume(
        self, call: Call, found: dict[str, StoredRule], situation: Situation
    ) -> Effect:
        paused, now = call.what == Action.PAUSE, after(situation.now, 0)
        # What a pause skipped was not missed. A one-off must still be reported, and so used up.
        changes = {
            key: replace(entry, paused=paused, since=entry.since if entry.once else now)
            for key, entry in found.items()
        }
        done = (say.rules.paused if paused else say.rules.resumed)(self._read_out(found, situation))
        text = say.sentences(done, self._still_owed(call, situation))
        return storing(self._shelf, changes, text, say.rules.UNCHANGED)

    def _delete(self, call: Call, found: dict[str, StoredRule], situation: Situation) -> Step:
        spoken = {key: entry for key, entry in found.items() if not entry.file}
        if not spoken:
            return Refusal(say.rules.IN_FILES)
        is_near = call.name and not all(
            key in situation.offered or quotes(self._subjects(entry, situation), call.name)
            for key, entry in spoken.items()
        )
        in_doubt = has_unread_words(call, situation) or is_near or call in situation.confirmed
        which, kept = self._read_out(spoken, situation), len(found) - len(spoken)
        if in_doubt and not may_delete(call, situation):
            return Question(say.rules.delete(which), call)
        left = say.rules.left_in_files(kept) if kept else None
        text = say.sentences(say.rules.deleted(which), left, self._still_owed(call, situation))
        return storing(self._shelf, dict.fromkeys(spoken), text, say.rules.undeleted(len(spoken)))

    def _meant(self, call: Call, situation: Situation) -> dict[str, StoredRule]:
        entries = {k: e for k, e in self._shelf.records.items() if e.unfinished or not e.spent}
        if _sweeps(call):  # What the box has switched on must still go off.
            entries = {k: e for k, e in entries.items() if not (e.puts_back or e.unfinished)}
        keys, read_out = list(entries), self._mentioned.keys
        if call.name:
            texts = {key: self._subjects(entry, situation) for key, entry in entries.items()}
            keys = matches(call.name, {k: e.rule.name for k, e in entries.items()}, read_out)
            keys = keys if len(keys) == 1 else matches(call.name, texts, read_out)
        elif call.what != Action.ASK and call.scope != Scope.ALL:
            keys = [key for key in keys if self._mentioned.just_now(key, situation.now)] or keys
        if call.what in (Action.PAUSE, Action.RESUME):
            keys = [
                key for key in keys if entries[key].paused == (call.what == Action.RESUME)
            ] or keys
        return {key: entries[key] for key in keys}

    def _still_owed(self, call: Call, situation: Situation) -> Message | None:
        owed = [e for e in self._shelf.records.values() if e.puts_back or e.unfinished]
        texts = [entry.describe(situation.now, self._config.box) for entry in owed[:MAX_SPOKEN]]
        return say.rules.still_owed(texts) if owed and _sweeps(call) else None

    def _subjects(self, entry: StoredRule, situation: Situation) -> str:
        """All that a rule could be said to be about, with its devices as they are called now."""
        devices = filter(None, (situation.directory.by_id.get(k.id) for k in entry.known.values()))
        names = [word for d in devices for word in (d.room, d.name, *d.aliases)]
        return " ".join([str(entry.describe(situation.now, self._config.box)), *names])

    def _read_out(
        self, entries: dict[str, StoredRule], situation: Situation, with_status: bool = False
    ) -> Message:
        texts = []
        for entry in list(entries.values())[:MAX_SPOKEN]:
            text = entry.describe(situation.now, self._config.box)
            is_odd = with_status and not entry.is_active
            texts.append(say.rules.which_is(text, entry.status) if is_odd else text)
        return say.rules.read_out(len(entries), texts)


def _sweeps(call: Call) -> bool:
    return call.scope == Scope.ALL and call.what in (Action.CANCEL, Action.PAUSE)
