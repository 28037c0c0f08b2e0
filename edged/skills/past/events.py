"""Answers whether, when, how often and for how long something was so."""

from dataclasses import dataclass

from edged.grounding.naming import MAX_NAMED
from edged.grounding.results import Answer
from edged.language import Message, looking_back, say
from edged.skills.past.inquiry import Inquiry, Subject
from edged.skills.past.tracks import Spell

_TIMES_LISTED = 3


@dataclass(frozen=True)
class Events:
    inquiry: Inquiry
    state: say.past.State | None
    """None if any change will do."""

    def whether(self) -> Answer:
        ask, state = self.inquiry, self.state
        assert state
        if ask.is_moment:
            return self._at_that_moment()
        found = {s: spells for s in ask.subjects if (spells := self._during(s))}
        if not found:
            return self._never()
        begun = {subject: spells for subject in found if (spells := self._begun(subject))}
        told = [self._happened(subject, spells) for subject, spells in begun.items()]
        told = [*map(say.states.yes, told[:1]), *told[1:]]
        told += [self._already(s, state, found[s][-1]) for s in found if s not in begun]
        return self._answer(told, list(found), None if begun else ask.caveat())

    def count(self) -> Answer:
        found = {s: begun for s in self.inquiry.subjects if (begun := self._begun(s))}
        if not found:
            return self._unchanged()
        busiest = sorted(found, key=lambda subject: -len(found[subject]))
        told = [self._happened(subject, found[subject]) for subject in busiest]
        return self._answer(told, busiest, self.inquiry.caveat())

    def when(self) -> Answer:
        if self.inquiry.period and self.state:
            return self.count()
        if not (latest := self.latest()):
            return self._unchanged()
        return self.telling(*latest)

    def latest(self) -> tuple[Subject, Spell] | None:
        found = [(s, spell) for s in self.inquiry.subjects for spell in self._begun(s)[-1:]]
        return max(found, key=lambda pair: pair[1].start, default=None)

    def telling(self, subject: Subject, spell: Spell, reason: Message | None = None) -> Answer:
        """That it happened, with any gap in which it could have happened again."""
        ask = self.inquiry
        moment = say.past.moment(
            "at" if spell.exact else "by", ask.time(spell.start), ask.situation.now, False
        )
        told = say.past.did(ask.name(subject), self._deed(subject, spell), moment)
        unseen = subject.track.known(0, spell.start - 1)[-1:] if not spell.exact else []
        caveat = ask.caveat(unseen[0].end if unseen else spell.start)
        return Answer(say.sentences(told, reason, caveat), (subject.device,))

    def duration(self) -> Answer:
        ask, state = self.inquiry, self.state
        assert state
        if not ask.period:
            return self._present_spells(state)
        totals = {
            subject: sum(min(s.end, ask.end) - max(s.start, ask.start) for s in spells)
            for subject in ask.subjects
            if (spells := self._during(subject))
        }
        if not totals:
            return self._never(plainly=True)
        longest = sorted(totals, key=lambda subject: -totals[subject])
        told = [say.past.was_for(ask.name(s), state, totals[s], ask.during) for s in longest]
        return self._answer(told, longest, ask.caveat())

    def _present_spells(self, state: say.past.State) -> Answer:
        ask = self.inquiry
        last = {s: spells[-1] for s in ask.subjects if (spells := self._spells(s))}
        going = [s for s in last if not last[s].ended and s.track.stretches[-1].value is not None]
        if not last:
            return self._never(plainly=True)
        if not going:
            subject = max(last, key=lambda subject: last[subject].end)
            spell = last[subject]
            sure = spell.exact and spell.ended
            until = ask.moment(spell.end, "until")
            told = say.past.was_last(ask.name(subject), state, spell.end - spell.start, sure, until)
            return self._answer([told], [subject], ask.caveat(spell.end))
        going.sort(key=lambda subject: last[subject].start)
        lines = [
            say.past.has_been(
                ask.name(s),
                state,
                last[s].end - last[s].start,
                ask.moment(last[s].start, "since") if last[s].exact else None,
            )
            for s in going
        ]
        unsure = {
            s: s.track.gaps(0, last[s].start)[-1:] for s in going[:MAX_NAMED] if not last[s].exact
        }
        return self._answer(lines, going, ask.about_gaps(unsure))

    def _at_that_moment(self) -> Answer:
        ask = self.inquiry
        values = {s: s.track.at(ask.start).value for s in ask.subjects}
        known = [subject for subject in values if values[subject] is not None]
        so = [s for s in known if s.check and s.check.holds(values[s])]
        told = [
            say.past.was(ask.name(s), ask.reading(s, values[s]), ask.during) for s in so or known
        ]
        if not so and len(known) > 1 and self.state:
            told = [say.past.none_was(self.state, ask.during)]
        if so or len(known) == len(values):
            told[0] = (say.states.yes if so else say.states.no)(told[0])
        notes = None if so else say.sentences(self._near_miss(), ask.caveat())
        return self._answer(told, so or known, notes)

    def _near_miss(self) -> Message | None:
        """Whoever heard a door at three will want to know that it opened at five past."""
        ask = self.inquiry
        near = [
            (abs(spell.start - ask.start), subject, spell)
            for subject in ask.subjects
            for spell in self._spells(subject)
            if spell.exact and abs(spell.start - ask.start) <= looking_back.AROUND_SECONDS
        ]
        if not near:
            return None
        _, subject, spell = min(near, key=lambda each: each[0])
        return say.past.did(ask.name(subject), self._deed(subject, spell), ask.moment(spell.start))

    def _unchanged(self) -> Answer:
        """It did not become so, but may have been so all along."""
        ask, state = self.inquiry, self.state
        found = {s: spells[-1] for s in ask.subjects if (spells := self._during(s))}
        if not (found and state):
            return self._never(plainly=True)
        told = [self._already(subject, state, spell) for subject, spell in found.items()]
        return self._answer(told, list(found), ask.caveat())

    def _never(self, plainly: bool = False) -> Answer:
        ask, caveat = self.inquiry, self.inquiry.caveat()
        watched = [subject for subject in ask.subjects if ask.has_record(subject)]
        name = ask.names(watched) if len(watched) == 1 else None
        if not watched:
            text = say.past.DONT_KNOW
        elif caveat:
            text = say.past.not_seen(name, self.state, ask.during)
        else:
            text = say.past.did_not(name, self.state, ask.during)
            text = text if plainly else say.states.no(text)
        return Answer(say.sentences(text, caveat), tuple(s.device for s in ask.subjects))

    def _happened(self, subject: Subject, spells: list[Spell]) -> Message:
        ask = self.inquiry
        shown = spells if len(spells) <= _TIMES_LISTED else [spells[0], spells[-1]]
        times = [ask.moment(each.start, "at" if each.exact else "by") for each in shown]
        deed = say.past.became(self.state)
        return say.past.did_so_often(ask.name(subject), deed, len(spells), ask.during, times)

    def _already(self, subject: Subject, state: say.past.State, spell: Spell) -> Message:
        ask = self.inquiry
        start = ask.moment(max(spell.start, ask.start))
        until = ask.moment(spell.end, "until") if spell.ended and spell.end <= ask.end else None
        stayed = bool(until) or spell.end >= ask.end
        return say.past.already(ask.name(subject), state, start, stayed, until)

    def _deed(self, subject: Subject, spell: Spell) -> Message:
        if self.state:
            return say.past.became(self.state)
        return say.past.changed(subject.prop, self.inquiry.reading(subject, spell.value))

    def _answer(
        self, told: list[Message], subjects: list[Subject], caveat: Message | None = None
    ) -> Answer:
        more = say.past.others(len(told) - MAX_NAMED) if len(told) > MAX_NAMED else None
        text = say.sentences(*told[:MAX_NAMED] or [say.past.DONT_KNOW], more, caveat)
        return Answer(text, tuple(subject.device for subject in subjects))

    def _spells(self, subject: Subject) -> list[Spell]:
        check, track = subject.check, subject.track
        return track.spells(check.holds) if check else track.changes()

    def _during(self, subject: Subject) -> list[Spell]:
        start, end = self.inquiry.start, self.inquiry.end
        spells = self._spells(subject)
        return [s for s in spells if s.start <= end and (s.end > start or s.start >= start)]

    def _begun(self, subject: Subject) -> list[Spell]:
        start = self.inquiry.start
        return [spell for spell in self._during(subject) if spell.began and spell.start >= start]
