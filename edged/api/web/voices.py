"""Learns a voice from a recording that the page sends. The recording is never written to disk."""

import asyncio
import io

from aiohttp import web

from edged.api.web.uploads import read_upload
from edged.audio.sound import decode_recording
from edged.english import introductions, say
from edged.grounding.results import Refusal
from edged.runtime.errors import EdgedError
from edged.skills.voices.voices import Voices

MAX_MEGABYTES = 10
MAX_MINUTES = 2
_TOO_LARGE = f"That file is over the limit of {MAX_MEGABYTES} MB. Send a shorter one."


class VoiceUploads:
    def __init__(self, voices: Voices) -> None:
        self._voices = voices
        self._one_at_a_time = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/voices", self._learn)]

    async def _learn(self, request: web.Request) -> web.Response:
        # Another site's form cannot post this type.
        if request.content_type != "application/octet-stream":
            raise web.HTTPUnsupportedMediaType(text="Send the sound as application/octet-stream.")
        if not (name := introductions.name_in(request.query.get("name", ""))):
            raise EdgedError(str(say.voices.NEEDS_A_NAME))
        if self._one_at_a_time.locked():
            raise web.HTTPTooManyRequests(text="Another voice is being learnt. Try again shortly.")
        async with self._one_at_a_time:
            file = io.BytesIO(await read_upload(request, MAX_MEGABYTES * 1_000_000, _TOO_LARGE))
            audio = await asyncio.to_thread(decode_recording, file, "That file", MAX_MINUTES)
            outcome = await self._voices.learn_from(name, audio.samples)
        if isinstance(outcome, Refusal):
            raise EdgedError(str(outcome.text))
        return web.json_response({"reply": str(outcome.text)})
