"""A match's random numbers. Python's `random` is avoided so that an engine in any language can replay a log."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
_WORD = 2**32


@dataclass(frozen=True)
class Chance:
    """The Mulberry32 generator. Each use gives its result and the generator to use next."""

    state: int

    def below(self, count: int) -> tuple[int, "Chance"]:
        state = (self.state + 0x6D2B79F5) % _WORD
        mixed = (state ^ (state >> 15)) * (state | 1) % _WORD
        mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) % _WORD
        return (mixed ^ (mixed >> 14)) * count // _WORD, Chance(state)

    def shuffled(self, things: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        order, chance = list(things), self
        for last in range(len(order) - 1, 0, -1):
            other, chance = chance.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order), chance
