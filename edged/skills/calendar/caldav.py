"""The requests of CalDAV that the box needs, for calendars and for task lists.

The `caldav` package would do this too, but installing it replaces urllib3 for the whole program.
"""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import urljoin, urlsplit
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from edged.config.settings import CalendarConfig
from edged.feeds.errors import ServiceError
from edged.feeds.fetching import MAX_BYTES, MAX_REPLY_BYTES, Response, request
from edged.language import excerpt, say
from edged.runtime.files import read_secret
from edged.skills.calendar.multistatus import SPACES, responses, text
from edged.storage.store import new_id

LISTING_PATIENCE = 6
"""Times the timeout. A server that has just answered may take long over a year's events."""
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in SPACES.items())
_DESCRIBE = f"""<d:propfind {_XMLNS}><d:prop>
<d:resourcetype/><d:displayname/><d:current-user-principal/>
<c:calendar-home-set/><c:supported-calendar-component-set/>
<d:current-user-privilege-set/><s:getctag/><d:sync-token/>
</d:prop></d:propfind>"""
_QUERY = f"""<c:calendar-query {_XMLNS}>
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="{{:%Y%m%dT%H%M%SZ}}" end="{{:%Y%m%dT%H%M%SZ}}"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>"""
_TASK_QUERY = f"""<c:calendar-query {_XMLNS}>
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VTODO"/>
</c:comp-filter></c:filter></c:calendar-query>"""
_CHANGES = f"""<d:sync-collection {_XMLNS}><d:sync-token>{{}}</d:sync-token>
<d:sync-level>1</d:sync-level><d:prop><d:getetag/></d:prop></d:sync-collection>"""
_TOKEN_REFUSALS = (say.services.FORBIDDEN, *map(say.services.http_error, (400, 409, 410, 415, 501)))


@dataclass(frozen=True)
class Collection:
    """One calendar or task list on the server."""

    url: str
    name: str
    version: str
    """It changes with the events, or with every look if the server does not say."""
    adds: bool
    removes: bool
    token: str = ""
    """With this the server can later say what has been deleted, if it keeps track."""


