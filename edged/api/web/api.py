"""Answers the web page's requests with JSON, or with a sentence on what is wrong."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from edged.api.web import charts, corrections, forms, kept, taps
from edged.api.web.box import Box
from edged.api.web.feed import Updates, without_secrets
from edged.api.web.photos import Photos
from edged.api.web.replies import awaited, conversation_of, shown_reply
from edged.runtime.errors import EdgedError
from edged.storage.store import StorageError
from edged.turns.holds import Hold
from edged.turns.messages import MAX_TEXT_CHARACTERS, Reply, Request

MAX_PAGES = 16
MAX_WAITING = 4
MAX_UNDER_WAY = 64
"""Including those that have made way for others while they wait for a service."""


class Typed(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    text: str = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS, title="Command")
    conversation: str = Field(default="", max_length=200)
    room: str = Field(default="", max_length=255)
    dry_run: StrictBool = False


class Api:
    def __init__(self, box: Box, feed: Updates) -> None:
        self._box = box
        self._feed = feed
        self._in_line: set[Hold] = set()
        self._under_way = 0
        # One at a time, so that the page cannot crowd out someone who is speaking to the box.
        self._one_turn = asyncio.Lock()
        self._one_chart = asyncio.Lock()
        self._pages: set[web.RequestHandler] = set()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/live", self._live, allow_head=False),
            web.get("/api/day", self._day),
            web.post("/api/say", self._say),
            web.post("/api/tap", self._tap),
            web.get("/api/question", self._question),
            web.post("/api/correct", self._correct),
            web.delete("/api/kept/{id}", self._remove),
            *Photos(self._box.config.models.dir).routes(),
        ]

    async def _live(self, request: web.Request) -> web.StreamResponse:
        """Lines of JSON. A browser's EventSource could not send the token."""
        # A closed page is not noticed until it is next written to.
        self._pages = {page for page in self._pages if page.transport}
        if len(self._pages) >= MAX_PAGES:
            raise web.HTTPTooManyRequests(text=f"{MAX_PAGES} pages are open already. Close one.")
        self._pages.add(request.protocol)
        response = web.StreamResponse(
            headers={"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}
        )
        with suppress(ConnectionError):
            async with aclosing(self._feed.updates()) as updates:
                async for update in updates:
                    await response.prepare(request)
                    await response.write(f"{json.dumps(update)}\n".encode())
        return response

    async def _day(self, request: web.Request) -> web.Response:
        async with self._one_chart:
            return web.json_response(
                await charts.last_day(request.query.get("device", ""), self._box)
            )

    async def _say(self, request: web.Request) -> web.Response:
        typed = await forms.read(Typed, request)
        conversation = conversation_of(typed.conversation)
        asked = Request(typed.text, "web", room=typed.room, conversation=conversation)
        async with self._place_in_line() as make_way:
            if typed.dry_run:
                turn = await self._box.assistant.dry_run(asked, make_way)
                return web.json_response(without_secrets(turn))
            return self._replying(await self._box.assistant.take_turn(asked, make_way), asked)

    async def _tap(self, request: web.Request) -> web.Response:
        tap = await forms.read(taps.Tap, request)
        asked = Request(taps.HEARD, "web", conversation=conversation_of(tap.conversation))
        async with self._place_in_line() as make_way:
            agenda = taps.agenda_for(tap, self._box.situation())
            make_way()  # It needs no model, so a slow device need hold up no other page.
            reply = await self._box.assistant.take_turn(asked, make_way, agenda)
            return self._replying(reply, asked)

    async def _question(self, request: web.Request) -> web.Response:
        conversation = conversation_of(request.query.get("conversation", ""))
        return web.json_response({"awaits": awaited(conversation, self._box)})

    @asynccontextmanager
    async def _place_in_line(self) -> AsyncIterator[Callable[[], None]]:
        """Gives the function with which a turn lets the next one begin."""
        if len(self._in_line) >= MAX_WAITING or self._under_way >= MAX_UNDER_WAY:
            raise web.HTTPTooManyRequests(text="Too many requests at once. Try again shortly.")
        hold = Hold(self._one_turn)

        def make_way() -> None:
            hold.let_go()
            self._in_line.discard(hold)

        self._in_line.add(hold)
        self._under_way += 1
        try:
            async with hold:
                yield make_way
        finally:
            self._in_line.discard(hold)
            self._under_way -= 1

    def _replying(self, reply: Reply, asked: Request) -> web.Response:
        self._box.publish(reply)
        return web.json_response(shown_reply(reply, asked.conversation, self._box))

    async def _correct(self, request: web.Request) -> web.Response:
        try:
            await corrections.correct(await forms.read(corrections.Correction, request), self._box)
        except corrections.ClashError as clash:
            raise web.HTTPConflict(text=str(clash)) from None
        return web.Response(status=204)

    async def _remove(self, request: web.Request) -> web.Response:
        try:
            await kept.remove(request.match_info["id"], self._box)
        finally:
            self._feed.reread_turns()
        return web.Response(status=204)


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except StorageError as error:
        raise web.HTTPInsufficientStorage(text=str(error)) from error
    except EdgedError as error:
        raise web.HTTPBadRequest(text=str(error)) from error
