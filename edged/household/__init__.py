"""Weather, calendar, mail and the TV guide: what the box knows of life outside its devices."""

from importlib import import_module
from typing import TYPE_CHECKING

from edged.household.results import Deed, Verdict

__all__ = ["Deed", "Hints", "Household", "Verdict"]

if TYPE_CHECKING:
    from edged.household.hints import Hints
    from edged.household.service import Household
else:

    def __getattr__(name):
        """These two import the models' libraries, which a child process must start without."""
        if name not in ("Hints", "Household"):
            raise AttributeError(name)
        module = "hints" if name == "Hints" else "service"
        return getattr(import_module(f"{__name__}.{module}"), name)
