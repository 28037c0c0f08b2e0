"""Serves a case's calendar, TV guide, weather and mail on this machine."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, date, datetime, time, timedelta
from email.message import EmailMessage
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import icalendar
from aiohttp import web
from aiohttp.test_utils import TestServer

from bench.rig.dovecot import Dovecot
from bench.scoring.case_home import CaseHome
from bench.scoring.cases import Case
from bench.scoring.files import Values, as_list
from bench.scoring.household import Channel, Forecast, Letter
from edged.runtime.errors import EdgedError
from mqtt_bridge.mqtt.embedded import LOOPBACK

PATIENCE_SECONDS = 30
_CODES = {"clear": 0, "overcast": 3, "rain": 63, "snow": 73}
_DAY = timedelta(days=1)


async def start_services(
    case: Case, case_home: CaseHome, now: datetime, folder: Path, stack: AsyncExitStack
) -> dict[str, Any]:
    """The tables of the configuration that point to them."""
    tables: dict[str, Any] = {}
    if calendars := [
        each for each in case_home.entities.values() if each.spec.domain == "calendar"
    ]:
        events = [event for each in calendars for event in as_list(each.given.get("events"))]
        (folder / "events.ics").write_bytes(ics_of(events))
        tables["calendar"] = {"ics": str(folder / "events.ics")}
    if case.home.guide:
        (folder / "guide.xml").write_bytes(xmltv_of(case.home.guide, now))
        tables["guide"] = {"xmltv": str(folder / "guide.xml")}
    if case.home.forecasts:
        tables["weather"] = await stack.enter_async_context(open_meteo(case.home.forecasts, now))
    if case.mail:
        server = stack.enter_context(Dovecot())
        await asyncio.to_thread(server.deliver, *map(message_of, case.mail), at=now)
        tables["mail"] = server.settings
    return tables


def ics_of(events: Iterable[Values]) -> bytes:
    """From the events of Home Assistant's calendar entities."""
    calendar = icalendar.Calendar()
    for number, given in enumerate(events):
        event = icalendar.Event()
        event.add("UID", str(number))
        try:
            event.add("DTSTART", _moment(given["start"]))
            event.add("DTEND", _moment(given.get("end") or given["start"]))
            for key in ("summary", "location", "description", "rrule"):
                if given.get(key):
                    event.add(key, str(given[key]))
        except (KeyError, TypeError, ValueError) as error:
            raise EdgedError(f"the event {given} makes no sense: {error}") from error
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _moment(given: object) -> date:
    text = str(given)
    if len(text) == len("2025-04-06"):
        return date.fromisoformat(text)
    moment = datetime.fromisoformat(text)
    # The format has no way to give a bare offset.
    return moment.astimezone(UTC) if moment.tzinfo else moment


def xmltv_of(channels: Sequence[Channel], now: datetime) -> bytes:
    def stamp(at: time, days: int = 0) -> str:
        return f"{datetime.combine(now.date() + _DAY * days, at, now.tzinfo):%Y%m%d%H%M%S %z}"

    tv, add = ElementTree.Element("tv"), ElementTree.SubElement
    for channel in channels:
        element = add(tv, "channel", id=channel.number)
        for name in (channel.name, channel.number):
            add(element, "display-name").text = name
    for channel in channels:
        stops = [*(stamp(each.start) for each in channel.programmes[1:]), stamp(time(), 1)]
        for each, stop in zip(channel.programmes, stops, strict=False):
            element = add(
                tv, "programme", channel=channel.number, start=stamp(each.start), stop=stop
            )
            add(element, "title").text = each.title
            add(element, "desc").text = each.about
            for category in each.categories:
                add(element, "category").text = category
    return bytes(ElementTree.tostring(tv))


def message_of(letter: Letter) -> bytes:
    message = EmailMessage()
    message["From"], message["Subject"] = letter.sender, letter.subject
    message.set_content(letter.body)
    return message.as_bytes()


@asynccontextmanager
async def open_meteo(
    places: Mapping[str, Forecast], now: datetime
) -> AsyncIterator[dict[str, Any]]:
    """A stand-in for Open-Meteo. Each town is at the pole, and every other point is `home`."""
    names = list(places)

    async def search(request: web.Request) -> web.Response:
        found = [
            {"name": name, "latitude": 90, "longitude": number}
            for number, name in enumerate(names)
            if name.casefold() == request.query["name"].casefold()
        ]
        return web.json_response({"results": found} if found else {})

    async def forecast(request: web.Request) -> web.Response:
        latitude, longitude = (float(request.query[key]) for key in ("latitude", "longitude"))
        return web.json_response(
            _reply(places[names[int(longitude)] if latitude == 90 else "home"], now)
        )

    app = web.Application()
    app.add_routes([web.get("/search", search), web.get("/forecast", forecast)])
    async with TestServer(app, host=LOOPBACK) as server:
        yield {
            "open_meteo": True,
            "forecast_url": str(server.make_url("/forecast")),
            "geocoding_url": str(server.make_url("/search")),
            "timeout_seconds": PATIENCE_SECONDS,
        }


def _reply(forecast: Forecast, now: datetime) -> dict[str, Any]:
    days = {now.date() + _DAY * number: day for number, day in enumerate(forecast.days)}
    hours = {f"{on}T{hour:02}:00": day for on, day in days.items() for hour in range(24)}
    warmth = [(1 - math.cos((hour - 3) * math.pi / 12)) / 2 for hour in range(24)]  # Most at 3 pm.
    return {
        "utc_offset_seconds": round((now.utcoffset() or timedelta()).total_seconds()),
        "current": {
            "time": f"{now:%Y-%m-%dT%H:%M}",
            "temperature_2m": forecast.temperature,
            "weather_code": _CODES[forecast.sky],
        },
        "hourly": {
            "time": list(hours),
            "temperature_2m": [d.low + (d.high - d.low) * w for d in days.values() for w in warmth],
            "weather_code": [_CODES[day.sky] for day in hours.values()],
            # Each is for the hour before.
            "precipitation_probability": [0, *(day.chance for day in hours.values())][:-1],
        },
        "daily": {
            "time": list(map(str, days)),
            "temperature_2m_min": [day.low for day in days.values()],
            "temperature_2m_max": [day.high for day in days.values()],
            "weather_code": [_CODES[day.sky] for day in days.values()],
            "precipitation_probability_max": [day.chance for day in days.values()],
        },
    }
