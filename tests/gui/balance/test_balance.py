"""The Balance panel, the campaign's plot and the report."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QDesktopServices

from arkadia.model.balance import CAVEAT, RECORDED
from arkadia.model.match import Token
from tests.builders import replay_data, write_json
from tests.gui.corridors import corridor, save_project, stage


def open_panel(editor):
    editor.click(editor.page.design.tabs.buttons.button(1))
    editor.wait()
    return editor.page.design.tabs.balance, editor.window.state.balance


def row_of(panel, text):
    return [rate.text for rate in panel.rates.rates].index(text)


def test_narrowing_a_gap_raises_the_difficulty_and_the_panel_shows_the_change(open_editor, empty_root):
    editor = open_editor(save_project(empty_root, [corridor("gate", 300)]), "gate").allow_analysis(plays=120)
    panel, state = open_panel(editor)
    wide = state.reading.balance.difficulty
    assert "→" not in panel.headline.text() and panel.footnote.text() == CAVEAT

    editor.drag((500, 800), (500, 530))
    editor.wait()
    narrow = state.reading.balance.difficulty
    assert narrow > wide + 0.15
    assert all(each in panel.headline.text() for each in (f"{wide:.2f} →", f"{narrow:.2f}", "harder"))
    assert panel.rates.topLevelItem(row_of(panel, "wall-2 hit")).text(1).startswith("↑")
    editor.click_row(panel.rates, row_of(panel, "wall-1 hit"))
    assert editor.selected == ["wall-1"]

    reading, mouth = state.reading, (400, 400)  # Clear of the selected wall's handles.
    editor.document.edit_board("Retitle", replace(editor.board, title="Another"))
    plain = editor.color_at(mouth)
    assert state.reading is reading
    editor.button("heat")
    assert editor.color_at(mouth) != plain
    editor.press("Shift+M")
    assert editor.color_at(mouth) == plain

    editor.pick(panel.skill, "Novice")
    novice = panel.rates.rates[0].share
    editor.pick(panel.skill, "Expert")
    assert panel.rates.rates[0].share > novice
    editor.click(panel.penalties[Token.SWITCH])
    editor.wait()
    assert state.reading.balance.difficulty > narrow
    editor.click(panel.penalties[Token.SWITCH])
    assert state.reading is reading

    editor.press("Ctrl+Shift+B")
    editor.tap((300, 750))
    editor.tick("Memory level: drawn unseen")
    editor.wait()
    editor.press("Ctrl+Shift+B")
    assert state.is_working, "it was played while out of view"
    editor.wait()
    assert state.reading.before is reading.balance and state.reading.balance.difficulty > narrow


def test_recorded_plays_are_counted_instead_and_an_empty_panel_says_why(open_editor, empty_root, tmp_path):
    levels = [corridor("gate", 200), replace(corridor("bare", 200), missions=())]
    editor = open_editor(save_project(empty_root, levels), "bare").allow_analysis(plays=6)
    panel, state = open_panel(editor)
    assert panel.notice.isVisible() and "no mission" in panel.notice.text()
    editor.go_to("gate")
    editor.pick(panel.source, "This level's replays")
    editor.wait()
    assert "no replay of gate" in panel.notice.text() and not panel.rates.isVisible()

    (folder := tmp_path / "evening").mkdir()
    for number, y in enumerate((480, 480, 480, 360)):
        write_json(folder / f"{number}.json", replay_data([[[140, y], [860, y]]], "gate"))
    (folder / "torn.json").write_text('{"format": "arkadia.replay"')
    editor.answer(folder)
    editor.pick(panel.source, "A folder of replays…")
    editor.wait()
    assert list(state.reading.balance.groups) == [RECORDED]
    assert state.reading.balance.difficulty == 0.25
    assert panel.rates.topLevelItem(row_of(panel, "wall-1 hit")).text(2) == "25%"
    assert panel.footnote.text().startswith("1 file could not be counted.")
    assert "from 4 plays without a name" in panel.sureness.text()
    assert panel.origins.isVisible() and "4 of 4 plays were recorded on an unknown version" in panel.origins.text()


def test_the_campaign_plot_flags_what_is_out_of_order_and_is_reported(open_editor, empty_root, tmp_path, monkeypatch):
    first = [corridor("tight", 24), corridor("sketch", 400, draft=True)]
    second = [replace(corridor("bare", 400), missions=()), corridor("roomy", 400)]
    editor = open_editor(save_project(empty_root, first, second, stages=[stage("beach")]), "tight").allow_analysis()
    state = editor.window.state.campaign_balance
    editor.press("Ctrl+1")
    editor.wait()
    panel = editor.page.difficulty.panel
    assert set(state.difficulties) == {"tight", "sketch", "roomy", "beach"}
    assert state.curve.worlds["w1"] == pytest.approx(state.difficulties["tight"]), "a draft has counted"
    assert panel.status.text().startswith("1 board left out")
    reasons = [panel.flags.topLevelItem(n).text(0) for n in range(panel.flags.topLevelItemCount())]
    assert "is no harder than World 1" in reasons[0] and "much easier than the world before it" in reasons[2]
    points = panel.plot.points()
    assert points["tight"].y() < points["roomy"].y() and points["tight"].x() < points["roomy"].x()
    assert reasons[2] in panel.plot.tip_at(points["roomy"])

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or True)
    editor.answer(tmp_path / "report")
    editor.button("balance-report")
    editor.wait()
    assert opened == [str(page := tmp_path / "report" / "index.html")]
    assert "much easier than the world before it" in page.read_text(encoding="utf-8")
    assert editor.dialogs.told[-1].endswith("as unfinished: bare.")

    editor.click_row(panel.flags, 0)
    assert editor.document.focus.world == "w2"
    editor.button("move-up")
    editor.wait()
    assert not panel.flags.isVisible()
    editor.click(panel.plot, panel.plot.points()["roomy"].toPoint())
    assert editor.page.workspace is editor.page.design and editor.board.id == "roomy"


def test_the_next_start_plays_only_the_boards_that_have_changed(open_editor, empty_root):
    def plot(gap):
        root = save_project(empty_root, [corridor("same", 100), corridor("changed", gap)])
        editor = open_editor(root, "same").allow_analysis()
        editor.press("Ctrl+1")
        editor.wait()
        state = editor.window.state
        played = {name for name, each in state.boards.by_id.items() if state.campaign_balance.plays_on(each)}
        return played, state.campaign_balance.difficulties

    (played, before), (played_again, after) = plot(300), plot(30)
    assert (played, played_again) == ({"same", "changed"}, {"changed"})
    assert after["same"] == before["same"] and after["changed"] > before["changed"]
