"""Short orders in which to visit some places, as the crow flies."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random

_TRIES, _KEPT = 6, 3
_MOST_PLACES = 24


def short_orders(
    places: Sequence[complex], starts: Sequence[complex], ends: Sequence[complex], chance: Random
) -> list[tuple[int, ...]]:
    """The shortest first, from any of the starts to any of the ends; either may be empty."""
    if not 1 < len(places) <= _MOST_PLACES:
        return [tuple(range(len(places)))]
    first, last = ([min((abs(at - each) for each in side), default=0) for at in places] for side in (starts, ends))

    def length(order: tuple[int, ...]) -> float:
        return first[order[0]] + sum(abs(places[a] - places[b]) for a, b in pairwise(order)) + last[order[-1]]

    found = set()
    for _ in range(_TRIES):
        order, is_better = tuple(chance.sample(range(len(places)), len(places))), True
        while is_better:
            is_better, least = False, length(order)
            for a, b in combinations(range(len(order) + 1), 2):
                if length(turned := order[:a] + order[a:b][::-1] + order[b:]) < least - 1e-6:
                    order, least, is_better = turned, length(turned), True
        found.add(order)
    return sorted(found, key=lambda order: (length(order), order))[:_KEPT]
