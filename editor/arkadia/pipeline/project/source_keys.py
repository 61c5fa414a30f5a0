"""Keys of all that bears on a board's files and pictures, so that one made earlier can be used again."""

from dataclasses import replace
from functools import cache
from importlib import metadata
from pathlib import Path
from pkgutil import iter_modules

import arkadia
from arkadia.art.assets import asset_content, picture_stamp
from arkadia.art.pictures import is_vector, read_file
from arkadia.bundled import code_digest
from arkadia.errors import InputError
from arkadia.model.board import Board, Placement
from arkadia.model.project import Project
from arkadia.model.properties import NO_PROPERTIES
from arkadia.model.theme import Theme
from arkadia.storage.bundle.bundle_file import sha256
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import board_yaml, sprite_fields
from arkadia.text.language import BoardText
from arkadia.work.cache import content_key

_LIBRARIES = (
    "PySide6-Essentials",
    "font-source-sans-pro",
    "numpy",
    "pillow",
    "resvg-py",
    "scipy",
    "shapely",
    "svgelements",
)


class SourceKeys:
    """Content keys of what a project's boards are made from. Each asset is read once."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._asset, self._sprite = cache(self._read_asset), cache(self._read_sprite)
        self._theme = cache(self._read_theme)
        self._font = cache(lambda file: sha256(read_file(file)))

    def without_words(self, board: Board) -> str:
        """The key of the board's data, art and sprites, and of the program that draws them."""
        wordless = board_yaml(replace(_without_properties(board), title="", brief="", hint="", note="", accepted=()))
        sprites = [self._sprite(name) for name in sorted(board.placed_sprites) if name in self._project.sprites]
        return content_key(program_key(), wordless, self._asset(board.art), sprites)

    def ground(self, board: Board) -> str:
        """The key of the board's artwork as it lies there, with its patches."""
        placed = [patch.figure for patch in board.patches if isinstance(patch.figure, Placement)]
        sprites = [self._sprite(each.sprite) for each in placed if each.sprite in self._project.sprites]
        return content_key(self.picture(board.art), board.art_place, board.width, board.height, placed, sprites)

    def picture(self, name: str) -> str:
        """The key of a picture under assets/, and of the program that draws it."""
        return content_key(program_key(), self._asset(name))

    def words(self, text: BoardText) -> str:
        """The key of the board's text in one language, and of its theme."""
        font, theme = text.script.font, self._theme(text.theme)
        words = text.label, text.title, text.brief
        return content_key(*words, text.script.locale, font.family, self._asset(font.file), theme)

    def _read_theme(self, theme: Theme) -> str:
        return content_key(repr(theme), [self._asset(name) for name in theme.files])

    def _read_asset(self, name: str) -> str:
        assets = self._project.assets
        try:
            content = asset_content(assets, name) if name else b""
            if not is_vector(Path(name)):
                return sha256(content)
            fonts = [self._font(file) for file in picture_stamp(assets, name).font_files]
        except InputError:
            return "unusable"
        # git gives an SVG other line ends on Windows, and the manifest must not differ for that.
        return content_key(sha256(content.replace(b"\r\n", b"\n")), fonts)

    def _read_sprite(self, name: str) -> str:
        sprite = replace(self._project.sprites[name], properties=NO_PROPERTIES)
        return content_key(yaml_writer.dump(sprite_fields(sprite)), self._asset(sprite.art))


def _without_properties(board: Board) -> Board:
    """Nothing is painted from custom properties, so changing one must not repaint a board."""
    items = tuple(replace(item, properties=NO_PROPERTIES) if item.properties else item for item in board.items)
    return replace(board, items=items, properties=NO_PROPERTIES)


@cache
def program_key() -> str:
    """Every layer below the user interfaces counts, so that no list of those that bear on the bytes can fall behind."""
    layers = (each.name for each in iter_modules(arkadia.__path__) if each.ispkg and each.name not in ("cli", "gui"))
    return content_key(code_digest(*sorted(layers)), [metadata.version(name) for name in _LIBRARIES])
