"""Sends lists to a phone, through ntfy."""

import logging
from collections.abc import Sequence

from edged.config.settings import NtfyConfig
from edged.grounding.results import Answer, Done, Effect, Failure
from edged.language import say, topics
from edged.runtime.errors import EdgedError
from edged.skills.lists.store import Lists
from edged.skills.rules import ntfy

log = logging.getLogger(__name__)

MAX_BYTES = 4000
"""From 4,096 bytes, ntfy turns a message into an attachment, or refuses it."""
MAX_MESSAGES = 10


def plan(lists: Lists, keys: Sequence[str], config: NtfyConfig) -> Effect | Answer:
    if not (full := [key for key in keys if lists.items(key)]):
        is_one = len(keys) == 1
        return Answer(say.lists.is_empty(lists.title(keys[0])) if is_one else say.lists.ALL_EMPTY)
    messages = [each for key in full for each in _messages(lists, key)]
    count = sum(len(lines) - 1 for lines in messages)
    fault = next(filter(None, map(lists.faults.get, full)), None)
    report = say.sentences(
        say.lists.sent([lists.title(key) for key in full], count),
        say.lists.behind(fault) if fault else None,
    )
    if len(messages) > MAX_MESSAGES:
        fitting = sum(len(lines) - 1 for lines in messages[:MAX_MESSAGES])
        report = say.sentences(say.lists.sent_part(fitting, count), say.lists.TOO_LONG_TO_SEND)

    async def send() -> Done | Failure:
        sent = 0
        for lines in messages[:MAX_MESSAGES]:
            try:
                await ntfy.notify(config, "\n".join(lines), urgent=False)
            except EdgedError as error:
                log.warning("A list was not sent: %s", error)
                part = say.lists.sent_part(sent, count) if sent else None
                return Failure(say.sentences(part, say.lists.UNSENT))
            sent += len(lines) - 1
        return Done(report)

    return Effect(send, report)


def _messages(lists: Lists, key: str) -> list[list[str]]:
    """The lines of each: a heading, and then an item a line."""
    heading = _line(str(say.lists.heading(topics.list_name(lists.names()[key]))))
    messages = [[heading]]
    for line in map(_line, lists.items(key).values()):
        if len("\n".join([*messages[-1], line]).encode()) > MAX_BYTES:
            messages.append([heading])
        messages[-1].append(line)
    return messages


def _line(text: str) -> str:
    """Short enough that a heading and one item always fit."""
    return " ".join(text.split()).encode()[: MAX_BYTES // 2 - 1].decode(errors="ignore")
