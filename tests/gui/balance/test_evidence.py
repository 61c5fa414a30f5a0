"""A playtest's plays in the window: filters, figures that open their plays, and people beside simulated players."""

import pickle
from dataclasses import replace

from PySide6.QtCore import QPoint

from arkadia import rules
from arkadia.render.plots.spread import SpreadPlot
from tests.gui.balance.test_balance import open_panel, row_of
from tests.gui.corridors import corridor, save_project
from tests.scripted_playtest import CLEAR, INTO_WALL, scripted_plays

MARKUP = "<b>Tester</b> & C"


def click_rate(editor, panel, text):
    row = panel.rates.visualItemRect(panel.rates.topLevelItem(row_of(panel, text)))
    editor.click(panel.rates.viewport(), QPoint(row.right() - 8, row.top() + 10))
    editor.wait()


def click_bar(editor, panel, balance, group, total):
    bar = next(b for b in SpreadPlot(balance, panel.spread.width()).bars() if b.group == group and total in b.totals)
    editor.click(panel.spread, QPoint(*map(round, bar.rect.centre)))
    editor.wait()
    return bar


def captions(editor):
    return [play.caption for play in editor.page.playtest.stepper.behind.plays]


def test_a_playtest_is_filtered_followed_and_opened(open_editor, empty_root, tmp_path):
    gate, folder = corridor("gate", 200), tmp_path / "evening"
    add = scripted_plays(folder, gate)
    add("Tester A", INTO_WALL, CLEAR)
    add(MARKUP, CLEAR, INTO_WALL)
    add("Tester D", INTO_WALL, recorded_on="earlier")
    editor = open_editor(save_project(empty_root, [gate]), "gate").allow_analysis(plays=30)
    panel, state = open_panel(editor)
    playtest, stepper = editor.page.playtest, editor.page.playtest.stepper
    editor.answer(folder)
    editor.pick(panel.source, "A folder of replays…")
    editor.wait()
    wall = panel.rates.rates[row_of(panel, "wall-1 hit")]
    assert wall.share == 0.5 and wall.remark.startswith("likely 9 to 91% · simulated ")
    assert "4 plays by 2 testers" in panel.sureness.text() and "Too few testers" in panel.sureness.text()
    assert "1 play of an older version is set apart" in panel.set_apart.text()

    click_rate(editor, panel, "wall-1 hit")
    assert editor.page.workspace is playtest and stepper.title.text() == "wall-1 hit: 2 of 4 plays"
    assert "&lt;b&gt;Tester&lt;/b&gt; &amp; C, attempt 2, phone" in stepper.who.text()
    assert playtest.attempt.strokes == INTO_WALL and not playtest.attempt.finished.is_collected
    editor.press("PgDown")
    assert "Tester A, attempt 1" in stepper.who.text() and stepper.place.text() == "Play 2 of 2"
    editor.button("previous-play")
    assert stepper.place.text() == "Play 1 of 2" and not playtest.attempt.unsaved
    editor.drag((100, 100), (200, 100))
    assert "no longer shows this play" in stepper.caveat.text()
    editor.press("Ctrl+Z", "Esc")
    editor.wait()
    assert panel.isVisible() and playtest.attempt.is_blank

    editor.pick(panel.filters.attempt, "First attempts")
    add("Tester E", INTO_WALL)
    editor.wait_until(lambda: state.reading.balance.overall.plays == 3)
    editor.button("heat")
    editor.tap(editor.page.heat.spots[0].at)
    editor.wait()
    assert captions(editor) == ["Tester A, attempt 1, phone", "Tester E, attempt 1, phone"]
    editor.press("Esc")
    editor.wait()
    click_bar(editor, panel, state.reading.balance.side_by_side, "recorded", 3)
    assert captions(editor) == [f"{MARKUP}, attempt 1, phone"]
    editor.press("Esc")

    editor.pick(panel.filters.tester, "Tester D")
    assert "No play is of the chosen version" in panel.notice.text()
    editor.pick(panel.filters.version, "Older versions (1)")
    assert "recorded on another version" in panel.origins.text()
    click_rate(editor, panel, "A skull is hit")
    assert "older version" in stepper.caveat.text() and captions(editor) == ["Tester D, attempt 1, phone"]


def test_simulated_plays_are_made_again_as_they_were_counted(open_editor, empty_root):
    editor = open_editor(save_project(empty_root, [corridor("gate", 50)]), "gate").allow_analysis(plays=60)
    panel, state = open_panel(editor)
    stepper, balance = editor.page.playtest.stepper, state.reading.balance
    editor.pick(panel.skill, "Novice")
    click_rate(editor, panel, "wall-1 hit")
    assert len(stepper.behind.plays) == balance.groups["novice"].items["wall-1"] > 0
    for play in stepper.behind.plays:
        assert any("wall-1" in each.items for each in rules.score(balance.playable, pickle.loads(play.packed)).entries)
    editor.press("Esc")
    bar = click_bar(editor, panel, balance, "expert", 3)
    assert captions(editor) == ["A simulated expert player"] * bar.plays
    assert editor.page.playtest.attempt.verdict.total == 3


def test_campaign_lists_a_sure_difference_before_a_larger_unsure_one(open_editor, empty_root, tmp_path):
    once, often, folder = corridor("once", 300), replace(corridor("often", 300), title="<i>"), tmp_path / "evening"
    scripted_plays(folder, once)("Tester A", CLEAR, *[INTO_WALL] * 9)
    add = scripted_plays(folder, often)
    for number in range(12):
        add(f"Tester {number}", INTO_WALL if number < 9 else CLEAR)
    editor = open_editor(save_project(empty_root, [once, often]), "once").allow_analysis(plays=60)
    editor.answer(folder)
    editor.menu("compare-people")
    editor.wait()
    people = editor.page.difficulty.panel.people

    def rows():
        return [[people.rows.topLevelItem(row).text(column) for column in (0, 1, 3)] for row in (0, 1)]

    assert rows() == [
        ["often <i>", "Harder for people", "12 plays by 12 testers"],
        ["once Once", "Too few testers", "10 plays by 1 tester"],
    ]
    add("Tester Z", CLEAR)
    editor.wait_until(lambda: rows()[0][2] == "13 plays by 13 testers")
    editor.pick(people.filters.attempt, "First attempts")
    assert rows()[1][2] == "1 play by 1 tester"
    editor.click_row(people.rows, 0)
    editor.wait()
    assert editor.board.id == "often" and editor.window.state.balance.reading.balance.overall.plays == 13
