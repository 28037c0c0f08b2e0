"""The calls and the models that read them, and the language that the box speaks.

Skills and turns take all that they need of that language from here, and never from `edged.english`
itself. So this list is what a second language would have to supply.
"""

from edged.english import colors
from edged.english.as_written import kept_as_written
from edged.english.assent import denies, is_negated, is_plain_yes, opens_with_yes
from edged.english.forgetting import Meant, meant
from edged.english.keywords import KIN, gist, keywords, people_in
from edged.english.likings import is_against, is_fond, preferred, says_only
from edged.english.matching import Offer, alike, is_same, matches, mentions, place_of, quotes
from edged.english.names.nouns import FILLERS, NOUNS, OUTDOOR_ROOMS, PLAYERS, head_noun
from edged.english.numbers import digits, fraction, number
from edged.english.phrasing import excerpt, listing, sentence
from edged.english.stems import stems, terms
from edged.english.times.clock_times import times_of_day, written_time
from edged.english.times.days import NamedDays, split_days, written_days
from edged.english.times.durations import MAX_S, duration
from edged.english.times.moments import NO_LOCATION, Unclear, When, end_time, when, window
from edged.english.times.periods import HOUR, Period, period_of
from edged.english.times.wording import (
    DAY_NAMES,
    MONTH_NAMES,
    capital,
    clock_text,
    counted,
    day_text,
    duration_text,
    moment_text,
)
from edged.english.words import plain, words
