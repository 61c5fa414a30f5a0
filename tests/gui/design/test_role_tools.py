"""Picking a role arms a tool that can make it, and boxes on the strip change places."""

from PySide6.QtCore import QPoint

from arkadia.model.roles import Role
from tests.builders import svg


def test_a_role_that_needs_no_figure_can_be_drawn_on_bare_ground(blank, tmp_path):
    (tmp_path / "sky.svg").write_text(svg('<rect width="100" height="100" fill="skyblue"/>'))
    blank.answer(tmp_path / "sky.svg")
    blank.press("Ctrl+L")
    blank.wait()
    design = blank.page.design
    for role, tool, corner in ((Role.ZONE, "box", 200), (Role.REWARD, "trace", 500)):
        blank.brush(role)
        assert design.tool_name == tool
        blank.drag((corner, corner), (corner + 100, corner + 100))
        blank.wait()
        assert (blank.board.items[-1].role, blank.board.items[-1].painted) == (role, False)
    blank.brush(Role.ZONE)
    blank.click(design.role_bar.painted, QPoint(14, design.role_bar.painted.height() // 2))
    assert design.tool_name == "trace"


def test_a_box_dragged_on_to_another_changes_places_with_it(editor):
    editor.drag((760, 945), (800, 945), (905, 945))
    assert [each.box.rect.x for each in editor.board.adventures] == [840, 686]
    editor.press("Ctrl+Z")
    assert not editor.document.is_modified
