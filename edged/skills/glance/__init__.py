"""The house at a glance: which is the most or the least, and whether all is shut or off."""

from edged.skills.glance.checking import check, is_a_check
from edged.skills.glance.ranking import rank

__all__ = ["check", "is_a_check", "rank"]
