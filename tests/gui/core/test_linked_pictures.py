"""The window follows the files that an SVG links to."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from arkadia.art import assets
from arkadia.edits.campaign import with_board
from arkadia.storage.project.store import ProjectStore
from tests.art.picture_files import flat
from tests.builders import replace_in, svg
from tests.text.projects import change


@pytest.mark.parametrize("link", ["sea.png", "../../sea.png"], ids=["in assets", "elsewhere in the project"])
def test_canvas_thumbnails_and_problems_follow_a_linked_picture(open_editor, campaign_root, link):
    board = campaign_root / "assets" / ProjectStore(campaign_root).saved.boards["1-1"].art
    board.write_text(svg(f'<image href="{link}" width="100" height="100"/>'))
    (sea := board.parent / link).write_bytes(flat("red"))
    # No figure need be looked for in a picture of one colour.
    change(campaign_root, lambda project: with_board(project, replace(project.boards["1-1"], items=(), missions=())))
    editor = open_editor(campaign_root, "1-1")
    gallery = editor.page.campaign.gallery

    def card_color():
        card = next(each.rect for each in gallery.cards if each.board == "1-1")
        return gallery.grab().toImage().pixelColor(card.center() - QPoint(0, 32)).name()

    def shows(*color):
        return editor.color_at((500, 500)).getRgb()[:3] == pytest.approx(color, abs=30)

    def wait_until(condition):
        editor.qtbot.waitUntil(condition, timeout=20_000)

    assert shows(255, 0, 0)
    sea.write_bytes(flat("blue"))
    wait_until(lambda: shows(0, 0, 255))
    sea.write_bytes(b"half a file")
    wait_until(lambda: "not-drawn" in editor.problems)
    sea.unlink()
    wait_until(lambda: "bad-art" in editor.problems)
    sea.write_bytes(flat("lime"))
    wait_until(lambda: {"bad-art", "not-drawn"}.isdisjoint(editor.problems) and shows(0, 255, 0))
    editor.button("campaign")
    wait_until(lambda: card_color() == "#00ff00")
    sea.write_bytes(flat("yellow"))
    wait_until(lambda: card_color() == "#ffff00")


def test_a_picture_that_always_raises_is_one_problem_among_the_others(open_editor, campaign_root, monkeypatch, qtbot):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    load = assets.load_with_notes
    monkeypatch.setattr(
        assets, "load_with_notes", lambda path, *rest: {}[0] if path.stem == "1-1" else load(path, *rest)
    )
    with qtbot.capture_exceptions() as faults:
        editor = open_editor(campaign_root, "1-1")
        editor.wait()
    messages = {(each.board, each.code): each.message for each in editor.window.state.problems.problems}
    assert "KeyError" in messages["1-1", "bad-art"] and ("2-6", "mission-impossible") in messages
    assert editor.window.state.replays.results and len(faults) == 1
