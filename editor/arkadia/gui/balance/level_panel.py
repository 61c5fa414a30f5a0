"""How hard the board in focus is, where plays go wrong, and what the last edit did to that."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea, QToolButton, QWidget

from arkadia.gui.balance.filter_row import FilterRow
from arkadia.gui.balance.level_balance import BalanceReading, LevelBalance
from arkadia.gui.balance.play_source import PlaySource
from arkadia.gui.balance.plots import ScoreSpread
from arkadia.gui.balance.pursuit_list import PursuitList
from arkadia.gui.balance.rate_list import RateList, rate_rows
from arkadia.gui.balance.world_aim import WorldAim
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, paint_text, row, stack
from arkadia.gui.core.widgets.rich_text import link, plain, rich_label, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.balance import CAVEAT, LIKELY, Balance, Origin, Skill
from arkadia.model.board import Ref
from arkadia.model.evidence import Difference, Versions, set_apart_words
from arkadia.model.match import PENALTIES, Token
from arkadia.model.problem import counted
from arkadia.render.drawing import draw_disc
from arkadia.render.heat import ISOLINE_SHARES, heat_color

_KEY_ENTRY_WIDTH = 40
_SIDE_MARGINS = (14, 0, 12, 0)
_NOISE = 0.015
"""Chance alone moves a difficulty about this much."""


def _headline(reading: BalanceReading, *, is_outdated: bool) -> str:
    now, large = round(reading.balance.difficulty, 2), "font-size: 28px; font-weight: 700"
    figure = tinted(f"{now:.2f}", skin().faint if is_outdated else skin().text, large)
    if reading.before is None:
        return f"{figure}&nbsp; {tinted('difficulty, from 0 to 1', skin().muted)}"
    before = round(reading.before.difficulty, 2)
    is_alike = abs(now - before) < _NOISE
    word = "much the same" if is_alike else "harder" if now > before else "easier"
    color = skin().muted if is_alike or is_outdated else skin().accent_text
    return f"{tinted(f'{before:.2f} → ', skin().muted, 'font-size: 18px')}{figure}&nbsp; {tinted(word, color)}"


def _sureness(balance: Balance) -> str:
    """How far the difficulty of recorded plays can be trusted, and what it says of the simulated players."""
    if balance.people is None:
        return ""
    low, high = balance.difficulty_interval
    lines = [plain(f"Likely {low:.2f} to {high:.2f}, from {balance.people.sample}.")]
    if difference := Difference.of(balance):
        finding = tinted(f"{difference.finding}.", skin().accent_text if difference.at_least else skin().text)
        lines.append(f"Simulated: {difference.simulated:.2f}. {finding}")
    else:
        lines.append(tinted("Simulated: not played yet.", skin().muted))
    return "<br>".join(lines)


class _HeatKey(QWidget):
    """What the heat map's colours mean."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(22)
        self.setToolTip("The share of plays that go wrong near a place. The scale is the same for every level.")

    def paintEvent(self, event: QPaintEvent) -> None:
        left = self.width() - 8 - _KEY_ENTRY_WIDTH * len(ISOLINE_SHARES)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_text(painter, QRectF(14, 0, left - 16, 20), "Goes wrong for", skin().muted, 12)
            for number, share in enumerate(ISOLINE_SHARES):
                x = left + number * _KEY_ENTRY_WIDTH
                draw_disc(painter, (x + 5, 10), 5, QColor(heat_color(share).rgb()), QPen(QColor(skin().faint)))
                paint_text(painter, QRectF(x + 13, 0, _KEY_ENTRY_WIDTH - 13, 20), f"{share:.0%}", skin().muted, 11)


