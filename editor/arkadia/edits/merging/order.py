"""Merging the order of a list."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


def merged_order(
    old: Sequence[K] | None, mine: Sequence[K], other: Sequence[K], kept: Collection[K], ours_wins: Callable[[], bool]
) -> list[K]:
    """The `kept` entries in an order that has both sides' moves. `ours_wins` is asked only if they cross.

    An entry that only one side has follows what it followed there. `old` is None if nobody knows it.
    """
    shared = set(mine).intersection(other, kept, mine if old is None else old)
    before, ours, theirs = ([key for key in each if key in shared] for each in (old or (), mine, other))
    order = ours if ours == theirs else _with_both_moves(before, ours, theirs) or (ours if ours_wins() else theirs)
    start, placed = object(), set(shared)
    followers: defaultdict[object, list[K]] = defaultdict(list)
    for version in (other, mine):
        last = start
        for key in version:
            if key in shared:
                last = key
            elif key in kept and key not in placed:
                placed.add(key)
                followers[last].append(key)
    return followers[start] + [each for key in order for each in (key, *followers[key])]


def _with_both_moves(old: list[K], mine: list[K], other: list[K]) -> list[K] | None:
    """The order with each side's rearranged stretches, or None if they overlap and differ."""
    order: list[K] = []
    seen: set[K] = set()
    for end, keys in enumerate(zip(old, mine, other, strict=False), 1):
        seen.update(keys)
        if len(seen) == end:
            was, ours, theirs = (version[len(order) : end] for version in (old, mine, other))
            if was not in (ours, theirs) and ours != theirs:
                return None
            order += theirs if ours == was else ours
    return order or None
