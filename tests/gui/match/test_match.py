"""A world played hot-seat."""

import json

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from arkadia.compile import compile_board
from arkadia.model.match import Banana, Handicaps, Phase, Token
from tests.builders import replace_in
from tests.gui.match.moves import draw, press

ON_THE_ICE = {
    "reward": [(500, 170), (670, 210), (620, 420), (560, 600)],
    "goblin": [(826, 170), (956, 296), (950, 560), (640, 700)],
    "penalty": [(826, 170), (870, 300), (880, 400), (800, 420), (716, 484), (600, 640)],
}


def set_up_two_levels(open_editor, campaign_root, seed):
    replace_in(campaign_root / "levels/campaign.yaml", "levels: [1-1]", "levels: [2-6, 1-1]")
    replace_in(campaign_root / "levels/campaign.yaml", ", levels: [2-6], boss: 2-6", "")
    editor = open_editor(campaign_root, "2-6")
    editor.press("F7")
    editor.click(editor.page.match.forms.form.fields["Seed"].spin)
    editor.press("Ctrl+A")
    editor.type(f"{seed}\t")
    return editor


def test_a_match_is_played_saved_and_replayed_to_the_same_standings(open_editor, campaign_root, arkadia):
    editor = set_up_two_levels(open_editor, campaign_root, seed=1)
    workspace = editor.page.match
    press(editor, "Start the match")
    for points in ON_THE_ICE.values():
        draw(editor, *points)
    press(editor, "Move")
    editor.press("Ctrl+Z")
    assert workspace.match.players[0].space == 0
    press(editor, "Move")
    press(editor, "Move")
    assert workspace.match.phase is Phase.STAGE
    editor.drag_at(workspace.canvas, (500, 880), (500, 680))
    editor.qtbot.waitUntil(lambda: "Move" in workspace.forms.form.fields, timeout=20_000)
    press(editor, "Move")
    press(editor, "Move")
    ada, ben, cleo = workspace.match.players
    assert (len(ada.rewards), len(cleo.penalties), workspace.match.turns) == (1, 1, 1)
    assert ben.space > ada.space > 0
    while workspace.match.phase is Phase.PRANKS:
        press(editor, "Play it")
    while workspace.match.phase is Phase.DRAWING:
        assert workspace.player_view.screen_canvas.viewport.turns == 1
        draw(editor, *[(190, 700), (560, 700), (860, 620), (860, 260)] * (workspace.match.current == 2))
    while workspace.match.phase is Phase.SCORING:
        press(editor, "Move")
    standings = workspace.match.standings()
    assert f"{standings[0]['player']} wins" in workspace.story.toPlainText()
    editor.answer("Save", ...)
    editor.click(workspace.end_button)
    log = campaign_root / "levels/matches/jungle-1.json"
    assert json.loads(log.read_text())["expect"] == {"standings": standings, "over": True}
    status, output, _ = arkadia("replay", log)
    assert (status, output.split(",")[0]) == (0, "1 passed")
    editor.button("design")
    editor.answer("boss")
    editor.press("F2", "Ctrl+S")
    assert json.loads(log.read_text())["levels"] == ["boss", "1-1"]
    editor.drop(log)
    assert workspace.match.standings() == standings


def test_a_shield_a_mosquito_and_the_shared_penalty_are_played(open_editor, campaign_root):
    editor = set_up_two_levels(open_editor, campaign_root, seed=31)
    workspace = editor.page.match

    def shown():
        return " ".join(each.text() for each in workspace.forms.form.findChildren(QLabel))

    editor.click(workspace.forms.form.fields["A shared penalty on every level"], QPoint(8, 8))
    press(editor, "Start the match")
    for points in (ON_THE_ICE["reward"], ON_THE_ICE["reward"], ()):
        assert f"{workspace.match.shared_penalty.label}:" in shown()
        draw(editor, *points)
    for _ in range(3):
        press(editor, "Move")
    assert [player.rewards for player in workspace.match.players] == [(Token.SHIELD,), (Token.MOSQUITO,), ()]
    assert f"The shared penalty is {workspace.match.shared_penalty.label}." in shown()
    press(editor, "Play it")
    bitten = []
    while workspace.match.phase is Phase.DRAWING:
        seat = workspace.match.current
        bitten += [seat] * ("Mosquito:" in shown())
        draw(editor, *[(190, 700), (420, 510), (860, 260)] * (seat == 0))
    assert bitten == [0]
    while workspace.match.current != 0:
        press(editor, "Move")
    before = workspace.match.players[0].space
    editor.click(workspace.forms.form.fields["Shield"].more)
    press(editor, "Move")
    ada = workspace.match.players[0]
    # The link pays 3 and a pineapple 1; the Shield cancels the crocodile.
    assert (ada.rewards, ada.space - before) == ((), 4)


def test_a_banana_blocks_ink_and_a_vortex_swirls(editor):
    editor.press("F6")
    player_view = editor.page.playtest.player_view
    screen = player_view.screen_canvas
    player_view.prepare(compile_board(editor.board, {}), 0, Handicaps((Token.VORTEX,), 0, (Banana((500, 500), 100),)))
    editor.drag_at(screen, (200, 500), (800, 500))
    left, right = player_view.strokes
    assert 396 < left[-1][0] <= 400 and 600 <= right[0][0] < 604

    def backing():
        return screen.grab().toImage().pixelColor(screen.viewport.to_widget((200, 200)).toPoint())

    first = backing()
    assert first.saturation() > 30
    editor.qtbot.waitUntil(lambda: backing() != first, timeout=20_000)
