"""A phone's task app on a real Radicale, and the unreliable line between the box and that."""

import asyncio
import uuid
from base64 import b64encode

import aiohttp
import icalendar
from aiohttp import web

from edged.feeds.fetching import request
from edged.skills.calendar.multistatus import responses, text

_SPACES = 'xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"'
_MAKE = f"""<c:mkcalendar {_SPACES}><d:set><d:prop><d:displayname>{{}}</d:displayname>
<c:supported-calendar-component-set><c:comp name="{{}}"/></c:supported-calendar-component-set>
</d:prop></d:set></c:mkcalendar>"""
_ALL = f"<c:calendar-query {_SPACES}><d:prop><c:calendar-data/></d:prop></c:calendar-query>"
_PASSED_ON = ("Authorization", "Content-Type", "Depth", "If-Match", "If-None-Match", "ETag")


class Phone:
    def __init__(self, server, user):
        self.server, self.user, self.path = server, user, f"/{user}/groceries/"
        self._login = {"Authorization": "Basic " + b64encode(f"{user}:secret".encode()).decode()}

    async def send(self, method, path, body=b""):
        return await request(self.server + path, 30, method, None, self._login, body)

    async def make_list(self, name="Groceries", path=None, holding="VTODO"):
        await self.send("MKCALENDAR", path or self.path, _MAKE.format(name, holding).encode())

    async def add(self, title, *lines):
        uid = uuid.uuid4()
        task = [f"UID:{uid}", "DTSTAMP:20270101T000000Z", f"SUMMARY:{title}", *lines]
        whole = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:phone", "BEGIN:VTODO", *task]
        body = "\r\n".join([*whole, "END:VTODO", "END:VCALENDAR", ""])
        await self.send("PUT", f"{self.path}a%20task%20{uid.hex[:8]}.ics", body.encode())

    async def edit(self, title, **fields):
        href, calendar = await self._find(title)
        for name, value in fields.items():
            calendar.todos[0].pop(name, None)
            calendar.todos[0].add(name, value)
        await self.send("PUT", href, calendar.to_ical())

    async def delete(self, title):
        await self.send("DELETE", (await self._find(title))[0])

    async def task(self, title):
        return (await self._find(title))[1].todos[0]

    async def shows(self):
        """The titles in order, with an x before each that is completed."""
        todos = [calendar.todos[0] for _, calendar in await self._all()]
        return sorted("x " * (t.get("STATUS") == "COMPLETED") + str(t["SUMMARY"]) for t in todos)

    async def _find(self, title):
        (found,) = [each for each in await self._all() if each[1].todos[0].get("SUMMARY") == title]
        return found

    async def _all(self):
        reply = await self.send("REPORT", self.path, _ALL.encode())
        return [
            (href, icalendar.Calendar.from_ical(text(entry, "c:calendar-data").encode()))
            for href, entry in responses(reply.body)
        ]


class Line:
    """Passes the box's requests on, unless the test has set `down`, `before` or `after`."""

    def __init__(self, server):
        self._server = server
        self.requests = []
        self.down = False
        self.before = self.after = None
        """Coroutines of the method. `after` also gets the reply's body, and returns it."""

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self._runner = web.ServerRunner(web.Server(self._pass_on), shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self._session.close()

    @property
    def writes(self):
        return [method for method in self.requests if method in ("PUT", "DELETE")]

    def hang_at(self, number, after_the_server):
        """That request from now is never answered. The event tells when it has come."""
        reached, last = asyncio.Event(), len(self.requests) + number

        async def hang(_method, body=None):
            if len(self.requests) == last:
                self.before = self.after = None
                reached.set()
                await asyncio.Event().wait()
            return body

        self.before, self.after = (None, hang) if after_the_server else (hang, None)
        return reached

    async def _pass_on(self, asked):
        if self.down:
            raise web.HTTPServiceUnavailable
        method, body = asked.method, await asked.read()
        self.requests.append(method)
        if self.before:
            await self.before(method)
        url, headers = self._server + asked.raw_path, _passed_on(asked.headers)
        async with self._session.request(method, url, headers=headers, data=body) as reply:
            body = await reply.read()
        body = await self.after(method, body) if self.after else body
        return web.Response(status=reply.status, headers=_passed_on(reply.headers), body=body)


def _passed_on(headers):
    return {name: headers[name] for name in _PASSED_ON if name in headers}
