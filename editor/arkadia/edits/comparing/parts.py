"""Changes to the items, missions and adventures of one board."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.figures import are_near, figure_change, is_same_figure, shift_between
from arkadia.edits.comparing.properties import value_edits
from arkadia.edits.comparing.sequences import displaced, former_place, in_former_order
from arkadia.edits.comparing.wording import rect_sentence, value_sentence
from arkadia.model.board import Adventure, Board, Box, Item, Mission, Part, Placement, Ref
from arkadia.model.names import listed, unique
from arkadia.model.problem import counted
from arkadia.model.properties import Properties

Thing = Item | Mission | Adventure
PARTS = {"items": Part.ITEM, "missions": Part.MISSION, "adventures": Part.ADVENTURE}
"""The fields of a board that list things with ids."""

# When one of the first fields changes, the second change with it, and make sense only together.
_TOGETHER = {
    Item: (("role", "scenery", "deadly"), ("family", "color", "points")),
    Mission: (("type", "family", "to"), ()),
    Adventure: (("effect",), ("points",)),
}
_NOUNS = {"color": "colour", "times": "count", "layer": "imported layer", "crop": "pictured part"}


class BoardChange(NamedTuple):
    change: Change
    undo: Callable[[Board], Board]


def described(thing: Thing) -> str:
    """What a thing is, in a few words."""
    if isinstance(thing, Mission):
        return f"{thing.type} {' to '.join(family or 'nothing' for family in thing.families)}"
    if isinstance(thing, Adventure):
        worth = f" of {counted(thing.points, 'point')}" if thing.effect.has_points else ""
        return f"{thing.effect}{worth} on {thing.family or 'nothing'}"
    if thing.scenery:
        return "ground behind a lifted figure" if thing.patch else "scenery"
    kind = " ".join(filter(None, (thing.color, "deadly" * thing.deadly, thing.role.value)))
    worth = f" worth {counted(thing.points, 'point')}" if thing.has_badge else ""
    return kind + (f" of the family {thing.family}" if thing.family else "") + worth


def _name(thing: Thing) -> str:
    if isinstance(thing, Item):
        return thing.name
    if isinstance(thing, Mission):
        return f"the mission “{described(thing)}”"
    return f"the {thing.effect} on {thing.family or 'nothing'}"


def _introduced(thing: Thing) -> str:
    if isinstance(thing, Item):
        sprite = f", with the sprite {thing.figure.sprite}" if isinstance(thing.figure, Placement) else ""
        return f"{thing.id} ({described(thing)}{sprite})"
    if isinstance(thing, Mission):
        return f"{_name(thing)} ({thing.times}×, {counted(thing.points, 'point')})"
    return f"the {described(thing)}"


def box_sentences(what: str, old: Box, new: Box) -> Iterator[tuple[str, str]]:
    """Each field of a box that differs, with a sentence."""
    if old.rect != new.rect:
        yield "rect", rect_sentence(what, old.rect, new.rect)
    if old.painted != new.painted:
        yield "painted", _painted_sentence(what, new.painted)


def _painted_sentence(what: str, is_painted: bool) -> str:
    return f"Marked {what} as {'painted in the artwork' if is_painted else 'drawn over the artwork'}."


class PartChanges:
    """The changes to one of a board's lists. Coordinates within `slack` of each other count as equal."""

    def __init__(self, field: str, old: Sequence[Thing], new: Sequence[Thing], slack: float) -> None:
        self._field, self._part, self._slack = field, PARTS[field], slack
        self._new = {thing.id: thing for thing in new}
        self._former_ids = self._renamed(old, new)
        new_ids = {former: name for name, former in self._former_ids.items()}
        self._old = {new_ids.get(thing.id, thing.id): thing for thing in old}

    def _renamed(self, old: Sequence[Thing], new: Sequence[Thing]) -> dict[str, str]:
        """The former id of each thing that differs from one that has gone in nothing but its id."""
        had = {thing.id for thing in old}
        gone = {replace(thing, id=""): thing.id for thing in old if thing.id not in self._new}
        twins = ((thing.id, gone.pop(replace(thing, id=""), None)) for thing in new if thing.id not in had)
        return {name: former for name, former in twins if former is not None}

    def __iter__(self) -> Iterator[BoardChange]:
        for name, thing in self._new.items():
            if name not in self._old:
                yield self._added(thing)
            elif name in self._former_ids:
                yield self._renaming(thing, self._former_ids[name])
            elif thing != self._old[name]:
                yield from self._edits(self._old[name], thing)
        yield from (self._removed(thing) for name, thing in self._old.items() if name not in self._new)
        if moved := displaced(list(self._old), list(self._new)):
            yield self._reordered(moved)

    def _change(self, thing: Thing, action: Action, sentence: str, part: Part | None = None) -> Change:
        subject = Subject.SCENERY if isinstance(thing, Item) and thing.scenery else Subject(self._part.value)
        return Change(subject, action, sentence, id=thing.id, refs=(Ref(part or self._part, thing.id),))

    def _with_list(self, edit: Callable[[list[Any]], Sequence[Thing]]) -> Callable[[Board], Board]:
        def undo(board: Board) -> Board:
            values: dict[str, Any] = {self._field: tuple(edit(list(getattr(board, self._field))))}
            return replace(board, **values)

        return undo

    def _with_values(self, name: str, **values: Any) -> Callable[[Board], Board]:
        return self._with_list(lambda things: [replace(each, **values) if each.id == name else each for each in things])

    def _added(self, thing: Thing) -> BoardChange:
        undo = self._with_list(lambda things: [each for each in things if each.id != thing.id])
        return BoardChange(self._change(thing, Action.ADDED, f"Added {_introduced(thing)}."), undo)

    def _removed(self, thing: Thing) -> BoardChange:
        def put_back(things: list[Thing]) -> list[Thing]:
            ids = [each.id for each in things]
            place = former_place(thing.id, list(self._old), ids)
            return [
                *things[:place],
                replace(thing, id=unique(thing.id, ids) if thing.id in ids else thing.id),
                *things[place:],
            ]

        change = self._change(thing, Action.REMOVED, f"Removed {_introduced(thing)}.")
        return BoardChange(change, self._with_list(put_back))

    def _renaming(self, thing: Thing, former: str) -> BoardChange:
        change = self._change(thing, Action.RENAMED, f"Renamed the {self._part} {former} to {thing.id}.")
        return BoardChange(replace(change, former_id=former), self._with_values(thing.id, id=former))

    def _reordered(self, moved: list[str]) -> BoardChange:
        def put_back(things: list[Thing]) -> list[Thing]:
            by_id = {each.id: each for each in things}
            return [by_id[name] for name in in_former_order(list(self._old), list(by_id))]

        names = listed([_name(self._new[name]) for name in moved])
        where = "what lies in front of and behind" if self._part is Part.ITEM else "the place on the strip of"
        refs, sole = tuple(Ref(self._part, name) for name in moved), moved[0] if len(moved) == 1 else None
        change = Change(Subject.ORDER, Action.MOVED, f"Changed {where} {names}.", id=sole, refs=refs)
        return BoardChange(change, self._with_list(put_back))

    def _edits(self, old: Thing, new: Thing) -> Iterator[BoardChange]:
        was = {each.name: getattr(old, each.name) for each in fields(old)}
        was = {field: value for field, value in was.items() if value != getattr(new, field)}
        leading, following = _TOGETHER[type(new)]
        if was.keys() & leading:
            values = {field: was.pop(field) for field in (*leading, *following) if field in was}
            name = new.id if isinstance(new, Item) else f"the {self._part}"
            sentence = f"Changed {name} from “{described(old)}” to “{described(new)}”."
            yield BoardChange(self._change(new, Action.CHANGED, sentence), self._with_values(new.id, **values))
        if isinstance(old, Item) and isinstance(new, Item) and was.pop("figure", None):
            yield from self._figure_edit(old, new, was)
        for field, value in was.items():
            if isinstance(value, Box):
                yield from self._box_edits(new, field, value)
            elif isinstance(value, Properties):
                for sentence, restored in value_edits(_name(new), value, getattr(new, field)):
                    change = self._change(new, Action.CHANGED, sentence)
                    yield BoardChange(change, self._with_values(new.id, properties=restored))
            else:
                change = self._change(new, Action.CHANGED, _field_sentence(new, field, value))
                yield BoardChange(change, self._with_values(new.id, **{field: value}))

    def _figure_edit(self, old: Item, new: Item, was: dict[str, Any]) -> Iterator[BoardChange]:
        """A badge or a pictured part that went along is a part of this change, and is taken out of `was`."""
        if is_same_figure(old.figure, new.figure, self._slack):
            return
        values: dict[str, Any] = {"figure": old.figure}
        along = old.badge.rect and old.badge.rect.moved(*shift_between(old.figure, new.figure))
        if "badge" in was and old.badge.painted == new.badge.painted and are_near(along, new.badge.rect):
            values["badge"] = was.pop("badge")
        action, sentence = figure_change(new.name, old.figure, new.figure)
        if "crop" in was and action is Action.RESHAPED:
            values["crop"] = was.pop("crop")
            sentence += " Its pictured part changed too."
        yield BoardChange(self._change(new, action, sentence), self._with_values(new.id, **values))

    def _box_edits(self, new: Thing, field: str, old: Box) -> Iterator[BoardChange]:
        box, part = getattr(new, field), Part.BADGE if isinstance(new, Item) else None
        what = f"the {'coin' if part else 'box'} of {_name(new)}"
        for name, sentence in box_sentences(what, old, box):
            change = self._change(new, Action.MOVED if name == "rect" else Action.CHANGED, sentence, part)
            restored = replace(box, **{name: getattr(old, name)})
            yield BoardChange(change, self._with_values(new.id, **{field: restored}))


def _field_sentence(new: Thing, field: str, old: object) -> str:
    value, name = getattr(new, field), new.id if field == "family" and isinstance(new, Item) else _name(new)
    if field == "painted":
        return _painted_sentence(name, value)
    if field == "patch":
        return f"Changed which artwork {name} is the ground for."
    return value_sentence(f"the {_NOUNS.get(field, field)} of {name}", old, value)
