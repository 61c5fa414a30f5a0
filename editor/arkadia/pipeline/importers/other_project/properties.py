"""Taking the custom properties of a level, or of a part of one, out of its project."""

from collections.abc import Mapping
from dataclasses import replace

from arkadia.art.assets import MAX_ATTACHMENT_BYTES, attachment_content
from arkadia.edits.items import families_in
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.imported import CarriedProperties
from arkadia.model.project import Project, Sprite
from arkadia.model.properties import NO_PROPERTIES, Owner, Properties
from arkadia.model.property_holders import Holder, givers_of, values_on
from arkadia.pipeline.importers.properties import IncomingProperties


def travelling_values(project: Project, board: Board) -> list[tuple[Holder, Properties]]:
    """The values of the board and its items, sprites and families. The board need not be one of the project's."""
    sprites = [project.sprites[name] for name in sorted(board.placed_sprites & project.sprites.keys())]
    return [
        *values_on(board),
        *((Holder(Owner.SPRITES, each.id), each.properties) for each in sprites),
        *((Holder(Owner.FAMILIES, name), project.campaign.family(name).properties) for name in families_in(board)),
    ]


def carried_with(
    project: Project, board: Board, *, is_whole: bool, room: int = MAX_ATTACHMENT_BYTES
) -> tuple[CarriedProperties, list[InputError]]:
    """The declarations that give the board any value, with their files; and why some files can't be had."""
    texts = [(name, text) for _, values in travelling_values(project, board) for name, text in values.items()]
    owners = {Owner.ITEMS, *(each.owner for item in board.items for each in givers_of(item))}
    owners |= {Owner.LEVELS} if is_whole else set()
    names = {name for name, _ in texts}
    declared = {
        each.id: each
        for each in project.campaign.properties
        if each.id in names or (each.default and owners.intersection(each.applies_to))
    }
    texts += [(each.id, each.default) for each in declared.values()]
    files, errors = {}, []
    for path in sorted({declared[name].file_in(text) for name, text in texts if name in declared} - {""}):
        try:
            if len(content := attachment_content(project.assets, path)) > room:
                raise InputError("is too large to go along", f"assets/{path}")
            files[path], room = content, room - len(content)
        except InputError as error:
            errors.append(error)
    return CarriedProperties(tuple(declared.values()), files), errors


def board_as_here(board: Board, incoming: IncomingProperties) -> Board:
    items = tuple(replace(each, properties=incoming.values(each.properties)) for each in board.items)
    return replace(board, items=items, properties=incoming.values(board.properties))


def sprites_as_here(sprites: Mapping[str, Sprite], incoming: IncomingProperties) -> dict[str, Sprite]:
    return {name: replace(each, properties=incoming.values(each.properties)) for name, each in sprites.items()}


def families_as_here(project: Project, board: Board, incoming: IncomingProperties) -> Project:
    """The other project, with the values of the board's families as they are to be here."""
    used = families_in(board)
    families = tuple(
        replace(each, properties=incoming.values(each.properties) if each.id in used else NO_PROPERTIES)
        for each in project.campaign.families
    )
    return replace(project, campaign=replace(project.campaign, families=families))
