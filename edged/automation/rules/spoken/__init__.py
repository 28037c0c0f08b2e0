"""Rules made by voice."""

from edged.automation.rules.spoken.drafts import Draft, draft, extent, superseded

__all__ = ["Draft", "draft", "extent", "superseded"]
