"""Lists the rules, timers, lists and memories for the page, and removes them."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import islice
from string import capwords
from typing import Any, TypeVar

from edged.api.web.box import Box
from edged.english.phrasing import capital, listing
from edged.english.times.texts import duration_text, moment_text, repeat_text
from edged.grounding.situation import Situation
from edged.language.calls import Topic
from edged.memory.profile import Interest
from edged.memory.records import Choice, Fact, Phrase
from edged.runtime.errors import EdgedError, explained
from edged.skills.alerts.alert import Alert
from edged.skills.lists.store import Lists
from edged.skills.rules.binding import Bound
from edged.skills.rules.files import read_rules
from edged.skills.rules.spoken.describing import name_for
from edged.skills.rules.stored import StoredRule
from edged.storage.records import id_of
from edged.storage.rule_files import folder_of

T = TypeVar("T")
Row = dict[str, Any]

MAX_ROWS = 500
_TOPICS: dict[str, str] = {Topic.GENRE: "kind of programme", Topic.SHOW: "programme"}


def kept_by(box: Box) -> dict[str, Any]:
    automation, situation = box.automation, box.situation()
    now = situation.now
    lists = automation.lists
    return {
        "timers": _newest(automation.alerts.shelf.records, lambda k, a: _alert(k, a, box, now)),
        "lists": _newest(lists.names(), lambda key, name: _list(key, name, lists)),
        "rules": _newest(automation.rules.records, lambda _, entry: _rule(entry, box, situation)),
        "memories": _memories(box),
        "interests": {"rows": list(_interests(box))[:MAX_ROWS], "more": 0},
        "voices": _newest(box.memory.voiceprints.records, lambda _, v: {"text": v.user.title()}),
    }


def _newest(records: Mapping[str, T], row_of: Callable[[str, T], Row]) -> Row:
    rows = [{"id": key, **row_of(key, records[key])} for key in list(records)[-MAX_ROWS:]]
    return {"rows": rows, "more": len(records) - len(rows)}


def _memories(box: Box) -> Row:
    shelves = [shelf.records for shelf in box.memory.personal_shelves]
    latest = {k: each[k] for each in shelves for k in [*islice(reversed(each), MAX_ROWS)][::-1]}
    rows = _newest(latest, lambda _, record: _memory(record, box))["rows"]
    return {"rows": rows, "more": sum(map(len, shelves)) - len(rows)}


def _interests(box: Box) -> Iterator[Row]:
    for user in box.profiles.people():
        for each in box.profiles.known(user).interests:
            if each.is_settled:
                how = "said so" if each.stated else f"asked {each.times_asked} times"
                note = " · ".join(
                    filter(None, (user.title(), _TOPICS.get(each.topic, each.topic), how))
                )
                yield {"id": _interest_id(user, each), "text": capwords(each.value), "note": note}


def _interest_id(user: str, interest: Interest) -> str:
    return id_of(f"interest {user} {interest.topic} {interest.value}")


def _alert(key: str, alert: Alert, box: Box, now: datetime) -> Row:
    """With `left_s`, the page counts down by itself."""
    ringer = box.automation.alerts
    text = capital(f"reminder: {alert.label}" if alert.kind == "reminder" else alert.title)
    if key in ringer.ringing:
        return {"text": text, "note": "Ringing", "warning": True}
    if alert.paused_s:
        return {"text": text, "note": f"Paused with {duration_text(alert.paused_s)} left"}
    if alert.kind == "timer":
        return {"text": text, "left_s": round((ringer.due(key) - now).total_seconds(), 1)}
    when = repeat_text(alert.repeat) if alert.repeat else moment_text(ringer.due(key), now)
    return {"text": text, "note": capital(when) + " · Paused" * alert.off}


def _list(key: str, name: str, lists: Lists) -> Row:
    on_it = [{"id": each, "text": text} for each, text in lists.items(key).items()]
    return {"text": capital(name), "items": on_it}


def _rule(entry: StoredRule, box: Box, situation: Situation) -> Row:
    notes = ["" if entry.is_active else capital(entry.status), entry.file]
    return {
        "text": capital(_reworded(entry, box, situation).describe(situation.now, box.config.box)),
        "note": " · ".join(filter(None, notes)),
        "warning": bool(entry.faults),
        "file": entry.file,
    }


def _reworded(entry: StoredRule, box: Box, situation: Situation) -> StoredRule:
    """A spoken rule's name is made from its devices' names, which may have changed since."""
    devices = box.home.devices
    renamed = any(
        each.id in devices and devices[each.id].name != (each.first_name or each.name)
        for each in entry.known.values()
    )
    if entry.file or not renamed:
        return entry
    bound = Bound(entry, box.home, box.config)
    if not all(bound.watched):  # Its trigger's device has gone, and only the old words name it.
        return entry
    name = str(name_for(bound, situation))
    return replace(entry, rule=entry.rule.model_copy(update={"name": name}))


def _memory(record: Fact | Phrase | Choice, box: Box) -> Row:
    text, sort = record.text, ""  # As it was typed: it may begin with an address or a password.
    if isinstance(record, Phrase):
        text, sort = f"“{record.text}”", "Taught phrase"
    elif isinstance(record, Choice) and record.devices:
        devices = filter(None, map(box.home.devices.get, record.devices))
        meant = listing(device.name for device in devices) or "a device that has gone"
        text, sort = f"“{record.text}” means {meant}", "Learned from an answer"
    elif isinstance(record, Choice):
        sort = "Said yes to once, so not asked again"
    return {"text": text, "note": " · ".join(filter(None, (record.user.title(), sort)))}


async def remove(key: str, box: Box) -> None:
    """Something that has already gone is no error."""
    automation = box.automation
    if entry := automation.rules.records.get(key):
        if entry.file:
            await asyncio.to_thread(_delete_rule_file, entry, box)
            await automation.reload()
        else:
            await automation.rules.put({key: None})
    elif key in automation.alerts.shelf.records:
        await automation.alerts.shelf.put({key: None})
    elif any(
        key in shelf.records for shelf in (*box.memory.personal_shelves, box.memory.voiceprints)
    ):
        await box.memory.forget([key])
        if copy_left := await box.memory.copy_left():
            raise EdgedError(f"It is no longer used. {copy_left}")
    else:
        await automation.lists.discard(key)
        for user in box.profiles.people():
            for each in box.profiles.known(user).interests:
                if _interest_id(user, each) == key:
                    await box.profiles.drop(user, each.topic, each.value)


def _delete_rule_file(entry: StoredRule, box: Box) -> None:
    path = folder_of(box.config) / entry.file
    written = [rule.name for _, rule in read_rules(path)] if path.is_file() else []
    if entry.rule.name not in written:
        raise EdgedError(f"That rule is in {entry.file} on {entry.box}. Remove it at that box.")
    if len(written) > 1:
        raise EdgedError(f"{path} holds other rules too. Take this one out of it in an editor.")
    with explained(f"Cannot delete {path}", "Delete it by hand."):
        path.unlink()
