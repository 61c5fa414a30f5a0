"""The name and icon by which the desktop knows the program."""

import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QIcon

from arkadia import __version__


def introduce_application() -> None:
    """Before the first window. Every window and dialog then has the icon."""
    QGuiApplication.setApplicationName("Arkadia")
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName("arkadia")
    QGuiApplication.setWindowIcon(QIcon(str(Path(__file__).with_name("arkadia.svg"))))
    if sys.platform == "win32":
        from ctypes import windll

        # Or the taskbar would file the window under Python, with Python's icon.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("Arkadia.Editor")
