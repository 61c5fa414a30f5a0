"""Copied things as the clipboard's text: a level's YAML, and a last comment with the sprites that it shows.

The sprites travel in the text itself, so that pasting needs neither the first project nor the window that copied.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.other_project.art import IncomingArt, Report
from arkadia.pipeline.importers.other_project.reading import picture_content
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import board_yaml, read_board, read_sprite, sprite_fields

_MARK = "\n# arkadia-sprites: "


@dataclass(frozen=True)
class Excerpt:
    board: Board
    origin: str = ""
    """Tells the project that it was copied from."""
    sprites: Mapping[str, Sprite] = field(default_factory=dict)
    pictures: Mapping[str, bytes] = field(default_factory=dict)

    def sprites_lacking_in(self, project: Project) -> dict[str, Sprite]:
        """Within one project a sprite is the same one, even if it has been edited since it was copied."""
        own = project.sprites.keys() if self.origin == _origin(project) else ()
        return {name: sprite for name, sprite in self.sprites.items() if name not in own}


def _origin(project: Project) -> str:
    return hashlib.sha256(bytes(project.root)).hexdigest()[:16]


def excerpt_text(
    project: Project, board: Board, unwritten: Mapping[str, bytes] | None = None
) -> tuple[str, list[InputError]]:
    """The text, and why each sprite that is not in it could not be read. `unwritten` pictures are not on disk."""
    sprites, pictures, errors = {}, {}, []
    for sprite in (project.sprites[name] for name in sorted(board.placed_sprites & project.sprites.keys())):
        try:
            content = (unwritten or {}).get(sprite.art) or picture_content(project.assets, sprite.art)
            pictures[sprite.art] = base64.b64encode(content).decode()
            sprites[sprite.id] = yaml_writer.dump(sprite_fields(sprite))
        except InputError as error:
            errors.append(error)
    packed = json.dumps({"origin": _origin(project), "sprites": sprites, "pictures": pictures})
    return board_yaml(board) + (f"{_MARK}{packed}\n" if sprites else ""), errors


def read_excerpt(text: str) -> Excerpt | None:
    """None if the text is nothing from a board. Raises InputError if its sprites are damaged."""
    yaml, _, packed = text.partition(_MARK)
    try:
        board = read_board(yaml)
    except InputError:
        return None
    if not packed:
        return Excerpt(board)
    try:
        data = json.loads(packed)
        sprites = {
            name: read_sprite(name, data["sprites"][name]) for name in board.placed_sprites & data["sprites"].keys()
        }
        pictures = {each.art: base64.b64decode(data["pictures"][each.art], validate=True) for each in sprites.values()}
        return Excerpt(board, data["origin"], sprites, pictures)
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("The sprites on the clipboard are damaged or cut short. Copy them again.") from error


def bring_sprites(project: Project, excerpt: Excerpt, new: NewAssets) -> tuple[Project, Board, Report]:
    """The project with the excerpt's sprites, and the excerpt's board with their ids there."""
    art = IncomingArt(project, excerpt.pictures, new, report := Report())
    board = art.with_sprites(excerpt.board, excerpt.sprites_lacking_in(project), {})
    if missing := sorted(board.placed_sprites - art.sprites.keys()):
        report.notes.append(f"These sprites are neither in this project nor on the clipboard: {listed(missing)}.")
    return replace(project, sprites=art.sprites), board, report
