"""Every reply's wording, a module for each subject. What fits any subject is here."""

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import sentence
from edged.english.say import (
    alerts,
    box,
    calendar,
    devices,
    glance,
    kitchen,
    lists,
    mail,
    memory,
    moods,
    music,
    names,
    past,
    reasons,
    rules,
    scenes,
    services,
    states,
    turns,
    tv,
    values,
    voices,
    weather,
)

quoting = Line[Text]("{}")
"""Words that are already a reply, such as the last one or another box's."""
all_of = Line[Texts]("{:and}")
which = Line[Texts]("{:or}?")
shall_i = Line[Text]("Shall I {}?")
do_you_mean = Line[Text]("Do you mean {}?")
OKAY = Message("Okay.")
TO_WHAT = Message("To what?")
CHANGED_SINCE = Message("That has been changed or removed since, so I left it as it is.")


@Line
def sentences(*parts: Text | None) -> str:
    """One after another, with none said twice."""
    texts = filter(None, (str(part) for part in parts if part))
    return " ".join(dict.fromkeys(map(sentence, texts)))


def text_of(*parts: Text | None) -> str:
    """Where a message leaves the box: as a reply, an announcement or a rule's stored words."""
    return str(sentences(*parts))
