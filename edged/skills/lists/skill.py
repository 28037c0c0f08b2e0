"""Reads out and changes lists."""

from collections.abc import Sequence
from dataclasses import replace

from edged.config import Config
from edged.grounding.results import Answer, Planned, Question, Refusal, about, ask_for, steps_of
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language import (
    Message,
    belongings,
    is_same,
    matches,
    mentions,
    plain,
    say,
    stems,
    topics,
)
from edged.language.calls import Action, Call, Scope
from edged.memory.records import person
from edged.skills.lists import sending
from edged.skills.lists.amending import Amending
from edged.skills.lists.sorting import are_things_to_buy
from edged.skills.lists.store import MAX_ITEMS, Item, Lists
from edged.skills.stored_things import Mentioned, storing


class ListSkill:
    def __init__(self, lists: Lists, config: Config, judge: Judge) -> None:
        self._judge = judge
        self._lists = lists
        self._only_user = person(config.memory.default_user)
        self._ntfy = config.ntfy
        self._mentioned = Mentioned()
        self._amending = Amending(lists)

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = self._own(calls[0], situation)
        if await self._is_shopping(call, situation):
            call = replace(call, name=topics.SHOPPING)
        planned = self._plan(call, situation)
        first, *rest = steps_of(planned)
        return about(calls[0], first), *rest

    async def _is_shopping(self, call: Call, situation: Situation) -> bool:
        """For "we're out of rice", and for "the list" where the only others are of tasks."""
        is_unnamed = call.what == Action.ADD and call.items and not topics.list_name(call.name)
        if not is_unnamed or situation.answers:
            return False
        every, shopping = self._find(""), self._find(topics.SHOPPING)
        if len(shopping) != 1 or every == shopping:
            return False
        names = [self._lists.names()[key] for key in every]
        has_rivals = not all(topics.sort_of_list(name, strictly=False) for name in names)
        if has_rivals and mentions(situation.heard, "list"):
            return False
        return await are_things_to_buy(call.items, self._judge)

    def _own(self, call: Call, situation: Situation) -> Call:
        """ "My list" is the speaker's. "My shopping list" is too, but only if they have one."""
        user, name = person(situation.user), topics.list_name(call.name)
        if not (user and belongings.is_mine(f"{name} list".strip(), situation.heard)):
            return call
        own = f"{user}'s {name}".strip()
        is_new = not name and call.what == Action.ADD and user != self._only_user
        return replace(call, name=own) if is_new or self._lists.called(own) else call

    def _plan(self, call: Call, situation: Situation) -> Planned:
        reads = call.what in (Action.READ, Action.COUNT)
        if call.what == Action.CREATE:
            return self._start(call, situation)
        if call.what == Action.MOVE and not topics.list_name(call.name):
            return ask_for("name", say.lists.WHICH_LIST, call)
        if call.what in (Action.ADD, Action.TICK, Action.REMOVE) and not call.items:
            return ask_for("items", say.lists.which_items(call.what), call)
        if reads and call.scope == Scope.ALL and not call.name:
            return self._overview()
        found = self._meant(call)
        if reads and not call.name and (last := self._amending.list_just_named(situation)) in found:
            found = [last]
        if len(found) > 1:
            return self._which_list(call, found, situation)
        if call.what == Action.ADD:
            return self._add(call, found[0] if found else None, situation)
        if call.what == Action.MOVE:
            key = found[0] if found else None
            return self._amending.move(call, key, *self._destination(call, key), situation)
        if not found:
            return self._read_unknown(topics.list_name(call.name)) if reads else _unknown(call)
        if reads:
            return self._read_out(call, found[0], situation)
        if call.what in (Action.TICK, Action.REMOVE):
            return self._remove(call, found[0], situation)
        return self._clear(call, found[0], situation)

    async def change(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """Gives an item other words, unless those name a list, to which it then moves."""
        call = calls[0]
        words = call.text or call.to
        if topics.names_a_list(words) and len(found := self._find(words)) == 1:
            return self._amending.move(
                call, found[0], *self._destination(call, found[0]), situation
            )
        return self._amending.reword(call, situation)

    async def send(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = self._own(calls[0], situation)
        if not self._ntfy.url:
            return Refusal(say.lists.NO_PHONE)
        if call.items:
            return Refusal(say.lists.ONLY_WHOLE)
        found = self._find("" if call.name in topics.THAT_ITEM else call.name)
        if len(found) > 1 and call.scope != Scope.ALL:
            if (key := self._amending.list_just_named(situation)) not in found:
                return self._which_list(call, found, situation)
            found = [key]
        return sending.plan(self._lists, found, self._ntfy) if found else _unknown(call)

    def _which_list(self, call: Call, keys: list[str], situation: Situation) -> Planned:
        text = say.which([self._lists.title(key) for key in keys])
        return self._mentioned.which(text, call, "name", keys, situation)

    def _destination(self, call: Call, key: str | None) -> tuple[str, Message]:
        """The name and the title of a list that may have to be made."""
        if key:
            return self._lists.names()[key], self._lists.title(key)
        name = topics.list_name(call.name)
        if sort := topics.sort_of_list(name):
            return sort, say.lists.title(sort)
        return name, say.lists.new_title(name)

    def _find(self, name: str) -> list[str]:
        lists = {key: topics.list_name(text) for key, text in self._lists.names().items()}
        name = topics.list_name(name)
        if not name:
            return list(lists)
        if named := matches(name, lists, self._mentioned.keys):
            return named
        if sort := topics.sort_of_list(name):
            sorts = {key: topics.sort_of_list(text, strictly=False) for key, text in lists.items()}
            others = [key for key in lists if not sorts[key]]
            same = [key for key in lists if sorts[key] == sort]
            return same or (others if sort == topics.TO_DO and len(others) == 1 else [])
        # "Personal tasks to do" is the list called Personal Tasks, but "work tasks" is not Tasks.
        core = " ".join(word for word in plain(name).split() if not topics.sort_of_list(word))
        return matches(core, lists) if core != plain(name) else []

    def _meant(self, call: Call) -> list[str]:
        found, items = self._find(call.name), self._lists.items
        if len(found) > 1 and call.what not in (Action.ADD, Action.MOVE):
            return [
                k for k in found if any(matches(each, items(k)) for each in call.items)
            ] or found
        return found

    def _overview(self) -> Answer:
        keys, items = self._lists.names(), self._lists.items
        each = [say.lists.with_count(self._lists.title(key), len(items(key))) for key in keys]
        return Answer(say.lists.overview(len(each), each) if each else say.lists.no_such(""))

    def _read_unknown(self, name: str) -> Answer:
        """What is asked for may be among the things to do."""
        sort = topics.sort_of_list(name)
        tasks = [
            text for key in self._find(topics.TO_DO) for text in self._lists.items(key).values()
        ]
        if sort == topics.SHOPPING and (buy := [t for t in tasks if topics.BUYING & set(stems(t))]):
            return Answer(say.lists.to_buy(len(buy), say.lists.items(buy)))
        if sort:
            return Answer(say.lists.is_empty(say.lists.title(sort)))
        if named := [task for task in tasks if mentions(task, name)]:
            return Answer(say.lists.mentioned(len(named), say.lists.items(named)))
        return Answer(say.lists.no_such(name))

    def _start(self, call: Call, situation: Situation) -> Planned:
        if not (said := topics.list_name(call.name)):
            return ask_for("name", say.lists.WHAT_NAME, call)
        name = topics.sort_of_list(said) or said
        key = self._lists.called(name) or self._lists.called(said)
        if call.items:
            return self._add(call, key, situation)
        if key:
            return Answer(say.lists.exists(self._lists.title(key)))
        title, changes = say.lists.title(name), self._lists.adding(None, name, ())
        return storing(
            self._lists.shelf, changes, say.lists.started(title), say.lists.unstarted(title)
        )

    def _add(self, call: Call, key: str | None, situation: Situation) -> Planned:
        name, title = self._destination(call, key)
        if not name:
            return ask_for("name", say.lists.WHICH_LIST, call)
        have = set(map(plain, self._lists.items(key or "").values()))
        old = [text for text in dict.fromkeys(call.items) if plain(text) in have]
        new = [text for text in dict.fromkeys(call.items) if plain(text) not in have]
        if not new:
            noting = self._amending.noting(key or "", old, situation)
            return Answer(say.lists.already_has(title, old)), noting
        if len(have) + len(new) > MAX_ITEMS:
            return Refusal(say.lists.full(MAX_ITEMS))
        text = say.sentences(
            say.lists.added(new, title), say.lists.already_had(old) if old else None
        )
        changes = self._lists.adding(key, name, new)
        return (
            storing(self._lists.shelf, changes, text, say.lists.unadded(new)),
            self._amending.noting(key or self._lists.id_for(name), new, situation),
        )

    def _read_out(self, call: Call, key: str, situation: Situation) -> Planned:
        answer, items = self._read(call, key), self._lists.items(key).values()
        if fault := self._lists.faults.get(key):
            answer = Answer(say.sentences(answer.text, say.lists.behind(fault)))
        named = [text for text in items if any(mentions(text, each) for each in call.items)]
        return answer, self._amending.noting(key, named, situation)

    def _read(self, call: Call, key: str) -> Answer:
        items, title = list(self._lists.items(key).values()), self._lists.title(key)
        if not call.items and call.what == Action.COUNT:
            return Answer(say.lists.count(title, len(items)))
        if not call.items:
            whole = say.lists.contents(title, len(items), say.lists.items(items))
            return Answer(whole if items else say.lists.is_empty(title))
        there = [text for text in items if any(mentions(text, each) for each in call.items)]
        absent = [each for each in call.items if not any(mentions(text, each) for text in there)]
        if not there:  # It may be there under another word, so a short list is read out.
            others = say.lists.it_has(say.lists.items(items)) if 0 < len(items) <= 4 else None
            return Answer(say.sentences(say.lists.lacks(title, absent), others))
        if absent:
            return Answer(say.lists.has_some(title, say.lists.items(there), absent))
        return Answer(say.lists.has(title, say.lists.items(there)))

    def _remove(self, call: Call, key: str, situation: Situation) -> Planned:
        items, title = self._lists.items(key), self._lists.title(key)
        found = {said: matches(said, items, self._mentioned.keys) for said in call.items}
        if len(found) == 1 and len(keys := found[call.items[0]]) > 1:
            text = say.which([items[each] for each in keys])
            return self._mentioned.which(text, call, "items", keys, situation)
        single = {said: keys[0] for said, keys in found.items() if len(keys) == 1}
        gone = [
            *{
                each: items[each]
                for said, each in single.items()
                if call in situation.confirmed
                or each in situation.offered
                or is_same(said, items[each])
            }.values()
        ]
        near = [items[each] for each in dict.fromkeys(single.values()) if items[each] not in gone]
        absent = [said for said, keys in found.items() if not keys]
        unsure = [said for said, keys in found.items() if len(keys) > 1]
        notes = (
            say.lists.not_found(absent, title) if absent else None,
            say.lists.several(unsure) if unsure else None,
        )
        if near and not gone:
            return Question(say.sentences(*notes, say.do_you_mean(say.all_of(near))), call)
        if not gone:
            return Refusal(say.sentences(*notes))
        done = (say.lists.ticked if call.what == Action.TICK else say.lists.removed)(gone, title)
        text = say.sentences(done, *notes, say.lists.left_near(near) if near else None)
        changes = self._lists.ticking if call.what == Action.TICK else self._lists.removing
        return (
            storing(self._lists.shelf, changes(key, gone), text, say.lists.unremoved(gone, title)),
            self._amending.noting(key, (), situation),
        )

    def _clear(self, call: Call, key: str, situation: Situation) -> Planned:
        name, title, items = (
            self._lists.names()[key],
            self._lists.title(key),
            self._lists.items(key),
        )
        said, own = (topics.sort_of_list(n) or n for n in map(topics.list_name, (call.name, name)))
        if said and not (
            is_same(said, own) or call in situation.confirmed or key in situation.offered
        ):
            return Question(say.do_you_mean(title), call)
        stays = call.what == Action.DELETE and self._lists.shelf.pairing(key) is not None
        deletes = call.what == Action.DELETE and not stays
        changes = {key: None if deletes else Item(name)} | self._lists.removing(key, items.values())
        text = (say.lists.deleted if deletes else say.lists.cleared)(title, len(items))
        text = say.sentences(text, say.lists.STAYS if stays else None)
        return storing(self._lists.shelf, changes, text, say.lists.restored(title))


def _unknown(call: Call) -> Refusal:
    name = topics.list_name(call.name)
    return Refusal(say.lists.no_such(topics.sort_of_list(name) or name))
