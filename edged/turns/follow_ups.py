"""A fragment ("and the fan", "no, green") and the call before it in; a whole call out."""

from dataclasses import replace

from edged.grounding.targets import PRONOUNS
from edged.language.calls import DEVICE_VERBS, Call

_MORE, _LESS = Call("talk", "more"), Call("talk", "less")
_REPEATABLE = (*DEVICE_VERBS, "ask", "which", "count", "abilities", "weather")


def is_fragment(call: Call) -> bool:
    return call.verb in ("same", "instead") or call in (_MORE, _LESS)


def completed(fragment: Call, last: Call) -> Call | None:
    """None if the last call is not one that can be followed up in this way."""
    if last.verb == "mood" and fragment.verb == "instead" and fragment.to:
        return replace(last, to=fragment.to)  # As if answering what that mood should be.
    if fragment in (_MORE, _LESS):
        onwards = (fragment == _MORE) != (last.verb == "lower")
        step = Call("raise" if onwards else "lower", "it", prop=last.prop, by="little")
        return step if last.verb in DEVICE_VERBS else None
    if last.verb not in _REPEATABLE:
        return None

    if last.verb == "weather":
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
    return replace(again, verb="set", to=fragment.to, by="", times="") if fragment.to else again
