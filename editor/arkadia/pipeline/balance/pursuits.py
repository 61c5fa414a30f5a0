"""What comes of going for each gain, cage, reward and goblin, for the window, the command and the report."""

from enum import StrEnum
from typing import NamedTuple

from arkadia.model.balance import RECORDED, Balance, Tally, percent
from arkadia.model.playable import PlayItem
from arkadia.model.roles import Effect, Meaning, Role

PURSUIT_MEANING = (
    "Each player draws the safe play with a detour for that one thing. Points are the mean change from the safe play, "
    "without what a reward or a special stage is worth. In the other rates, those two are won only by chance."
)
NO_INTENT = "A recorded play does not say what its player went for, so these rates count all plays."
_PURSUED = (Effect.GAIN, Role.CAGE, Role.REWARD, Role.GOBLIN)


class Finding(StrEnum):
    FOUND = "found"
    NOT_FOUND = "not_found"
    NOT_SOUGHT = "not_sought"


class Pursuit(NamedTuple):
    item: PlayItem
    kind: Meaning
    finding: Finding
    planned: int = 0
    """The total of the play that the players try to draw."""
    tries: int = 0
    share: float = 0
    points: float = 0

    @property
    def excuse(self) -> str:
        """Why there are no figures, if there are none."""
        return {Finding.NOT_FOUND: "no way found", Finding.NOT_SOUGHT: "not tried"}.get(self.finding, "")

    @property
    def share_text(self) -> str:
        return self.excuse or percent(self.share)

    @property
    def points_text(self) -> str:
        return "" if self.excuse else f"{self.points:+.1f}" if round(self.points, 1) else "0.0"


def has_things_to_pursue(balance: Balance) -> bool:
    return any(kind in _PURSUED for kind in balance.counted_items.values())


def pursuits_of(balance: Balance, tally: Tally) -> list[Pursuit]:
    """Every tally of one balance gives the same rows. Recorded plays give none, since their aims are unknown."""
    ways = balance.solution.ways
    if ways is None or RECORDED in balance.groups:
        return []

    def pursuit(item: PlayItem, kind: Meaning) -> Pursuit:
        way, tries = ways.get(item.id), tally.tries[item.id]
        if not (way and tries):
            return Pursuit(item, kind, Finding.NOT_FOUND if item.id in ways and not way else Finding.NOT_SOUGHT)
        points = tally.points_trying[item.id] - tally.points_safe[item.id]
        return Pursuit(item, kind, Finding.FOUND, way.total, tries, tally.successes[item.id] / tries, points / tries)

    return [pursuit(item, kind) for item, kind in balance.counted_items.items() if kind in _PURSUED]


def pursuit_rows(balance: Balance) -> list[tuple[Pursuit, ...]]:
    """Each row has one thing's figures for every skill, and last for all together."""
    tallies = (*balance.groups.values(), balance.overall)
    return list(zip(*(pursuits_of(balance, tally) for tally in tallies), strict=True))
