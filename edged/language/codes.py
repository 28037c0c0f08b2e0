"""Shows the model a password or a reference as one plain word.

It reads "p@ssW0rd_#42" as five words of nonsense, and then takes the sentence for something else.
"""

import re
from dataclasses import dataclass

from edged.english.words import words
from edged.language.calls import Call, Verb

_STAND_IN = "sunshine"
_CODE = re.compile(r"\d{4}|[^\W\d]\S*\d|\d\S*[^\W\d]\S*\d|\w[@#$%^&*_+=!?]+\w|[@#$^*+=]")


@dataclass(frozen=True)
class Masked:
    shown: list[str]
    hidden: list[list[str]]
    """The plain words behind each word that is shown."""

    def remembered(self, calls: tuple[Call, ...]) -> Call | None:
        """The request to remember a code, if that is what the model read in the words shown."""
        if [call.verb for call in calls] != ["remember"]:
            return None
        span = calls[0].what.split()
        start = next(at for at in range(len(self.shown)) if self.shown[at:][: len(span)] == span)
        said = [word for each in self.hidden[start:][: len(span)] for word in each]
        # With no words left over, nobody asked for it to be kept.
        if said == span or len(span) == len(self.shown):
            return None
        return Call(Verb.REMEMBER, " ".join(said))


def masked(text: str) -> Masked | None:
    """None if the sentence has no code."""
    shown: list[str] = []
    hidden: list[list[str]] = []
    for chunk in text.split():
        is_code = bool(_CODE.search(chunk))
        shown += [_STAND_IN] if is_code else words(chunk)
        hidden += [words(chunk)] if is_code else [[word] for word in words(chunk)]
    return Masked(shown, hidden) if shown != words(text) and _STAND_IN in shown else None
