"""Words that say what sort of list, programme, mail or mood is meant. None picks an action."""

import re
from itertools import pairwise

from edged.english.keywords import gist
from edged.english.numbers import digits
from edged.english.stems import stems, terms
from edged.english.words import plain

SHOPPING, TO_DO = "shopping", "to-do"
_SHOPPING = frozenset(stems("shopping shop groceries grocery buy store supermarket cart"))
_TO_DO = frozenset(stems("do todo todos dos task chores jobs errands housework done"))
_VAGUE = frozenset(stems("get things stuff items house household home food"))
BUYING = _SHOPPING | set(stems("purchase order"))
GOODS = (
    *("groceries", "food", "milk, bread and eggs", "fruit and vegetables", "meat and fish"),
    *("snacks and drinks", "toiletries", "cleaning products", "batteries and light bulbs"),
)
TASKS = (
    *("a task to do", "phone someone", "book an appointment", "clean the house", "pay a bill"),
    *("fix or mend something", "renew or return something", "mow the lawn", "send an email"),
    "wash the car",
)
"""With `GOODS`, what an item is compared with, by meaning."""

ANY_MAIL = gist("mail email message new unread latest last recent inbox")

ANY_SHOW = gist("tv telly television channel show programme program watch good that's stuff")
_CLUB_ENDINGS = frozenset(stems("united utd city town county rovers wanderers athletic fc"))
_EXCEPT = re.compile(
    r",? \b(?:(?:but|just|that's|that is) not|but no|that isn't|other than|apart from"
    r"|except(?: for)?|without|with no|not|(?<=thing )but) (?:too )?"
)

RESERVED = frozenset({"stop", "yes", "no", "cancel", "undo", "okay", "ok", "never mind"})
"""No phrase can be taught as one of these."""
PHRASE_WORDS = frozenset({"phrase", "command", "shortcut"})
THAT_ITEM = frozenset(
    {"", "it", "that", "this", "them", "those", "these", "one", "item", "that one", "this one"}
    | {"that item", "this item", "last item", "last one", "last thing", "both", "both of them"}
)
EVERY_ITEM = frozenset({"everything", "all", "all of it", "it all", "lot", "whole lot", "rest"})
THIS_ROOM = frozenset({"here", "in here", "room", "this room", "the room", "this area"})
WHOLE_HOME = frozenset({"house", "home", "whole house", "everywhere", "everything", "flat"})
NO_NAME = frozenset({"it", "this", "that", "these", "them", "here", "one", "new"})
SCENE_WORDS = frozenset({"scene", "mode", "preset", "setting", "lighting", "look", "mood"})
NORMAL = "normal"
"""The name of the scene that "back to normal" plays."""
NORMAL_NAMES = frozenset({NORMAL, "default", "usual", "standard", "new normal"})
NORMAL_WHITE = "warm white"

_JOINTS = frozenset(
    "when whenever if every each time once is are it its it's in at get gets go goes going come "
    "comes coming turn turns turning switch switches switching put puts putting rule automation "
    "thing automatically where which someone somebody anyone there there's".split()
)
_OPENINGS = frozenset({"window", "skylight", "rooflight", "velux", "hatch", "door", "gate"})
_BLINDS = frozenset({"blind", "curtain", "shade", "shutter", "drape", "blackout", "roller"})
_AMOUNT = re.compile(r"(?:half )?(?:an? )?(?:\d+(?:\.\d+)? ?)?(?:dozen|couple(?: of)?|few)?")


def without_joints(description: str) -> str:
    """Of a rule, which is "every time" to one speaker and "whenever" to another."""
    return " ".join(word for word in plain(description).split() if word not in _JOINTS)


def with_amount(item: str, said: str) -> str:
    """ "Six" said of "two eggs" is "six eggs". Any other words take the item's place."""

    def is_amount(text: str) -> bool:
        return bool(plain(text) and _AMOUNT.fullmatch(digits(plain(text))))

    if not is_amount(said):
        return said
    parts = item.split()
    start = max((n for n in range(len(parts) + 1) if is_amount(" ".join(parts[:n]))), default=0)
    return " ".join([said, *parts[start + (parts[start:][:1] == ["some"]) :]])


def scene_name(said: str) -> str:
    """Without what people put around it: "my film night scene"."""
    name = re.sub(r"^(?:(?:the|my|our|a|new|scene|preset|called|named) )+", "", plain(said))
    name = re.sub(r"(?:^| )(?:scene|preset)$", "", name)
    return NORMAL if name in NORMAL_NAMES else "" if name in NO_NAME else name


def is_a_level(name: str) -> bool:
    """ "Forty percent" is one, but not "dinner for two"."""
    return bool(re.fullmatch(r"on|off|open|closed|[\d.]+(?: percent| degrees)?", digits(name)))


def is_an_opening(cover: str) -> bool:
    """Whether a cover's name says that it is a window or a door, and not the blind over one."""
    said = set(terms(cover))
    return bool(said & _OPENINGS) and not said & _BLINDS


def is_about_scenes(said: str) -> bool:
    return bool(re.fullmatch(r"(?:(?:saved|light|lighting) )*(?:scene|preset)s", said))


def is_name(said: str, name: str) -> bool:
    """Whether these words only pick out a scene's or a room's name: "the room name snug"."""
    own, around = set(stems(name)), set(stems(" ".join(SCENE_WORDS) + " room name called saved as"))
    return own <= set(stems(said)) <= own | around


def list_name(said: str) -> str:
    return re.sub(r"(?i)^(the|my|our)\b|\blists?$", "", said.strip()).strip()


def names_a_list(said: str) -> bool:
    return plain(said).endswith(" list")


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


def says_channel_number(said: str) -> bool:
    """ "Channel five" does, but "five" could be a volume."""
    return said.startswith("channel ") and bool(channel_number(said))


def wanted_and_not(said: str) -> tuple[str, str]:
    """ "Anything but the news" is "anything" and "the news"."""
    wanted, *unwanted = _EXCEPT.split(said, maxsplit=1)
    return wanted, "".join(unwanted)


def is_a_description(said: str) -> bool:
    """As "something for a rainy day" is. "Jaws" and "the golf" are names."""
    return bool({"something", "anything"} & set(plain(said).split()))


def names_team(text: str, team: str) -> bool:
    """ "Raptors" names the Toronto Raptors and "Leeds" Leeds United, but no City is a United."""
    name, listed = [word for word in stems(team) if word != "the"], stems(text)
    telling = [word for word in name if word not in _CLUB_ENDINGS]
    if not telling:
        return False
    others = _CLUB_ENDINGS - {*name, "fc", "utd"} if name[-1] in _CLUB_ENDINGS else frozenset()
    return any(
        word == telling[-1] and after not in others for word, after in pairwise([*listed, ""])
    )


def mail_address(said: str) -> str:
    """As it would be if these words spell one out."""
    return said.replace(" at ", "@").replace(" dot ", ".").replace(" ", "")


def address_of(person: str) -> str:
    return f"{person} email address"


def bare_name(said: str) -> str:
    return said.removeprefix("the ").removeprefix("my ")


def person_named(said: str) -> str:
    return said.removesuffix("'s")
