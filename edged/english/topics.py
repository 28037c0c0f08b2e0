"""Words that say what sort of list, programme, mail or mood is meant. None picks an action."""

import re

from edged.english.keywords import gist
from edged.english.numbers import digits
from edged.english.stems import stems

SHOPPING, TO_DO = "shopping", "to-do"
_SHOPPING = frozenset(stems("shopping shop groceries grocery buy store supermarket cart"))
_TO_DO = frozenset(stems("do todo todos dos task chores jobs errands housework done"))
_VAGUE = frozenset(stems("get things stuff items house household home food"))
BUYING = _SHOPPING | set(stems("purchase order"))

ANY_MAIL = gist("mail email message new unread latest last recent inbox")

ANY_SHOW = gist("tv telly television channel show programme program watch good")
GAME = gist("game match sport team big tonight")
TASTE = gist("favourite like love enjoy usual prefer")
SPORT = gist("sport football soccer hockey basketball baseball tennis rugby cricket golf")
# What to search a person's memories for.
TEAMS = ("my favourite team", "the sport that I watch")
SHOWS = ("my favourite show", "what I like to watch on TV")

RESERVED = frozenset({"stop", "yes", "no", "cancel", "undo", "okay", "ok", "never mind"})
"""No phrase can be taught as one of these."""
PHRASE_WORDS = frozenset({"phrase", "command", "shortcut"})


def list_name(said: str) -> str:
    return re.sub(r"(?i)^(the|my|our)\b|\blists?$", "", said.strip()).strip()


def sort_of_list(name: str, strictly: bool = True) -> str:
    """Whether a name is just another word for shopping or to-do; or if not strictly, holds one."""
    said = set(stems(name)) - {"to"}
    for sort, its_words in ((SHOPPING, _SHOPPING), (TO_DO, _TO_DO)):
        if said & its_words and (not strictly or said <= its_words | _TO_DO | _VAGUE):
            return sort
    return ""


def channel_number(said: str) -> str:
    numbered = re.fullmatch(r"(?:channel )?(?:number )?(\d{1,4}(?:\.\d)?)", digits(said))
    return numbered[1] if numbered else ""


def mail_address(said: str) -> str:
    """As it would be if these words spell one out."""
    return said.replace(" at ", "@").replace(" dot ", ".").replace(" ", "")


def address_of(person: str) -> str:
    return f"{person} email address"


def bare_name(said: str) -> str:
    return said.removeprefix("the ").removeprefix("my ")


def person_named(said: str) -> str:
    return said.removesuffix("'s")
