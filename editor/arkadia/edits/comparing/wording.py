"""How values, moves and rectangles are put into words."""

from enum import Enum

from arkadia.geometry.rect import Rect


def number(value: float) -> str:
    return f"{round(value, 4) + 0.0:.4f}".rstrip("0").rstrip(".")


def shown(value: object) -> str:
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, Rect):
        return f"{number(value.width)} × {number(value.height)} at {shown(value[:2])}"
    if isinstance(value, tuple):
        return f"({', '.join(map(shown, value))})"
    return f"“{value}”"


def value_sentence(what: str, old: object, new: object) -> str:
    """A sentence about a value. `what` names it, as in "the title"."""
    if old in ("", None):
        return f"Set {what} to {shown(new)}."
    if new in ("", None):
        return f"Cleared {what}, which was {shown(old)}."
    return f"Changed {what} from {shown(old)} to {shown(new)}."


def shift_words(dx: float, dy: float) -> str:
    """Words such as "12 right and 3 up". They are empty for no shift."""
    ways = ((round(dx, 2), "left", "right"), (round(dy, 2), "up", "down"))
    return " and ".join(f"{number(abs(by))} {back if by < 0 else on}" for by, back, on in ways if by)


def size_words(width: float, height: float) -> str:
    return f"{number(round(width, 2))} × {number(round(height, 2))}"


def rect_sentence(what: str, old: Rect | None, new: Rect | None) -> str:
    """A sentence about a rectangle that is None in its usual place."""
    if new is None:
        return f"Put {what} back in its usual place."
    if old is None:
        return f"Moved {what} from its usual place to {shown(new)}."
    if old[2:] == new[2:]:
        return f"Moved {what} {shift_words(new.x - old.x, new.y - old.y) or 'slightly'}."
    return f"Resized {what} from {shown(old)} to {shown(new)}."


def joined(phrases: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
