"""Mirrors SmartThings' devices on the broker, by polling and events, and passes commands on."""

import asyncio
import contextlib
import logging
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from mqtt_bridge.bridges.backoff import Backoff
from mqtt_bridge.bridges.presenter import Presenter, Receipt
from mqtt_bridge.bridges.smartthings import translation
from mqtt_bridge.bridges.smartthings.account import DETAILS_SECONDS, Account, Record
from mqtt_bridge.bridges.smartthings.api import Api, new_session
from mqtt_bridge.bridges.smartthings.commander import Commander
from mqtt_bridge.bridges.smartthings.errors import LOG_IN, ApiError
from mqtt_bridge.bridges.smartthings.events import EventStream
from mqtt_bridge.bridges.smartthings.parts import Order
from mqtt_bridge.bridges.smartthings.shapes import action_name
from mqtt_bridge.bridges.smartthings.tokens import PersonalToken, SavedGrant
from mqtt_bridge.bridges.things import Thing
from mqtt_bridge.client import Broker, Client
from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import text_at
from mqtt_bridge.peer import last_will
from mqtt_bridge.waiting import wait_at_most

log = logging.getLogger(__name__)

BASE_TOPIC = "smartthings"
SETTLE_SECONDS = 0.5
"""The least time between surveys, so that a burst of changes costs one."""
STEADY_STREAM_SECONDS = 60
REFUSED_STREAM_SECONDS = 900


@dataclass(frozen=True)
class Settings:
    api_url: str
    token_file: Path
    personal_token: str = field(default="", repr=False)
    """Used only if there is no `token_file`."""
    location: str = ""
    poll_seconds: float = 60
    confirm_seconds: float = 1.5


async def run(broker: Broker, settings: Settings) -> None:
    """Until cancelled."""
    async with contextlib.AsyncExitStack() as stack:
        session = await stack.enter_async_context(new_session())
        tokens: SavedGrant | PersonalToken
        if settings.personal_token and not settings.token_file.exists():
            tokens = PersonalToken(settings.personal_token)
            log.warning(
                "A personal token lasts only a day. To keep the bridge working, %s.", LOG_IN
            )
        elif settings.token_file.exists():
            tokens = SavedGrant(session, settings.api_url, settings.token_file)
            stack.push_async_callback(tokens.finish)
        else:
            raise BridgeError(
                f"There is no SmartThings login in {settings.token_file}. Either {LOG_IN}, "
                "or for a day's trial put a personal token in EDGED_SMARTTHINGS_TOKEN."
            )
        client = Client(broker, f"edged-bridge-{BASE_TOPIC}", last_will(BASE_TOPIC))
        await stack.enter_async_context(client)
        await Bridge(client, Api(session, settings.api_url, tokens), settings).run()


