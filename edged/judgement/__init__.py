"""Requests that leave a choice open: code lists what is possible, and a model picks."""

from edged.judgement.judge import Judge

__all__ = ["Judge"]
