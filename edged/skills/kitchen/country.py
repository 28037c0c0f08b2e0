"""Which country's cups, pints and holidays the home goes by."""

from contextlib import suppress
from pathlib import Path
from zoneinfo import TZPATH

from edged.config.settings import BoxConfig


def country_of(box: BoxConfig) -> str:
    """A code such as "GB": from the locale, or else the time zone or units. It may be empty."""
    if box.locale:
        return box.locale.partition(".")[0][-2:].upper()
    zone = str(box.timezone)
    for folder in TZPATH:
        with suppress(OSError):
            for line in Path(folder, "zone.tab").read_text(encoding="utf-8").splitlines():
                if line.split("\t")[2:3] == [zone]:
                    return line[:2]
    return "US" if zone.startswith("US/") or box.units == "fahrenheit" else ""
