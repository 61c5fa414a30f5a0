"""The Translate workspace with 5,000 strings, from a key to the painted window: ./run benchmark text."""

import os
import random
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.gui.app import open_window
from arkadia.model.catalog import Translation
from arkadia.model.project import World
from arkadia.storage.project.store import ProjectStore
from arkadia.text.changes import with_entries
from arkadia.text.source_string import StringKind
from arkadia.text.sources import sources_of
from tests.benchmarks.frames import frame, settle
from tests.benchmarks.screen import virtual_screen
from tests.benchmarks.table import HEADER, report
from tests.builders import copy_small_campaign

STRINGS, TARGET = 5000, 50


def make(root):
    """Copies of one level, each with words of its own, and nine tenths of them translated."""
    copy_small_campaign(root)
    store, chance = ProjectStore(root), random.Random(1)
    project, level = store.saved, store.saved.boards["2-6"]
    words = " ".join(
        source.texts[0] for source in sources_of(project).values() if source.kind is StringKind.PLAIN
    ).split()

    def text(count):
        return " ".join(chance.choices(words, k=count))

    copies = [
        replace(level, id=f"c{number}", identity=object(), title=text(3), brief=text(9), hint=text(14))
        for number in range((STRINGS - len(sources_of(project))) // 8 + 1)
    ]
    worlds = (*project.campaign.worlds, World("copies", "Copies", tuple(each.id for each in copies)))
    boards = {**project.boards, **{each.id: each for each in copies}}
    project = replace(project, boards=boards, campaign=replace(project.campaign, worlds=worlds))
    entries = {
        key: Translation(source.texts, (source.texts[0].replace("o", "ó").replace("l", "ł"),))
        for key, source in sources_of(project).items()
        if source.world == "copies" and source.board and chance.random() < 0.9
    }
    store.save(with_entries(project, "pl", entries))


def measure(root):
    window = open_window(ProjectStore(root), "c300")
    settle(window)
    window.commands.run("translate")
    settle(window)
    space = window.editor.translate
    print(f"{len(space.strings.keys)} strings\n\n{HEADER}")

    def keys(widget, presses, pause):
        times = []
        for key in presses:
            times.append(frame(lambda key=key: QTest.keyClick(widget, key)))
            QTimer.singleShot(pause, (loop := QEventLoop()).quit)
            loop.exec()
        return times

    field, sentence = space.editor.fields[0], "Zrzuc stalaktyty na statek i otocz oba pingwiny"
    report("Type a letter of a translation, 10 a second", keys(field, sentence, 100), TARGET)
    report("The same, 2 a second, as checks run", keys(field, [Qt.Key.Key_Backspace] * 47, 500), TARGET)
    search = [key for word in ("the ship", "level.c4", "ring") for key in (*word, *[Qt.Key.Key_Backspace] * len(word))]
    report("Type a letter of a search", keys(space.strings.search, search, 100), TARGET)
    buttons = [*space.strings.filters.buttons.values()][::-1] * 6
    report("Switch the filter", [frame(button.click) for button in buttons], TARGET)
    steps = [frame(window.commands["next-string"].trigger) for _ in range(60)]
    report("Go to the next string, with its suggestions", steps)
    window.state.close()
    window.state.autosave.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)):
        os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": scratch}
        application = QApplication([])
        make(Path(scratch) / "project")
        measure(Path(scratch) / "project")
        application.shutdown()
