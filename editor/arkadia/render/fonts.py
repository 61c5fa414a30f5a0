"""The packaged font. System fonts would make overflow checks and exported bytes differ between machines."""

from functools import cache

import font_source_sans_pro
from PySide6.QtGui import QFontDatabase, QGuiApplication

FAMILY = "Source Sans Pro"


@cache
def load_fonts() -> object:
    """Call it on the main thread before any painting. Starts Qt without a display if nothing has started it."""
    application = QGuiApplication.instance() or QGuiApplication(["arkadia", "-platform", "offscreen"])
    for name in ("SourceSansPro", "SourceSansProSemibold", "SourceSansProBold"):
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[name])
    return application
