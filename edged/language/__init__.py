"""The calls and the models that read them, and the language that the box speaks.

Skills and turns take all that they need of that language from here, and never from `edged.english`
itself. So this list is what a second language would have to supply.
"""

from edged.english import belongings, colors, event_topics, introductions, reckoning, say, topics
from edged.english.as_written import as_written
from edged.english.assent import (
    after_negation,
    denies,
    echoes,
    has_a_yes,
    is_negated,
    is_only,
    is_plain_yes,
    is_yes_to_deleting,
    says_more,
)
from edged.english.forgetting import Meant, meant
from edged.english.keywords import KIN, gist, keywords
from edged.english.light_settings import light_setting
from edged.english.linking import opens_with_a_link, rejoined, runs_on
from edged.english.matching import alike, is_same, matches, mentions, place_of, quotes
from edged.english.messages import Line, Message, Text
from edged.english.names.device_names import is_plural
from edged.english.names.nouns import COMMON_ROOMS, KIND_NOUNS, NOUNS, PLAYERS, head_noun
from edged.english.numbers import (
    POINTS,
    digits,
    in_fahrenheit,
    multiple,
    number,
    percent_out_of_ten,
    spoken_digits,
)
from edged.english.phrasing import capital, excerpt, spoken
from edged.english.stems import stems, terms
from edged.english.times import looking_back
from edged.english.times.clock_times import is_in_part, times_of_day, written_time
from edged.english.times.days import NamedDays, split_days, written_days
from edged.english.times.durations import MAX_S, duration
from edged.english.times.moments import (
    TimesSaid,
    Unclear,
    When,
    end_time,
    from_and_until,
    upcoming,
    when,
    window,
)
from edged.english.times.moving import Moved, break_of, moved, new_length, shifted, skipping
from edged.english.times.periods import HOUR, Period, period_of
from edged.english.times.texts import MONTH_NAMES, days_text, duration_text, time_text
from edged.english.weather import OUTDOORS, Conditions, Forecast, over
from edged.english.words import plain
