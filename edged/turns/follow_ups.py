"""Makes a whole call of a fragment ("and the fan", "no, green") and the call before it."""

from dataclasses import replace

from edged.grounding.directory import Directory
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, PRONOUNS, Call, Talk, Verb

_MORE, _LESS = Call(Verb.TALK, Talk.MORE), Call(Verb.TALK, Talk.LESS)
_REPEATABLE = (*DEVICE_VERBS, *ASKING_VERBS, Verb.WEATHER, Verb.PAST)
_DATED = (Verb.WEATHER, Verb.PAST, Verb.CALENDAR, Verb.SUN, Verb.GUIDE, Verb.PLANNED)


def is_fragment(call: Call) -> bool:
    return call.verb in (Verb.SAME, Verb.INSTEAD) or call in (_MORE, _LESS)


def with_its_room(call: Call, directory: Directory) -> Call:
    """After a fan, "and the hall" or "the hall one" is the hall's fan, and not its lights."""
    named = call.what.removesuffix(" one").removesuffix(" ones")
    if not is_fragment(call) or call.verb == Verb.TALK or call.room or directory.called(call.what):
        return call
    return replace(call, what="", room=named) if directory.rooms(named) else call


def completed(fragment: Call, last: Call) -> Call | None:
    """None if the last call is not one that can be followed up in this way."""
    if last.verb == Verb.MOOD and fragment.verb == Verb.INSTEAD and fragment.to:
        return replace(last, to=fragment.to)  # As if answering what that mood should be.
    if fragment in (_MORE, _LESS):
        onwards = (fragment == _MORE) != (last.verb == Verb.LOWER)
        step = Call(Verb.RAISE if onwards else Verb.LOWER, "it", prop=last.prop, by="little")
        return step if last.verb in DEVICE_VERBS else None
    if last.verb == Verb.CONVERT and (unit := fragment.to or fragment.what or fragment.room):
        return replace(last, to=unit)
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
    if last.verb not in _REPEATABLE:
        return None

    if last.verb == Verb.WEATHER:
        return replace(last, room=fragment.room or fragment.what)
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
