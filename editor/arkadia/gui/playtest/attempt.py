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
from arkadia.errors import InputError
from arkadia.geometry.timing import PAUSE_MS, Stroke, drawn_by, duration_of
from arkadia.gui.core.document import Document
from arkadia.model.board import Level, Stage
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict


class _Step(NamedTuple):
    replay: Replay
    file: Path | None
    is_edited: bool
    """It is not what its file holds."""
    depth: int
    """The document's at the time, which orders strokes among its edits."""
    is_proposed: bool = False
    """It is the solver's, untouched, and so can be had again."""


@dataclass
class _History:
    done: list[_Step] = field(default_factory=list)
    undone: list[_Step] = field(default_factory=list)


class Attempt(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._histories: defaultdict[object, _History] = defaultdict(_History)
        document.opened.connect(self._histories.clear)
        self._draft: Replay | None = None
        self._clock_zero = 0.0
        self.moment: float | None = None
        """The timeline's place; None at its end."""
        self._verdict: Verdict | None = None
        self._scored_on: Compiled | None = None
        self.refusal = ""
        """Why there is no verdict, if the screen or the level is past a limit."""

    @property
    def verdict(self) -> Verdict | None:
        """Of what is drawn by the `moment`. None from a change of the board until it is scored again."""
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
        """The replay that this play began as."""
        return self._last.file

    @property
    def as_filed(self) -> Replay | None:
        """What its file held when it was last read or written."""
        steps = (step for step in reversed(self._history.done) if step.file == self.file and not step.is_edited)
        return next((step.replay for step in steps), None)

    @property
    def is_edited(self) -> bool:
        return self._last.is_edited

    @property
    def unsaved_levels(self) -> list[str]:
        """Where a play has had work put into it: a note, or a change to a kept replay."""
        own = ([step for step in history.done if not step.is_proposed] for history in self._histories.values())
        steps = (each[-1] for each in own if each)
        return [step.replay.level for step in steps if step.is_edited and (step.file or step.replay.note)]

    @property
    def covers_own_play(self) -> bool:
        beneath = self._history.done[-2:-1] if self._last.is_proposed else []
        return any(step.replay.strokes or step.replay.token for step in beneath)

    @property
    def replay(self) -> Replay:
        return self._draft or self.finished

    @property
    def strokes(self) -> Sequence[Stroke]:
        return self.finished.strokes

    @property
    def is_drafting(self) -> bool:
        return self._draft is not None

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
        """The clock stops while the pen is up, since nobody is in a hurry here."""
        self._clock_zero = 1000 * time.monotonic() - (duration_of(self.strokes) + PAUSE_MS if self.strokes else 0)
        return True

    def now(self) -> float:
        """It never passes the level's limit, so that no ink comes too late."""
        level = self._document.board
        return min(
            1000 * time.monotonic() - self._clock_zero, int(1000 * level.seconds) if isinstance(level, Level) else 0
        )

    def draft(self, strokes: Sequence[Stroke]) -> None:
        self.draft_play(replace(self.finished, strokes=strokes))

    def draft_play(self, replay: Replay) -> None:
        self._draft = replay
        self.seek(None)

    def keep_draft(self) -> None:
        if self.replay == self.finished:
            self.drop_draft()
        else:
            self._take_edited(self.replay)

    def _take_edited(self, replay: Replay) -> None:
        """What the file expected, or the solver noted, was said of another play."""
        note = "" if self._last.is_proposed else replay.note
        self.take(replace(replay, expect=None, recorded_on="", note=note), self.file, is_edited=True)

    def drop_draft(self) -> None:
        self._draft = None
        self.seek(None)

    def clear(self) -> None:
        self.take(Replay(self.finished.level, shields=self.finished.shields), None)

    def set_shields(self, shields: int) -> None:
        self._take_edited(replace(self.finished, shields=shields))

    def take(self, replay: Replay, file: Path | None, *, is_edited: bool = False) -> None:
        """The play before it can be had back by undoing."""
        if (replay, file) != (self.finished, self.file):
            self._history.done.append(_Step(replay, file, is_edited or file is None, self._document.depth))
            self._history.undone.clear()
        self.drop_draft()

    def propose(self, replay: Replay) -> None:
        """In place of an earlier proposal, so that one undo brings the user's own play back."""
        if self._last.is_proposed:
            self._history.done.pop()
        replay = replace(replay, expect=None, recorded_on="")
        self._history.done.append(_Step(replay, None, True, self._document.depth, is_proposed=True))
        self._history.undone.clear()
        self.drop_draft()

    def amend(self, replay: Replay, file: Path | None, *, is_edited: bool) -> None:
        """The same play with another note or file, which is no step of its own."""
        if self._history.done:
            self._history.done[-1] = _Step(replay, file, is_edited, self._last.depth)
            self.score()

    def undo(self) -> None:
        if self._history.done:
            self._history.undone.append(self._history.done.pop())
        self.drop_draft()

    def redo(self) -> None:
        if self._history.undone:
            self._history.done.append(self._history.undone.pop())
        self.drop_draft()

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
