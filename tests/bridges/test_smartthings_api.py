"""Tokens, limits and where the token may go."""

import asyncio
import stat
import sys
import time

import pytest
from yarl import URL

from mqtt_bridge.bridges.smartthings import tokens
from mqtt_bridge.bridges.smartthings.api import Api, new_session
from mqtt_bridge.bridges.smartthings.errors import ApiError
from mqtt_bridge.bridges.smartthings.login import REDIRECT_URI, Login
from mqtt_bridge.bridges.smartthings.tokens import (
    Grant,
    PersonalToken,
    SavedGrant,
    load_grant,
    save_grant,
)
from mqtt_bridge.errors import BridgeError
from tests.bridges.cloud import CLIENT_ID, CLIENT_SECRET, CODE, Cloud
from tests.support.waiting import until


@pytest.fixture
async def session():
    async with new_session() as opened:
        yield opened


@pytest.fixture
def file(tmp_path):
    return tmp_path / "state" / "smartthings-tokens.json"


@pytest.fixture
def log_in(cloud, file):
    def save(lasts=1000):
        granted = cloud.grant()
        pair = granted["access_token"], granted["refresh_token"]
        save_grant(file, Grant(CLIENT_ID, CLIENT_SECRET, *pair, time.time() + lasts))

    return save


@pytest.fixture
def api(session, cloud, file, log_in):
    log_in()
    return Api(session, cloud.url, SavedGrant(session, cloud.url, file))


async def devices(api):
    return await api.items(api.url("devices"))


async def test_requests_that_meet_an_expired_token_share_one_renewal(api, cloud, file):
    for renewals in (1, 2):
        cloud.access_tokens.clear()

        lists = await asyncio.gather(*(devices(api) for _ in range(5)))

        assert [len(each) for each in lists] == [5] * 5
        assert cloud.count("/token") == renewals
        assert load_grant(file).refresh_token == cloud.refresh_token
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]


async def test_a_token_is_renewed_before_it_expires(session, cloud, file, log_in):
    log_in(lasts=-1)

    await devices(Api(session, cloud.url, SavedGrant(session, cloud.url, file)))

    assert cloud.requests[0].endswith("/token")


async def test_a_renewal_is_saved_even_if_its_caller_is_cancelled(session, cloud, file, log_in):
    log_in(lasts=-1)
    saved = SavedGrant(session, cloud.url, file)

    caller = asyncio.create_task(saved.access())
    await asyncio.sleep(0)
    caller.cancel()
    await saved.finish()

    assert cloud.count("/token") == 1
    assert load_grant(file).refresh_token == cloud.refresh_token


async def test_a_full_disk_loses_neither_the_file_nor_the_login(api, cloud, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    cloud.access_tokens.clear()
    with monkeypatch.context() as patch:
        patch.setattr(tokens.os, "fsync", full)
        assert await devices(api)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [before]

    await devices(api)
    assert load_grant(file).refresh_token == cloud.refresh_token


async def test_a_dead_login_is_tried_once_and_a_new_one_is_picked_up(api, cloud, log_in):
    cloud.grant()
    for _ in range(2):
        with pytest.raises(ApiError, match="smartthings login") as caught:
            await devices(api)
        assert "refresh-" not in str(caught.value)
    assert cloud.count("/token") == 1

    log_in()
    assert await devices(api)


async def test_an_expired_personal_token_says_so(session, cloud):
    with pytest.raises(ApiError, match="personal token has expired"):
        await devices(Api(session, cloud.url, PersonalToken("yesterday's")))


@pytest.mark.parametrize(("status", "says"), [(402, "quota"), (418, "blocked")])
async def test_nothing_more_is_sent_after_a_spent_quota_or_a_block(api, cloud, status, says):
    cloud.faults[""] = (status,)

    for path in ("devices", "locations"):
        with pytest.raises(ApiError, match=says):
            await api.get(api.url(path))
    assert len(cloud.requests) == 1


async def test_a_rate_limit_is_waited_out_by_a_list_but_not_by_a_command(api, cloud):
    cloud.faults["/devices"] = (429, None, {"X-RateLimit-Reset": "1"})
    began, listing = time.monotonic(), asyncio.create_task(devices(api))
    await until(lambda: cloud.requests)
    cloud.faults = {"/commands": (429, None, {"X-RateLimit-Reset": "50"})}

    assert len(await listing) == 5
    assert time.monotonic() - began >= 1
    for _ in range(2):
        with pytest.raises(ApiError, match="limiting"):
            await api.call("POST", api.url("devices", "lamp", "commands"), {})
    assert cloud.count("/commands") == 1


async def test_the_token_follows_no_plain_http_link_or_redirect_elsewhere(api, cloud):
    async with Cloud() as elsewhere:
        cloud.named_origin = elsewhere.named_origin
        with pytest.raises(ApiError, match="not HTTPS"):
            await devices(api)

        cloud.faults[""] = (307, None, {"Location": f"{elsewhere.url}/devices"})
        with pytest.raises(ApiError, match="307"):
            await devices(api)

        assert elsewhere.requests == []


@pytest.mark.parametrize(
    "body", [None, [], {"items": None}, {"items": [], "_links": {"next": {"href": "devices"}}}]
)
async def test_a_list_of_the_wrong_shape_is_not_an_empty_home(api, cloud, body):
    cloud.faults["/devices"] = (200, body)

    with pytest.raises(ApiError):
        await devices(api)


@pytest.mark.parametrize(
    ("query", "says"),
    [
        (f"code={CODE}&state=another", "not the address from this login"),
        ("error=invalid_scope", "--no-events"),
        ("code=stale&state={state}", "code has expired"),
    ],
)
async def test_a_failed_login_says_why_and_saves_nothing(cloud, file, query, says):
    login = Login(cloud.url, Grant(CLIENT_ID, CLIENT_SECRET), REDIRECT_URI, events=True)

    with pytest.raises(BridgeError, match=says):
        await login.finish(f"{REDIRECT_URI}?{query.format(**login.address.query)}", file)
    assert not file.exists()


async def test_from_the_command_line_login_then_a_bridge_that_dies(cloud, file, mosquitto, seen):
    config = file.parents[1] / "edged.toml"
    config.write_text(
        f'mqtt.port = {mosquitto.port}\nstorage.dir = "{file.parent}"\n'
        f'smartthings.api_url = "{cloud.url}"\n'
    )

    def edged(*more):
        command = ("-m", "edged", "bridge", "smartthings", "--config", config, *more)
        pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
        # In a session of its own it has no terminal to ask for the secret on.
        return asyncio.create_subprocess_exec(
            sys.executable, *command, **pipes, start_new_session=True
        )

    login = await edged("login")
    login.stdin.write(f"{CLIENT_ID}\n{CLIENT_SECRET}\n".encode())
    shown = (await login.stdout.readuntil(b"address bar")).decode()
    [address] = [URL(word) for word in shown.split() if "/oauth/authorize?" in word]
    assert "sse" in address.query["scope"].split()
    await login.communicate(
        f" {REDIRECT_URI}?code={CODE}&state={address.query['state']}\n".encode()
    )
    assert login.returncode == 0

    bridge = await edged()
    try:
        await until(lambda: seen.available("lamp"), 60)
    finally:
        bridge.kill()
        await bridge.wait()
    await until(lambda: seen.available("lamp") is False)
