"""How often each thing happens on a board, for the window's list and the report's tables."""

from typing import NamedTuple

from arkadia.model.balance import Balance, Mishap, Tally
from arkadia.model.board import Mission
from arkadia.model.playable import PlayItem, PlayLevel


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
