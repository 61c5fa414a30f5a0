"""Merging three versions of one value of the model, down to its fields."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any

from arkadia.edits.carrying import carried, move_between
from arkadia.edits.merging.clashes import Clash, described, shift_between
from arkadia.edits.merging.order import merged_order
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import Contour
from arkadia.model.board import (
    Acceptance,
    Adventure,
    Board,
    Box,
    Fixture,
    ImportedLayer,
    Item,
    Layout,
    Mission,
    Part,
    Placement,
    Ref,
)
from arkadia.model.catalog import Catalog, Translation
from arkadia.model.project import Campaign, Family, Sprite, World
from arkadia.model.properties import Properties, Property
from arkadia.model.theme import Style, Theme

Place = tuple[str, ...]
UNKNOWN: Any = object()
"""Stands for an old version that nobody has. Every difference between the two sides is then a clash."""

_MERGED_BY_FIELD = (
    Board,
    Layout,
    Box,
    Item,
    Placement,
    Mission,
    Adventure,
    Campaign,
    World,
    Family,
    Sprite,
    Catalog,
    Theme,
    Style,
    Property,
)
_ENTRIES: dict[type, str] = {
    Item: "item",
    Mission: "mission",
    Adventure: "adventure",
    World: "world",
    Family: "family",
    Property: "property",
    Acceptance: "accepted warning",
    ImportedLayer: "imported layer",
}
# The first field gives the others their meaning. If the sides differ in it, they are merged as one value.
_DEPENDENT_FIELDS: dict[type, tuple[str, ...]] = {
    Item: ("role", "family", "color", "points", "deadly"),
    Mission: ("type", "family", "to"),
    Adventure: ("effect", "points"),
    Property: ("type", "default", "min", "max", "whole", "choices"),
}
_PARTS: dict[type, Part] = {Item: Part.ITEM, Mission: Part.MISSION, Adventure: Part.ADVENTURE}
_SETS = ("choices", "applies_to")
"""Each side may add to these lists of a property, or take from them."""
_MOVED = "mirrored, turned or shifted"
_NAMELESS_FIELDS = ("figure", "layout", "entries", "rect")
"""Files and forms have no name for these fields, only for what is in them."""


def _is_present(value: object) -> bool:
    return value is not None and value is not UNKNOWN


class ValueMerger:
    """Lists the clashes that it meets, and settles each as `ours_wins` says. A missing value is None."""

    def __init__(self, ours_wins: Callable[[Clash], bool]) -> None:
        self._ours_wins = ours_wins
        self.clashes: list[Clash] = []
        self._board = ""
        self._ref: Ref | None = None

    @contextmanager
    def about(self, board: str = "", ref: Ref | None = None) -> Iterator[None]:
        """The clashes that are met in the block are about this board, or this thing on the board."""
        outer = self._board, self._ref
        self._board, self._ref = board or self._board, ref or self._ref
        try:
            yield
        finally:
            self._board, self._ref = outer

    def settle(self, place: Place, ours: str, theirs: str, *, at_length: tuple[str, str] | None = None) -> bool:
        """Note a clash, and return whether ours wins it."""
        self.clashes.append(Clash(place, ours, theirs, board=self._board, ref=self._ref, at_length=at_length))
        return self._ours_wins(self.clashes[-1])

    def _settle_values(self, place: Place, old: object, mine: object, other: object) -> bool:
        at_length = _change(old, mine, in_full=True), _change(old, other, in_full=True)
        return self.settle(place, _change(old, mine), _change(old, other), at_length=at_length)

    def value(self, place: Place, old: Any, mine: Any, other: Any) -> Any:
        if other in (old, mine):
            return mine
        if mine == old:
            return other
        thing = other if mine is None else mine
        with self.about(ref=Ref(_PARTS[type(thing)], thing.id) if type(thing) in _PARTS else None):
            return self._changed_by_both(place, old, mine, other)

    def _changed_by_both(self, place: Place, old: Any, mine: Any, other: Any) -> Any:
        if type(mine) is type(other):
            if isinstance(mine, Translation):
                return self._translation(place, old or Translation((), ()), mine, other)
            if isinstance(mine, Board) and mine.moved != other.moved:
                return self._moved_board(place, old, mine, other)
            if isinstance(mine, _MERGED_BY_FIELD):
                return self._fields(place, old if type(old) is type(mine) else _first_version(old, mine), mine, other)
            if isinstance(mine, Properties):
                return Properties(self.mapping(lambda name: (*place[:-1], f"property {name}"), old, mine, other))
            if place[-1] in _SETS and isinstance(mine, tuple) and old is not UNKNOWN:
                kept = {*mine, *other} - ({*old} - ({*mine} & {*other}))
                return tuple(self.order(place, old, mine, other, kept))
            if isinstance(mine, dict):
                return self.mapping(lambda key: (*place, key), old, mine, other)
            if isinstance(mine, tuple) and all(type(each) in _ENTRIES for each in (*mine, *other)):
                return self._entries(place, old, mine, other)
        if isinstance(mine, Contour) or isinstance(other, Contour):
            place = place if place[-1] == "contour" or None in (mine, other) else (*place, "contour")
        return mine if self._settle_values(place, old, mine, other) else other

    def mapping(self, place_of: Callable[[Any], Place], old: Any, mine: Any, other: Any) -> dict[Any, Any]:
        merged = {}
        for key in {**mine, **other}:
            was = old if old is UNKNOWN else old.get(key)
            if (value := self.value(place_of(key), was, mine.get(key), other.get(key))) is not None:
                merged[key] = value
        return merged

    def order(self, place: Place, old: Any, mine: Sequence[Any], other: Sequence[Any], kept: Any) -> list[Any]:
        before = None if old is UNKNOWN else list(old)
        return merged_order(before, mine, other, kept, lambda: self.settle(place, "reordered", "reordered"))

    def _translation(self, place: Place, old: Any, mine: Translation, other: Translation) -> Translation:
        """Merge one translation. A translator's work wins over a blank entry, a new note or a stale mark."""
        was, ours, theirs = (
            each if each is UNKNOWN else not each.is_empty and (each.texts, each.needs_work, each.source, each.facts)
            for each in (old, mine, other)
        )
        is_ours = theirs in (was, ours) or (ours != was and self._settle_values(place, old, mine, other))
        comment = self.value((*place, "comment"), getattr(old, "comment", UNKNOWN), mine.comment, other.comment)
        return self._with_marks(place, replace(mine if is_ours else other, comment=comment), old, mine, other)

    def _with_marks(
        self, place: Place, kept: Translation, old: Any, mine: Translation, other: Translation
    ) -> Translation:
        """A review or an accepted warning holds for one wording, so a side with another wording has no say in it."""

        def has_wording(entry: Translation) -> bool:
            return (entry.source, entry.texts, entry.facts) == (kept.source, kept.texts, kept.facts)

        if not (has_wording(mine) and has_wording(other)):
            return kept
        was = old if old is UNKNOWN or has_wording(old) else Translation((), ())
        reviewed = self.value((*place, "reviewed"), getattr(was, "reviewed", UNKNOWN), mine.reviewed, other.reviewed)
        withdrawn = getattr(was, "accepted", frozenset[str]()) - (mine.accepted & other.accepted)
        accepted, reasons = (mine.accepted | other.accepted) - withdrawn, dict(other.reasons) | dict(mine.reasons)
        return replace(kept, reviewed=reviewed, accepted=accepted, reasons=frozenset(reasons.items()))

    def _moved_board(self, place: Place, old: Any, mine: Board, other: Board) -> Any:
        """If one side has mirrored, turned or shifted the board, the other side's changes go along."""
        if type(old) is not type(mine) or old.moved not in (mine.moved, other.moved):
            words = ("changed" if each.moved == getattr(old, "moved", Affine()) else _MOVED for each in (mine, other))
            return mine if self.settle(place, *words) else other
        ahead = other if mine.moved == old.moved else mine
        move = move_between(old, ahead)

        def caught_up(board: Board) -> Board:
            return board if board is ahead else replace(carried(board, move), moved=ahead.moved)

        return self._fields(place, *map(caught_up, (old, mine, other)))

    def _fields(self, place: Place, old: Any, mine: Any, other: Any) -> Any:
        def versions(name: str) -> list[Any]:
            return [getattr(each, name, UNKNOWN) for each in (old, mine, other)]

        merged: dict[str, Any] = {}
        together = _DEPENDENT_FIELDS.get(type(mine), ())
        if isinstance(mine, Item) and mine.scenery != other.scenery:
            # Scenery can have nothing that is for play, nor a contour, so it can't take those from the other side.
            together = ("scenery", *together, "figure", "painted", "badge", "crop", "patch")
        if together and getattr(mine, together[0]) != getattr(other, together[0]):
            values = zip(*map(versions, together), strict=True)
            merged = dict(zip(together, self.value((*place, together[0]), *values), strict=True))
        if isinstance(mine, Board) and mine.art != other.art:
            # The record is about one picture, so it comes from the side whose picture stays.
            merged["art"] = self.value((*place, "art"), *versions("art"))
            merged["not_drawn"] = (mine if merged["art"] == mine.art else other).not_drawn
        for name in (each.name for each in fields(mine) if each.compare and each.name not in merged):
            with self.about(ref=_ref_of_field(mine, name)):
                merged[name] = self.value(place if name in _NAMELESS_FIELDS else (*place, name), *versions(name))
        return replace(mine, **merged)

    def _entries(self, place: Place, *versions: Any) -> tuple[Any, ...]:
        old, mine, other = (each if each is UNKNOWN else {_key(entry): entry for entry in each} for each in versions)
        word = _ENTRIES[type((versions[1] or versions[2])[0])]
        merged = self.mapping(lambda key: (*place[:-1], f"{word} {key}"), old, mine, other)
        return tuple(merged[key] for key in self.order(place, old, list(mine), list(other), merged))


