import itertools

from hypothesis import given, settings
from hypothesis import strategies as st
from sqlite_utils import Database

from edged.storage import records
from edged.storage.store import migrate

BOXES = ("a", "b", "c")
KEY = records.id_of("label")


class Copies:
    def __init__(self):
        self.dbs = {box: Database(memory=True) for box in BOXES}
        for db in self.dbs.values():
            migrate(db.conn, 0)

    def held(self, box):
        return records.read(self.dbs[box], "1", [])

    def body(self, box):
        return next((record.body for record in self.held(box)), None)

    def edit(self, box, change):
        body = change and (self.body(box) or {"names": [], "room": ""}) | change
        records.edit(self.dbs[box], box, KEY, "label", body)

    def tell(self, box, other):
        return records.take_in(self.dbs[other], "label", self.held(box), ["names"])

    def gossip(self):
        """Returns the one body that is left."""
        for _ in range(4):
            changed = [self.tell(*pair) for pair in itertools.permutations(BOXES, 2)]
        assert not any(changed) and self.held("a") == self.held("b") == self.held("c")
        return self.body("a")


box = st.sampled_from(BOXES)
change = st.one_of(
    st.none(),
    st.fixed_dictionaries({"room": st.sampled_from(["", "den", "hall"])}),
    st.fixed_dictionaries({"names": st.lists(st.sampled_from("xyz"), unique=True)}),
)


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(box, change | box), max_size=12))
def test_boxes_come_to_agree_whatever_they_did_and_heard(steps):
    copies = Copies()
    for who, what in steps:
        copies.tell(who, what) if isinstance(what, str) else copies.edit(who, what)
    copies.gossip()


def test_a_name_that_was_taken_away_does_not_come_back():
    copies = Copies()
    copies.edit("a", {"names": ["x", "y"]})
    copies.gossip()
    copies.edit("b", {"names": ["y"]})
    copies.edit("c", {"room": "den"})

    assert copies.gossip() == {"names": ["y"], "room": "den"}


def test_a_deletion_beats_a_later_edit_and_an_undo_beats_the_deletion():
    copies = Copies()
    copies.edit("a", {"room": "den"})
    copies.gossip()
    copies.edit("a", None)
    copies.edit("b", {"names": ["x"]})
    assert copies.gossip() is None

    copies.edit("c", {"room": "hall"})
    assert copies.gossip() == {"names": [], "room": "hall"}
