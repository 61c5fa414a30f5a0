"""The play on each board, and its verdict. It is not part of the project until it is saved as a replay."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia import rules
from arkadia.compile import Compiled
from arkadia.edits.carrying import carried_play
from arkadia.errors import InputError
from arkadia.geometry.timing import PAUSE_MS, Stroke, drawn_by, duration_of
from arkadia.gui.core.document import Document
from arkadia.model.board import Level, Stage
from arkadia.model.project import Project
from arkadia.model.replay import Replay, UnsavedPlay
from arkadia.model.verdict import Verdict
from arkadia.storage.bundle.replay_file import REPLAYS_ENDING


class _Step(NamedTuple):
    replay: Replay
    file: Path | None
    is_edited: bool
    """Whether the play differs from what its file holds."""
    depth: int
    """The document's undo depth when the step was made. It orders strokes among the document's edits."""
    is_proposed: bool = False
    """Whether this is the solver's play, untouched. Such a play can be had again, so it is never unsaved work."""


@dataclass
class _History:
    done: list[_Step] = field(default_factory=list)
    undone: list[_Step] = field(default_factory=list)

    @property
    def unsaved(self) -> _Step | None:
        """The user's own last play, unless its file holds it."""
        last = next((step for step in reversed(self.done) if not step.is_proposed), None)
        return last if last and last.is_edited else None

    def saved_play(self, file: Path | None) -> Replay | None:
        return next((step.replay for step in reversed(self.done) if step.file == file and not step.is_edited), None)


