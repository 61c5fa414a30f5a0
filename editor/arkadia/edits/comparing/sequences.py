"""What has moved in a list, and putting it back."""

from bisect import bisect_left
from collections.abc import Sequence


def displaced(old: Sequence[str], new: Sequence[str]) -> list[str]:
    """The fewest entries that must have been moved, among those that both lists have."""
    places = {name: place for place, name in enumerate(old)}
    common = [name for name in new if name in places]
    ends: list[str] = []
    follows: dict[str, str | None] = {}
    for name in common:
        length = bisect_left(ends, places[name], key=places.__getitem__)
        follows[name] = ends[length - 1] if length else None
        ends[length : length + 1] = [name]
    stayed, last = set(), ends[-1] if ends else None
    while last is not None:
        stayed.add(last)
        last = follows[last]
    return [name for name in common if name not in stayed]


def former_place(name: str, old: Sequence[str], new: Sequence[str]) -> int:
    """Where to insert an entry of the old list in the new: after the last one before it that has not moved."""
    stayed = set(new).difference(displaced(old, new))
    before = next((each for each in reversed(old[: old.index(name)]) if each in stayed), None)
    return 0 if before is None else new.index(before) + 1


def in_former_order(old: Sequence[str], new: Sequence[str]) -> list[str]:
    """The new list with the old one's order. Entries that are new keep their places."""
    had, has = set(old), set(new)
    common = (name for name in old if name in has)
    return [next(common) if name in had else name for name in new]
