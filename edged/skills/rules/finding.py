"""Finds the rules that a call means, and reads them out."""

from collections.abc import Iterable, Mapping

from edged.config.settings import BoxConfig
from edged.grounding.results import Planned
from edged.grounding.situation import Situation
from edged.language import (
    KIND_NOUNS,
    Message,
    is_in_part,
    matches,
    say,
    split_days,
    times_of_day,
    topics,
)
from edged.language.calls import Call
from edged.skills.rules import model
from edged.skills.rules.stored import StoredRule
from edged.skills.stored_things import Mentioned, is_id

MAX_SPOKEN = 8

Rules = dict[str, StoredRule]


class RuleFinder:
    def __init__(self, box: BoxConfig) -> None:
        self.mentioned = Mentioned()
        self._box = box

    def named(self, name: str, entries: Rules, situation: Situation) -> Rules:
        """By its name, by what it is about, or by that and its time: "the morning heating"."""
        if is_id(name):
            return {key: entry for key, entry in entries.items() if key == name}
        among = {key: entries[key] for key in situation.offered if key in entries} or entries
        read_out = self.mentioned.keys
        keys = matches(name, {key: entry.rule.name for key, entry in among.items()}, read_out)
        if len(keys) != 1:
            texts = {key: self.subjects(entry, situation) for key, entry in among.items()}
            keys = matches(name, texts, read_out) or self._loosely(name, among, situation)
        return {key: entries[key] for key in keys}

    def just_mentioned(self, entries: Rules, situation: Situation) -> Rules:
        recent = {k: e for k, e in entries.items() if self.mentioned.just_now(k, situation.now)}
        return recent or entries

    def which(self, call: Call, found: Rules, situation: Situation) -> Planned:
        text = say.rules.which(self.read_out(found, situation))
        return self.mentioned.which(text, call, "name", found, situation)

    def subjects(self, entry: StoredRule, situation: Situation) -> str:
        """All that a rule could be said to be about, with its devices as they are called now."""
        devices = filter(None, (situation.directory.by_id.get(k.id) for k in entry.known.values()))
        names = [word for d in devices for word in (d.room, d.name, *d.aliases)]
        return " ".join([str(entry.describe(situation.now, self._box)), *names])

    def read_out(
        self, entries: Mapping[str, StoredRule], situation: Situation, with_status: bool = False
    ) -> Message:
        texts = []
        for entry in list(entries.values())[:MAX_SPOKEN]:
            text = entry.describe(situation.now, self._box)
            is_odd = with_status and not entry.is_active
            texts.append(say.rules.which_is(text, entry.status) if is_odd else text)
        return say.rules.read_out(len(entries), texts)

    def _loosely(self, name: str, entries: Rules, situation: Situation) -> list[str]:
        """With the devices also called by their kind, and a time read as a time."""
        texts = {
            key: " ".join([self.subjects(entry, situation), *_sorts(entry, situation)])
            for key, entry in entries.items()
        }
        words = name.split()
        for cut in range(len(words), 0, -1):
            for said, rest in ((words[:cut], words[cut:]), (words[-cut:], words[:-cut])):
                timed = {k: t for k, t in texts.items() if _is_at(entries[k], said, situation)}
                if keys := matches(" ".join(rest), timed) if rest else list(timed):
                    # "The weekend one" is sooner that than one for every day.
                    return [k for k in keys if _is_at(entries[k], said, situation, True)] or keys
        return matches(name, texts) or matches(topics.without_joints(name), texts)


def _sorts(entry: StoredRule, situation: Situation) -> Iterable[str]:
    devices = filter(None, (situation.directory.by_id.get(k.id) for k in entry.known.values()))
    kinds = {device.kind for device in devices}
    is_early = isinstance(entry.rule.when, model.TimeTrigger) and entry.rule.when.early
    yield str(say.rules.WAKE_UP_LIGHT if is_early else say.rules.SCHEDULE if entry.timing else "")
    yield from (noun for noun, meant in KIND_NOUNS.items() if meant & kinds)


def _is_at(entry: StoredRule, words: list[str], situation: Situation, only: bool = False) -> bool:
    trigger, today = entry.rule.when, situation.now.date()
    named = split_days(" ".join(words).removesuffix(" one"), today)
    if not isinstance(trigger, model.TimeTrigger) or not named:
        return False
    if named.rest:
        in_time = trigger.at in times_of_day(named.rest, named.part)
    elif named.part:
        in_time = is_in_part(trigger.at, named.part)
    else:
        in_time = named.days is not None
    if only and named.days and not set(trigger.days.weekdays) <= set(named.days.weekdays):
        return False
    days = list(named.days.starting(today))[:7] if named.days else None
    return in_time and (days is None or any(map(trigger.days.include, days)))