class Bridge:
    def __init__(self, client: Client, api: Api, settings: Settings) -> None:
        self._api = api
        self._account = Account(api, settings.location)
        self._poll_seconds = settings.poll_seconds
        self._presenter = Presenter(client, BASE_TOPIC, self._send, settings.confirm_seconds)
        self._tasks = asyncio.TaskGroup()
        self._commander = Commander(api, self._refresh, self._tasks)
        self._records: dict[str, Record] = {}
        self._reachable = asyncio.Event()
        self._survey_wanted = asyncio.Event()
        self._streaming = False
        self._missed: list[Value] | None = None
        """The events that arrive during a survey, which may be newer than what it finds."""
        self._events_heard: Counter[str] = Counter()

    async def run(self) -> None:
        async with self._tasks, self._presenter:
            self._tasks.create_task(self._listen_for_ever())
            await self._survey_for_ever()

    async def _survey_for_ever(self) -> None:
        backoff = Backoff(longest_pause_seconds=15)
        while True:
            self._survey_wanted.clear()
            try:
                await self._survey()
            except ApiError as error:
                if error.status != 429:
                    self._reachable.clear()
                    self._presenter.mark_offline()
                pause = backoff.failed(f"Cannot read the devices: {error}.")
                await asyncio.sleep(max(pause, error.pause_seconds))
                continue
            backoff.reset()
            await asyncio.sleep(SETTLE_SECONDS)
            seconds = DETAILS_SECONDS if self._streaming else self._poll_seconds
            await wait_at_most(seconds, self._survey_wanted)

    async def _survey(self) -> None:
        missed = self._missed = []
        try:
            self._records = {record.id: record for record in await self._account.read()}
        finally:
            self._missed = None
        for event in missed:
            self._apply(event)
        things = [thing for record in self._records.values() for thing in self._things_of(record)]
        for location in self._account.locations.values():
            things += [translation.scene(id, name) for id, name in location.scenes.items()]
        self._presenter.show(things)
        if not self._reachable.is_set():
            log.info("Presenting %d SmartThings devices and scenes", len(things))
            self._reachable.set()

    async def _listen_for_ever(self) -> None:
        stream, backoff = EventStream(self._api), Backoff(longest_pause_seconds=120)
        while True:
            await self._reachable.wait()
            began, least = time.monotonic(), 0.0
            try:
                await self._listen(stream)
                problem = "SmartThings closed it"
            except ApiError as error:
                refused = error.status in (400, 401, 403, 404, 409, 422)
                problem, least = str(error), REFUSED_STREAM_SECONDS * refused or error.pause_seconds
            if time.monotonic() - began > STEADY_STREAM_SECONDS:
                backoff.reset()
            pause = backoff.failed(f"Polling until the event stream is back: {problem}.")
            await asyncio.sleep(max(pause, least))

    async def _listen(self, stream: EventStream) -> None:
        async with stream.open(list(self._account.locations)) as events:
            # Each end of a stream calls for a survey: one to catch up, one to see if all is down.
            self._streaming = True
            self._survey_wanted.set()
            try:
                async for event in events:
                    self._on_event(event)
            finally:
                self._streaming = False
                self._survey_wanted.set()

    def _on_event(self, event: Value) -> None:
        if "deviceLifecycleEvent" in event:
            self._survey_wanted.set()
        if self._missed is not None:
            self._missed.append(event)
        if record := self._apply(event):
            self._events_heard[record.id] += 1
            self._present(record)
            change = event.get("deviceEvent")
            if text_at(change, "capability") == text_at(change, "attribute") == "button":
                pressed = translation.thing_id(record.id, text_at(change, "componentId"))
                self._presenter.press(pressed, action_name(text_at(change, "value")))

    def _apply(self, event: Value) -> Record | None:
        change, health = event.get("deviceEvent"), event.get("deviceHealthEvent")
        record = self._records.get(text_at(change or health, "deviceId"))
        if record and change:
            record.take(change)
        elif record:
            record.online = text_at(health, "status") != "OFFLINE"
        return record

    def _things_of(self, record: Record) -> list[Thing[Order]]:
        account = self._account
        return translation.things_of(record, account.room_of(record), account.scale_of(record))

    def _present(self, record: Record) -> None:
        if self._reachable.is_set():
            for thing in self._things_of(record):
                self._presenter.update(thing)

    async def _send(self, thing: Thing[Order], orders: list[Order]) -> Receipt:
        try:
            return await self._commander.send(thing, orders, must_poll=not self._streaming)
        except ApiError as error:
            if error.status in (0, 401, 402, 404, 418) or error.status >= 500:
                self._survey_wanted.set()
            raise

    async def _refresh(self, thing: Thing[Order]) -> Thing[Order]:
        """The thing as the API has it now."""
        device_id = translation.device_id(thing)
        heard = self._events_heard[device_id]
        status = await self._account.status_of(device_id)
        if (record := self._records.get(device_id)) is None:
            raise BridgeError("it has been removed from SmartThings")
        if heard == self._events_heard[device_id]:  # Otherwise an event may be the newer.
            record.status = status
            self._present(record)
        return next((each for each in self._things_of(record) if each.id == thing.id), thing)
