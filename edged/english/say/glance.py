"""The house at a glance."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text
from edged.english.phrasing import is_or_are, listing
from edged.english.say import names, values

_EXTREMES = {
    "temperature": ("coldest", "warmest"),
    "humidity": ("driest", "most humid"),
    "brightness": ("dimmest", "brightest"),
    "illuminance": ("darkest", "brightest"),
    "volume": ("quietest", "loudest"),
    "speed": ("slowest", "fastest"),
    "power": ("drawing the least power", "drawing the most power"),
    "target": ("set lowest", "set highest"),
}
_WHETHER = {
    **dict.fromkeys(("open", "closed"), "whether a door or window is open"),
    **dict.fromkeys(("locked", "unlocked"), "whether it is locked"),
    "low": "its battery",
}
_ROOMS_NAMED = 4

DONT_KNOW = Message("I can't tell.")
CANNOT_RANK = Message(
    "I can say which room or device has the most or least of something that it measures, such as "
    "which room is coldest."
)
all_are = Line[Text]("yes, everything that I can check is {}")
all_known_are = Line[Text]("everything that I know about is {}")
none_known = Line[Text]("nothing that I know of is {}")
quiet = Line[Text]("I haven't heard from {} for over a day")
state = Line[str](lambda said: "low on battery" if said == "low" else said)


@Line
def none_is(name: Text | None, state: Text) -> str:
    if str(state) in ("offline", "unreachable"):
        return f"{name} isn't reported {state}" if name else f"nothing is reported {state}"
    return f"{name} {is_or_are(name)} not {state}" if name else f"nothing is {state}"


@Line
def nothing_reports(state: str) -> str:
    return f"Nothing here tells me {_WHETHER.get(state, f'whether it is {state}')}."


@Line
def nothing_measures(prop: str, in_a_room: bool) -> str:
    return f"Nothing {'in a room' if in_a_room else 'here'} reports its {values.name(prop, None)}."


@Line
def rooms(called: Sequence[str]) -> str:
    if len(called) > _ROOMS_NAMED:
        return f"{len(called)} rooms"
    return listing(str(names.in_the(room)).removeprefix("in ") for room in called)


@Line
def ranked(name: Text, prop: str, most: bool, value: Text) -> str:
    if prop in _EXTREMES:
        return f"{name} {is_or_are(name)} {_EXTREMES[prop][most]}, at {value}"
    has = "has" if is_or_are(name) == "is" else "have"
    return (
        f"{name} {has} the {'highest' if most else 'lowest'} {values.name(prop, None)}, at {value}"
    )


@Line
def no_contest(name: Text, count: int, value: Text) -> str:
    if count == 1:
        return f"I only have a reading for {name}, which is at {value}"
    return f"{name} are {'both' if count == 2 else 'all'} at {value}"
