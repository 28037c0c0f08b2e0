import socket

import pytest

from edged.api.web import server
from edged.api.web.access import Access
from edged.config.settings import WebConfig
from edged.runtime.errors import EdgedError
from mqtt_bridge.simulated import light

TOKEN = "correct-horse-battery"


async def test_only_its_own_pages_and_names_may_command_it(site, house):
    await site.start(light("Lamp"))
    body = {"text": house.interpreter.expect("lamp on => on=lamp")}
    own = site.address.rstrip("/")

    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "["},
    ):
        for method, path in (("POST", "api/say"), ("GET", "api/live")):
            status, _ = await site.request(method, path, json=body, headers=headers)
            assert status in (400, 403), headers
    assert (await site.request("POST", "api/say", data=body))[0] == 415
    assert house.published == []

    assert (await site.request("GET", "", headers={"Sec-Fetch-Site": "cross-site"}))[0] == 200
    assert (await site.request("GET", "", headers={"Host": "localhost:8420"}))[0] == 200
    assert (await site.request("POST", "api/say", json=body, headers={"Origin": own}))[0] == 200
    assert house.published == [("Lamp", {"state": "ON"})]


async def test_a_token_is_needed_for_everything_but_the_empty_page(site, monkeypatch):
    monkeypatch.setenv("EDGED_WEB_TOKEN", TOKEN)
    await site.start(light("Lamp"), web={"names": ["Home.example"]})
    routes = [("GET", "live"), ("POST", "say"), ("POST", "correct"), ("DELETE", "kept/1")]
    routes += [("POST", "tap"), ("GET", "question"), ("GET", "talk")]

    for headers in ({}, {"Authorization": "Bearer nope"}, {"Authorization": "Bearer é"}):
        for method, path in routes:
            assert (await site.request(method, f"api/{path}", headers=headers))[0] == 401
    status, text = await site.request("GET", "")
    assert (status, TOKEN in text) == (200, False)
    right = {"Authorization": f"Bearer {TOKEN}", "Host": "home.example"}
    assert (await site.request("DELETE", "api/kept/1", headers=right))[0] == 204


@pytest.mark.parametrize(
    "settings",
    [{"host": "0.0.0.0"}, {"host": "::"}, {"host": "pi.example"}, {"names": ["a.example"]}],
)
def test_it_is_not_opened_to_other_machines_without_a_token(settings):
    with pytest.raises(EdgedError, match="needs a token"):
        Access(WebConfig(**settings))


@pytest.mark.parametrize("token", ["", "hunter2", "pässwörd" * 3])
def test_an_unfit_token_is_refused_and_not_shown(tmp_path, token):
    (tmp_path / "token").write_text(token)

    with pytest.raises(EdgedError, match="16 or more") as raised:
        Access(WebConfig(token_file=tmp_path / "token"))
    assert not token or token not in str(raised.value)


async def test_a_taken_port_gives_way_to_the_next(site):
    with socket.create_server(("127.0.0.1", 0)) as neighbour:
        port = neighbour.getsockname()[1]
        await site.start(light("Lamp"), web={"port": port})

        assert f":{port}/" not in site.address
        assert (await site.shown())["box"] == {"name": "box", "broker": True}


async def test_the_box_runs_on_with_no_port_at_all(site, house, monkeypatch, caplog):
    monkeypatch.setattr(server, "PORTS_TRIED", 1)
    with socket.create_server(("127.0.0.1", 0)) as neighbour:
        await site.start(light("Lamp"), web={"port": neighbour.getsockname()[1]})

    assert site.address is None
    assert "Change web.host or web.port" in caplog.text
    assert await house.say("lamp on => on=lamp") == "Turned on the lamp."


async def test_it_can_be_turned_off(site):
    await site.start(light("Lamp"), web={"enabled": False})

    assert site.address is None


async def test_bad_requests_are_told_what_is_wrong(site):
    await site.start(light("Lamp"))

    for body, status, words in (
        ("{", 400, "invalid JSON"),
        ("[" * 5000, 400, "invalid JSON"),
        (b"\xff", 400, "invalid JSON"),
        ('{"text": " "}', 400, "Check “Command”: it is empty."),
        (f'{{"text": "{"a" * 1001}"}}', 400, "at most 1000 characters"),
        ('{"text": "lamp on", "dryrun": true}', 400, "Check the dryrun"),
        (" " * 20_000, 413, "16384"),
    ):
        json = {"Content-Type": "application/json"}
        answer = await site.request("POST", "api/say", data=body, headers=json)
        assert (answer[0], words in answer[1]) == (status, True), answer
