"""Rules made by voice."""

from edged.skills.rules.spoken.drafts import Draft, draft, extent, superseded

__all__ = ["Draft", "draft", "extent", "superseded"]
