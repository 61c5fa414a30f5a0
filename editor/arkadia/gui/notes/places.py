"""What a team note is pinned to, as the project is now."""

from pathlib import Path
from typing import NamedTuple

from arkadia.edits.team_notes import board_of, item_of, spot_of
from arkadia.geometry.rect import Point
from arkadia.gui.core.document import Document
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Project
from arkadia.model.team_notes import Anchor
from arkadia.text.locales import PSEUDO
from arkadia.text.sources import sources_of


class NotePlace(NamedTuple):
    """Whatever is gone is left out, so that a jump gets as near as it can."""

    words: str
    board: Board | None = None
    ref: Ref | None = None
    spot: Point | None = None
    replay: Path | None = None
    string: str = ""
    locale: str = ""
    loss: str = ""
    """A sentence that says what is gone, if anything is."""

    @property
    def caption(self) -> str:
        return " · ".join(filter(None, (self.board.id if self.board else "", self.words)))


def place_of(document: Document, about: Anchor) -> NotePlace:
    project = document.project
    board = board_of(project, about)
    if about.level and board is None:
        why = "can't be read" if project.why_unreadable(about.level) else "is gone"
        words = " · ".join(filter(None, (about.level, about.item or about.replay or about.string)))
        return NotePlace(words, loss=f"Its level {about.level} {why}.")
    if about.string:
        return _string_place(project, board, about)
    if board is None:
        return NotePlace("the project")
    spot = spot_of(board, about)
    if about.replay:
        return _replay_place(document, board, about)._replace(spot=spot)
    if item := item_of(board, about):
        return NotePlace(item.id, board, Ref(Part.ITEM, item.id), spot)
    if about.item:
        return NotePlace(about.item, board, spot=spot, loss=f"Its item {about.item} is gone.")
    return NotePlace(f"spot {spot[0]:.0f}, {spot[1]:.0f}" if spot else "the level", board, spot=spot)


def _string_place(project: Project, board: Board | None, about: Anchor) -> NotePlace:
    source, language = sources_of(project).get(about.string), f" ({about.locale})" if about.locale else ""
    if source is None:
        return NotePlace(about.string + language, board, loss=f"Its string {about.string} is gone.")
    words = (source.caption if board else source.key) + language
    place = NotePlace(words, board, source.ref if board else None, string=source.key)
    if about.locale in ("", PSEUDO, *project.catalogs):
        return place._replace(locale=about.locale)
    why = "can't be read" if project.why_no_catalog(about.locale) else "is gone"
    return place._replace(loss=f"Its language {about.locale} {why}.")


def _replay_place(document: Document, board: Board, about: Anchor) -> NotePlace:
    assert document.store is not None
    words = f"replay {about.replay.removesuffix('.json')} at {about.moment:.1f} s"
    folder = document.store.replay_folders(document.project).get(board.id)
    # The name is looked for in the folder's list, so that no note can lead to a file elsewhere.
    if file := folder and next((each for each in folder.glob("*") if each.name == about.replay), None):
        return NotePlace(words, board, replay=file)
    return NotePlace(words, board, loss=f"Its replay {about.replay} is gone.")
