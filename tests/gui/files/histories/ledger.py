"""The rule that every history is held to, worked out on flat facts and without the editor's merge.

No change from either side disappears, unless the user was shown that very clash and chose.
"""

import itertools

from tests.gui.files.histories.facts import UNLISTED


def values(facts):
    return {cell: value for cell, (value, _) in facts.items()}


def clashes_in(question):
    """The places that a question lists."""
    return {tuple(line[1:].partition(":  ")[0].strip().split(", ")) for line in question.split("\n") if line[:1] == "•"}


def named_cells(places, *versions):
    """The cells that these places cover, under the ids of any version."""
    labels = [(cell, words) for facts in versions for cell, (_, words) in facts.items()]
    named = {cell for cell, words in labels for place in places if words[: len(place)] == place}
    # A level's place goes with the world that it is in, and its order among others goes with its place.
    worlds = {cell[1] for cell, words in labels if cell[0] == "world" and words[:2] in places}
    places_of = [(cell, facts[cell][0]) for facts in versions for cell in facts if cell[2:] == ("place",)]
    return named | {cell for cell, world in places_of if world in worlds}


def _thing(cell):
    return cell[:2]


def _world_id(facts, mark):
    return facts.get(("world", mark, "name"), (None, ("", "")))[1][1]


def _changed(old, new):
    return {cell for cell in old.keys() | new.keys() if old.get(cell) != new.get(cell)}


class Ledger:
    def __init__(self, facts):
        self.base = facts
        """The disk's facts as the editor last took them in or wrote them."""
        self._last_seen = values(facts)
        self._theirs = {}
        """The other side's last change to each cell: the value that it replaced, and its own."""
        self._agreed = set()
        """Each (cell, their value, our value) that the user has knowingly put one over the other."""

    def saved(self, facts):
        self.base, things = facts, set(map(_thing, facts))
        self._last_seen = {cell: each for cell, each in self._last_seen.items() if _thing(cell) not in things}
        self._last_seen |= values(facts)

    def edited(self, before, after):
        for cell in _changed(old := values(before), new := values(after)):
            self._agreed.add((cell, old.get(cell), new.get(cell)))
            if self._theirs.get(cell, (..., ...))[1] == old.get(cell):
                # The user has seen their value, so the one that it replaced is no longer a trap.
                self._theirs[cell] = ..., old.get(cell)

    def check_merge(self, mine, disk, result, places, winner):
        """`winner` is the facts of the side that the user chose, or None if nothing was asked."""
        named = named_cells(places, self.base, mine, disk, result)
        base, ours, theirs, now = map(values, (self.base, mine, disk, result))
        returned = set(map(_thing, ours)) & set(map(_thing, theirs)) - set(map(_thing, base))
        base |= {
            cell: each for cell, each in self._last_seen.items() if _thing(cell) in returned and cell[0] != "order"
        }
        for cell in {*base, *ours, *theirs, *now}:
            was, own, other, got = (each.get(cell) for each in (base, ours, theirs, now))
            if cell[0] == "order" and None in (was, own, other, got):
                continue
            is_clash = len({was, own, other}) == 3
            expected = {own if other == was else other}
            if cell[2:] == ("place",) and _thing(cell) in returned:
                expected = {own, other, UNLISTED}
            elif cell in named:
                chosen = values(winner).get(cell)
                expected = {chosen} if is_clash else expected | {chosen}
                expected |= {UNLISTED} if cell[2:] == ("place",) else set()
            else:
                assert not is_clash, f"{cell}: {was} became {own} and {other}, and nobody was asked"
            if cell[2:] == ("place",) and _world_id(mine, own) == _world_id(result, got) != "":
                # A world is known by its id, also if they have deleted it and given that id to a new one.
                expected |= {got} if ("world", own, "name") not in disk else set()
            assert got in expected, f"{cell}: {was} became {own} and {other}, but the merge gave {got}"
            if other != was:
                self._theirs[cell] = was, other
            # A file that comes back as it was has no new values, and its deletion is over.
            is_as_it_was = other is not None and other == self._last_seen.get(cell)
            if is_as_it_was and cell not in self.base and cell[2:] != ("id",):
                self._theirs.pop(cell, None)
            if cell in named:
                self._agreed |= {(cell, *pair) for pair in itertools.permutations((own, other, got), 2)}
        self.saved(disk)

    def check_undo(self, before, after, cells, places, takes_theirs_back):
        """`cells` are those that the step changed, or None if it was no plain edit."""
        named = named_cells(places, before, after)
        old, new = values(before), values(after)
        for cell in (cell for cell in _changed(old, new) if cell[0] != "order"):
            was, now = old.get(cell), new.get(cell)
            replaced, theirs = self._theirs.get(cell, (was, ...))
            if (cell in named and takes_theirs_back) or (cell, was, now) in self._agreed:
                self._agreed |= {(cell, was, now), (cell, now, was)}
                if cell in named:
                    self._theirs[cell] = ..., theirs
                continue
            if cells is not None:
                is_home_gone = cell in named and now == UNLISTED
                is_theirs_again = now == theirs or any(each[:2] == (cell, now) for each in self._agreed)
                assert cell in cells or is_theirs_again or is_home_gone, f"{cell}: {was} was not the step's to undo"
                assert was != theirs or is_home_gone, f"{cell}: their {was} became {now}, and nobody was asked"
                assert now != replaced or theirs in (None, ...), f"{cell}: {now} came back in place of their {theirs}"
            self._agreed.add((cell, now, was))
