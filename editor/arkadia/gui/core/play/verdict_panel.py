"""The itemised sum, and what became of each stroke. A line that has a place on the board can be clicked."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QTimer, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from arkadia.analysis.near_misses import NearMiss
from arkadia.checks.regression import Difference
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.verdict import FAULTS, Drawing, DrawingKind, Entry, LevelVerdict, ReasonCode, Verdict

# While a play is moving, the panel is refreshed this often. Laying it out more often would slow the pen.
_REFRESH_MS = 100
_MOST_ROWS = 40

_Place = tuple[Point | None, tuple[str, ...]]


def _colored(text: str, color: str) -> str:
    return f'<span style="color:{color}">{escape(text)}</span>'


def _heading(text: str) -> str:
    return f'<p style="margin:14px 0 4px 0; font-size:11px; font-weight:700">{_colored(text, skin().muted)}</p>'


def _line(html: str, indent: int = 0) -> str:
    return f'<p style="margin:2px 0 0 {indent}px">{html}</p>'


def _more(count: int) -> str:
    return _line(_colored(f"and {count - _MOST_ROWS} more", skin().muted)) if count > _MOST_ROWS else ""


class _VerdictHtml:
    def __init__(self) -> None:
        self.places: list[_Place] = []

    def _link(self, text: str, color: str, at: Point | None = None, items: tuple[str, ...] = ()) -> str:
        if not (at or items):
            return _colored(text, color)
        self.places.append((at, items))
        return f'<a href="{len(self.places) - 1}" style="text-decoration:none">{_colored(text, color)}</a>'

    def _sum_row(self, entry: Entry) -> str:
        is_bad = entry.points < 0 or entry.is_harmful
        points = f"{entry.points:+}".replace("-", "−") if entry.points else "•"
        amount = _colored(points, skin().bad if is_bad else skin().good if entry.items else skin().muted)
        words = f'<td style="padding-left:8px">{self._link(entry.text, skin().text, None, entry.items)}</td>'
        return f'<tr><td width="30" align="right"><b>{amount}</b></td>{words}</tr>'

    def _stroke(self, number: int, drawing: Drawing) -> str:
        color = skin().good if drawing.valid else skin().muted if drawing.kind is DrawingKind.NONE else skin().bad
        is_flawed = drawing.cut or any(reason.code is ReasonCode.MISSED for reason in drawing.reasons)
        color = skin().accent_text if drawing.valid and is_flawed else color
        start = None if drawing.ink is None else as_point(drawing.ink[0])
        title = self._link(f"Stroke {number}", skin().text, start)
        lines = [f'<p style="margin:6px 0 0 0"><b>{title}</b>&nbsp; {_colored(drawing.summary, color)}</p>']
        # A void screen is explained once, at the stroke that is to blame.
        for reason in (each for each in drawing.reasons if each.at or each.code is not ReasonCode.VOID):
            color = skin().bad if reason.code in (*FAULTS, ReasonCode.CUT) else skin().muted
            lines.append(
                _line(self._link(reason.text, color, reason.at or (None if reason.items else start), reason.items), 10)
            )
        return "".join(lines)

    def html(
        self, verdict: Verdict, is_moving: bool, misses: Sequence[NearMiss], differences: Sequence[Difference]
    ) -> str:
        caption = "so far" if is_moving else "point" if verdict.total == 1 else "points"
        if isinstance(verdict, LevelVerdict) and verdict.void and not is_moving:
            caption += ": the screen is void"
        color = skin().good if verdict.total > 0 else skin().bad if verdict.total < 0 else skin().text
        total = _colored(str(verdict.total).replace("-", "−"), color)
        html = _heading("THIS PLAY")
        html += f'<p style="margin:0"><span style="font-size:34px; font-weight:700">{total}</span>&nbsp; {caption}</p>'
        if differences:
            html += _heading("NOT AS ITS REPLAY EXPECTS")
            html += "".join(_line(_colored(str(each), skin().bad)) for each in differences[:_MOST_ROWS])
        if verdict.entries:
            rows = "".join(map(self._sum_row, verdict.entries[:_MOST_ROWS]))
            html += (
                f'{_heading("SUM")}<table cellspacing="0" cellpadding="1">{rows}</table>{_more(len(verdict.entries))}'
            )
        if isinstance(verdict, LevelVerdict) and verdict.drawings:
            strokes = (self._stroke(number, each) for number, each in enumerate(verdict.drawings[:_MOST_ROWS], 1))
            html += _heading("STROKES") + "".join(strokes) + _more(len(verdict.drawings))
        if misses:
            html += _heading("NEAR MISSES")
            for miss in misses:
                text = f"Stroke {miss.stroke} is {miss.distance} units from {miss.item.name}."
                html += _line(self._link(text, skin().muted, miss.ends[1], (miss.item.id,)))
        return html


class VerdictPanel(QTextBrowser):
    pointed = Signal(object, object)
    """A line was clicked. The signal carries its point on the board, or None, and the ids of its items."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._html = ""
        self._places: list[_Place] = []
        self._shown: tuple[Verdict, bool, Sequence[NearMiss], Sequence[Difference]] | tuple[str, bool] = ("", False)
        self.document().setDocumentMargin(14)
        self._timer = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._timer.timeout.connect(self.refresh)
        self.anchorClicked.connect(self._follow)

    def show_verdict(
        self,
        verdict: Verdict,
        misses: Sequence[NearMiss] = (),
        differences: Sequence[Difference] = (),
        *,
        is_moving: bool = False,
    ) -> None:
        self._shown = verdict, is_moving, misses, differences
        if not is_moving:
            self.refresh()
        elif not self._timer.isActive():
            self._timer.start()

    def show_notice(self, text: str, *, is_error: bool = False) -> None:
        self._shown = text, is_error
        self.refresh()

    def refresh(self) -> None:
        page, shown = _VerdictHtml(), self._shown
        html = _colored(shown[0], skin().bad if shown[1] else skin().muted) if len(shown) == 2 else page.html(*shown)
        self._places = page.places
        if html != self._html:
            scrolled, self._html = self.verticalScrollBar().value(), html
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)

    def _follow(self, link: QUrl) -> None:
        self.pointed.emit(*self._places[int(link.toString())])
