"""Which calendar takes a new event, against a stand-in that lists them as Nextcloud does."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.calendar.test_calendar import ics

ADD = "golf friday => calendar=add text=golf day=friday"
PRIVILEGES = {"contact_birthdays": "read write-properties", "personal": "read write"}


def multistatus(*responses):
    spaces = 'xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"'
    listed = "".join(
        f"<response><href>{href}</href><propstat><prop>{props}</prop></propstat></response>"
        for href, props in responses
    )
    return web.Response(status=207, text=f"<multistatus {spaces}>{listed}</multistatus>")


@pytest.fixture
async def cloud():
    def described(name):
        granted = "".join(f"<privilege><{each}/></privilege>" for each in PRIVILEGES[name].split())
        return f"/home/{name}/", (
            f"<resourcetype><c:calendar/></resourcetype><displayname>{name}</displayname>"
            + f"<current-user-privilege-set>{granted}</current-user-privilege-set>" * server.tells
        )

    async def serve(request):
        is_personal = "personal" in request.path
        if request.method == "PUT":
            server.tried.append(request.path.split("/")[2])
            return web.Response(status=201 if is_personal else 403)
        if request.method == "REPORT":
            if is_personal and server.is_broken:
                return web.Response(status=500)
            data = f"<c:calendar-data>{ics(f'SUMMARY:Ann{chr(8)}{chr(10)}DTSTART:20260311')}"
            events = [(f"{request.path}a.ics", f"{data}</c:calendar-data>")]
            return multistatus(*events * (not is_personal))
        if request.headers["Depth"] == "1":
            return multistatus(*map(described, PRIVILEGES))
        links = ("current-user-principal", "c:calendar-home-set")
        return multistatus(("/", "".join(f"<{tag}><href>/home/</href></{tag}>" for tag in links)))

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", serve)
    async with TestServer(app, host="127.0.0.1") as server:
        server.tried, server.tells, server.is_broken = [], True, False
        server.settings = {"caldav_url": str(server.make_url("/")), "timeout_seconds": 30}
        yield server


@pytest.mark.parametrize(("tells", "tried"), [(True, ["personal"]), (False, list(PRIVILEGES))])
async def test_an_event_goes_to_the_first_calendar_that_is_writable(start, cloud, tells, tried):
    cloud.tells = tells
    house = await start(calendar=cloud.settings)

    assert (await house.say(ADD), cloud.tried) == ("Added golf on Friday.", tried)


async def test_a_read_only_calendar_is_not_changed_or_swapped_for_another(start, cloud):
    house = await start(calendar=cloud.settings | {"add_to": "contact_birthdays"})

    assert await house.say(ADD) == "The calendar called contact_birthdays is read-only."
    assert await house.say("remove ann => calendar=remove text=ann") == (
        "Ann is in a calendar that I can only read."
    )
    assert cloud.tried == []


async def test_one_calendar_that_fails_hides_no_other(start, cloud):
    cloud.is_broken = True
    house = await start(calendar=cloud.settings)

    assert await house.say("today => calendar=read day=today") == (
        "You have 1 event today. Today: Ann. "
        "The calendar personal answered with error 500, so I left it out."
    )
