"""What the board shows of one version of a file that is in conflict."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

import numpy as np
from PySide6.QtGui import QPainter

from arkadia.edits.merging import Clash
from arkadia.edits.sprites import as_board
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.versions import BoardVersion
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Board, Level, Part, Ref, Stage
from arkadia.model.catalog import Catalog
from arkadia.model.project import Campaign, Project, Sprite
from arkadia.model.replay import Replay
from arkadia.model.team_notes import TeamNote
from arkadia.render.verdict import INK, Ink, paint_ink, paint_token
from arkadia.text.language import BoardText, Language


class Scene(BoardVersion):
    """A board, perhaps in another language or with a play on it. `ref` is the thing that the clash is about."""

    def __init__(
        self, project: Project, board: Board, ref: Ref | None = None, language: Language | None = None
    ) -> None:
        super().__init__(project, board)
        self.ref, self._language = ref, language or Language(project)
        self.play: Replay | None = None

    @cached_property
    def text(self) -> BoardText:
        return self._language.board_text(self.board)

    def paint(self, painter: QPainter, pictures: PictureCache, clip: Rect) -> None:
        super().paint(painter, pictures, clip)
        if self.play and self.play.token and isinstance(self.board, Stage):
            paint_token(painter, self.play.token, self.board.token_radius)
        elif self.play and isinstance(self.board, Level):
            paths = [np.array([point[:2] for point in stroke], float) for stroke in self.play.strokes if stroke]
            paint_ink(painter, [Ink(paths, INK, None, None, [])], self.board.pen, clip)


def with_values(project: Project, values: Collection[object]) -> Project:
    """The project with one side's version of its conflicted files, which may be unreadable on disk."""
    return replace(
        project,
        campaign=next((each for each in values if isinstance(each, Campaign)), project.campaign),
        boards={**project.boards, **{each.id: each for each in values if isinstance(each, Board)}},
        sprites={**project.sprites, **{each.id: each for each in values if isinstance(each, Sprite)}},
    )


def scene_of(project: Project, value: object, clash: Clash | None) -> Scene | None:
    """The scene for what a file holds, among the project's other files. None if no board shows it."""
    place = clash.place[1:] if clash else ()
    match value:
        case Board():
            return Scene(
                replace(project, boards={**project.boards, value.id: value}), value, clash.ref if clash else None
            )
        case Sprite():
            return Scene(project, as_board(value), Ref(Part.ITEM, value.name) if "contour" in place else None)
        case Campaign() if "theme" in place:
            levels = next((world.levels for world in value.worlds if f"world {world.id}" in place), value.order)
            board = next((project.boards[name] for name in levels if name in project.boards), None)
            return Scene(replace(project, campaign=value), board) if board else None
        case Catalog() if place:
            project = replace(project, catalogs={**project.catalogs, value.locale: value})
            source = Language(project, value.locale).sources.get(place[0])
            if source and (board := project.boards.get(source.board)):
                return Scene(project, board, source.ref, Language(project, value.locale, source))
        case Replay() if value.level in project.boards:
            scene = Scene(project, project.boards[value.level])
            scene.play = value
            return scene
        case TeamNote():
            board = next((each for each in project.boards.values() if each.text_key == value.about.level), None)
            return (
                Scene(project, board, Ref(Part.ITEM, value.about.item) if value.about.item else None) if board else None
            )
    return None


def scene_of_picture(project: Project, name: str) -> Scene | None:
    """A board or a sprite that has this file of the project as its artwork."""
    boards = (*project.boards_in_order, *map(as_board, project.sprites.values()))
    board = next((each for each in boards if PurePosixPath("assets", each.art) == PurePosixPath(name)), None)
    return Scene(project, board) if board else None
