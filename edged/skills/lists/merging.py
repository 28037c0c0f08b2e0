"""Merges a list with its task list, by comparing each with what they last agreed on. No I/O."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from edged.language import plain
from edged.skills.lists.shelf import Item, Link, State, Status
from edged.skills.lists.store import MAX_ITEMS
from edged.skills.lists.tasks import Listing, Task
from edged.storage.records import id_of


@dataclass(frozen=True)
class Write:
    """What one item's task is to become."""

    key: str
    link: Link
    state: State
    old: Task | None


@dataclass
class Merge:
    """`changes` are to be stored first, and `writes` sent after."""

    changes: dict[str, Item | None] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)

    def settle(self, key: str, item: Item, link: Link, state: State, task: Task | None) -> None:
        """Both sides are to be in this state. `link.base` is how the task list has it."""
        is_there = state == link.base or (task is None and state.status is not Status.OPEN)
        link = replace(link, sending=None if is_there else state)
        self.changes[key] = replace(item, text=state.text, status=state.status, link=link)
        if not is_there:
            self.writes.append(Write(key, link, state, task))


def merged(
    key: str, name: str, items: Mapping[str, Item], listing: Listing, deleted: Collection[str]
) -> Merge:
    """A task that is missing counts as deleted only if its file is among `deleted`."""
    merge = Merge()
    free = {task.uid: task for task in listing.values() if task}
    present, unpaired = set(free), {}
    for each, item in sorted(items.items(), key=lambda entry: not is_unsent(entry[1])):
        uid = item.link.uid if item.link else each
        if task := free.pop(uid, None):
            _with_task(merge, each, item, task)
        elif uid in present:  # Two boxes each took in the same task.
            merge.changes[each] = None
        elif not (item.link and item.link.file in listing):
            unpaired[each] = item

    waiting = {_words(t.state.text): t for t in free.values() if t.state.status is Status.OPEN}
    held = {_words(e.text) for e in merge.changes.values() if e and e.status is Status.OPEN}
    for each, item in unpaired.items():
        if item.status is Status.OPEN and (task := waiting.pop(_words(item.text), None)):
            del free[task.uid]  # It was added on both sides.
            merge.settle(each, item, _link_to(task), task.state, task)
        elif item.status is Status.OPEN and _words(item.text) in held:
            merge.changes[each] = None
        else:
            _without_task(merge, each, item, deleted)
        if (kept := merge.changes[each]) and kept.status is Status.OPEN:
            held.add(_words(kept.text))

    room = MAX_ITEMS - sum(e.status is Status.OPEN for e in merge.changes.values() if e)
    for task in [t for t in free.values() if t.state.status is Status.OPEN][: max(room, 0)]:
        new = Item(task.state.text, key, name, link=_link_to(task))
        merge.changes[id_of(f"task {key} {task.uid}")] = new
    return merge


def is_unsent(item: Item) -> bool:
    """Whether it has an edit that the task list may not have."""
    link = item.link
    if link is None or link.sending:
        return True
    return item.state != link.base and Status.OPEN in (item.status, link.base.status)


def _with_task(merge: Merge, key: str, item: Item, task: Task) -> None:
    here, there = item.state, task.state
    base = _base(item.link, there) if item.link else there
    text = there.text if here.text == base.text else here.text
    status = there.status if here.status == base.status else here.status
    if here.status is Status.GONE:
        text = there.text
        if there.status is Status.DONE or (item.link and _was_edited(item.link, base, task)):
            status = there.status
    elif len({base.text, here.text, there.text}) == 3:
        text, other = there.text, id_of(f"copy {key} {task.etag} {here.text}")
        if here.status is Status.OPEN and _words(here.text) != _words(there.text):
            _without_task(merge, other, replace(item, link=None), ())
    merge.settle(key, item, _link_to(task), State(text, status), task)


def _without_task(merge: Merge, key: str, item: Item, deleted: Collection[str]) -> None:
    gone = State(item.text, Status.GONE)
    link = item.link or Link(key, f"{key}.ics", gone)
    if item.status is not Status.OPEN:
        merge.settle(key, item, replace(link, base=gone), item.state, None)
    elif link.file in deleted and not _is_newer(item.state, link):
        merge.settle(key, item, replace(link, base=gone), gone, None)
    elif link.file in deleted or (link.base.status is Status.GONE and link.etag):
        uid = id_of(f"after {link.uid}")  # A server's bin may still hold the old one.
        merge.settle(key, item, Link(uid, f"{uid}.ics", gone), item.state, None)
    else:
        # At its old address, so that nothing is doubled if it turns out to be there after all.
        merge.settle(key, item, replace(link, base=gone, etag=""), item.state, None)


def _is_newer(here: State, link: Link) -> bool:
    """Than anything that whoever deleted its task is known to have seen."""
    if link.base.status is Status.GONE:
        return here != link.sending
    return here != link.base or link.sending is not None


def _base(link: Link, there: State) -> State:
    """Taking in as much of an unanswered write as can be seen to have arrived."""
    base, sending = link.base, link.sending
    if sending is None:
        return base
    if base.status is Status.GONE:
        return sending
    return State(
        sending.text if sending.text == there.text else base.text,
        sending.status if sending.status == there.status else base.status,
    )


def _was_edited(link: Link, base: State, task: Task) -> bool:
    """A new note or due date counts too."""
    is_ours = not link.etag or task.state == link.sending
    return task.state != base or (task.etag != link.etag.removeprefix("W/") and not is_ours)


def _link_to(task: Task) -> Link:
    return Link(task.uid, task.file, task.state, task.etag)


def _words(text: str) -> str:
    return plain(text) or text
