"""The main job from end to end, with the mouse alone."""

import json

import jsonschema
from PIL import Image

from arkadia.model.roles import Role
from tests.builders import SAMPLES, circle


def sample_picture(tmp_path):
    if (picture := SAMPLES / "backgrounds" / "backgroundColorForest.png").exists():
        return picture
    Image.new("RGB", (512, 512), "skyblue").save(picture := tmp_path / "sky.png")
    return picture


def draw_box(editor, meaning, x, y, width=70, height=70):
    editor.brush(meaning)
    editor.drag((x - width / 2, y - height / 2), (x + width / 2, y + height / 2))


def test_a_level_with_everything_is_drawn_played_saved_and_exported(open_editor, campaign_root, tmp_path, arkadia):
    editor = open_editor(campaign_root)
    assert editor.board.title == "Banana Breakfast"
    editor.menu("add-level")
    editor.answer(sample_picture(tmp_path))
    editor.click(editor.field("Load artwork…"))
    editor.wait()

    editor.button("tool-polygon")
    editor.tap((60, 360), (140, 360), (140, 440), (60, 440), (60, 360))
    editor.button("tool-box")
    draw_box(editor, "item", 900, 400)
    draw_box(editor, "item", 300, 680, 50, 50)
    draw_box(editor, "item", 700, 680)
    for x, meaning in zip(range(200, 900, 90), ["key", "button", "gain", "trap", "reward", "cage"], strict=False):
        draw_box(editor, meaning, x, 400, 50, 50)
    draw_box(editor, "zone", 780, 350, 30, 400)
    for x, meaning in ((200, "penalty"), (400, "goblin"), (600, "skull")):
        draw_box(editor, meaning, x, 170)

    editor.button("tool-mission")
    editor.drag((15, 905), (250, 985))
    editor.click(editor.field("Points").more)
    for left, kind in ((260, "ring"), (440, "mark")):
        editor.button("tool-mission")
        editor.drag((left, 905), (left + 170, 985))
        editor.click(editor.field("Type").buttons[kind])
    editor.pick(editor.field("Target"), "figure-4")
    editor.tap((950, 780))
    editor.tick("Memory level: drawn unseen")
    editor.click(editor.field("State").buttons[False])

    level = editor.board
    assert {item.role for item in level.items} == set(Role) - {Role.AREA}
    assert [each.effect for each in level.adventures] == ["gain", "trap", "skull"]
    assert [(each.type, each.families) for each in level.missions] == [
        ("link", ("figure-1", "figure-2")),
        ("ring", ("figure-3",)),
        ("mark", ("figure-4",)),
    ]
    editor.wait()
    # The seven plain items were drawn on bare scenery.
    assert editor.problems == ["frame-wins"] + ["unseen-item"] * 7

    editor.button("playtest")
    editor.drag((100, 400), (120, 170), (400, 170), (400, 290), (200, 290), (200, 400), (900, 400))
    editor.drag(*circle(300, 680, 90))
    editor.tap((700, 680))
    verdict = editor.page.playtest.attempt.verdict.figures()
    assert verdict == {
        "drawings": [{"kind": kind, "valid": True, "cut": False} for kind in ("line", "loop", "dot")],
        "void": None,
        "missions": 3 + 2 + 2,
        "gains": 1,
        "cages": 3,
        "traps": 1,
        "skull": False,
        "total": 10,
        "rewards": 1,
        "penalties": 1,
        "goblins": 1,
    }
    assert "Cage: cage-1, opened by key-1" in editor.page.playtest.verdict_panel.toPlainText()
    editor.answer("Save the project", ...)
    editor.button("save-replay")
    editor.button("save")
    assert editor.window.close()

    editor = open_editor(campaign_root, level.id)
    assert editor.board == level
    editor.export(tmp_path / "bundle")
    assert editor.dialogs.told[-1].startswith("Exported 4 levels and 1 special stage")

    exported = tmp_path / "bundle" / "levels" / f"{level.id}.json"
    schema = json.loads((tmp_path / "bundle" / "schema" / "level.v1.schema.json").read_text())
    jsonschema.validate(json.loads(exported.read_text()), schema)
    replay = campaign_root / "levels" / "jungle" / f"{level.id}.replays" / "play-1.json"
    status, output, errors = arkadia("score", exported, replay, "--json")
    assert (status, json.loads(output), errors) == (0, verdict, "")
    assert json.loads(replay.read_text())["expect"] == verdict
