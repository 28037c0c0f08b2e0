"""The four requests of CalDAV that the box needs: find calendars, query, store and delete.

The `caldav` package would do this too, but installing it replaces urllib3 for the whole program.
"""

import asyncio
from base64 import b64encode
from datetime import UTC
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from edged.automation.schedule import DAY
from edged.config.settings import CalendarConfig
from edged.household.calendar.events import Sheet, parse
from edged.household.fetching import UNREADABLE, Response, request
from edged.household.periods import Period
from edged.household.results import ServiceError
from edged.storage import new_id
from edged.textfiles import read_secret

_SPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _SPACES.items())
_DESCRIBE = f"""<d:propfind {_XMLNS}><d:prop>
<d:resourcetype/><d:displayname/><d:current-user-principal/>
<c:calendar-home-set/><c:supported-calendar-component-set/>
</d:prop></d:propfind>"""
_QUERY = f"""<c:calendar-query {_XMLNS}>
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="{{:%Y%m%dT%H%M%SZ}}" end="{{:%Y%m%dT%H%M%SZ}}"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>"""


class CalDav:
    def __init__(self, config: CalendarConfig) -> None:
        self._config = config
        password = read_secret("EDGED_CALENDAR_PASSWORD", config.password_file)
        token = b64encode(f"{config.username}:{password}".encode()).decode()
        self._login = {"Authorization": f"Basic {token}"} if config.username else {}
        self._found: dict[str, str] = {}

    async def sheets(self, period: Period) -> list[Sheet]:
        # A day's margin, as the server does not know which zone an all-day event is in.
        query = _QUERY.format(
            (period.start - DAY).astimezone(UTC), (period.end + DAY).astimezone(UTC)
        )
        try:
            listings = [
                await self._list("REPORT", url, query, 1) for url in await self._calendars()
            ]
        except ServiceError:
            self._found = {}  # A calendar may have been deleted or moved.
            raise
        return await asyncio.to_thread(
            lambda: [
                Sheet(parse(data), url, entry.findtext(".//d:getetag", "", _SPACES))
                for listing in listings
                for url, entry in listing
                if (data := entry.findtext(".//c:calendar-data", "", _SPACES))
            ]
        )

    async def add(self, text: bytes) -> Sheet:
        calendars = await self._calendars()
        wanted = self._config.add_to.casefold()
        url = next((url for url, name in calendars.items() if wanted in ("", name)), None)
        if url is None:
            raise ServiceError(f"called {self._config.add_to} is not on the server")
        sheet = Sheet(None, f"{url.rstrip('/')}/{new_id()}.ics")
        await self.store(sheet, text)
        return sheet

    async def store(self, sheet: Sheet, text: bytes) -> None:
        await self._send(
            "PUT", sheet.url, {"Content-Type": "text/calendar", **_unchanged(sheet)}, text
        )

    async def delete(self, sheet: Sheet) -> None:
        await self._send("DELETE", sheet.url, _unchanged(sheet))

    async def _calendars(self) -> dict[str, str]:
        """Names by address. The one in the settings may be a calendar's, or only the server's."""
        if self._found:
            return self._found
        entries = await self._list("PROPFIND", self._config.caldav_url, _DESCRIBE, 0)
        for link, depth in (("d:current-user-principal", 0), ("c:calendar-home-set", 1)):
            if entries and not _holds_events(entries[0][1]):
                url, entry = entries[0]
                href = entry.findtext(f".//{link}/d:href", "", _SPACES).strip()
                entries = await self._list("PROPFIND", urljoin(url, href), _DESCRIBE, depth)
        self._found = {
            url: entry.findtext(".//d:displayname", "", _SPACES).casefold()
            for url, entry in sorted(entries, key=lambda pair: pair[0])
            if _holds_events(entry)
        }
        if not self._found:
            raise ServiceError("server has no calendar for my login")
        return self._found

    async def _list(
        self, method: str, url: str, body: str, depth: int
    ) -> list[tuple[str, Element]]:
        headers = {"Content-Type": "application/xml", "Depth": str(depth)}
        response = await self._send(method, url, headers, body.encode())
        try:
            entries = ElementTree.fromstring(response.body).findall("d:response", _SPACES)
        except ElementTree.ParseError as error:
            raise ServiceError(UNREADABLE) from error
        return [
            (urljoin(response.url, e.findtext("d:href", "", _SPACES).strip()), e) for e in entries
        ]

    async def _send(
        self, method: str, url: str, headers: dict[str, str], body: bytes | None = None
    ) -> Response:
        if not same_provider(url, self._config.caldav_url):
            raise ServiceError("points to another server, which I won't give the password to")
        seconds = self._config.timeout_seconds
        return await request(url, seconds, method, headers=headers | self._login, body=body)


def same_provider(url: str, configured: str) -> bool:
    """iCloud moves each account from caldav.icloud.com to a host like p42-caldav.icloud.com."""
    new, old = urlsplit(url), urlsplit(configured)
    if new.scheme == "https":
        return new.hostname == old.hostname or (
            (new.hostname or "").endswith(f"-{old.hostname}")
            and ((old.hostname or "").count(".") > 1)
        )
    return (new.scheme, new.netloc) == (old.scheme, old.netloc)


def _unchanged(sheet: Sheet) -> dict[str, str]:
    return {"If-Match": sheet.etag} if sheet.etag else {}


def _holds_events(entry: Element) -> bool:
    """A list of tasks is a calendar too, but says that it takes no events."""
    takes = {each.get("name") for each in entry.findall(".//c:comp", _SPACES)}
    is_calendar = entry.find(".//d:resourcetype/c:calendar", _SPACES) is not None
    return is_calendar and (not takes or "VEVENT" in takes)
