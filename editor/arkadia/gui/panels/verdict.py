"""The itemised sum, and what became of each stroke."""

from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTextBrowser

from arkadia.gui.state.attempt import Attempt
from arkadia.gui.widgets.theme import theme
from arkadia.model.verdict import FAULTS, Code, Drawing, Entry, Kind, LevelVerdict, Source, Verdict

# Faster than this nobody can read it, and laying it out would slow the pen.
_REFRESH_MS = 100
_MOST_ROWS = 40


def _colored(text: str, color: str) -> str:
    return f'<span style="color:{color}">{escape(text)}</span>'


def _heading(text: str) -> str:
    return f'<p style="margin:14px 0 4px 0; font-size:11px; font-weight:700">{_colored(text, theme().muted)}</p>'


def _sum_row(entry: Entry) -> str:
    is_bad = entry.points < 0 or entry.source in (Source.SKULL, Source.PENALTY)
    figure = f"{entry.points:+}".replace("-", "−") if entry.points else "•"
    amount = _colored(figure, theme().bad if is_bad else theme().good if entry.items else theme().muted)
    words = f'<td style="padding-left:8px">{escape(entry.text)}</td>'
    return f'<tr><td width="30" align="right"><b>{amount}</b></td>{words}</tr>'


def _stroke(number: int, drawing: Drawing) -> str:
    color = theme().good if drawing.valid else theme().muted if drawing.kind is Kind.NONE else theme().bad
    color = theme().accent_text if drawing.valid and drawing.cut else color
    lines = [f'<p style="margin:6px 0 0 0"><b>Stroke {number}</b>&nbsp; {_colored(drawing.summary, color)}</p>']
    # A void screen is explained once, at the stroke that is to blame.
    for reason in (each for each in drawing.reasons if each.at or each.code is not Code.VOID):
        color = theme().bad if reason.code in (*FAULTS, Code.CUT) else theme().muted
        lines.append(f'<p style="margin:1px 0 0 10px">{_colored(reason.text, color)}</p>')
    return "".join(lines)


def _more(count: int) -> str:
    return f"<p>{_colored(f'and {count - _MOST_ROWS} more', theme().muted)}</p>" if count > _MOST_ROWS else ""


def _as_html(verdict: Verdict, is_pen_down: bool) -> str:
    caption = "so far" if is_pen_down else "point" if verdict.total == 1 else "points"
    if isinstance(verdict, LevelVerdict) and verdict.void and not is_pen_down:
        caption += ": the screen is void"
    color = theme().good if verdict.total > 0 else theme().bad if verdict.total < 0 else theme().text
    total = _colored(str(verdict.total).replace("-", "−"), color)
    html = f'<p style="margin:0"><span style="font-size:38px; font-weight:700">{total}</span>&nbsp; {caption}</p>'
    if verdict.entries:
        rows = "".join(map(_sum_row, verdict.entries[:_MOST_ROWS]))
        html += f'{_heading("SUM")}<table cellspacing="0" cellpadding="1">{rows}</table>{_more(len(verdict.entries))}'
    if isinstance(verdict, LevelVerdict):
        strokes = (_stroke(number, drawing) for number, drawing in enumerate(verdict.drawings[:_MOST_ROWS], 1))
        html += _heading("STROKES") + "".join(strokes) + _more(len(verdict.drawings))
    return html


class VerdictPanel(QTextBrowser):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self._attempt = attempt
        self._html = ""
        self.document().setDocumentMargin(14)
        self._timer = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._timer.timeout.connect(self.refresh)
        attempt.changed.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._attempt.is_pen_down:
            self.refresh()
        elif not self._timer.isActive():
            self._timer.start()

    def refresh(self) -> None:
        attempt = self._attempt
        if attempt.refusal:
            html = _colored(f"This can't be scored: {attempt.refusal}.", theme().bad)
        elif attempt.verdict is None or attempt.is_blank:
            html = _colored(
                "Play on the board, and the score appears here with the reason for every point.", theme().muted
            )
        else:
            html = _as_html(attempt.verdict, attempt.is_pen_down)
        if html != self._html:
            scrolled, self._html = self.verticalScrollBar().value(), html
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)
