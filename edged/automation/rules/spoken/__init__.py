"""Rules made by voice."""

from edged.automation.rules.spoken.drafts import Draft, draft, extent

__all__ = ["Draft", "draft", "extent"]
