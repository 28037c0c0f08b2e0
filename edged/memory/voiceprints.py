"""The record that a person's voice is kept as."""

import base64
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from edged.memory.records import person
from edged.storage.records import id_of


def voiceprint_id(user: str) -> str:
    """A person has one, whichever box learnt it."""
    return id_of(f"voiceprint {person(user)}")


@dataclass(frozen=True)
class Voiceprint:
    user: str
    numbers: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]{683}=$")]
    """256 features from 0 to 1, as 16-bit fractions in base 64. They hold no sound or words."""

    @classmethod
    def of(cls, user: str, features: NDArray[np.float32]) -> Self:
        fractions = (features * 0xFFFF).round().astype("<u2")
        return cls(person(user), base64.b64encode(fractions.tobytes()).decode())

    @property
    def features(self) -> NDArray[np.float32]:
        fractions = np.frombuffer(base64.b64decode(self.numbers), "<u2")
        return np.asarray(fractions / 0xFFFF, np.float32)