class BalancePanel(QFrame):
    picked = Signal()
    """A row has selected something on the board."""
    opened = Signal(object, str)
    """The plays behind a figure are wanted. The signal carries the `Happening`, and the group if it was a bar's."""

    def __init__(
        self,
        document: Document,
        balance: LevelBalance,
        aim: WorldAim,
        view: ViewOptions,
        commands: Commands,
        dialogs: Dialogs,
        say: Say,
    ) -> None:
        super().__init__()
        self.setObjectName("side")
        self._document, self._state, self._view = document, balance, view
        self._dialogs, self._say, self.aim = dialogs, say, aim
        self.headline, self.summary, self.notice = rich_label(), label(wrap=True), label(name="note", wrap=True)
        self.headline.setToolTip("The share of the best score found that players leave behind: 0 is easy, and 1 hard")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setObjectName("thin")
        self.spread, self.rates, self.skill, self.source = ScoreSpread(), RateList(), ChoiceField(), ChoiceField()
        self.skill.show_options([Option("", "All skills"), *(Option(each.value, each.title()) for each in Skill)])
        self.skill.setToolTip("Whose plays the rows and the heat map show")
        self.source.setToolTip("Whose plays are counted")
        self.penalties = {penalty: self._penalty_button(penalty) for penalty in PENALTIES}
        self.footnote = label(name="footnote", wrap=True)
        self.origins = label(name="note", wrap=True)
        self.filters, self.sureness, self.set_apart = FilterRow(balance.chosen), rich_label(), rich_label("footnote")
        self.sureness.setToolTip(LIKELY)
        self._heat_key = _HeatKey()
        self.pursuits = PursuitList()
        self.pursuits.picked.connect(self._select)
        self._lay_out(commands)
        self._heat_key.setVisible(commands["heat"].isChecked())
        self.skill.entered.connect(self._state.show_skill)
        self.spread.picked.connect(self._state.show_skill)
        self.source.entered.connect(self._choose_source)
        self.rates.picked.connect(self._select)
        self.rates.opened.connect(lambda happening: self.opened.emit(happening, ""))
        self.spread.opened.connect(lambda group, happening: self.opened.emit(happening, group))
        self.set_apart.linkActivated.connect(lambda version: balance.chosen.narrow(version=Versions(version)))
        self._state.changed.connect(self.refresh)
        commands["heat"].toggled.connect(self._heat_key.setVisible)
        self._state.progressed.connect(self._show_progress)
        self._document.changed.connect(self._show_selection)

    def _penalty_button(self, penalty: Token) -> QToolButton:
        button = icon_button(penalty, f"Play under the penalty {penalty.label}", side=18)
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: self._state.toggle_penalty(penalty))
        return button

    def _lay_out(self, commands: Commands) -> None:
        self.notice.setContentsMargins(14, 10, 12, 0)
        self.headline.setContentsMargins(*_SIDE_MARGINS)
        self.skill.setFixedWidth(104)
        for each in (self.notice, self.summary, self.origins, self.footnote):
            each.setMinimumWidth(1)
        heat = commands.button("heat", side=18)
        self._results = column(
            column(self.aim, self.sureness, self.origins, self.summary, self.spread, spacing=2, margins=_SIDE_MARGINS),
            row(label("HOW OFTEN", "heading"), STRETCH, self.skill, heat, spacing=6, margins=(14, 4, 12, 4)),
            self._heat_key,
            column(self.rates, margins=(8, 0, 6, 6)),
            self.pursuits,
        )
        scroll = QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(column(self.notice, self._results, STRETCH, name="form"))
        self._penalty_row = row(label("Penalties", "note"), STRETCH, *self.penalties.values(), spacing=3)
        choices = self.source, self.filters, self.set_apart, self._penalty_row
        footer = column(*choices, self.footnote, name="footer", spacing=4, margins=(14, 8, 12, 6))
        stack(self, self.progress, self.headline, scroll, footer, growing=scroll)

    def showEvent(self, event: QShowEvent) -> None:
        self._state.set_watched(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._state.set_watched(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        state, reading = self._state, self._state.reading
        if not state.is_watched:
            return
        self._show_choices()
        self._show_progress()
        show_text(self.notice, "" if reading else state.notice)
        for part in (self.headline, self._results):
            part.setVisible(reading is not None)
        if reading:
            balance, before = reading.balance, reading.before
            self.headline.setText(_headline(reading, is_outdated=state.is_outdated))
            was = f" (was {before.best})" if before and before.best != balance.best else ""
            self.summary.setText(f"{balance.solution.summary}{was}. Safe play: {balance.solution.safe_verdict.total}")
            show_text(self.sureness, _sureness(balance))
            self.spread.show_balance(balance.side_by_side, before, state.skill)
            earlier = rate_rows(before, state.tally_in(before)) if before else []
            self.rates.show_rates(rate_rows(balance, state.tally_in(balance)), earlier)
            self.pursuits.show_balance(balance, state.tally_in(balance))
            self._show_selection()

    def _show_choices(self) -> None:
        state, is_simulated, chosen = self._state, self._state.is_simulated, self._state.chosen
        names = {each: each.value for each in PlaySource}
        if chosen.is_outside:
            names[chosen.source] = f"Replays in {chosen.path.name}…"
        if not self.source.view().isVisible():
            self.source.show_options([Option(each, name) for each, name in names.items()])
            self.source.show_value(chosen.source)
        self.skill.show_value(state.skill)
        self.skill.setVisible(is_simulated)
        self._penalty_row.setVisible(is_simulated)
        # The worlds' means are of simulated players with no penalty, and compare with nothing else.
        self.aim.setVisible(is_simulated and not state.penalties)
        for penalty, button in self.penalties.items():
            button.setChecked(penalty in state.penalties)
        self.filters.setHidden(is_simulated)
        self.filters.show_plays(state.recorded)
        balance, skipped = state.reading and state.reading.balance, state.skipped
        show_text(self.origins, balance.origin_caveat if balance else "")
        show_text(self.set_apart, self._set_apart())
        uncounted = f"{counted(len(skipped), 'file')} could not be counted." if skipped else ""
        unnumbered = chosen.filter.unnumbered_words(state.recorded)
        assumed = balance.people.caveats if balance and balance.people else []
        show_text(self.footnote, CAVEAT if is_simulated else " ".join(filter(None, (uncounted, unnumbered, *assumed))))
        self.footnote.setToolTip("\n".join(skipped[:10]))

    def _set_apart(self) -> str:
        _, apart = self._state.chosen.filter.split(self._state.recorded)
        if not apart:
            return ""
        are_older = all(play.origin is Origin.OTHER_VERSION for play in apart)
        other = link("Show", Versions.OLDER) if are_older else link("Back to this version", Versions.CURRENT)
        return f"{plain(set_apart_words(apart))} {other}"

    def _show_progress(self) -> None:
        """A sliver shows that work is waiting its turn."""
        self.progress.setValue(max(3, self._state.percent) if self._state.is_working else 0)

    def _show_selection(self) -> None:
        if self.isVisible():
            self.rates.show_selection(self._document.selection)
            self.pursuits.show_selection(self._document.selection)

    def _choose_source(self, source: PlaySource) -> None:
        chosen, own_folder = self._state.chosen, self._state.own_folder
        start = own_folder if own_folder and own_folder.is_dir() else self._document.project.root
        if source is PlaySource.FOLDER:
            path = self._dialogs.choose_folder("Count a folder of replays", start)
        elif source is PlaySource.FILE:
            path = self._dialogs.choose_file("Count a tester's file of plays", start, "Plays", (".json",))
        else:
            path = chosen.path
        if path:
            chosen.choose(source, path)
        self._show_choices()

    def _select(self, ref: Ref) -> None:
        if self._view.unrestricted([ref]):
            self._document.select([ref])
            self.picked.emit()
        else:
            self._say(f"{ref.id} is hidden or locked.")
