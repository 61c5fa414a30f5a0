"""Following the items, missions and adventures that one side has given other ids.

An earlier merge may have done so, to keep two new things apart. A later change that was made under the old id, as each
further commit of a rebase is, must then reach the thing that it meant and not its namesake.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from arkadia.edits.merging.new_ids import LISTS, free_like
from arkadia.model.board import Board, Item

Renaming = Mapping[tuple[str, str], str]
"""New ids, by the list's name and the old id."""


def renamings(base: Board, ours: Board, theirs: Board) -> tuple[Renaming, Renaming, Renaming]:
    """What to rename in each of the three versions, so that a thing has one id in all of them."""
    found: tuple[dict[tuple[str, str], str], ...] = ({}, {}, {})
    for name in LISTS:
        entries = [{each.id: each for each in getattr(board, name, ())} for board in (base, ours, theirs)]
        mine, other = (_new_ids(entries[0], side) for side in entries[1:])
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
