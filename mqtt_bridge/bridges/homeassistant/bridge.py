"""Mirrors Home Assistant's entities on the broker, and passes commands on as service calls."""

import asyncio
import itertools
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mqtt_bridge.bridges.backoff import Backoff
from mqtt_bridge.bridges.homeassistant import registries, scenes, searching
from mqtt_bridge.bridges.homeassistant.domains import thing_of
from mqtt_bridge.bridges.homeassistant.duplicates import Duplicates
from mqtt_bridge.bridges.homeassistant.entity import Order
from mqtt_bridge.bridges.homeassistant.link import Link, LinkError, RefusedError, connect
from mqtt_bridge.bridges.presenter import Presenter, Receipt
from mqtt_bridge.bridges.things import Thing
from mqtt_bridge.client import Broker, Client
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.searches import found
from mqtt_bridge.mqtt.payloads import text_at, value_at
from mqtt_bridge.peer import last_will
from mqtt_bridge.waiting import cancel_all, wait_at_most

log = logging.getLogger(__name__)

BASE_TOPIC = "homeassistant-bridge"
SETTLE_SECONDS = 0.5
"""The least time between readings of the registries, whose changes come in bursts."""
REREAD_SECONDS = 300
"""No event tells when an entity without a registry entry is exposed or withdrawn."""


@dataclass(frozen=True)
class Settings:
    url: str
    token: str = field(repr=False)
    first_hand: Sequence[str] = ()
    """The base topics whose devices are not to be presented a second time."""
    confirm_seconds: float = 1.5
    duck_file: Path | None = None


async def run(broker: Broker, settings: Settings) -> None:
    """Until cancelled, or until the token is refused."""
    async with Client(broker, f"edged-{BASE_TOPIC}", last_will(BASE_TOPIC)) as client:
        await Bridge(client, settings).run()


class Bridge:
    def __init__(self, client: Client, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._presenter = Presenter(
            client, BASE_TOPIC, self._send, settings.confirm_seconds, settings.duck_file
        )
        self._outdated = asyncio.Event()
        self._duplicates = Duplicates(client, settings.first_hand, self._outdated.set)
        self._backoff = Backoff(longest_pause_seconds=10)
        self._link: Link | None = None
        self._states: dict[str, Value] = {}
        """None for an entity that has been removed."""
        self._listings: dict[str, registries.Listing] = {}
        self._scripts: dict[str, Value] = {}
        self._found: dict[str, Value] = {}

    async def run(self) -> None:
        await self._client.sync()  # Duplicates must be known before the first list goes out.
        url = self._settings.url
        async with self._presenter:
            while True:
                try:
                    async with connect(url, self._settings.token) as link:
                        await self._serve(link)
                except (LinkError, RefusedError) as error:
                    self._presenter.mark_offline()
                    problem = f"Cannot use Home Assistant at {url}: {error}. Still trying."
                    await asyncio.sleep(self._backoff.failed(problem))

    async def _serve(self, link: Link) -> None:
        self._states, self._listings = {}, {}
        tasks = [
            asyncio.create_task(job) for job in (link.read(self._on_event), self._follow(link))
        ]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            self._link = None
            await cancel_all(*tasks)

    async def _follow(self, link: Link) -> None:
        for event_type in ("state_changed", *registries.EVENTS):
            await link.ask("subscribe_events", event_type=event_type)
        listed = {state["entity_id"]: state for state in await link.ask("get_states")}
        self._states = listed | self._states  # An event is never older than the list.
        while True:
            self._outdated.clear()
            listings = await registries.read_listings(link)
            self._scripts = await scenes.read_scripts(link, self._states)
            self._show(listings)
            if self._link is None:
                log.info("Following %d Home Assistant entities", len(self._listings))
                self._link = link
                self._backoff.reset()
            await asyncio.sleep(SETTLE_SECONDS)
            await wait_at_most(REREAD_SECONDS, self._outdated)

    def _show(self, listings: dict[str, registries.Listing]) -> None:
        self._listings = {
            id: listing
            for id, listing in sorted(listings.items())
            if not self._duplicates.repeats(listing.identifiers)
        }
        self._presenter.show(filter(None, map(self._thing, self._listings)))

    def _thing(self, entity_id: str) -> Thing[Order] | None:
        state, listing = self._states.get(entity_id), self._listings.get(entity_id)
        if not (state and listing and (thing := thing_of(state, listing))):
            return None
        thing = searching.with_found(thing, self._found.get(entity_id))
        return replace(thing, moves=scenes.moved_by(entity_id, self._states, self._scripts))

    def _on_event(self, event: Value) -> None:
        if text_at(event, "event_type") != "state_changed":
            self._outdated.set()
            return
        entity_id = text_at(event, "data", "entity_id")
        self._states[entity_id] = value_at(event, "data", "new_state")
        if not (self._states[entity_id] and value_at(event, "data", "old_state")):
            self._outdated.set()
        elif thing := self._thing(entity_id):
            self._presenter.update(thing)

    async def _send(self, thing: Thing[Order], orders: list[Order]) -> Receipt:
        if (link := self._link) is None:
            raise LinkError("Home Assistant cannot be reached")
        orders = [await self._looked_up(link, thing.id, order) for order in orders]
        # One call for "on, at 10%", or the lamp would flash at its old brightness first.
        for service, alike in itertools.groupby(orders, lambda order: order.service):
            data: dict[str, Value] = {}
            for order in alike:
                data = {**order.unless_given, **data, **order.data}
            await link.ask(
                "call_service",
                domain=thing.id.partition(".")[0],
                service=service,
                target={"entity_id": thing.id},
                service_data=data,
            )
        return Receipt.FINISHED

    async def _looked_up(self, link: Link, entity_id: str, order: Order) -> Order:
        if order.service != searching.SEARCH:
            return order
        playing, what = await searching.order_for(link, entity_id, order.data)
        self._found[entity_id] = what and found(order.data, what)
        if thing := self._thing(entity_id):
            self._presenter.update(thing)
        return playing
