"""What each person has told the box, and what it has learned from their answers."""

from edged.memory.memory import Memory

__all__ = ["Memory"]
