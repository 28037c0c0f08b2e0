"""Takes a photo from the page and answers with landmarks, and fetches the models when asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from aiohttp import web

from edged.api.web.uploads import read_upload
from edged.photos import models, suggesting

MAX_PHOTO_MB = 20

Work = Literal["downloading", "reading"]

_MAX_BYTES = MAX_PHOTO_MB * 1_000_000
_TOO_BIG = f"That file is over {MAX_PHOTO_MB} MB. Send a smaller photo."
_BUSY: dict[Work, str] = {
    "downloading": "The photo models are still downloading. Try again when they are here.",
    "reading": "The box is reading another photo. Try again shortly.",
}


class Photos:
    def __init__(self, models_dir: Path) -> None:
        self._models_dir = models_dir
        self._work: Work | None = None

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/photo", self._status),
            web.post("/api/photo", self._read),
            web.put("/api/photo/models", self._download),
        ]

    async def _status(self, _: web.Request) -> web.Response:
        state = "ready" if models.are_present(self._models_dir) else "absent"
        return web.json_response(
            {
                "models": self._work if self._work == "downloading" else state,
                "download_mb": models.DOWNLOAD_MB,
                "max_mb": MAX_PHOTO_MB,
            }
        )

    async def _download(self, _: web.Request) -> web.Response:
        with self._alone("downloading"):
            await suggesting.download(self._models_dir)
        return web.Response(status=204)

    async def _read(self, request: web.Request) -> web.Response:
        # Another site's form cannot post these types.
        if not request.content_type.startswith("image/"):
            raise web.HTTPUnsupportedMediaType(text="Send the photo itself, with an image/ type.")
        with self._alone("reading"):
            photo = await read_upload(request, _MAX_BYTES, _TOO_BIG)
            landmarks = await suggesting.suggest(photo, self._models_dir)
        return web.json_response({"landmarks": landmarks})

    @contextmanager
    def _alone(self, work: Work) -> Iterator[None]:
        if self._work:
            raise web.HTTPTooManyRequests(text=_BUSY[self._work])
        self._work = work
        try:
            yield
        finally:
            self._work = None
