"""The things in a project that have properties, and which values each takes from the others."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, assert_never

from arkadia.model.board import Board, Item, Placement
from arkadia.model.project import Project
from arkadia.model.properties import NO_PROPERTIES, Owner, Properties, Property, PropertyType, Value


class Holder(NamedTuple):
    """Names one thing that has properties."""

    owner: Owner
    id: str
    board: str = ""
    """The board of an item."""

    def __str__(self) -> str:
        return f"{self.owner.singular} {self.id}"


class Resolved(NamedTuple):
    value: Value | None
    """It is None if the thing has no value."""
    source: Holder | None
    """The thing that sets the value. It is None for the declared default."""


def values_of(project: Project, holder: Holder) -> Properties:
    """The thing's own values. A family that the campaign does not list, or a missing sprite, has none."""
    match holder.owner:
        case Owner.ITEMS:
            return project.boards[holder.board].item(holder.id).properties
        case Owner.SPRITES:
            return project.sprites[holder.id].properties if holder.id in project.sprites else NO_PROPERTIES
        case Owner.FAMILIES:
            return project.campaign.family(holder.id).properties
        case Owner.LEVELS:
            return project.boards[holder.id].properties
        case Owner.WORLDS:
            return project.campaign.world(holder.id).properties
        case _:
            assert_never(holder.owner)


def values_on(board: Board) -> Iterator[tuple[Holder, Properties]]:
    """The board and those of its items that have values of their own."""
    if board.properties:
        yield Holder(Owner.LEVELS, board.id), board.properties
    yield from ((Holder(Owner.ITEMS, each.id, board.id), each.properties) for each in board.items if each.properties)


def shared_values(project: Project) -> Iterator[tuple[Holder, Properties]]:
    """The worlds, families and sprites that have values of their own."""
    campaign = project.campaign
    yield from ((Holder(Owner.WORLDS, each.id), each.properties) for each in campaign.worlds if each.properties)
    yield from ((Holder(Owner.FAMILIES, each.id), each.properties) for each in campaign.families if each.properties)
    sprites = project.sprites.values()
    yield from ((Holder(Owner.SPRITES, each.id), each.properties) for each in sprites if each.properties)


def all_values(project: Project) -> Iterator[tuple[Holder, Properties]]:
    yield from shared_values(project)
    for board in project.boards_in_order:
        yield from values_on(board)


def givers_of(item: Item) -> list[Holder]:
    """The things from which an item takes the values that it does not set. The first has the last word."""
    sprite = [Holder(Owner.SPRITES, item.figure.sprite)] if isinstance(item.figure, Placement) else []
    return [*sprite, Holder(Owner.FAMILIES, item.family)] if item.family else sprite


def chain_of(project: Project, holder: Holder) -> list[Holder]:
    """The thing, and then those from which it takes values."""
    if holder.owner is Owner.ITEMS:
        return [holder, *givers_of(project.boards[holder.board].item(holder.id))]
    world = project.campaign.world_of(holder.id) if holder.owner is Owner.LEVELS else None
    return [holder, Holder(Owner.WORLDS, world.id)] if world else [holder]


def holders_for(project: Project, board: Board) -> list[Holder]:
    """Everything whose values reach the board or something on it."""
    items = (each for item in board.items for each in (Holder(Owner.ITEMS, item.id, board.id), *givers_of(item)))
    return list(dict.fromkeys([*chain_of(project, Holder(Owner.LEVELS, board.id)), *items]))


def files_named(project: Project) -> Iterator[tuple[str, Holder | None]]:
    """The path under assets/ in each value of a file property, with the thing that sets it; None for a default."""
    declared = {each.id: each for each in project.campaign.properties if each.type is PropertyType.FILE}
    yield from ((path, None) for each in declared.values() if (path := each.file_in(each.default)))
    for holder, values in all_values(project) if declared else ():
        yield from ((path, holder) for name in declared if (path := declared[name].file_in(values.get(name, ""))))


def resolved(
    project: Project,
    holder: Holder,
    *,
    own: Mapping[str, str] | None = None,
    has_file: Callable[[str], bool] = lambda path: True,
) -> dict[str, Resolved]:
    """Each property that reaches the thing, in the declared order. A value that is not valid is passed over.

    `own` stands in for the thing's own values: with an empty one, the result is what it would inherit.
    """
    chain = [(each, values_of(project, each)) for each in chain_of(project, holder)[1:]]
    links = [(holder, values_of(project, holder) if own is None else own), *chain]
    found = {}
    for declared in project.campaign.properties:
        if givers := [(each, values) for each, values in links if each.owner in declared.applies_to]:
            texts = [(each, values[declared.id]) for each, values in givers if declared.id in values]
            found[declared.id] = _first_valid(declared, texts, has_file)
    return found


def _first_valid(declared: Property, texts: list[tuple[Holder, str]], has_file: Callable[[str], bool]) -> Resolved:
    default = [(None, declared.default)] if declared.default else []
    for source, text in [*texts, *default]:
        try:
            value = declared.read(text)
        except ValueError:
            continue
        if not (path := declared.file_in(text)) or has_file(path):
            return Resolved(value, source)
    return Resolved(None, None)
