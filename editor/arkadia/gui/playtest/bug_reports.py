"""Saving the play as a bug report, and showing a report on the board that it holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from arkadia import rules
from arkadia.analysis.near_misses import near_misses
from arkadia.checks.play_changes import play_changes
from arkadia.checks.regression import differences
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import errors_in
from arkadia.geometry.rect import Rect
from arkadia.geometry.timing import drawn_by, duration_of
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.play.verdict_canvas import VerdictCanvas
from arkadia.gui.core.play.verdict_panel import VerdictPanel
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.fields import SliderField
from arkadia.gui.core.widgets.layouts import column, label, line_up, row
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.problem import counted
from arkadia.model.replay import Replay
from arkadia.model.verdict import LevelVerdict
from arkadia.pipeline.regression.bug_report import reported_board, save_bug_report
from arkadia.render.board import paint_board
from arkadia.storage.bundle.bug_report_file import BugReport, read_bug_report
from arkadia.text.language import BoardText

_LONGEST_NOTE = 300


def save_play_as_report(document: Document, dialogs: Dialogs, tasks: Tasks, play: Replay) -> None:
    """The report holds the level as it is in the window, saved or not."""
    project, compiled, title = document.project, document.compiled, "Save a bug report"
    if not compiled or not (path := dialogs.name_file(title, project.root / f"bug-{play.level}.json", "Bug reports")):
        return

    def done(_: object, flaws: list[str]) -> None:
        if flaws:
            dialogs.tell(title, "\n".join([f"Saved {path.name}.", *flaws]), failed=True)
        else:
            tasks.say(f"Saved {path.name}. It holds the level too, so it is all that you need to send.")

    tasks.run(partial(save_bug_report, path, project, compiled, play), done)


def open_report(
    path: Path, document: Document, pictures: PictureCache, dialogs: Dialogs, play: Callable[[Replay, Path], None]
) -> None:
    """Show a report, and offer to `play` it on the project's level of the same id."""
    report, title = read_bug_report(path), f"Bug report: {path.name}"
    own = _own_version(document, report)
    with errors_in(path):
        view = BugReportView(report, document, pictures, _comparison(report, own))
    if not own:
        dialogs.show(title, view)
    elif dialogs.confirm(title, view, f"Play it on this project's {report.playable.id}"):
        play(report.replay, path)


def _own_version(document: Document, report: BugReport) -> Playable | None:
    """The project's board of the report's id, unless one is a level and the other a stage."""
    project = document.project
    board = project.boards.get(report.playable.id)
    playable = compile_board(board, project.sprites).playable if board else None
    return playable if type(playable) is type(report.playable) else None


def _comparison(report: BugReport, own: Playable | None) -> str:
    name = report.playable.id
    if own is None:
        return f"This project has no {name}."
    if fingerprint(own) == fingerprint(report.playable):
        return f"This project's {name} scores every play the same."
    changes = listed(play_changes(report.playable, own), 3) or "its items are in another order"
    return f"This project's {name} differs: {changes}."


class _ReportedCanvas(VerdictCanvas):
    """The board's one picture comes from the report, and has its text painted in."""

    def __init__(self, report: BugReport, document: Document, pictures: PictureCache) -> None:
        compiled, self._source = reported_board(report)
        super().__init__(document, pictures)
        self.pin(compiled)

    def text_of(self, board: Board) -> BoardText:
        return BoardText()

    def paint_ground(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        paint_board(painter, compiled, BoardText(), self._source, clip, (), self.lights())


class BugReportView(QWidget):
    def __init__(self, report: BugReport, document: Document, pictures: PictureCache, comparison: str) -> None:
        super().__init__()
        self._report, replay = report, report.replay
        verdict = rules.score(report.playable, replay)
        self.canvas, self.verdict_panel = _ReportedCanvas(report, document, pictures), VerdictPanel()
        sentences = [
            replay.note[:_LONGEST_NOTE],
            replay.known_bug and f"Known bug: {replay.known_bug[:_LONGEST_NOTE]}",
            f"Level {report.playable.id} as it was reported. {comparison}",
        ]
        if found := differences(report.verdict, verdict):
            fields = listed([each.field for each in found])
            sentences.append(f"Today's rules give other {fields}. It got {counted(report.verdict['total'], 'point')}.")
        self.about = label("\n\n".join(filter(None, sentences)), wrap=True)
        versions = label(f"Saved with {report.versions_text}."[:_LONGEST_NOTE], "footnote", wrap=True)
        self.slider = SliderField(0, 1)
        self.slider.show_value(1)
        scrubber = row(label("Drawn so far", "note"), self.slider, spacing=10, margins=(0, 6, 0, 0))
        scrubber.setHidden(not replay.strokes)
        words = column(self.about, versions, spacing=8, margins=(14, 12, 14, 0))
        side, board = column(words, self.verdict_panel, name="sidebar"), column(self.canvas, scrubber)
        side.setFixedWidth(330)
        self.canvas.setMinimumSize(620, 520)
        line_up(self, board, side, spacing=12, growing=[board])
        self.slider.entered.connect(self._show_until)
        self.verdict_panel.pointed.connect(self.canvas.point_out)
        self._show_until(1)

    def _show_until(self, share: float) -> None:
        replay, playable, is_whole = self._report.replay, self._report.playable, share >= 1
        if not is_whole:
            replay = replace(replay, strokes=drawn_by(replay.strokes, share * duration_of(replay.strokes)))
        verdict, misses = rules.score(playable, replay), []
        if is_whole and isinstance(playable, PlayLevel) and isinstance(verdict, LevelVerdict):
            misses = near_misses(playable, verdict)
        self.canvas.show_play(verdict, replay.token, misses, is_moving=not is_whole)
        found = differences(replay.expect or {}, verdict) if is_whole else ()
        self.verdict_panel.show_verdict(verdict, misses, found, is_moving=not is_whole)
