"""How often each thing happens on a board, for the window's list and the report's tables."""

from typing import NamedTuple

from arkadia.model.balance import Balance, Mishap, Tally
from arkadia.model.board import Mission
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.uncertainty import Interval, wilson


class Rate(NamedTuple):
    about: Mission | PlayItem | Mishap
    kind: str
    """The kind is "mission", "mishap", or what the item is: a gain, a trap, a cage and so on."""
    share: float
    """This share of the plays completed the mission, had the item count, or met with the mishap."""
    is_harm: bool


def rates_of(balance: Balance, tally: Tally) -> list[Rate]:
    """Every tally of one balance gives the same rows in the same order: missions, items, mishaps."""
    missions = balance.playable.missions if isinstance(balance.playable, PlayLevel) else ()
    items = balance.counted_items.items()
    return [
        *(Rate(mission, "mission", tally.rate(tally.completed[mission.id]), False) for mission in missions),
        *(Rate(item, kind, tally.rate(tally.items[item.id]), kind.is_harmful) for item, kind in items),
        *(Rate(mishap, "mishap", tally.rate(tally.mishaps[mishap]), True) for mishap in balance.mishaps),
    ]


class ComparedRate(NamedTuple):
    """A rate of recorded plays, with how sure it is, and that of the simulated players once it is known."""

    rate: Rate
    likely: Interval
    simulated: float | None = None
    is_apart: bool = False
    """Whether the two differ by more than chance."""


def compared_rates(balance: Balance) -> list[ComparedRate]:
    """A balance of simulated players has none."""
    if (people := balance.people) is None:
        return []
    rates = [ComparedRate(rate, people.likely(rate.share)) for rate in rates_of(balance, balance.overall)]
    if balance.simulated is None:
        return rates
    simulated = balance.simulated.overall
    return [
        ComparedRate(
            rate, likely, other.share, people.are_enough and likely.gap_to(wilson(other.share, simulated.plays)) != 0
        )
        for (rate, likely, *_), other in zip(rates, rates_of(balance, simulated), strict=True)
    ]
