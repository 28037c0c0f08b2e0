"""Weather, calendar, mail and the TV guide: what the box knows of life outside its devices."""

from edged.household.hints import Hints
from edged.household.results import Deed, Verdict
from edged.household.service import Household

__all__ = ["Deed", "Hints", "Household", "Verdict"]
