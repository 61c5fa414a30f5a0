"""The files that a bundle has for one board: their names, their keys, and how they are made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from arkadia.compile import compile_board
from arkadia.model.board import Board
from arkadia.model.project import Sprite
from arkadia.pipeline.project.source_keys import SourceKeys
from arkadia.pipeline.targets.bundle.options import BundleOptions, PictureFormat
from arkadia.pipeline.targets.bundle.scenes.board_scene import BoardScene, plan_scene
from arkadia.pipeline.targets.bundle.scenes.scene_files import scene_file
from arkadia.pipeline.targets.bundle.scenes.sprites import SpriteAtlas
from arkadia.pipeline.targets.properties import BoardProperties
from arkadia.pipeline.targets.scope import Scope
from arkadia.render.image import finished_pictures, render_sizes
from arkadia.storage.bundle.json_file import encode_checked
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.schemas import Data
from arkadia.text.language import BoardText, Language
from arkadia.text.sources import text_keys
from arkadia.work.cache import content_key

_THUMBNAIL_SIDE = 320


@dataclass(frozen=True)
class BoardFiles:
    """All that a worker needs to make one board's files."""

    board: Board
    sprites: Mapping[str, Sprite]
    assets: Path
    text_keys: Mapping[str, str]
    text_by_locale: Mapping[str, BoardText]
    """It is empty if no flat pictures are wanted."""
    properties: BoardProperties
    sides: list[int]
    """The largest comes first, and the other pictures are scaled down from it."""
    picture_format: PictureFormat
    scene: BoardScene | None
    made_from: dict[str, str] = field(default_factory=dict)
    """For each file, a key of all that bears on its bytes."""

    @property
    def level_file(self) -> str:
        return f"levels/{self.board.id}.json"

    def picture_file(self, locale: str, side: int) -> str:
        folder = "boards" if side == self.sides[0] else f"boards-{side}"
        return f"{folder}/{locale}/{self.board.id}.{self.picture_format}"

    def thumbnail_file(self, locale: str) -> str:
        return f"thumbnails/{locale}/{self.board.id}.{self.picture_format}"

    def pictures(self, locale: str) -> dict[str, int]:
        """Each picture's longer side, by file."""
        thumbnail = {self.thumbnail_file(locale): min(_THUMBNAIL_SIDE, self.sides[0])}
        return {self.picture_file(locale, side): side for side in self.sides} | thumbnail

    def manifest_entry(self) -> Data:
        locales = self.text_by_locale
        sizes = {str(side): {locale: self.picture_file(locale, side) for locale in locales} for side in self.sides}
        return {
            "file": self.level_file,
            "pictures": sizes[str(self.sides[0])],
            "sizes": sizes if locales else {},
            "thumbnails": {locale: self.thumbnail_file(locale) for locale in locales},
        } | ({"scene": scene_file(self.board.id)} if self.scene else {})


Batch = BoardFiles | SpriteAtlas
"""Files that one worker makes together."""


def plan_boards(scope: Scope, options: BundleOptions, keys: SourceKeys) -> Iterator[BoardFiles]:
    project, sides = scope.project, sorted(set(options.sizes), reverse=True)
    languages, source_language = scope.languages if options.has_flat_pictures else [], Language(project)
    for board in scope.boards:
        sprites = {name: project.sprites[name] for name in board.placed_sprites if name in project.sprites}
        texts = {language.locale: language.board_text(board) for language in languages}
        properties = scope.properties.of_boards[board.id]
        scene = plan_scene(project, board, options) if options.has_scenes else None
        files = BoardFiles(
            board,
            sprites,
            project.assets,
            text_keys(project, board),
            texts,
            properties,
            sides,
            options.picture_format,
            scene,
        )
        wordless, source_words = keys.without_words(board), keys.words(source_language.board_text(board))
        # A board is checked whenever its level file is made, so the words that the checks read count too.
        files.made_from[files.level_file] = content_key(wordless, files.text_keys, source_words, properties)
        for locale, text in texts.items():
            for name, side in files.pictures(locale).items():
                files.made_from[name] = content_key(wordless, keys.words(text), sides[0], side)
        files.made_from.update(scene.made_from(board, keys) if scene else ())
        yield files


def make_files(job: tuple[Batch, set[str]]) -> dict[str, bytes]:
    """Make those of a board's or an atlas's files whose names are in the set."""
    files, wanted = job
    if isinstance(files, SpriteAtlas):
        return {files.file: files.make()}
    compiled, made = compile_board(files.board, files.sprites), {}
    if (name := files.level_file) in wanted:
        fields = playable_fields(compiled.playable, compiled.boxes, files.text_keys)
        made[name] = encode_checked(files.properties.added_to(fields), name)
    names: list[str] = []
    requests = []
    for locale, text in files.text_by_locale.items():
        if pictures := {name: side for name, side in files.pictures(locale).items() if name in wanted}:
            names += pictures
            requests.append((text, list(pictures.values())))
    source = finished_pictures(files.board, files.assets, files.sides[0])
    flat = render_sizes(compiled, files.assets, files.sides[0], requests, files.picture_format, source)
    made |= zip(names, flat, strict=True)
    return made | (files.scene.make(compiled, source, wanted) if files.scene else {})
