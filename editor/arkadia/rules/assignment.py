"""Choosing which drawing fulfils which mission, for the most points.

Missions compete only for drawings, so the search runs over sets of drawings, remembers each answer, and stops at a
bound. Whether one mission can take a set is a bipartite matching of the drawings' ends to items.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

Way = tuple[tuple[T, ...], ...]
"""One way for a drawing to fulfil a mission: for each of the mission's families, the items that would serve."""

_Slot = tuple[int, int]
"""A drawing, and the place of a family in the mission."""
_Uses = dict[int, tuple[T, ...]]
"""The items that each drawing uses."""


@dataclass(frozen=True)
class Offer(Generic[T]):
    """A mission, and the drawings that could fulfil it."""

    times: int
    points: int
    ways: Mapping[int, Sequence[Way[T]]]
    reusable: frozenset[T]
    """The items that may be used again and again, because each is the only member of its family."""


def assign(offers: Sequence[Offer[T]]) -> dict[int, tuple[int, tuple[T, ...]]]:
    """For each drawing that is paid, the number of its offer and the items that it uses."""
    order = sorted(range(len(offers)), key=lambda number: -offers[number].points)
    limits = [_most_times(offers[number]) for number in order]
    # A mission worth nothing is still reported as fulfilled, but never at the cost of a point.
    worth = [offers[number].points * (sum(limits) + 1) + 1 for number in order]

    @cache
    def bound(rank: int, drawings: int) -> int:
        if rank == len(order):
            return 0
        taken = min(limits[rank], drawings)
        return taken * worth[rank] + bound(rank + 1, drawings - taken)

    @cache
    def fit(rank: int, chosen: tuple[int, ...]) -> _Uses[T] | None:
        return _fit(offers[order[rank]], chosen)

    @cache
    def best(rank: int, free: frozenset[int]) -> tuple[int, dict[int, tuple[int, tuple[T, ...]]]]:
        if rank == len(order) or not free:
            return 0, {}
        most, paid = -1, {}
        candidates = sorted(free & offers[order[rank]].ways.keys())
        for size in range(min(limits[rank], len(candidates)), -1, -1):
            ceiling = size * worth[rank] + bound(rank + 1, len(free) - size)
            for chosen in combinations(candidates, size):
                if ceiling <= most:
                    break
                if (used := fit(rank, chosen)) is not None:
                    points, others = best(rank + 1, free.difference(chosen))
                    if size * worth[rank] + points > most:
                        most = size * worth[rank] + points
                        paid = others | {drawing: (order[rank], items) for drawing, items in used.items()}
        return most, paid

    return best(0, frozenset(drawing for offer in offers for drawing in offer.ways))[1]


def _most_times(offer: Offer[T]) -> int:
    """An upper limit on how often the mission pays."""
    most = min(offer.times, len(offer.ways))
    for per_family in zip(*(way for ways in offer.ways.values() for way in ways), strict=True):
        items = set[T]().union(*per_family)
        if not items & offer.reusable:
            most = min(most, len(items))
    return most


def _fit(offer: Offer[T], chosen: tuple[int, ...]) -> _Uses[T] | None:
    """Items for all the chosen drawings, none used twice unless it may be; None if there are not enough."""

    def place(slot: _Slot, wants: dict[_Slot, tuple[T, ...]], holders: dict[T, _Slot], seen: set[T]) -> bool:
        for item in wants[slot]:
            if item in offer.reusable:
                return True
            if item not in seen:
                seen.add(item)
                if item not in holders or place(holders[item], wants, holders, seen):
                    holders[item] = slot
                    return True
        return False

    def extend(position: int, wants: dict[_Slot, tuple[T, ...]], holders: dict[T, _Slot]) -> _Uses[T] | None:
        if position == len(chosen):
            held = {slot: item for item, slot in holders.items()}
            used: _Uses[T] = {}
            for slot, items in wants.items():
                used[slot[0]] = (*used.get(slot[0], ()), held.get(slot, items[0]))
            return used
        drawing = chosen[position]
        for way in offer.ways[drawing]:
            slots = {(drawing, place_number): items for place_number, items in enumerate(way)}
            more_wants, more_holders = wants | slots, dict(holders)
            fits = all(place(slot, more_wants, more_holders, set()) for slot in slots)
            if fits and (found := extend(position + 1, more_wants, more_holders)):
                return found
        return None

    # Pooling both directions of each link rules most sets out with one matching, not one for each choice.
    if any(len(offer.ways[drawing]) > 1 for drawing in chosen):
        either = {
            (drawing, number): tuple(item for items in per_family for item in items)
            for drawing in chosen
            for number, per_family in enumerate(zip(*offer.ways[drawing], strict=True))
        }
        taken: dict[T, _Slot] = {}
        if not all(place(slot, either, taken, set()) for slot in either):
            return None
    return extend(0, {}, {})
