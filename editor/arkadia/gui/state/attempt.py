"""The test strokes on each board, and their verdict. They are not part of the project until saved as a replay."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia import rules
from arkadia.errors import InputError
from arkadia.geometry.rect import Point
from arkadia.gui.state.document import Document
from arkadia.model.board import Stage
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict


class _Step(NamedTuple):
    replay: Replay
    depth: int
    """The document's at the time, which orders strokes among its edits."""


@dataclass
class _History:
    done: list[_Step] = field(default_factory=list)
    undone: list[_Step] = field(default_factory=list)


class Attempt(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._histories: defaultdict[tuple[object, str], _History] = defaultdict(_History)
        self._unfinished: Replay | None = None
        self.verdict: Verdict | None = None
        self.refusal = ""
        """Why there is no verdict, if the screen or the level is past a limit."""

    @property
    def _history(self) -> _History:
        return self._histories[self._document.project.root, self._document.focus.board]

    @property
    def _finished(self) -> Replay:
        return self._history.done[-1].replay if self._history.done else Replay(self._document.focus.board)

    @property
    def replay(self) -> Replay:
        return self._unfinished or self._finished

    @property
    def is_pen_down(self) -> bool:
        return self._unfinished is not None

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

    def draw(self, points: list[Point]) -> None:
        """The stroke so far; on a stage, the token is at its last point."""
        if isinstance(self._document.board, Stage):
            self._unfinished = replace(self._finished, token=points[-1])
        else:
            self._unfinished = replace(self._finished, strokes=(*self._finished.strokes, points))
        self.score()

    def lift(self) -> None:
        self._push(self.replay)

    def cancel_stroke(self) -> None:
        self._unfinished = None
        self.score()

    def clear(self) -> None:
        self._push(replace(self._finished, strokes=(), token=None))

    def set_shields(self, shields: int) -> None:
        self._push(replace(self._finished, shields=shields))

    def undo(self) -> None:
        if self._history.done:
            self._history.undone.append(self._history.done.pop())
        self.cancel_stroke()

    def redo(self) -> None:
        if self._history.undone:
            self._history.done.append(self._history.undone.pop())
        self.cancel_stroke()

    def _push(self, replay: Replay) -> None:
        if replay != self._finished:
            self._history.done.append(_Step(replay, self._document.depth))
            self._history.undone.clear()
        self.cancel_stroke()

    def score(self) -> None:
        compiled = self._document.compiled
        self.verdict, self.refusal = None, ""
        if compiled is not None and not (isinstance(compiled.source, Stage) and self.replay.token is None):
            try:
                self.verdict = rules.score(compiled.playable, self.replay)
            except InputError as error:
                self.refusal = str(error)
        self.changed.emit()