class CalDav:
    def __init__(self, config: CalendarConfig) -> None:
        self._config = config
        password = read_secret("EDGED_CALENDAR_PASSWORD", config.password_file)
        token = b64encode(f"{config.username}:{password}".encode()).decode()
        self._login = {"Authorization": f"Basic {token}"} if config.username else {}
        self._homes: dict[str, tuple[str, int]] = {}
        """For events and for tasks: where their collections were last listed, and at what depth."""

    async def collections(self) -> list[Collection]:
        """The address in the settings may be a calendar's, or only the server's."""
        if not (found := await self._holding("VEVENT")):
            raise ServiceError(say.calendar.NONE_FOR_LOGIN)
        return found

    async def task_lists(self) -> list[Collection]:
        """All of the account's, even if the address in the settings is one calendar's."""
        return await self._holding("VTODO")

    async def tasks(self, url: str) -> bytes:
        """The unparsed reply, with the completed tasks too."""
        headers = {"Content-Type": "application/xml", "Depth": "1"}
        return (await self._send("REPORT", url, headers, _TASK_QUERY.encode())).body

    async def deleted_since(self, url: str, token: str) -> list[str]:
        """Addresses. A collection that was made anew, or restored, knows of none."""
        headers = {"Content-Type": "application/xml", "Depth": "0"}
        try:
            reply = await self._send(
                "REPORT", url, headers, _CHANGES.format(escape(token)).encode()
            )
        except ServiceError as error:
            if error.fault in _TOKEN_REFUSALS:
                return []
            raise
        return [
            href
            for href, entry in responses(reply.body)
            if "404" in entry.findtext("d:status", "", SPACES).split()
        ]

    async def listing(self, url: str, first: datetime, last: datetime) -> bytes:
        """The unparsed reply, which may be large."""
        query = _QUERY.format(first.astimezone(UTC), last.astimezone(UTC)).encode()
        headers = {"Content-Type": "application/xml", "Depth": "1"}
        return (await self._send("REPORT", url, headers, query)).body

    def for_new_events(self, collections: Sequence[Collection]) -> list[Collection]:
        """Those to try, in order."""
        wanted = self._config.add_to
        named = [each for each in collections if wanted.casefold() in ("", each.name.casefold())]
        if not named:
            raise ServiceError(say.calendar.not_on_server(wanted))
        if not (writable := [each for each in named if each.adds]):
            raise ServiceError(
                say.calendar.is_read_only(wanted) if wanted else say.calendar.ALL_READ_ONLY
            )
        return writable

    async def add(self, uid: str, event: bytes, choices: Sequence[Collection]) -> tuple[str, str]:
        """Its address and ETag. Some servers tell that a calendar is read-only only by refusing."""
        for collection in choices:
            url = f"{collection.url.rstrip('/')}/{uid}.ics"
            try:
                return url, await self.store(url, None, event)
            except ServiceError as error:
                if error.fault != say.services.FORBIDDEN:
                    raise
        raise ServiceError(say.services.FORBIDDEN)

    async def get(self, url: str) -> Response:
        return await self._send("GET", url, {})

    async def store(self, url: str, etag: str | None, event: bytes) -> str:
        """Only if it still has this ETag, or with None, only if it is new. Returns the next."""
        unchanged = {"If-None-Match": "*"} if etag is None else _unchanged(etag)
        headers = {"Content-Type": "text/calendar; charset=utf-8", **unchanged}
        return (await self._change("PUT", url, headers, event)).etag

    async def delete(self, url: str, etag: str) -> None:
        await self._change("DELETE", url, _unchanged(etag))

    async def _holding(self, component: str) -> list[Collection]:
        home = self._homes.get(component) or await self._find_home(component)
        self._homes.pop(component, None)  # If listing it fails, it may have moved.
        entries = await self._describe(*home)
        self._homes[component] = home
        found = [_collection(url, entry) for url, entry in entries if _holds(entry, component)]
        return sorted(found, key=lambda each: each.url)

    async def _find_home(self, component: str) -> tuple[str, int]:
        home = self._config.caldav_url, 0
        for link, depth in (("d:current-user-principal", 0), ("c:calendar-home-set", 1)):
            entries = await self._describe(*home)
            if not entries or (component == "VEVENT" and _holds(entries[0][1], component)):
                break
            url, entry = entries[0]
            home = urljoin(url, text(entry, f"{link}/d:href")), depth
        return home

    async def _describe(self, url: str, depth: int) -> list[tuple[str, Element]]:
        headers = {"Content-Type": "application/xml", "Depth": str(depth)}
        response = await self._send("PROPFIND", url, headers, _DESCRIBE.encode())
        return [(urljoin(response.url, href), each) for href, each in responses(response.body)]

    async def _change(
        self, method: str, url: str, headers: dict[str, str], body: bytes | None = None
    ) -> Response:
        try:
            return await self._send(method, url, headers, body)
        except ServiceError as error:
            if error.fault == say.services.TOO_SLOW:
                raise ServiceError(say.calendar.MAY_BE_CHANGED) from None
            raise

    async def _send(
        self, method: str, url: str, headers: dict[str, str], body: bytes | None = None
    ) -> Response:
        if not same_provider(url, self._config.caldav_url):
            raise ServiceError(say.calendar.ELSEWHERE)
        seconds, most = self._config.timeout_seconds, MAX_REPLY_BYTES
        if method == "REPORT":
            seconds, most = seconds * LISTING_PATIENCE, MAX_BYTES
        return await request(url, seconds, method, None, headers | self._login, body, most)


def same_provider(url: str, configured: str) -> bool:
    """iCloud moves each account from caldav.icloud.com to a host like p42-caldav.icloud.com."""
    new, old = urlsplit(url), urlsplit(configured)
    if new.scheme == "https":
        return new.hostname == old.hostname or (
            (new.hostname or "").endswith(f"-{old.hostname}")
            and ((old.hostname or "").count(".") > 1)
        )
    return (new.scheme, new.netloc) == (old.scheme, old.netloc)


def _unchanged(etag: str) -> dict[str, str]:
    """A weak one, as a proxy that compresses makes it, would never match."""
    return {"If-Match": etag.removeprefix("W/")} if etag else {}


def _collection(url: str, entry: Element) -> Collection:
    """Nextcloud's birthdays grant `write-properties`, which is only for their name and colour."""
    granted = entry.findall(".//d:current-user-privilege-set/d:privilege/*", SPACES)
    may = {each.tag.removeprefix("{DAV:}") for each in granted} or {"all"}
    return Collection(
        url,
        excerpt(text(entry, "d:displayname"), 200),
        text(entry, "s:getctag") or text(entry, "d:sync-token") or new_id(),
        adds=bool(may & {"all", "write", "bind"}),
        removes=bool(may & {"all", "write", "unbind"}),
        token=text(entry, "d:sync-token"),
    )


def _holds(entry: Element, component: str) -> bool:
    """A list of tasks is a calendar too, but says that it takes no events."""
    takes = {each.get("name") for each in entry.findall(".//c:comp", SPACES)}
    is_calendar = entry.find(".//d:resourcetype/c:calendar", SPACES) is not None
    return is_calendar and (not takes or component in takes)
