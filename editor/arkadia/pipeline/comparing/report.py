"""A comparison as a page with marked pictures. Only files that an earlier report signed are ever replaced."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arkadia.compile import Compiled
from arkadia.edits.comparing import Action, Change, Subject
from arkadia.errors import InputError, errors_in
from arkadia.model.project import Project
from arkadia.pipeline.comparing.summary import Summary
from arkadia.pipeline.reports.page import PAGE, as_jpeg, is_replaceable, make_writable_folder, render_page, signature
from arkadia.render.change_marks import Mark, View, marked_pair
from arkadia.render.image import as_png
from arkadia.storage.disk import files
from arkadia.text.language import source_text
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

MARKDOWN = "summary.md"
_COMMAND = "diff"
_PICTURE_NAME = re.compile(r"board-\d+-(before|after)\.jpg")
_PICTURE_SIDE = 900
_LEAST_FOR_WORKERS = 8
_COLORS = {Action.ADDED: "#12873c", Action.REMOVED: "#d3222a", Action.UNREADABLE: "#d3222a"}
_USUAL_COLOR = "#c4158f"


class _Entry(NamedTuple):
    number: int
    change: Change
    color: str


@dataclass(frozen=True)
class _Card:
    """One level on the page."""

    number: int
    level: str
    title: str
    entries: list[_Entry]
    views: tuple[View | None, View | None]
    has_pictures: bool

    @property
    def picture_names(self) -> tuple[str, str]:
        return f"board-{self.number:02}-before.jpg", f"board-{self.number:02}-after.jpg"

    @property
    def is_unread(self) -> bool:
        return any(entry.change.action is Action.UNREADABLE for entry in self.entries)


def check_folder(folder: Path) -> None:
    """Make the folder. Raise InputError if a report can't go there."""
    make_writable_folder(folder)
    for path in (folder / PAGE, folder / MARKDOWN, *_pictures_in(folder)):
        if not is_replaceable(path, _COMMAND):
            raise InputError("is not part of a report of changes, and will not be replaced; give another folder", path)


def write_report(folder: Path, summary: Summary, progress: Progress = no_progress) -> Path:
    """Return the page's path. An earlier report stays whole until every new file is ready."""
    cards = [_card(number, level, summary) for number, level in enumerate(summary.comparison.by_level, 1)]
    jobs = [(card.picture_names, card.views, _marks(card)) for card in cards if card.has_pictures]
    contents: dict[str, bytes] = {}
    with in_parallel(_paint, jobs, _LEAST_FOR_WORKERS) as painted:
        for done, pictures in enumerate(painted, 1):
            contents |= pictures
            progress(done, len(jobs))
    contents[MARKDOWN] = f"<!-- {signature(_COMMAND)} -->\n{summary.as_markdown()}".encode()
    values = {"summary": summary, "comparison": summary.comparison, "cards": cards, "markdown": MARKDOWN}
    values["numbers"] = {card.level: card.number for card in cards}
    contents[PAGE] = render_page("comparing/templates/report.html.jinja", _COMMAND, values)
    check_folder(folder)
    files.write_files({folder / name: content for name, content in contents.items()})
    for path in (each for each in _pictures_in(folder) if each.name not in contents):
        files.remove_file(path)
    return folder / PAGE


def _pictures_in(folder: Path) -> list[Path]:
    with errors_in(folder):
        return [path for path in folder.iterdir() if _PICTURE_NAME.fullmatch(path.name)]


def _card(number: int, level: str, summary: Summary) -> _Card:
    comparison = summary.comparison
    changes, (before, after) = comparison.by_level[level], comparison.boards[level]
    entries = [_Entry(place, each, _COLORS.get(each.action, _USUAL_COLOR)) for place, each in enumerate(changes, 1)]
    views = _view(comparison.old.project, before), _view(comparison.new.project, after)
    return _Card(number, level, comparison.title_of(level), entries, views, any(map(_shows, changes)))


def _view(project: Project, compiled: Compiled | None) -> View | None:
    if compiled is None:
        return None
    return View(compiled.source, compiled.sprites, source_text(project, compiled.source), project.assets)


def _shows(change: Change) -> bool:
    """Whether a change is worth two pictures of the board in the source language."""
    if change.subject is Subject.ORDER or change.action is Action.RENAMED:
        return bool(change.refs)
    return change.subject not in (Subject.REPLAY, Subject.TRANSLATION, Subject.FILE, Subject.WORLD)


def _marks(card: _Card) -> list[Mark]:
    return [
        Mark(number, color, change.old_refs, change.refs, is_of_artwork=change.subject is Subject.ARTWORK)
        for number, change, color in card.entries
    ]


def _paint(job: tuple[tuple[str, str], tuple[View | None, View | None], list[Mark]]) -> dict[str, bytes]:
    names, (before, after), marks = job
    images = zip(names, marked_pair(before, after, marks, _PICTURE_SIDE), strict=True)
    return {name: as_jpeg(as_png(image), signature(_COMMAND)) for name, image in images if image is not None}
