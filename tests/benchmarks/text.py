"""The Translate workspace with 5,000 strings, from a key to the painted window: ./run benchmark text."""

import os
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.gui.app import open_window
from arkadia.gui.translate.replace_form import ReplaceForm
from arkadia.model.catalog import Translation
from arkadia.model.project import World
from arkadia.storage.project.store import ProjectStore
from arkadia.text.changes import with_entries
from arkadia.text.editing.replacing import Search
from arkadia.text.grammar.genders import gender_source, names_in, variant_source
from arkadia.text.source_string import StringKind
from arkadia.text.sources import sources_of
from tests.benchmarks.frames import frame, settle
from tests.benchmarks.screen import virtual_screen
from tests.benchmarks.table import HEADER, report
from tests.builders import copy_small_campaign

STRINGS, TARGET = 5000, 50


def make(root):
    """Copies of one level, each with words of its own, and nine tenths of them translated.

    Half of those are reviewed, most raise a warning, and every name has a gender that the templates select on.
    """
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
    entries, polish = {}, project.catalogs["pl"].entries
    for key, source in sources_of(project).items():
        if source.world == "copies" and source.board and not source.recipe and chance.random() < 0.9:
            texts, lot = (source.texts[0].replace("o", "ó").replace("l", "ł"),), chance.random()
            entries[key] = Translation(source.texts, texts, needs_work=lot > 0.95, reviewed=lot < 0.5)
        elif source.world == "copies" and source.recipe and chance.random() < 0.5:
            entries[key] = Translation(source.texts, (source.texts[0].replace("l", "ł"),), reviewed=True)
        elif source.kind is StringKind.NAME:
            gender = gender_source(source)
            entries[gender.key] = Translation(gender.texts, (chance.choice("mfn"),))
        elif source.kind is StringKind.TEMPLATE and names_in(source) and key in polish:
            for gender in "fn":
                entries[variant_source(source, ((names_in(source)[0], gender),)).key] = polish[key]
    store.save(with_entries(project, "pl", entries))


def timed(action, pause=0):
    """The milliseconds until the window has painted, by the clock and in the CPU time of all threads."""
    start = time.process_time()
    times = frame(action), 1000 * (time.process_time() - start)
    QTimer.singleShot(pause, (loop := QEventLoop()).quit)
    loop.exec()
    return times


def keys(widget, presses, pause=100, held=Qt.KeyboardModifier.NoModifier):
    """Keys go through the window, as real ones do, since only then do other threads stand aside."""
    widget.activateWindow()
    widget.setFocus()
    assert QTest.qWaitForWindowActive(widget.window())
    assert widget.hasFocus()
    window = widget.window().windowHandle()
    return [timed(lambda key=key: QTest.keyClick(window, key, held), pause) for key in presses]


def click(button):
    window, place = button.window().windowHandle(), button.mapTo(button.window(), button.rect().center())
    times = timed(lambda: QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=place))
    assert button.isChecked()
    return times


def typed_and_erased(*words):
    return [key for word in words for key in (*word, *[Qt.Key.Key_Backspace] * len(word))]


def steps(window):
    """Each step's name, its times and its target."""
    space, translation = window.editor.translate, window.state.translation
    strings, field = space.strings, space.editor.fields[0]
    sentence = "Zrzuc stalaktyty na statek i otocz oba pingwiny"
    yield "Type a letter of a translation, 10 a second", keys(field, sentence), TARGET
    assert sentence in translation.entry.texts[0]
    yield "The same, 2 a second, as checks run", keys(field, [Qt.Key.Key_Backspace] * 30, 500), TARGET
    for what, key in (("name", "family.bat:gen"), ("gender", "family.bat.gender"), ("variant", "template.trap:f")):
        space.open(key)
        settle(window)
        yield f"Type a letter of a {what} that 600 sentences use", keys(field, typed_and_erased("abcde") * 2), TARGET
    space.open("level.c300.title")
    settle(window)
    yield "Type a letter of a search", keys(strings.search, typed_and_erased("the ship", "level.c4", "ring")), TARGET
    yield "Switch the filter", [click(each) for each in [*strings.filters.buttons.values()][::-1] * 4], TARGET
    strings.filter_by("unreviewed")
    strings.parts.entered.emit("copies")
    yield "Search one world's unreviewed strings", keys(strings.search, typed_and_erased("the ship", "ring")), TARGET
    before, control = translation.listing.tally().reviewed, Qt.KeyboardModifier.ControlModifier
    space.open("level.c300.title")
    reviews = keys(field, [Qt.Key.Key_Return] * 20, held=control | Qt.KeyboardModifier.ShiftModifier)
    assert translation.listing.tally().reviewed > before
    yield "Review a string and go on", reviews, None
    space.open("level.c300.label")
    yield "Go to the next string, with its suggestions", keys(field, [Qt.Key.Key_Down] * 60, 0, control), None
    form = ReplaceForm(translation.listing, strings.keys, Search("", "x"))
    form.show()
    settle(window)
    yield "Type a letter in Find and replace", keys(form.find_text, typed_and_erased("the ship", "ring")), TARGET
    form.close()


def measure(root):
    window = open_window(ProjectStore(root), "c300")
    settle(window)
    window.commands.run("translate")
    settle(window)
    warned = len(window.state.problems.findings["pl"])
    print(f"{len(window.editor.translate.strings.keys)} strings, {warned} with warnings")
    measured = list(steps(window))
    for column, clock in enumerate(("By the clock", "In CPU time, which other work on the machine hardly changes")):
        print(f"\n{clock}:\n\n{HEADER}")
        for what, times, target in measured:
            report(what, [each[column] for each in times], target)
    window.state.close()
    window.state.autosave.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)):
        os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": scratch}
        application = QApplication([])
        make(Path(scratch) / "project")
        measure(Path(scratch) / "project")
        application.shutdown()
