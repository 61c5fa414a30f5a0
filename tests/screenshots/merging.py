"""Pictures of working as a team."""

import pytest

from arkadia.edits.merging import Side
from tests.clones import Clone, isolate_git
from tests.screenshots.camera import nudge


def clash(camera):
    """The clash of docs/guides/teams.md."""
    with pytest.MonkeyPatch.context() as patch, camera.editor("2-6") as editor:
        isolate_git(camera.scratch, patch)
        clone, start = Clone(camera.root), editor.board
        clone.git("init", "-qb", "main")
        clone.commit()
        for switch, moves in (("-c lower-bat", {"bat-1": (0, 150)}), ("main", {"bat-1": (150, 0), "bat-2": (0, 60)})):
            clone.git("switch", *switch.split())
            editor.wait_until(lambda: editor.board == start)
            for name, move in moves.items():
                nudge(editor, name, *move)
            editor.press("Ctrl+S")
            clone.commit()
        clone.git("switch", "lower-bat")
        clone.run("merge", "main")
        editor.wait_until(lambda: "conflict" in editor.problems)
        editor.click(editor.page.problems.first_fix)
        editor.wait()
        workspace = editor.page.workspace
        editor.click(
            workspace.list.viewport(),
            workspace.list.visualItemRect(workspace.list.row_of(workspace.list.entries[0], Side.OURS)).center(),
        )
        camera.shoot(editor, "conflict", workspace.centre, workspace.side)
