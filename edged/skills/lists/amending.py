"""Rewords an item or moves it to another list, by its name or as the one just spoken of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from edged.grounding.results import Answer, Effect, Planned, Question, Refusal, ask_for, quietly
from edged.grounding.situation import Situation
from edged.language import Message, is_same, matches, mentions, plain, say, topics
from edged.language.calls import Awaiting, Call, Scope, Verb
from edged.skills.lists.store import MAX_ITEMS, Item, Lists
from edged.skills.stored_things import JUST_NOW, storing


@dataclass(frozen=True)
class _Found:
    id: str
    on: str
    text: str


class Amending:
    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._named: tuple[str, set[str], float] = ("", set(), 0)
        """The list that was last spoken of, the plain words of its items that were, and when."""

    def noting(self, key: str, texts: Iterable[str], situation: Situation) -> Effect:
        named = key, set(map(plain, texts)), situation.now.timestamp()
        return quietly(setattr, self, "_named", named)

    def list_just_named(self, situation: Situation) -> str:
        key, _, at = self._named
        return key if abs(situation.now.timestamp() - at) <= JUST_NOW.total_seconds() else ""

    def reword(self, call: Call, situation: Situation) -> Planned:
        if call.day or call.at or call.after or call.until or call.length or call.but:
            return Refusal(say.lists.ONLY_WORDS)
        found = self._one(call.name, call, "name", self._everything(), situation)
        if not isinstance(found, _Found):
            return found
        if not plain(said := call.text or call.to):
            return ask_for("text", say.lists.change_to_what(found.text), call)
        key, old, new = found.on, found.text, topics.with_amount(found.text, said)
        lists, title = self._lists, self._lists.title(found.on)
        if new == old:
            return Answer(say.lists.already_has(title, [new]))
        if plain(new) != plain(old) and lists.copies(key, [new]):
            changes = lists.removing(key, [old])
            report, undone = say.lists.merged(old, title, new), say.lists.unremoved([old], title)
        else:
            changes = {k: replace(e, text=new) for k, e in lists.copies(key, [old]).items()}
            report, undone = say.lists.changed(old, new, title), say.lists.unchanged(old)
        return storing(lists.shelf, changes, report, undone), self.noting(key, [new], situation)

    def move(
        self, call: Call, key: str | None, name: str, title: Message, situation: Situation
    ) -> Planned:
        """To the list with this `key`, or else to a new one with this `name`."""
        lists, everything = self._lists, self._everything()
        there = [each for each in everything if each.on == key]
        others = [each for each in everything if each.on != key]
        slot, asked = ("name", [call.name]) if call.verb == Verb.CHANGE else ("items", call.items)
        said, notes = asked[0] if asked else "", list[Message]()
        if len(asked) > 1:
            moving, notes = self._several(asked, others, there, title, situation)
        elif said in topics.EVERY_ITEM or (call.scope == Scope.ALL and not said):
            moving = self._whole_list(others, situation)
        else:
            moving = self._fitting(said, others, situation) if said in topics.THAT_ITEM else []
            if not (moving or self._fitting(said, others, situation)) and (
                same := self._fitting(said, there, situation)
            ):
                return Answer(say.lists.already_has(title, [each.text for each in same]))
            if not moving:
                if not isinstance(found := self._one(said, call, slot, others, situation), _Found):
                    return found
                moving = [found]
        if not moving:
            which = ask_for(slot, say.lists.WHICH_ITEM, call)
            return Refusal(say.sentences(*notes)) if notes else which

        texts = list(dict.fromkeys(each.text for each in moving))
        have = {plain(each.text) for each in there}
        new = [text for text in texts if plain(text) not in have]
        if len(there) + len(new) > MAX_ITEMS:
            return Refusal(say.lists.full(MAX_ITEMS))
        changes: dict[str, Item | None] = {**lists.adding(key, name, new)}
        for source in (sources := dict.fromkeys(each.on for each in moving)):
            changes |= lists.removing(source, [each.text for each in moving if each.on == source])
        what, titles = say.lists.items(texts), [lists.title(each) for each in sources]
        report = say.sentences(say.lists.moved(what, titles, title), *notes)
        return (
            storing(lists.shelf, changes, report, say.lists.unmoved(what, titles)),
            self.noting(key or lists.id_for(name), texts, situation),
        )

    def _everything(self) -> list[_Found]:
        items = self._lists.items
        return [_Found(k, on, text) for on in self._lists.names() for k, text in items(on).items()]

    def _whole_list(self, among: list[_Found], situation: Situation) -> list[_Found]:
        if len({each.on for each in among}) == 1:
            return among
        return [each for each in among if each.on == self.list_just_named(situation)]

    def _several(
        self,
        asked: Sequence[str],
        among: list[_Found],
        there: list[_Found],
        title: Message,
        situation: Situation,
    ) -> tuple[list[_Found], list[Message]]:
        """Those that are certain, and what to say of the rest."""
        sure, notes = [], []
        for said in asked:
            found = self._fitting(said, among, situation)
            if len(found) > 1:
                notes.append(say.lists.several([said]))
            elif found and self._is_sure(said, found[0]):
                sure += found
            elif found:
                notes.append(say.lists.left_near([found[0].text]))
            elif same := self._fitting(said, there, situation):
                notes.append(say.lists.already_has(title, [each.text for each in same]))
            else:
                notes.append(say.lists.not_found([said], say.lists.ANY_LIST))
        return sure, notes

    def _one(
        self, said: str, call: Call, slot: str, among: list[_Found], situation: Situation
    ) -> _Found | Question | Refusal:
        found = self._fitting(said, among, situation)
        if not found and said in topics.THAT_ITEM:
            return ask_for(slot, say.lists.WHICH_ITEM, call)
        if not found:
            return Refusal(say.lists.not_found([said], say.lists.ANY_LIST))
        if len(found) > 1:
            apart = len({each.on for each in found}) > 1
            text = say.which([self._label(each) if apart else each.text for each in found])
            return Question(text, call, Awaiting.WHICH, slot, offered=tuple(e.id for e in found))
        (one,) = found
        agreed = call in situation.confirmed or one.id in situation.offered
        if agreed or self._is_sure(said, one) or self._just_named([one], situation):
            return one
        return Question(say.do_you_mean(one.text), call)

    def _fitting(self, said: str, among: list[_Found], situation: Situation) -> list[_Found]:
        by_id = {each.id: each for each in among}
        if offered := [key for key in situation.offered if key in by_id]:
            keys = matches(said, {key: by_id[key].text for key in offered}, offered)
            labels = {key: str(self._label(by_id[key])) for key in offered}
            return [by_id[key] for key in keys or matches(said.removesuffix(" one"), labels)]
        if said in topics.THAT_ITEM:
            return self._just_named(among, situation)
        found = [by_id[key] for key in matches(said, {k: e.text for k, e in by_id.items()})]
        found = found or [each for each in among if self._is_sure(said, each)]
        just_named = self._just_named(found, situation)
        return just_named if len(just_named) == 1 else found

    def _is_sure(self, said: str, found: _Found) -> bool:
        """Its own words, alone or as in "milk on the shopping list"."""
        if is_same(said, found.text):
            return True
        return mentions(said, found.text) and mentions(str(self._label(found)), said)

    def _just_named(self, among: list[_Found], situation: Situation) -> list[_Found]:
        key = self.list_just_named(situation)
        return [each for each in among if each.on == key and plain(each.text) in self._named[1]]

    def _label(self, found: _Found) -> Message:
        return say.lists.on_list(found.text, self._lists.title(found.on))
