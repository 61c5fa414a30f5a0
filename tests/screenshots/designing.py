"""Design, Balance and Campaign."""

from PIL import ImageQt
from PySide6.QtWidgets import QApplication

from arkadia.edits.properties import declare, set_value
from arkadia.gui.balance.play_source import PlaySource
from arkadia.model.balance import Trial
from arkadia.model.properties import Owner, Property, PropertyType
from arkadia.model.property_holders import Holder
from tests.gui.driver import SHIFT
from tests.screenshots.camera import middle_of, nudge
from tests.scripted_playtest import simulated_testers


def design(camera):
    with camera.editor("2-6") as editor:
        editor.allow_analysis().tap(middle_of(editor, "bat-1"))
        camera.shoot(editor, "design")


def balance(camera):
    """After a bat has been moved into the way."""
    with camera.editor("2-6") as editor:
        editor.allow_analysis(plays=1000).press("Shift+M")
        editor.wait()
        nudge(editor, "bat-1", 30, 0)
        camera.shoot(editor, "balance")


def people(camera):
    """Simulated novices stand in for the testers."""
    with camera.editor("1-2") as editor:
        folder, level = camera.scratch / "scripted", editor.document.compiled.playable
        simulated_testers(folder, level, testers=8, attempts=2)
        simulated_testers(folder, level, testers=3, attempts=1, recorded_on="0123456789ab")
        state = editor.window.state
        state.balance.chosen.choose(PlaySource.FOLDER, folder)
        editor.allow_analysis()
        state.balance.trial = Trial(300, has_pursuits=False)
        editor.press("Shift+M")
        # Waiting for all background work would take minutes, and the picture shows none of it.
        editor.wait_until(lambda: (reading := state.balance.reading) and reading.balance.simulated)
        # Each nested layout takes a round of events to settle.
        for _ in range(10):
            QApplication.processEvents()
        camera.keep("people", ImageQt.fromqpixmap(editor.window.grab()))


def theme(camera):
    with camera.editor("2-6") as editor:
        editor.menu("theme")
        editor.click(editor.page.themes.choices.fields["Start from"].buttons["ink-saver"])
        editor.tap((500, 37))
        editor.click(editor.page.themes.holder.form.fields["Ink"].swatch)
        camera.shoot(editor, "theme")


def campaign(camera):
    with camera.editor("2-6") as editor:
        editor.allow_analysis(plays=1000).press("Ctrl+1")
        camera.shoot(editor, "campaign")


def _trace(editor, meaning, family, *box):
    editor.brush(meaning)
    editor.drag(*box)
    editor.wait()
    editor.fill("Family", family)


def _find_others(editor):
    editor.click(editor.field("Find others like this"))
    editor.wait()


def first_level(camera):
    """The steps of docs/guides/designers.md."""
    with camera.editor("1-1") as editor:
        page = editor.allow_analysis(plays=1000).page
        editor.press("Ctrl+N")
        editor.fill("Title", "Lagoon Lunch")
        editor.fill("Brief", "Lead the monkey to the bananas.")
        editor.answer(camera.root / "assets/boards/1-1.svg")
        editor.press("Ctrl+L")
        editor.wait()
        _trace(editor, "item", "monkey", (45, 545), (300, 812))
        _trace(editor, "item", "bananas", (696, 140), (923, 364))
        _trace(editor, "gain", "pineapple", (85, 330), (185, 480))
        _find_others(editor)
        camera.shoot(editor, "tracing", page.design.centre, page.design.side, bottom=470)
        editor.press("Return")
        _trace(editor, "trap", "crocodile", (273, 428), (545, 553))
        _find_others(editor)
        editor.press("Return", "K")
        editor.type("piranha")
        editor.carry("jungle/piranha-a", (500, 598))
        editor.press("V")
        editor.tap(middle_of(editor, "monkey-1"))
        editor.tap(middle_of(editor, "bananas-1"), keys=SHIFT)
        editor.press("M")
        editor.tap((200, 945))
        camera.shoot(editor, "mission")
        nudge(editor, "piranha-1", 0, 290)
        editor.press("F8")
        camera.shoot(editor, "problem", editor.canvas, page.problems, top=-330, bottom=-50)
        editor.fix("item-under-strip")
        editor.press("F8", "Ctrl+Z", "Ctrl+Z", "F9")
        camera.shoot(editor, "solved", page.playtest.centre, page.playtest.side, bottom=-80)


def properties(camera):
    with camera.editor("2-6") as editor:
        project, owners = editor.document.project, (Owner.ITEMS, Owner.FAMILIES)
        (project.assets / "sounds").mkdir()
        (project.assets / "sounds/squeak.ogg").touch()
        for declared in (
            Property("sound", PropertyType.FILE, owners),
            Property("speed", PropertyType.NUMBER, owners, "1"),
            Property("glow", PropertyType.COLOR, owners, "#ffc145"),
        ):
            project = declare(project, declared)
        project = set_value(project, [Holder(Owner.FAMILIES, "bat")], "sound", "sounds/squeak.ogg")
        editor.document.edit("Declare", set_value(project, [Holder(Owner.ITEMS, "bat-1", "2-6")], "speed", "2.5"))
        editor.press("Ctrl+5")
        rows = editor.page.campaign.table
        editor.pick(rows.worlds, "2. Ice")
        editor.pick(rows.kinds, "Items")
        editor.press("Ctrl+F")
        editor.type("2-6")
        at = [row.id for row in rows.grid.rows].index("2-6/bat-1")
        editor.click(rows.grid.viewport(), rows.grid.visualRect(rows.grid.model().index(at, 0)).center())
        camera.shoot(editor, "properties", bottom=640)


def table(camera):
    with camera.editor("2-1") as editor:
        editor.allow_analysis(plays=1000).press("Ctrl+5")
        rows = editor.page.campaign.table
        editor.pick(rows.worlds, "2. Ice")
        editor.pick(rows.kinds, "Traps")
        editor.press("Ctrl+A")
        editor.click(editor.field("Points").more)
        figures = rows.grid.model().figures.values()
        # The levels of the other worlds would take minutes more.
        editor.wait = lambda: editor.wait_until(
            lambda: not any(figure(row.board).is_awaited for figure in figures for row in rows.grid.rows)
        )
        camera.shoot(editor, "table", bottom=440)
