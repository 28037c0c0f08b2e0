"""The web page: what the box hears and does, its rooms, and what it keeps."""

from edged.api.web.box import Box
from edged.api.web.server import serve

__all__ = ["Box", "serve"]
