"""The campaign's difficulty from world to world, and what is out of order in it."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from arkadia.model.project import Campaign, World

_TOLERANCE = 0.1
"""How far a level's difficulty may stray past a neighbouring world's mean before it is called out of order."""


class Curve(NamedTuple):
    worlds: dict[str, float]
    """The mean difficulty of each world that has a measured level, in the campaign's order."""
    odd_worlds: dict[str, str]
    odd_levels: dict[str, str]
    """Both `odd_worlds` and `odd_levels` map an id to a sentence that says why it is out of order."""


class Aim(NamedTuple):
    """The difficulties between which a level is not out of order."""

    low: float
    high: float


def aim_between(before: float | None, own: float | None, after: float | None, *, is_boss: bool) -> Aim:
    """The aim for a level, given the means of the world before its own, its own, and the one after."""
    low = 0 if before is None else before - _TOLERANCE
    high = 1 if after is None else after + _TOLERANCE * (2 if is_boss else 1)
    return Aim(max(0, low, own if is_boss and own is not None else 0), min(1, high))


def curve_of(campaign: Campaign, difficulties: Mapping[str, float]) -> Curve:
    measured = {world: [name for name in world.levels if name in difficulties] for world in campaign.worlds}
    means = {world: fmean(difficulties[name] for name in names) for world, names in measured.items() if names}
    curve = Curve({world.id: mean for world, mean in means.items()}, odd_worlds={}, odd_levels={})
    worlds = [None, *means, None]

    def named(world: World) -> str:
        return f"{world.name or world.id} ({means[world]:.2f})"

    for before, world, after in zip(worlds, means, worlds[2:], strict=False):
        if before and means[world] <= means[before]:
            curve.odd_worlds[world.id] = f"{named(world)} is no harder than {named(before)}, which comes before it."
        for name in measured[world]:
            difficulty, is_boss = difficulties[name], name == world.boss
            level = f"{name} ({difficulty:.2f})"
            aim = aim_between(means[before] if before else None, None, means[after] if after else None, is_boss=is_boss)
            if before and difficulty < aim.low:
                curve.odd_levels[name] = f"{level} is much easier than the world before it, {named(before)}."
            elif after and difficulty > aim.high:
                curve.odd_levels[name] = f"{level} is much harder than the world after it, {named(after)}."
            elif is_boss and difficulty < means[world]:
                curve.odd_levels[name] = f"The boss {level} is easier than its world, {named(world)}."
    return curve
