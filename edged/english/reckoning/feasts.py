"""The feasts and holidays that the box can find in any year."""

from datetime import date, timedelta

from dateutil.easter import EASTER_ORTHODOX, easter

_MONDAY, _THURSDAY, _SUNDAY = 0, 3, 6
_FIXED = {
    "new year|new years": (1, 1),
    "burns night": (1, 25),
    "australia": (1, 26),
    "groundhog": (2, 2),
    "valentines|valentine|st valentines": (2, 14),
    "st davids": (3, 1),
    "st patricks|st paddys": (3, 17),
    "april fools": (4, 1),
    "st georges": (4, 23),
    "anzac": (4, 25),
    "juneteenth": (6, 19),
    "canada": (7, 1),
    "halloween|hallowe'en": (10, 31),
    "bonfire night|guy fawkes|guy fawkes night|fireworks night": (11, 5),
    "remembrance|armistice|veterans": (11, 11),
    "st andrews": (11, 30),
    "christmas eve|xmas eve": (12, 24),
    "christmas|xmas": (12, 25),
    "boxing": (12, 26),
    "new years eve|hogmanay|end of year": (12, 31),
}
_FROM_EASTER = {
    "pancake|pancake tuesday|shrove tuesday|mardi gras": -47,
    "ash wednesday|lent": -46,
    "mothering sunday": -21,
    "palm sunday": -7,
    "maundy thursday": -3,
    "good friday": -2,
    "easter|easter sunday": 0,
    "easter monday": 1,
    "pentecost|whit sunday|whitsun": 49,
}
# For each country that keeps it, a weekday and the earliest date on which that can fall.
_BY_WEEKDAY = {
    "thanksgiving": {"US GB IE AU NZ": (_THURSDAY, 11, 22), "CA": (_MONDAY, 10, 8)},
    "american thanksgiving|us thanksgiving": {"": (_THURSDAY, 11, 22)},
    "canadian thanksgiving": {"": (_MONDAY, 10, 8)},
    "black friday": {"": (_THURSDAY + 1, 11, 23)},
    "mothers": {"US CA AU NZ IN ZA": (_SUNDAY, 5, 8)},
    "fathers": {"US CA GB IE IN ZA": (_SUNDAY, 6, 15), "AU NZ": (_SUNDAY, 9, 1)},
    "labor|labour": {"US CA": (_MONDAY, 9, 1)},
    "memorial": {"US": (_MONDAY, 5, 25)},
    "advent|advent sunday": {"": (_SUNDAY, 11, 27)},
}


def feast(said: str, year: int, country: str) -> date | None:
    """None for any other words, and for a day that differs by country and is not known here."""
    name = said.replace("'s", "s").replace("saint ", "st ").replace("the ", "").removesuffix(" day")
    if name == "mothers" and country in ("GB", "IE"):
        name = "mothering sunday"
    if name == "independence" and country == "US":
        return date(year, 7, 4)
    if name in ("orthodox easter", "greek easter"):
        orthodox: date = easter(year, EASTER_ORTHODOX)
        return orthodox
    for names, (month, day) in _FIXED.items():
        if name in names.split("|"):
            return date(year, month, day)
    for names, days in _FROM_EASTER.items():
        if name in names.split("|"):
            sunday: date = easter(year)
            return sunday + timedelta(days)
    for names, customs in _BY_WEEKDAY.items():
        for countries, (weekday, month, day) in customs.items():
            if name in names.split("|") and (not countries or country in countries.split()):
                earliest = date(year, month, day)
                return earliest + timedelta((weekday - earliest.weekday()) % 7)
    return None
