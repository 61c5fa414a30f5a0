"""The files that a bundle has for one board, and what each is made from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from arkadia.art.assets import content_of
from arkadia.art.pictures import is_vector
from arkadia.bundled import code_digest
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.targets.bundle.options import THUMBNAIL_SIDE
from arkadia.storage.bundle.bundle_file import sha256
from arkadia.storage.bundle.json_file import encode_checked
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.board_file import board_text
from arkadia.storage.project.sprite_file import sprite_fields
from arkadia.text.language import BoardText, Language
from arkadia.text.sources import text_keys
from arkadia.work.cache import content_key

_LIBRARIES = ("PySide6-Essentials", "pillow", "resvg-py", "shapely")


class PictureFile(NamedTuple):
    name: str
    locale: str
    side: int


@dataclass(frozen=True)
class BoardFiles:
    """All that a worker needs to make them."""

    board: Board
    sprites: Mapping[str, Sprite]
    assets: Path
    keys: Mapping[str, str]
    texts: Mapping[str, BoardText]
    """By locale."""
    sizes: tuple[int, ...]
    """The largest first. The others are scaled down from it."""
    made_from: Mapping[str, str]
    """By file, a digest of all that bears on it."""

    @property
    def level_file(self) -> str:
        return f"levels/{self.board.id}.json"

    def picture(self, locale: str, side: int) -> PictureFile:
        folder = f"boards/{locale}" if side == self.sizes[0] else f"boards-{side}/{locale}"
        return PictureFile(f"{folder}/{self.board.id}.png", locale, side)

    def thumbnail(self, locale: str) -> PictureFile:
        return PictureFile(f"thumbnails/{locale}/{self.board.id}.png", locale, min(THUMBNAIL_SIDE, self.sizes[0]))

    def pictures(self, locale: str) -> list[PictureFile]:
        return [*(self.picture(locale, side) for side in self.sizes), self.thumbnail(locale)]


def plan_boards(
    project: Project, boards: list[Board], languages: list[Language], sizes: tuple[int, ...]
) -> Iterator[BoardFiles]:
    source_language = Language(project)

    @cache
    def asset(name: str) -> str:
        try:
            content = content_of(project.assets, name) if name else b""
        except InputError:
            return "unusable"
        # git gives an SVG other line ends on Windows, and the manifest must not differ for that.
        return sha256(content.replace(b"\r\n", b"\n") if is_vector(Path(name)) else content)

    @cache
    def sprite(name: str) -> str:
        return content_key(yaml_writer.dump(sprite_fields(project.sprites[name])), asset(project.sprites[name].art))

    def words(text: BoardText) -> list[str]:
        font = text.script.font
        return [text.label, text.title, text.brief, text.script.locale, font.family, asset(font.file)]

    for board in boards:
        used = sorted(board.placed_sprites)
        sprites = {name: project.sprites[name] for name in used if name in project.sprites}
        texts = {language.locale: language.board_text(board) for language in languages}
        made_from: dict[str, str] = {}
        files = BoardFiles(board, sprites, project.assets, text_keys(project, board), texts, sizes, made_from)
        wordless = board_text(replace(board, title="", brief="", hint="", note="", accepted=()))
        figures = content_key(_program(), wordless, asset(board.art), [sprite(name) for name in sprites])
        # A board is checked whenever its level file is made, so the words that checks read count too.
        made_from[files.level_file] = content_key(figures, files.keys, words(source_language.board_text(board)))
        for locale, text in texts.items():
            made_from |= {
                each.name: content_key(figures, words(text), sizes[0], each.side) for each in files.pictures(locale)
            }
        yield files


def make_files(job: tuple[BoardFiles, set[str]]) -> dict[str, bytes]:
    """Those of these names."""
    from arkadia.render.image import render_sizes

    files, wanted = job
    compiled, made = compile_board(files.board, files.sprites), {}
    if (name := files.level_file) in wanted:
        made[name] = encode_checked(playable_fields(compiled.playable, compiled.boxes, files.keys), name)
    pictures = {locale: [each for each in files.pictures(locale) if each.name in wanted] for locale in files.texts}
    asked = [(files.texts[locale], [each.side for each in listed]) for locale, listed in pictures.items() if listed]
    names = (each.name for listed in pictures.values() for each in listed)
    return made | dict(zip(names, render_sizes(compiled, files.assets, files.sizes[0], asked), strict=True))


@cache
def _program() -> str:
    code = code_digest("art", "checks", "compile", "geometry", "model", "pipeline", "render", "storage")
    return content_key(code, [metadata.version(name) for name in _LIBRARIES])
