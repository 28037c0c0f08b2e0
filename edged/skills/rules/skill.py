"""Makes, changes, reads out, pauses, resumes and deletes rules."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from edged.config.settings import Config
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
    Subject,
    about,
    ask_about,
    ask_for,
    quietly,
)
from edged.grounding.situation import Situation
from edged.language import (
    Message,
    TimesSaid,
    Unclear,
    break_of,
    mentions,
    quotes,
    say,
    split_days,
    stems,
    topics,
)
from edged.language.calls import Action, Call, Scope, Stored, Verb
from edged.scheduling.schedule import after
from edged.skills.rules.engine import Engine
from edged.skills.rules.finding import MAX_SPOKEN, RuleFinder, Rules
from edged.skills.rules.spoken import retiming
from edged.skills.rules.spoken.amending import amend
from edged.skills.rules.spoken.context import Context, StepSkills
from edged.skills.rules.spoken.drafts import Draft, draft, superseded
from edged.skills.rules.spoken.revision import Revision
from edged.skills.rules.stored import MAX_RULES
from edged.skills.stored_things import has_unread_words, is_id, may_delete, store, storing
from edged.storage.store import new_id
from mqtt_bridge.home.home import Home

DESCRIPTION_WORDS = 4


class RuleSkill:
    def __init__(self, engine: Engine, config: Config, home: Home, steps: StepSkills) -> None:
        self._engine = engine
        self._shelf = engine.shelf
        self._config = config
        self._home = home
        self._steps = steps
        self._finder = RuleFinder(config.box)

    async def make(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """For "on for an hour", a plan for now comes with the storing of what ends it."""
        context = self._context(situation)
        if not isinstance(made := await draft(calls, context), Draft):
            return made
        if len(self._shelf.records) >= MAX_RULES:
            return Refusal(say.rules.too_many(MAX_RULES))
        storing = Effect(partial(self._store, made, situation.now), made.read_back)
        return (*filter(None, [made.now]), storing, *context.lessons)

    async def change(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """Also takes a `rule` call that moves one later or earlier."""
        call = calls[0]
        if call.what == Stored.IT and not call.name:
            return Refusal(say.turns.UNCLEAR_REFERENCE)
        if not (found := self._meant(call, situation)):
            return Refusal(self._none(call))
        if len(found) > 1:
            return self._finder.which(call, found, situation)
        if len(calls) == 1 and replace(call, name="") == Call(Verb.CHANGE, call.what):
            return ask_for("to", say.TO_WHAT, call)
        ((key, entry),) = found.items()
        revision = Revision(entry, self._context(situation), self._home)
        if unsettled := await amend(revision, calls):
            return unsettled
        own_key = new_id() if revision.stays else key
        rules = {own_key: revision.entry, **({key: revision.stays[0]} if revision.stays else {})}
        if len(self._shelf.records | rules) > MAX_RULES:
            return Refusal(say.rules.too_many(MAX_RULES))
        texts = [each.describe(situation.now, self._config.box) for each in rules.values()]
        text = say.sentences(say.rules.changed(texts), *revision.context.notes)
        subject = _subject({own_key: revision.entry})
        changing = storing(self._shelf, rules, text, say.rules.UNCHANGED, subject)
        noting = quietly(self._finder.mentioned.note, [own_key], situation.now)
        return changing, noting, *revision.context.lessons

    async def manage(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        named = split_days(call.day, situation.now.date())
        if call.what in (Action.EXTEND, Action.SHORTEN):
            return await self.change(calls, situation)
        if named and named.every and call.what in (Action.PAUSE, Action.CANCEL):
            fewer_days = Call(Verb.CHANGE, Stored.RULE, name=call.name, but=(call.day,))
            planned = await self.change([fewer_days], situation)
            return (
                (about(call, planned[0]), *planned[1:]) if isinstance(planned, tuple) else planned
            )
        if not (found := self._meant(call, situation)):
            text = say.sentences(self._none(call), self._still_owed(call, situation))
            return Answer(text) if call.what == Action.ASK else Refusal(text)
        if len(found) > 1 and call.scope != Scope.ALL and call.what != Action.ASK:
            return self._finder.which(call, found, situation)
        step: Step
        if call.what == Action.ASK:
            text = say.rules.you_have(self._finder.read_out(found, situation, with_status=True))
            step = Answer(text, subject=_subject(found))
        elif call.what != Action.RESUME and (call.day or call.until or call.length):
            step = self._rest(call, found, situation)
        elif call.what == Action.CANCEL:
            step = self._delete(call, found, situation)
        else:
            step = self._pause_or_resume(call, found, situation)
        return step, quietly(self._finder.mentioned.note, found, situation.now)

    def _context(self, situation: Situation) -> Context:
        now = after(situation.now, 0)
        return Context(situation, self._config, now, self._steps, self._engine.outside)

    async def _store(self, made: Draft, now: datetime) -> Done:
        stored, entry = self._shelf.records, replace(made.entry, box=self._config.box.name)
        moved, text = retiming.displaced(entry, stored), made.read_back
        if moved:
            names = [say.quoting(stored[key].rule.name) for key in moved]
            text = say.sentences(text, say.rules.in_place_of(names))
        if made.now and not entry.ramps:
            entry, moved = superseded(entry, stored, self._engine.takeovers.ends)
        key = next((key for key, other in stored.items() if made.replaces(other)), new_id())
        done = await store(self._shelf, moved | {key: entry}, text, say.rules.UNMADE)
        self._finder.mentioned.note([key], now)
        self._engine.hold_from_now(key)
        started = made.now.commands if made.now else ()
        self._engine.manual_changes.expect(started)

        async def undo() -> Outcome | Plan:
            # An earlier end comes back, and with it the "on" that it was for.
            self._engine.manual_changes.expect(started if moved else ())
            assert done.undo
            return await done.undo()

        return replace(done, undo=undo, subject=_subject({key: entry}))

    def _rest(self, call: Call, found: Rules, situation: Situation) -> Step:
        """For a time that was said, even a "cancel" is only a break."""
        now, said = situation.now, TimesSaid(call.day, after=call.length, until=call.until)
        period = break_of(said, now, self._config.box) or Unclear(say.alerts.UNTIL_WHEN, "until")
        if isinstance(period, Unclear):
            return ask_about(period, call)
        if any(entry.puts_back for entry in found.values()):
            return Refusal(say.rules.ONLY_ITS_END)
        changes = {key: retiming.resting(entry, period, now) for key, entry in found.items()}
        done = say.rules.on_a_break(period.text, self._finder.read_out(found, situation))
        text = say.sentences(done, self._still_owed(call, situation))
        return storing(self._shelf, changes, text, say.rules.UNCHANGED, _subject(found))

    def _pause_or_resume(self, call: Call, found: Rules, situation: Situation) -> Step:
        paused, now = call.what == Action.PAUSE, after(situation.now, 0)
        if not paused and (call.day or call.until or call.length):
            return Refusal(say.rules.RESUMES_AT_ONCE)
        # What a pause skipped was not missed. A one-off must still be reported, and so used up.
        changes = {
            key: replace(entry, paused=paused, since=entry.since if entry.once else now, breaks=())
            for key, entry in found.items()
        }
        which = self._finder.read_out(changes, situation)
        done = (say.rules.paused if paused else say.rules.resumed)(which)
        text = say.sentences(done, self._still_owed(call, situation))
        return storing(self._shelf, changes, text, say.rules.UNCHANGED, _subject(found))

    def _delete(self, call: Call, found: Rules, situation: Situation) -> Step:
        spoken = {key: entry for key, entry in found.items() if not entry.file}
        if not spoken:
            return Refusal(say.rules.IN_FILES)
        is_near = call.name and not all(
            key in (call.name, *situation.offered)
            or _is_plainly_about(self._finder.subjects(entry, situation), call.name)
            for key, entry in spoken.items()
        )
        in_doubt = has_unread_words(call, situation) or is_near or call in situation.confirmed
        which, kept = self._finder.read_out(spoken, situation), len(found) - len(spoken)
        if in_doubt and not may_delete(call, situation):
            return Question(say.rules.delete(which), call)
        left = say.rules.left_in_files(kept) if kept else None
        text = say.sentences(say.rules.deleted(which), left, self._still_owed(call, situation))
        return storing(self._shelf, dict.fromkeys(spoken), text, say.rules.undeleted(len(spoken)))

    def _meant(self, call: Call, situation: Situation) -> Rules:
        found = {k: e for k, e in self._shelf.records.items() if e.unfinished or not e.spent}
        if _sweeps(call):  # What the box has switched on must still go off.
            found = {k: e for k, e in found.items() if not (e.puts_back or e.unfinished)}
        if call.name:
            found = self._finder.named(call.name, found, situation)
        elif call.what != Action.ASK and call.scope != Scope.ALL:
            found = self._finder.just_mentioned(found, situation)
        if call.what == Action.PAUSE:
            return {key: entry for key, entry in found.items() if not entry.paused} or found
        if call.what == Action.RESUME:
            return {k: e for k, e in found.items() if e.paused or e.breaks} or found
        if call.verb == Verb.CHANGE:  # A rule that is halfway through has a stand-in for the rest.
            return {key: entry for key, entry in found.items() if not entry.follows} or found
        return found

    def _none(self, call: Call) -> Message:
        return say.CHANGED_SINCE if is_id(call.name) else say.rules.none_about(call.name)

    def _still_owed(self, call: Call, situation: Situation) -> Message | None:
        owed = [e for e in self._shelf.records.values() if e.puts_back or e.unfinished]
        texts = [entry.describe(situation.now, self._config.box) for entry in owed[:MAX_SPOKEN]]
        return say.rules.still_owed(texts) if owed and _sweeps(call) else None


def _subject(rules: Rules) -> Subject | None:
    return Subject(Stored.RULE, next(iter(rules))) if len(rules) == 1 else None


def _sweeps(call: Call) -> bool:
    return call.scope == Scope.ALL and call.what in (Action.CANCEL, Action.PAUSE)


def _is_plainly_about(subjects: str, name: str) -> bool:
    """By a run of its own words, or by a whole description: "desk lamp when the shed opens"."""
    telling = topics.without_joints(name)
    is_described = telling != name and len(stems(telling)) >= DESCRIPTION_WORDS
    return quotes(subjects, name) or (is_described and mentions(subjects, telling))