def _ref_of_field(owner: object, name: str) -> Ref | None:
    """The thing on the board that a field stands for, where that is not the field's owner."""
    if isinstance(owner, Layout):
        return Ref(Part.FIXTURE, name)
    if isinstance(owner, Item) and name == "badge":
        return Ref(Part.BADGE, owner.id)
    if isinstance(owner, Board) and name in (Fixture.TITLE, Fixture.BRIEF):
        return Ref(Part.FIXTURE, name)
    return Ref(Part.START) if isinstance(owner, Board) and name == "start" else None


def _key(entry: Any) -> Hashable:
    return f"{entry.warning} {entry.about}".strip() if isinstance(entry, Acceptance) else str(entry.id)


def _first_version(old: object, added: object) -> Any:
    """The old version of what both sides have added. A language or a family starts out blank."""
    if old is None and isinstance(added, Catalog):
        return Catalog(added.locale, added.plural_forms)
    return Family(added.id) if old is None and isinstance(added, Family) else UNKNOWN


def _change(old: object, new: object, *, in_full: bool = False) -> str:
    """What one side has made of a value."""
    if isinstance(new, Translation):
        mark = " (needs work)" if new.needs_work else " (reviewed)" if new.reviewed else ""
        return described(new.texts, in_full=in_full) + mark
    if in_full and isinstance(old, Contour) and isinstance(new, Contour) and (shift := shift_between(old, new)):
        return shift
    if new is None:
        return "deleted" if _is_present(old) else "none"
    return "added" if isinstance(new, _MERGED_BY_FIELD) and not _is_present(old) else described(new, in_full=in_full)
