"""Run by an installed copy's Python: starts the editor as its command does, and reports once the board has its art."""

import json
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from arkadia.__main__ import main
from arkadia.gui import app
from arkadia.render.figures import art_request

_open_window = app.open_window


def open_and_watch(*arguments):
    window = _open_window(*arguments)

    def look():
        if (art := window.state.pictures.get(art_request(window.document.compiled))) is None:
            return
        timer.stop()
        window.grab().save("window.png")
        window.windowIcon().pixmap(16).save("icon.png")
        window.commands.run("help-guide")
        manual = window.help.window
        manual.view.verticalScrollBar().setValue(400)
        shown = manual.view.grab().toImage()
        facts = {
            "help": manual.windowTitle(),
            "help_colors": len(set(memoryview(shown.constBits()).cast("I"))),
            "fault": str(art) if isinstance(art, Exception) else "",
            "title": window.windowTitle(),
            "names": [QApplication.applicationName(), QApplication.desktopFileName()],
            "modules": [module.__file__ for name, module in sys.modules.items() if name.split(".")[0] == "arkadia"],
        }
        print(json.dumps(facts))
        window.close()

    timer = QTimer(window, interval=100)
    timer.timeout.connect(look)
    timer.start()
    return window


if __name__ == "__main__":
    app.open_window = open_and_watch
    sys.exit(main(sys.argv[1:]))
