"""Builds the grammar that allows only valid calls about one sentence."""

import json
from collections.abc import Collection, Sequence

from edged.language.calls import MAX_CALLS, NOTE_VERBS, SLOTS, VERBS, Slot, Verb

MAX_LIST_ENTRIES = 12


def grammar_for(words: Sequence[str], is_note: bool = False) -> str:
    """The grammar in llguidance's Lark dialect. It starts at the first verb, as the prompt ends."""
    # FROM_3 is the fourth word and any number of those after it.
    starts = [f"FROM_{index}" for index in range(len(words))]
    tails = [f"{start}?" for start in starts[1:]] + [""]
    spans = "\n".join(
        f"{start}: {_text(' ' + word)} {tail}"
        for start, word, tail in zip(starts, words, tails, strict=True)
    )
    return f"{_NOTES if is_note else _REQUESTS}\nSPAN: {' | '.join(starts)}\n{spans}"


def _text(literal: str) -> str:
    return json.dumps(literal, ensure_ascii=False)


def _value(slot: Slot) -> str:
    options = [_text(f" {choice}") for choice in slot.choices] + ["SPAN"] * slot.span
    one = f"QUOTE ({' | '.join(options)}) QUOTE"
    return f'"[" {one} ("," {one}){{0,{MAX_LIST_ENTRIES - 1}}} "]"' if slot.many else one


def _calls(allowed: Collection[Verb]) -> str:
    verbs = [
        f'{_text(name)} QUOTE ":" {_value(verb.what)} '
        + " ".join(f"{slot.upper()}?" for slot in verb.slots)
        for name, verb in VERBS.items()
        if name in allowed
    ]
    return "\n".join(
        [
            "start: CALLS",
            f'CALLS: CALL ("}},{{" QUOTE CALL){{0,{MAX_CALLS - 1}}} "}}]"',
            f"CALL: {' | '.join(verbs)}",
            *(
                f'{name.upper()}: "," QUOTE {_text(name)} QUOTE ":" {_value(slot)}'
                for name, slot in SLOTS.items()
            ),
            r'QUOTE: "\""',
        ]
    )


_REQUESTS = _calls(VERBS.keys() - NOTE_VERBS.keys())
_NOTES = _calls([*NOTE_VERBS, Verb.IF])
