"""Sends a device's commands to SmartThings, and finds out whether they worked."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass

from mqtt_bridge.bridges.presenter import Receipt
from mqtt_bridge.bridges.smartthings.api import Api
from mqtt_bridge.bridges.smartthings.parts import Order
from mqtt_bridge.bridges.smartthings.translation import device_id
from mqtt_bridge.bridges.things import Thing
from mqtt_bridge.devices import Kind
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import list_at, text_at

ORDERS_PER_REQUEST = 10
STALE_SECONDS = 5
FIRST_LOOK_SECONDS = 0.5
LATER_LOOKS_SECONDS = (2, 8)
"""Few, because a device allows only about twelve calls a minute."""


@dataclass(eq=False)
class Commander:
    """`refresh` reads a thing's state afresh, and presents it."""

    api: Api
    refresh: Callable[[Thing[Order]], Awaitable[Thing[Order]]]
    tasks: asyncio.TaskGroup

    def __post_init__(self) -> None:
        self._device_locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._watches: dict[str, asyncio.Task[None]] = {}

    async def send(self, thing: Thing[Order], orders: list[Order], must_poll: bool) -> Receipt:
        if thing.kind is Kind.SCENE:
            return await self._run_scene(thing.id)
        given = time.monotonic()
        async with self._device_locks[
            device_id(thing)
        ]:  # "On" then "off" must arrive in that order.
            if time.monotonic() - given > STALE_SECONDS:
                raise BridgeError("it is still busy with an earlier command")
            if any(order.arguments == ("run",) for order in orders):
                await self._check_remote_start(thing)
            receipt = await self._post(device_id(thing), orders)
        return await self._poll(thing, receipt) if must_poll else receipt

    async def _run_scene(self, scene_id: str) -> Receipt:
        reply = await self.api.call("POST", self.api.url("scenes", scene_id, "execute"))
        if (status := text_at(reply, "status")) not in ("success", ""):
            raise BridgeError("SmartThings could not run it")
        return Receipt.FINISHED if status else Receipt.ACCEPTED

    async def _check_remote_start(self, thing: Thing[Order]) -> None:
        def is_off(machine: Thing[Order]) -> bool:
            return machine.state.get("remote_control") == "OFF"

        # It looks again, since someone may have pressed the button just now.
        if is_off(thing) and is_off(await self.refresh(thing)):
            raise BridgeError("remote start is off; press Smart Control on the machine")

    async def _post(self, device: str, orders: list[Order]) -> Receipt:
        statuses: set[str] = set()
        for start in range(0, len(orders), ORDERS_PER_REQUEST):
            body = {"commands": [asdict(o) for o in orders[start : start + ORDERS_PER_REQUEST]]}
            reply = await self.api.call("POST", self.api.url("devices", device, "commands"), body)
            statuses |= {text_at(result, "status") for result in list_at(reply, "results")}
            if "FAILED" in statuses:
                raise BridgeError("SmartThings says that the command failed")
        return Receipt.FINISHED if statuses == {"COMPLETED"} else Receipt.ACCEPTED

    async def _poll(self, thing: Thing[Order], receipt: Receipt) -> Receipt:
        """With no event stream, only asking can show that the state has followed."""
        await asyncio.sleep(FIRST_LOOK_SECONDS)
        try:
            if (await self.refresh(thing)).state != thing.state:
                return receipt
        except BridgeError:
            receipt = Receipt.UNVERIFIABLE
        if earlier := self._watches.get(thing.id):
            earlier.cancel()
        self._watches[thing.id] = self.tasks.create_task(self._watch(thing))
        return receipt

    async def _watch(self, thing: Thing[Order]) -> None:
        for seconds in LATER_LOOKS_SECONDS:
            await asyncio.sleep(seconds)
            with contextlib.suppress(BridgeError):
                if (await self.refresh(thing)).state != thing.state:
                    return
