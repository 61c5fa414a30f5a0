"""The whole way: three phones play a world into the editor, where a trap's rate opens the plays that hit it."""

from PySide6.QtGui import QGuiApplication

from tests.builders import write_json
from tests.gui.balance.test_balance import open_panel, row_of
from tests.gui.balance.test_evidence import captions, click_rate
from tests.gui.conftest import open_editor  # noqa: F401
from tests.player.playtest import OVER_THE_THORN, facts, plays_in
from tests.player.project import STRAIGHT, WIDE

LEVELS = ["walk", "wide"]
NAMES = ["Tester A", "Tester B", "Tester C"]


def test_three_phones_play_a_world_into_the_editor(open_editor, project, new_tester):  # noqa: F811
    # Further boards and languages would only lengthen the export.
    for path in (*project.glob("assets/text/*.po"), *project.glob("levels/*/*.yaml")):
        if path.stem not in LEVELS:
            path.unlink()
    world = {"id": "meadow", "name": "Meadow", "levels": LEVELS}
    write_json(project / "levels/campaign.yaml", {"format": 1, "title": "Mice", "language": "en", "worlds": [world]})
    editor = open_editor(project, "walk")
    editor.answer(lambda form: form.here.isChecked())
    editor.menu("start-playtest")
    editor.wait()
    collected = editor.window.collecting.panel
    editor.click(collected.copy)
    testers = [new_tester(QGuiApplication.clipboard().text()).open().give_name(name) for name in NAMES]
    first, second, unlucky = testers
    for tester in testers:
        tester.tap("Play")
        tester.control("Start").wait_for()

    unlucky.context.set_offline(True)
    assert [first.attempt(OVER_THE_THORN), second.attempt(STRAIGHT), unlucky.attempt(OVER_THE_THORN)] == [2, 3, 2]
    unlucky.is_told("Plays waiting to be sent: 1")
    editor.wait_until(lambda: collected.rows.rowCount() == 2)
    # The connection comes back well enough for a reload, but the play gets through only afterwards.
    unlucky.context.route("**/plays", lambda route: route.abort())
    unlucky.context.set_offline(False)
    unlucky.page.reload()
    assert unlucky.total == 2
    unlucky.is_told("Plays waiting to be sent: 1")
    unlucky.context.unroute("**/plays")

    for tester in testers:
        tester.tap("Continue")
        assert tester.attempt([(800, 150)], WIDE, turns=1) == 4
        tester.tap("Continue")
        tester.waits_until_all_is_sent()

    editor.wait_until(lambda: collected.count.text().startswith("6 plays"))
    assert collected.rows.rowCount() == 6
    assert facts(plays_in(project / "playtests"), "tester", "level", "attempt", "device", "pointer") == [
        (name, level, 1, "phone", "finger") for name in NAMES for level in LEVELS
    ]
    assert len(first.posts) == 2 < len(unlucky.posts)

    editor.allow_analysis(plays=10)
    balance, _ = open_panel(editor)
    assert balance.rates.rates[row_of(balance, "thorn hit")].share == 2 / 3
    click_rate(editor, balance, "thorn hit")
    playtest = editor.page.playtest
    assert editor.page.workspace is playtest and playtest.stepper.title.text() == "thorn hit: 2 of 3 plays"
    assert captions(editor) == ["Tester A, attempt 1, phone", "Tester C, attempt 1, phone"]
    assert playtest.attempt.verdict.figures()["traps"] == 1
