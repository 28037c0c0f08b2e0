"""Several boxes as one assistant, with the broker as their only coordinator."""

from edged.boxes.service import Boxes

__all__ = ["Boxes"]
