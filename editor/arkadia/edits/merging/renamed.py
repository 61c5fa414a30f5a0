"""Following the items, missions and adventures that one side has given other ids.

An earlier merge may have done so, to keep two new things apart. A later change that was made under the old id, as each
further commit of a rebase is, must then reach the thing that it meant and not its namesake.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from arkadia.edits.merging.clashes import Clash, Winner, described, is_won_by_us
from arkadia.edits.merging.new_ids import LISTS, free_like
from arkadia.model.board import Board, Item, Part, Ref

Renaming = Mapping[tuple[str, str], str]
"""New ids, by the list's name and the old id."""


class Dispute(NamedTuple):
    """A thing that one side has renamed, and the other has deleted or given yet another id.

    Merging takes each new id for a new thing, so the loser's must be taken out afterwards.
    """

    list_name: str
    old: str
    ours: str
    theirs: str
    """Its id on each side, which is empty where it has been deleted."""

    def clash(self, board_id: str) -> Clash:
        word = LISTS[self.list_name]
        ours, theirs = (f"renamed to {described(each)}" if each else "deleted" for each in (self.ours, self.theirs))
        ref = Ref(Part[word.upper()], self.ours or self.theirs)
        return Clash((board_id, f"{word} {self.old}"), ours, theirs, board=board_id, ref=ref)


def disputes(base: Board, ours: Board, theirs: Board) -> Iterator[Dispute]:
    for name in LISTS:
        was, mine, other = _entries(name, base, ours, theirs)
        our_ids, their_ids = _new_ids(was, mine), _new_ids(was, other)
        for old in (old for old in was if old not in mine and old not in other):
            found = Dispute(name, old, our_ids.get(old, ""), their_ids.get(old, ""))
            likely = (found.ours or _successor(old, was, mine), found.theirs or _successor(old, was, other))
            found = Dispute(name, old, *likely) if all(likely) else found
            if (found.ours or found.theirs) and found.ours not in was | other and found.theirs not in was | mine:
                yield found


def _successor(entry_id: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """The new id of an item that was changed as well, if it is the only one of its kind that went, and one came."""
    if not isinstance(item := old[entry_id], Item):
        return ""
    went, came = (
        [key for key, each in here.items() if key not in there and (each.role, each.family) == (item.role, item.family)]
        for here, there in ((old, new), (new, old))
    )
    return came[0] if len(went) == len(came) == 1 else ""


def settled(merged: Board, found: Iterable[Dispute], board_id: str, winner: Winner) -> Board:
    """The merged board with each disputed thing as its winner has it. `board_id` is the id that the clashes name."""
    for each in found:
        is_ours = is_won_by_us(winner, each.clash(board_id))
        kept, lost = (each.ours, each.theirs) if is_ours else (each.theirs, each.ours)
        if lost:
            lists: dict[str, Any] = {each.list_name: tuple(e for e in getattr(merged, each.list_name) if e.id != lost)}
            warnings = {one.warning for one in merged.accepted if one.about == kept}
            accepted = tuple(
                replace(one, about=kept) if one.about == lost else one
                for one in merged.accepted
                if one.about != lost or (kept and one.warning not in warnings)
            )
            merged = replace(merged, accepted=accepted, **lists)
    return merged


def _entries(list_name: str, *boards: Board) -> list[dict[str, Any]]:
    return [{each.id: each for each in getattr(board, list_name, ())} for board in boards]


def renamings(base: Board, ours: Board, theirs: Board) -> tuple[Renaming, Renaming, Renaming]:
    """What to rename in each of the three versions, so that a thing has one id in all of them."""
    found: tuple[dict[tuple[str, str], str], ...] = ({}, {}, {})
    disputed = {(each.list_name, each.old) for each in disputes(base, ours, theirs)}
    for name in LISTS:
        entries = _entries(name, base, ours, theirs)
        mine, other = (
            {old: new for old, new in _new_ids(entries[0], side).items() if (name, old) not in disputed}
            for side in entries[1:]
        )
        wanted = other | mine
        if len(set(wanted.values())) < len(wanted) or any(other.get(old, new) != new for old, new in mine.items()):
            continue
        taken = {entry_id for each in entries for entry_id in each}
        for ids, present, own in zip(found, entries, ({}, mine, other), strict=True):
            changes = {old: new for old, new in wanted.items() if old in present and old not in own}
            for new in [new for new in changes.values() if new in present and new not in changes]:
                changes[new] = free_like(new, taken)
            ids.update({(name, old): new for old, new in changes.items()})
    return found[0], found[1], found[2]


def _new_ids(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, str]:
    """A thing has been renamed if it has left its id, and stands unchanged under exactly one other."""
    places: defaultdict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for number, (here, there) in enumerate(((old, new), (new, old))):
        for entry_id, entry in here.items():
            if entry_id not in there or _nameless(there[entry_id]) != _nameless(entry):
                places[_nameless(entry)][number].append(entry_id)
    found = {before[0]: after[0] for before, after in places.values() if len(before) == len(after) == 1}
    # What has taken the id of a thing that is not renamed in turn has only been changed to be like another.
    while stuck := [before for before, after in found.items() if after in old and after not in found]:
        del found[stuck[0]]
    return found


def _nameless(entry: Any) -> object:
    # A figure that was named by counting has a family of the same name, which changes with it.
    is_own_family = isinstance(entry, Item) and entry.family == entry.id
    return replace(entry, id="", family="") if is_own_family else replace(entry, id="")


def with_ids(board: Board, renaming: Renaming) -> Board:
    lists: dict[str, Any] = {
        name: tuple(replace(each, id=renaming.get((name, each.id), each.id)) for each in getattr(board, name))
        for name, _ in renaming
    }
    ids = {old: new for (_, old), new in renaming.items()}
    accepted = tuple(replace(each, about=ids.get(each.about, each.about)) for each in board.accepted)
    return replace(board, accepted=accepted, **lists)
