"""The colours of the window itself, in dark and light. Boards have a theme instead."""

import contextlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from arkadia.render.fonts import FAMILY, load_fonts


@dataclass(frozen=True)
class Skin:
    backdrop: str
    panel: str
    raised: str
    field: str
    hover: str
    chosen: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_text: str
    good: str
    bad: str


DARK = Skin(
    backdrop="#15161d",
    panel="#21232d",
    raised="#2d303d",
    field="#191a22",
    hover="#353948",
    chosen="#4b4130",
    line="#383c4c",
    text="#e7e8f0",
    muted="#a0a5ba",
    faint="#62677c",
    accent="#ffc145",
    accent_text="#ffc145",
    good="#6fdc87",
    bad="#ff7b72",
)
LIGHT = Skin(
    backdrop="#d5d6de",
    panel="#f5f5f8",
    raised="#ffffff",
    field="#ffffff",
    hover="#e4e5ec",
    chosen="#ffe8b5",
    line="#cfd1dc",
    text="#23242e",
    muted="#5d6177",
    faint="#a2a5b5",
    accent="#f5ac1c",
    accent_text="#9a6400",
    good="#17803a",
    bad="#c9271e",
)

_current: Skin | None = None


def skin() -> Skin:
    return _current or DARK


@contextlib.contextmanager
def skinned(chosen: Skin) -> Iterator[None]:
    """Apply a skin. Its style sheet is set after the block, since widgets are built faster without one."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if chosen == _current:
        yield
        return
    if _current is None:
        load_fonts()
        application.setStyle("Fusion")
        font = QFont(FAMILY)
        font.setPixelSize(14)
        application.setFont(font)
    _current = chosen
    palette, role = QPalette(QColor(chosen.raised), QColor(chosen.panel)), QPalette.ColorRole
    for roles, color in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), chosen.text),
        ((role.Base,), chosen.field),
        ((role.Highlight,), chosen.chosen),
        ((role.PlaceholderText,), chosen.faint),
        ((role.Link,), chosen.accent_text),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    application.setPalette(palette)
    yield
    here = Path(__file__).parent
    style_sheet = Template((here / "skin.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(style_sheet.substitute(asdict(chosen), here=here.as_posix()))
