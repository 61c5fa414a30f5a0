"""What has changed between two versions of a board that could alter a verdict, in a few words each."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np

from arkadia.model.playable import Playable, PlayItem, PlayLevel

_T = TypeVar("_T")


def play_changes(old: Playable, new: Playable) -> list[str]:
    changes = []
    before, after = ({item.id: item for item in each.items} for each in (old, new))
    for name in before | after:
        if name not in before or name not in after:
            changes.append(f"{name} {'added' if name in after else 'deleted'}")
        elif how := _item_change(before[name], after[name]):
            changes.append(f"{name} {how}")
    return [*changes, *_differing(_other_facts(old), _other_facts(new))]


def _item_change(old: PlayItem, new: PlayItem) -> str:
    if any(getattr(old, name) != getattr(new, name) for name in ("role", "family", "color", "points", "deadly")):
        return "changed"
    if old.shape is new.shape:
        return ""
    if list(map(len, old.shape.rings)) != list(map(len, new.shape.rings)):
        return "reshaped"
    steps = [after - before for before, after in zip(old.shape.rings, new.shape.rings, strict=True)]
    if not any(each.any() for each in steps):
        return ""
    # Coordinates are rounded when they are stored, so a move is not quite the same for every point.
    return "moved" if np.ptp(np.concatenate(steps), axis=0).max() < 0.2 else "reshaped"


def _other_facts(board: Playable) -> dict[str, object]:
    facts: dict[str, object] = {"board size": (board.width, board.height)}
    if not isinstance(board, PlayLevel):
        return facts | {"scoring": board.scoring, "token size": board.token_radius}
    facts |= {each.id: (each.type, each.families, each.times, each.points) for each in board.missions}
    facts |= {each.id: (each.family, each.effect, each.points) for each in board.adventures}
    return facts | {"pen": board.pen, "time limit": board.seconds}


def _differing(before: Mapping[str, _T], after: Mapping[str, _T]) -> Iterator[str]:
    for name in {**before, **after}:
        if before.get(name) != after.get(name):
            yield f"{name} {'added' if name not in before else 'changed' if name in after else 'deleted'}"
