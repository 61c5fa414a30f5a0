"""Stepping through the plays behind a figure of the Balance tab."""

import pickle
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, column, label, row, stack
from arkadia.gui.core.widgets.rich_text import plain, rich_label, show_text
from arkadia.gui.playtest.attempt import Attempt
from arkadia.model.evidence import PlaysBehind
from arkadia.model.problem import counted
from arkadia.model.replay import Replay


class PlayStepper(QFrame):
    def __init__(
        self, document: Document, commands: Commands, attempt: Attempt, point_out: Callable[[tuple[str, ...]], None]
    ) -> None:
        super().__init__()
        self.setObjectName("header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._document, self._commands, self._attempt, self._point_out = document, commands, attempt, point_out
        self.behind: PlaysBehind | None = None
        self.number = 0
        self._shown: Replay | None = None
        self._board: object = None
        self.title, self.place, self.who = ElidedLabel(""), label(), rich_label()
        self.caveat = label(name="footnote", wrap=True)
        self.caveat.setMinimumWidth(1)
        back, on, close = commands.buttons("previous-play next-play close-plays", side=16)
        words = column(self.who, self.caveat, spacing=2, margins=(14, 0, 10, 0))
        steps = row(back, self.place, on, STRETCH, margins=(8, 0, 6, 4))
        stack(self, row(self.title, close, margins=(14, 4, 6, 0)), words, steps)
        self.hide()
        attempt.changed.connect(self._refresh)
        document.changed.connect(self._refresh)

    def commands(self, is_offered: Callable[[], object]) -> list[Command]:
        def step(name: str, text: str, by: int, icon: str, *keys: str) -> Command:
            def can_step() -> bool:
                return bool(is_offered() and self.behind and 0 <= self.number + by < len(self.behind.plays))

            return Command(name, text, partial(self._step, by), keys, icon, can_step)

        def is_open() -> bool:
            return bool(is_offered() and self.behind)

        return [
            step("previous-play", "Previous play", -1, "left", "PgUp", "Alt+Left"),
            step("next-play", "Next play", 1, "right", "PgDown", "Alt+Right"),
            Command("close-plays", "Back to the figures", self._go_back, ("Esc",), "close", is_open),
        ]

    def open(self, behind: PlaysBehind) -> None:
        self.behind, self.number, self._board = behind, 0, self._board_in_focus
        self.title.setText(f"{behind.happening.title}: {len(behind.plays)} of {counted(behind.out_of, 'play')}")
        self.title.setToolTip(self.title.text())
        self._step(0)

    @property
    def _board_in_focus(self) -> object:
        """A board that has been mirrored or turned no longer lies under the plays."""
        level = self._document.level
        return level and (level.identity, level.moved)

    def _step(self, by: int) -> None:
        assert self.behind is not None
        self.number += by
        self._shown = pickle.loads(self.behind.plays[self.number].packed)
        assert self._shown is not None
        self._attempt.propose(self._shown)
        happening = self.behind.happening
        self._point_out(tuple(map(str, happening.values)) if happening.field == "items" else ())
        self._commands.refresh()

    def _go_back(self) -> None:
        self.behind = None
        if self._is_on_board:
            self._attempt.undo()
        self._refresh()
        self._commands.run("design")

    @property
    def _is_on_board(self) -> bool:
        play, shown = self._attempt.finished, self._shown
        return shown is not None and (play.strokes, play.token, play.shields) == (
            shown.strokes,
            shown.token,
            shown.shields,
        )

    def _refresh(self) -> None:
        if self.behind and self._board != self._board_in_focus:
            self.behind = None
        self.setVisible(self.behind is not None)
        if self.behind:
            play, is_on_board = self.behind.plays[self.number], self._is_on_board
            self.place.setText(f"Play {self.number + 1} of {len(self.behind.plays)}")
            self.who.setText(f"<b>{plain(play.caption)}</b>")
            show_text(
                self.caveat, play.caveat if is_on_board else "The board no longer shows this play as it was made."
            )
