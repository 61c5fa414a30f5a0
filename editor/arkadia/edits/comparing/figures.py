"""How a figure differs from its earlier version. Two ways of writing one outline are no difference."""

import numpy as np

from arkadia.edits.comparing.change import Action
from arkadia.edits.comparing.wording import joined, number, shift_words, size_words
from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point
from arkadia.model.board import Placement

EXACT = 1e-9
ROUNDING = 0.016
"""How far a coordinate may stray when it is moved and rounded."""

Figure = Contour | Placement


def are_near(first: tuple[float, ...] | None, second: tuple[float, ...] | None, slack: float = ROUNDING) -> bool:
    if first is None or second is None:
        return first is second
    return all(abs(one - other) <= slack for one, other in zip(first, second, strict=True))


def _is_same_ring(old: Points, new: Points, slack: float) -> bool:
    """A ring may start at any vertex, and run either way."""
    if len(old) != len(new):
        return False
    for ring in (new, new[::-1]):
        starts = np.flatnonzero(np.abs(ring - old[0]).max(axis=1) <= slack)[:8]
        if any(np.abs(np.roll(ring, -start, axis=0) - old).max() <= slack for start in starts):
            return True
    return False


def is_same_figure(old: Figure, new: Figure, slack: float = EXACT) -> bool:
    if old == new:
        return True
    if isinstance(old, Contour) and isinstance(new, Contour):
        rings = zip(old.rings, new.rings, strict=False)
        return len(old.rings) == len(new.rings) and all(_is_same_ring(*pair, slack) for pair in rings)
    if isinstance(old, Placement) and isinstance(new, Placement):
        turn = (new.turn - old.turn + 180) % 360 - 180
        numbers = (*old.at, 1000 * old.scale, 0), (*new.at, 1000 * new.scale, turn)
        return (old.sprite, old.flip) == (new.sprite, new.flip) and are_near(*numbers, slack)
    return False


def shift_between(old: Figure, new: Figure) -> Point:
    (x, y), (to_x, to_y) = (each.at if isinstance(each, Placement) else each.shape.bounds.centre for each in (old, new))
    return to_x - x, to_y - y


def figure_change(name: str, old: Figure, new: Figure) -> tuple[Action, str]:
    """What was done to a figure that differs, with a sentence."""
    if isinstance(old, Contour) and isinstance(new, Contour):
        return _contour_change(name, old, new)
    if isinstance(new, Contour):
        assert isinstance(old, Placement)
        return Action.RESHAPED, f"Gave {name} a contour of its own in place of the sprite {old.sprite}."
    if isinstance(old, Contour):
        return Action.RESHAPED, f"Replaced the contour of {name} with the sprite {new.sprite}."
    shift = shift_words(*shift_between(old, new))
    deeds = (
        (old.sprite != new.sprite, "changed {} from the sprite", f"{old.sprite} to {new.sprite}"),
        (old.at != new.at, "moved {}", shift or "slightly"),
        (old.scale != new.scale, "scaled {}", f"from {number(100 * old.scale)}% to {number(100 * new.scale)}%"),
        (old.turn != new.turn, "turned {}", f"from {number(old.turn)}° to {number(new.turn)}°"),
        (old.flip != new.flip, "flipped {}", ""),
    )
    done = [(verb, rest) for is_done, verb, rest in deeds if is_done]
    words = joined([f"{verb.format('it' if n else name)} {rest}".strip() for n, (verb, rest) in enumerate(done)])
    is_move = len(done) == 1 and old.at != new.at
    return Action.MOVED if is_move else Action.RESHAPED, f"{words[0].upper()}{words[1:]}."


def _contour_change(name: str, old: Contour, new: Contour) -> tuple[Action, str]:
    before, after, shift = old.shape.bounds, new.shape.bounds, shift_between(old, new)
    if shift_words(*shift) and is_same_figure(old.moved(*shift), new, ROUNDING):
        return Action.MOVED, f"Moved {name} {shift_words(*shift)}."
    if not are_near(before[2:], after[2:]) and is_same_figure(old.fitted(after), new, 3 * ROUNDING):
        return Action.RESHAPED, f"Resized {name} from {size_words(*before[2:])} to {size_words(*after[2:])}."
    had, has = (sum(map(len, each.rings)) for each in (old, new))
    return Action.RESHAPED, f"Reshaped {name}" + (f", from {had} to {has} vertices." if had != has else ".")