class Attempt(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._histories: defaultdict[object, _History] = defaultdict(_History)
        document.opened.connect(self._histories.clear)
        document.changed.connect(self._follow_boards)
        self._preview: Replay | None = None
        self._clock_zero = 0.0
        self.moment: float | None = None
        """The moment that the timeline shows, in milliseconds. It is None at the end of the play."""
        self._verdict: Verdict | None = None
        self._scored_on: Compiled | None = None
        self.refusal = ""
        """Why there is no verdict, if the screen or the level is past a limit."""

    def _follow_boards(self, old: Project, new: Project) -> None:
        """Plays go along with a board that is mirrored, turned or shifted."""
        for board in old.boards.values() if old.boards is not new.boards and self._histories else ():
            history = self._histories.get(board.identity)
            if history and (now := new.version_of(board)) and now.moved != board.moved:
                for steps in (history.done, history.undone):
                    steps[:] = [step._replace(replay=carried_play(step.replay, board, now)) for step in steps]

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on what is drawn up to `moment`. After the board changes, it is None until `score`."""
        return self._verdict if self._scored_on is self._document.compiled else None

    @property
    def _history(self) -> _History:
        return self._histories[self._document.level and self._document.level.identity]

    @property
    def _last(self) -> _Step:
        return self._history.done[-1] if self._history.done else _Step(Replay(""), None, False, 0)

    @property
    def finished(self) -> Replay:
        """The play without the stroke that is being drawn."""
        level, replay = self._document.focus.board, self._last.replay
        return replay if replay.level == level else replace(replay, level=level)

    @property
    def file(self) -> Path | None:
        """The replay file that this play was opened from or saved to."""
        return self._last.file

    @property
    def saved_play(self) -> Replay | None:
        """What the play's file held when it was last read or written."""
        return self._history.saved_play(self.file)

    @property
    def is_edited(self) -> bool:
        return self._last.is_edited

    @property
    def unsaved_levels(self) -> list[str]:
        """The ids of the levels whose play has unsaved work: a note, or a change to a saved replay."""
        steps = (history.unsaved for history in self._histories.values())
        return [step.replay.level for step in steps if step and (step.file or step.replay.note)]

    @property
    def unsaved(self) -> tuple[UnsavedPlay, ...]:
        """The play on each level that is neither blank nor saved."""
        ids, plays = {board.identity: board.id for board in self._document.project.boards.values()}, []
        for identity, history in self._histories.items():
            if (step := history.unsaved) and (step.file or step.replay.strokes or step.replay.token):
                replay = replace(step.replay, level=ids.get(identity, step.replay.level))
                # A replay that was dropped on the window from elsewhere is none of the level's own.
                file = step.file if step.file and step.file.parent.suffix == REPLAYS_ENDING else None
                plays.append(UnsavedPlay(replay, file.name if file else "", history.saved_play(file)))
        return tuple(plays)

    def restore(self, play: UnsavedPlay) -> None:
        """Take a play from a recovery copy. A change to a replay can be undone to what its file held."""
        document = self._document
        assert document.store is not None
        file = document.store.replay_folder(document.project, play.replay.level) / play.file if play.file else None
        steps = self._histories[document.project.boards[play.replay.level].identity].done
        if play.saved:
            steps.append(_Step(play.saved, file, False, document.depth))
        steps.append(_Step(play.replay, file, True, document.depth))
        self.drop_preview()

    @property
    def covers_own_play(self) -> bool:
        beneath = self._history.done[-2:-1] if self._last.is_proposed else []
        return any(step.replay.strokes or step.replay.token for step in beneath)

    @property
    def replay(self) -> Replay:
        return self._preview or self.finished

    @property
    def strokes(self) -> Sequence[Stroke]:
        return self.finished.strokes

    @property
    def is_previewing(self) -> bool:
        return self._preview is not None

    @property
    def is_blank(self) -> bool:
        return not self.replay.strokes and self.replay.token is None

    @property
    def undo_depth(self) -> int | None:
        """The document's depth at the stroke that would be undone, if there is one."""
        return self._history.done[-1].depth if self._history.done else None

    @property
    def redo_depth(self) -> int | None:
        return self._history.undone[-1].depth if self._history.undone else None

    def pen_down(self) -> bool:
        """Go on from the last stroke's time. The clock stands still while the pen is up."""
        self._clock_zero = 1000 * time.monotonic() - (duration_of(self.strokes) + PAUSE_MS if self.strokes else 0)
        return True

    def now(self) -> float:
        """The time for the next point. It never passes the level's limit, so that no ink comes too late."""
        level = self._document.board
        return min(
            1000 * time.monotonic() - self._clock_zero, int(1000 * level.seconds) if isinstance(level, Level) else 0
        )

    def preview(self, strokes: Sequence[Stroke]) -> None:
        self.preview_play(replace(self.finished, strokes=strokes))

    def preview_play(self, replay: Replay) -> None:
        self._preview = replay
        self.seek(None)

    def keep_preview(self) -> None:
        if self.replay == self.finished:
            self.drop_preview()
        else:
            self._take_edited(self.replay)

    def _take_edited(self, replay: Replay) -> None:
        """Take an edited play. The file's expectation and the solver's note are dropped, as they no longer apply."""
        note = "" if self._last.is_proposed else replay.note
        self.take(replace(replay, expect=None, recorded_on="", made_by="", note=note), self.file, is_edited=True)

    def drop_preview(self) -> None:
        self._preview = None
        self.seek(None)

    def clear(self) -> None:
        self.take(Replay(self.finished.level, shields=self.finished.shields), None)

    def set_shields(self, shields: int) -> None:
        self._take_edited(replace(self.finished, shields=shields))

    def take(self, replay: Replay, file: Path | None, *, is_edited: bool = False) -> None:
        """Make this the current play, as a step that can be undone."""
        if (replay, file) != (self.finished, self.file):
            self._history.done.append(_Step(replay, file, is_edited or file is None, self._document.depth))
            self._history.undone.clear()
        self.drop_preview()

    def propose(self, replay: Replay) -> None:
        """Show the solver's play. It replaces an earlier proposal, so one undo brings the user's own play back."""
        if self._last.is_proposed:
            self._history.done.pop()
        replay = replace(replay, expect=None, recorded_on="", made_by="")
        self._history.done.append(_Step(replay, None, True, self._document.depth, is_proposed=True))
        self._history.undone.clear()
        self.drop_preview()

    def amend(self, replay: Replay, file: Path | None, *, is_edited: bool) -> None:
        """Give the current play another note or file, without adding an undo step."""
        if self._history.done:
            # What the file held must stay known, since saving the play merges it with what the file holds by then.
            last = self._history.done[-1] if is_edited and not self.is_edited else self._history.done.pop()
            self._history.done.append(_Step(replay, file, is_edited, last.depth))
            self.score()

    def undo(self) -> None:
        if self._history.done:
            self._history.undone.append(self._history.done.pop())
        self.drop_preview()

    def redo(self) -> None:
        if self._history.undone:
            self._history.done.append(self._history.undone.pop())
        self.drop_preview()

    def seek(self, moment: float | None) -> None:
        self.moment = moment
        self.score()

    def score(self) -> None:
        compiled, replay = self._document.compiled, self.replay
        self._verdict, self._scored_on, self.refusal = None, compiled, ""
        if self.moment is not None:
            replay = replace(replay, strokes=drawn_by(replay.strokes, self.moment))
        if compiled and self._document.level and not (isinstance(compiled.source, Stage) and replay.token is None):
            try:
                self._verdict = rules.score(compiled.playable, replay)
            except InputError as error:
                self.refusal = str(error)
        self.changed.emit()
