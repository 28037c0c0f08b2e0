"""Spans such as "an hour and a half" or "every weekday at seven" in; lengths and schedules out.

Date libraries were no help here: they guess where they should refuse, and know neither repeats
nor that "at seven" has two readings. Number words are left to `edged.language.numbers`.
"""

from edged.automation.spoken_time.clock_times import readings, written_time
from edged.automation.spoken_time.days import split_days, written_days
from edged.automation.spoken_time.durations import duration
from edged.automation.spoken_time.moments import Unclear, When, end_time, when, window

__all__ = [
    "Unclear",
    "When",
    "duration",
    "end_time",
    "readings",
    "split_days",
    "when",
    "window",
    "written_days",
    "written_time",
]
