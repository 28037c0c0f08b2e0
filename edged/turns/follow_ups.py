"""Makes a whole call of a fragment ("and the fan", "no, green") and the call before it."""

from dataclasses import replace

from edged.grounding.directory import Directory
from edged.language import head_noun, is_plural, number, terms
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, PRONOUNS, Call, Talk, Verb

_MORE, _LESS = Call(Verb.TALK, Talk.MORE), Call(Verb.TALK, Talk.LESS)
_REPEATABLE = (*DEVICE_VERBS, *ASKING_VERBS, Verb.PAST)
_DATED = (Verb.WEATHER, Verb.PAST, Verb.CALENDAR, Verb.SUN, Verb.GUIDE, Verb.PLANNED)


def is_fragment(call: Call) -> bool:
    return call.verb in (Verb.SAME, Verb.INSTEAD) or call in (_MORE, _LESS)


def with_its_noun(call: Call, last: Call | None, directory: Directory) -> Call:
    """After "the back door", "the front one" is a door; after a fan, "and the hall" is its fan."""
    named = call.what.removesuffix(" one").removesuffix(" ones")
    is_for_devices = call.verb in (*_REPEATABLE, Verb.SAME, Verb.INSTEAD)
    if not (is_for_devices and named) or call.room or directory.called(call.what):
        return call
    is_a_room = bool(directory.rooms(named))
    if head_noun(terms(named)) and not is_a_room:  # "Socket one" is a number.
        return call
    if named == call.what and not (is_a_room and is_fragment(call)):
        return call
    noun = last.what.rpartition(" ")[2] if last and last.what not in PRONOUNS else ""
    if noun and directory.called(f"{named} {noun}") and not is_plural(noun):
        return replace(call, what=f"{named} {noun}")
    if is_a_room and is_fragment(call):
        return replace(call, what="", room=named)
    return replace(call, what=named if directory.called(named) else f"{named} {noun or 'one'}")


def with_its_property(call: Call, last: Call | None) -> Call:
    """After "which room is coldest", "and what is it in the den" is a temperature."""
    is_bare = call.room and call in (Call(Verb.ASK, it, room=call.room) for it in ("", "it"))
    if is_bare and last and last.verb in (Verb.ASK, Verb.RANK):
        return replace(call, prop=last.prop)
    return call


def completed(fragment: Call, last: Call) -> Call | None:
    """None if the last call is not one that can be followed up in this way."""
    if last.verb == Verb.MOOD and fragment.verb == Verb.INSTEAD and fragment.to:
        return replace(last, to=fragment.to)  # As if answering what that mood should be.
    if fragment in (_MORE, _LESS):
        onwards = (fragment == _MORE) != (last.verb == Verb.LOWER)
        step = Call(Verb.RAISE if onwards else Verb.LOWER, "it", prop=last.prop, by="little")
        return step if last.verb in DEVICE_VERBS else None
    if last.verb == Verb.CONVERT and (unit := fragment.to or fragment.what or fragment.room):
        return replace(last, to=unit) if number(unit) is None else replace(last, what=unit)
    if last.verb == Verb.RANK:
        return Call(Verb.ASK, fragment.what, room=fragment.room, prop=last.prop)
    if last.verb in _DATED and (fragment.day or fragment.at):
        last = replace(last, day=fragment.day or last.day, at=fragment.at or last.at)
        if not (fragment.what or fragment.room):
            return last
    if last.verb == Verb.TALK:
        return replace(last, room=fragment.room or fragment.what, day=fragment.day)
    if last.verb == Verb.MUSIC and fragment.verb == Verb.SAME and fragment.room:
        return replace(last, name="", room=fragment.room)
    if last.verb == Verb.MOOD and fragment.verb == Verb.SAME and (fragment.room or fragment.what):
        return replace(last, name=fragment.what, room=fragment.room)
    if last.verb in (Verb.WEATHER, Verb.SUN):
        return replace(last, room=fragment.room or fragment.what)
    if last.verb not in _REPEATABLE:
        return None

    what = fragment.what if fragment.what not in ("", *PRONOUNS) else "it"
    again = replace(
        last,
        what=what,
        scope=fragment.scope,
        room=fragment.room,
        near=fragment.near,
        only="",
        but=(),
    )
    if last.verb in DEVICE_VERBS and (fragment.day or fragment.at):
        again = replace(again, day=fragment.day or last.day, at=fragment.at or last.at, after="")
    return replace(again, verb=Verb.SET, to=fragment.to, by="", times="") if fragment.to else again
