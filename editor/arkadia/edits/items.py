"""Adding items and changing what they are."""

import itertools
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from arkadia.edits.challenge import set_effect
from arkadia.geometry.contour import Contour
from arkadia.model.board import Board, Box, Item, Level, Placement, Stage
from arkadia.model.names import numbered, unique
from arkadia.model.roles import AreaEffect, Meaning, Role

B = TypeVar("B", bound=Board)


class ItemIds:
    """Hands out unused item ids for a board. It reads the board once, so it stays quick for many new items."""

    def __init__(self, board: Board) -> None:
        self._taken = {item.id.casefold() for item in board.items}
        self._numbers: dict[str, Iterator[int]] = {}

    def claim(self, name: str) -> bool:
        """Take this id if it is free, whatever the letter case, and return whether it was."""
        is_free = (folded := name.casefold()) not in self._taken
        self._taken.add(folded)
        return is_free

    def numbered(self, stem: str) -> str:
        """Take the first free id of `stem`-1, `stem`-2 and so on."""
        numbers = self._numbers.setdefault(stem[:56], itertools.count(1))
        return next(filter(self.claim, (f"{stem[:56]}-{number}" for number in numbers)))

    def like(self, item_id: str) -> str:
        """Take a free id that differs from this one only in its number."""
        return self.numbered(re.sub(r"-\d+$", "", item_id) or "item")


@dataclass(frozen=True)
class ItemTemplate:
    """The meaning, family and colour that a newly added item gets."""

    meaning: Meaning = Role.ITEM
    family: str = ""
    """An empty name asks for a new family."""
    color: str = ""
    painted: bool = False


def families_in(board: Board) -> list[str]:
    """Every family that the board has members of or names."""
    names = [item.family for item in board.items]
    if isinstance(board, Level):
        names += [family for mission in board.missions for family in mission.families]
        names += [adventure.family for adventure in board.adventures]
    return [name for name in dict.fromkeys(names) if name]


def _new_family(board: Board, meaning: Meaning) -> str:
    return unique(meaning.value, families_in(board)) if meaning.effect else numbered("figure", families_in(board))


def add_item(board: B, figure: Contour | Placement, template: ItemTemplate) -> B:
    """Append an item to the board. A gain, trap or skull also gets its adventure."""
    meaning, role = template.meaning, template.meaning.role
    family = (template.family or _new_family(board, meaning)) if role.has_family else ""
    # The first member of an automatically named family takes the family's name as its id.
    is_namesake = family == _new_family(board, Role.ITEM) and all(item.id != family for item in board.items)
    item = Item(
        id=family if is_namesake else ItemIds(board).like(family or meaning.value),
        figure=figure,
        role=role,
        family=family,
        color=role.fitting_color(template.color),
        points=meaning.facts.usual_points,
        deadly=meaning is AreaEffect.DEADLY,
        painted=template.painted and not role.has_family,
    )
    board = replace(board, items=(*board.items, item))
    return set_effect(board, family, meaning.effect) if meaning.effect and isinstance(board, Level) else board


def change_items(board: B, ids: Collection[str], change: Callable[[Item], Item]) -> B:
    chosen = set(ids)
    return replace(board, items=tuple(change(item) if item.id in chosen else item for item in board.items))


def set_role(board: B, ids: Collection[str], meaning: Meaning) -> B:
    """Give these items another role, and drop the fields that it has no use for."""
    role, deadly = meaning.role, meaning is AreaEffect.DEADLY
    family = _new_family(board, Role.ITEM) if role.has_family else ""

    def with_role(item: Item) -> Item:
        if item.patch or (item.role, item.deadly, item.scenery) == (role, deadly, False):
            return item
        painted = item.painted and not role.has_family
        color, points = role.fitting_color(item.color), meaning.facts.usual_points
        changed = Item(item.id, item.figure, role, family, color, points, deadly, painted, Box(), layer=item.layer)
        return replace(changed, properties=item.properties)

    return change_items(board, ids, with_role)


def as_scenery(board: Board, item_id: str, placement: Placement) -> Item:
    return Item(item_id, placement, Role.AREA if isinstance(board, Stage) else Role.ITEM, scenery=True)


def make_scenery(board: B, ids: Collection[str]) -> B:
    """Take these placed sprites out of play. An adventure goes with its family's last member."""

    def changed(item: Item) -> Item:
        figure = item.figure
        if item.scenery or not isinstance(figure, Placement):
            return item
        return replace(as_scenery(board, item.id, figure), properties=item.properties)

    return without_emptied_adventures(change_items(board, ids, changed), board)


def without_emptied_adventures(board: B, before: Board) -> B:
    if not isinstance(board, Level):
        return board
    emptied = {item.family for item in before.items} - {item.family for item in board.items} - {""}
    return replace(board, adventures=tuple(each for each in board.adventures if each.family not in emptied))


def set_family(level: Level, ids: Collection[str], family: str) -> Level:
    """Move items to a family. A new family inherits the old one's effect, and its missions if all members move."""
    chosen = set(ids).intersection(item.id for item in level.items_in_play)
    before = {item.family for item in level.items if item.id in chosen}
    changed = change_items(level, chosen, lambda item: replace(item, family=family))
    old = before.pop() if len(before) == 1 else ""
    if not old or not family or family in families_in(level):
        return changed
    if changed.members(old):
        adventure = level.adventure_of(old)
        return set_effect(changed, family, adventure.effect, adventure.points) if adventure else changed
    return renamed_family(changed, old, family)


def named_after_families(level: Level, ids: Collection[str]) -> Level:
    """Name these items after their families, unless an accepted warning or an imported layer refers to them."""
    in_use = {each.about for each in level.accepted}
    items = list(level.items)
    for number, item in enumerate(items):
        if item.id in ids and item.id not in in_use and not item.layer and item.name != item.id:
            items[number] = replace(item, id=ItemIds(replace(level, items=tuple(items))).like(item.family))
    return replace(level, items=tuple(items))


def renamed_family(level: Level, old: str, new: str) -> Level:
    def renamed(name: str) -> str:
        return new if name == old else name

    return replace(
        change_items(level, {item.id for item in level.members(old)}, lambda item: replace(item, family=new)),
        missions=tuple(replace(each, family=renamed(each.family), to=renamed(each.to)) for each in level.missions),
        adventures=tuple(replace(each, family=renamed(each.family)) for each in level.adventures),
    )


def restack(board: B, ids: Collection[str], *, to_front: bool) -> B:
    chosen = set(ids)
    return replace(board, items=tuple(sorted(board.items, key=lambda item: (item.id in chosen) == to_front)))
