"""The whole way: the editor, the export, the browser, and back to arkadia score."""

import json

from tests.gui.conftest import open_editor  # noqa: F401
from tests.player.project import PAST_THE_APPLE, STRAIGHT


def test_an_edited_level_is_played_and_its_replay_scores_the_same(
    open_editor,  # noqa: F811
    project,
    arkadia,
    new_player,
    tmp_path,
):
    editor = open_editor(project, "walk")
    editor.drag((500, 600), (500, 500), (500, 400))
    editor.drag((500, 200), (400, 300), (300, 400))
    editor.press("Ctrl+S")
    editor.wait()
    assert arkadia("export", "--project", project, "--out", tmp_path / "out", "--player", "--size", 200)[0] == 0

    player = new_player(tmp_path / "out").open("level=walk")
    # Both figures now lie on the straight way, and no longer on the way round.
    assert player.play(PAST_THE_APPLE) == 3
    player.press("Try again")
    assert player.play(STRAIGHT) == 3 + 2 - 1
    download = player.download()
    download.save_as(path := tmp_path / download.suggested_filename)
    assert path.name == "walk-replay.json"

    shown = json.loads(path.read_text())["expect"]
    assert (shown["gains"], shown["traps"], shown["total"]) == (2, 1, 4)
    for level in ("walk", tmp_path / "out/levels/walk.json"):
        status, out, _ = arkadia("score", "--project", project, level, path, "--json")
        assert (status, json.loads(out)) == (0, shown)
    assert arkadia("replay", "--project", project, path)[0] == 0
