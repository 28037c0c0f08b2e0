"""What a home's files may say of its weather, TV guide and mail."""

from datetime import time
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bench.scoring.files import Texts

Sky = Literal["clear", "overcast", "rain", "snow"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Day(_Strict):
    low: float
    high: float
    sky: Sky
    chance: int = 0


class Forecast(_Strict):
    temperature: float
    sky: Sky
    days: tuple[Day, ...] = ()
    """From the case's own day on."""


class Programme(_Strict):
    start: time
    """On the case's day. It lasts until the next one, or until midnight."""
    title: str
    categories: Texts = ()
    about: str = ""


class Channel(_Strict):
    number: str
    name: str
    programmes: tuple[Programme, ...] = ()


class Letter(_Strict):
    sender: str = Field(alias="from")
    subject: str = ""
    body: str = ""
