"""The driver as real git runs it. Each run starts Python, so one merge here checks many things."""

import json
from dataclasses import replace
from functools import partial

import pytest

from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.campaign import with_board
from arkadia.model.catalog import Translation
from arkadia.model.team_notes import Anchor, TeamNote
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.text.changes import with_catalog
from tests.builders import replace_in
from tests.clones import LEVEL, REPLAY, new_clone


@pytest.fixture
def clone(tmp_path, monkeypatch, arkadia):
    clone = new_clone(tmp_path, monkeypatch)
    assert arkadia("git-setup", "--project", clone.root)[0] == 0
    return clone


def new_bat(name, x):
    return "missions:", f"  - {{id: {name}, family: bat, sprite: ice/bat-a, at: [{x}, 50]}}  # at {x}\nmissions:"


def test_setting_up_again_keeps_what_the_user_has_and_changes_no_tracked_file(clone, arkadia):
    attributes = clone.root.parent / ".git/info/attributes"
    first = attributes.read_bytes()
    attributes.write_bytes(b"*.psd -merge\r\n*.txt text")
    clone.git("config", "merge.other.driver", "true")
    assert "now merges" in arkadia("git-setup", "--project", clone.root)[1]
    assert "already merges" in arkadia("git-setup", "--project", clone.root)[1]
    assert attributes.read_bytes() == first + b"*.psd -merge\r\n*.txt text"
    assert (clone.git("config", "merge.other.driver"), clone.git("status", "--porcelain")) == ("true\n", "")
    ours = [LEVEL, REPLAY, "levels/campaign.yaml", "assets/sprites/a/b.yml", "assets/text/pl.po", "notes/a.yaml"]
    found = clone.git("check-attr", "merge", *ours, "levels/matches/a.json", "../levels/a.yaml").split()[2::3]
    assert found == ["arkadia"] * 6 + ["unspecified"] * 2


def test_a_project_outside_git_is_told_what_to_do(campaign_root, arkadia):
    status, _, said = arkadia("git-setup", "--project", campaign_root)
    assert (status, "run 'git init'" in said) == (2, True)


def test_a_clash_has_markers_and_the_rest_is_merged_and_a_lost_driver_still_gives_markers(clone):
    clone.git("config", "core.autocrlf", "true")
    clone.commit(("[258, 384]", "[1, 1]"), ("The Penguin Ship", "Theirs"))
    clone.git("checkout", "-q", "main")
    clone.commit(("[488, 338]", "[2, 2]"), ("The Penguin Ship", "Ours"))
    done, text = clone.run("merge", "other"), (clone.root / LEVEL).read_bytes()
    assert (done.returncode, "2-6, title: ours “Ours”, theirs “Theirs”" in done.stderr) == (1, True)
    assert b"<<<<<<< ours\r\ntitle: Ours\r\n=======\r\ntitle: Theirs\r\n>>>>>>> theirs\r\n" in text
    assert [text.count(each) for each in (b"<<<<<<<", b"[1, 1]", b"[2, 2]")] == [1, 1, 1]
    clone.git("merge", "--abort")
    clone.git("config", "merge.arkadia.driver", clone.git("config", "merge.arkadia.driver").replace(" -P ", "-gone "))
    done = clone.run("merge", "other")
    assert (done.returncode, "run arkadia git-setup again" in done.stderr) == (1, True)
    assert (clone.root / LEVEL).read_bytes().count(b"<<<<<<<") == 2


def test_a_rebase_finds_a_new_item_under_its_new_id_and_its_note_stays_on_it(clone):
    clone.commit(new_bat("bat-5", 100))
    clone.commit(("[100, 50]", "[110, 50]"), new_bat("bat-6", 300))
    clone.git("checkout", "-q", "main")
    note = TeamNote("a", Anchor("2-6", "bat-5"), "Ola", "2026-01-01T10:00:00+00:00", "Too high")
    replace_in(clone.root / LEVEL, *new_bat("bat-5", 200))
    clone.save(lambda project: replace(project, team_notes={"a": note}))
    clone.commit()
    assert "Their item bat-5 in 2-6 is now bat-6" in clone.git("rebase", "main", "other")
    assert [clone.bats[f"bat-{number}"][0] for number in (5, 6, 7)] == [200, 110, 300]
    text = (clone.root / LEVEL).read_text(encoding="utf-8")
    assert all(f"[{x}, 50]}}  # at {was}" in text for x, was in ((200, 200), (110, 100), (300, 300)))


def test_translations_follow_a_mission_that_gets_a_new_id(clone):
    for branch, target in (("other", "bat"), ("main", "ship")):
        clone.git("checkout", "-q", branch)
        mission = f"  - {{id: mission-3, type: mark, target: {target}}}\nadventures:"
        entry = {"level.2-6.mission.mission-3": Translation((target,), (f"po polsku {target}",))}
        old = clone.project.catalogs["pl"]
        clone.save(partial(with_catalog, catalog=replace(old, entries={**old.entries, **entry})))
        clone.commit(("adventures:", mission))
    clone.git("cherry-pick", "other")
    project = clone.project
    entries, missions = project.catalogs["pl"].entries, project.boards["2-6"].missions[2:]
    found = {each.family: entries[f"level.2-6.mission.{each.id}"].texts[0] for each in missions}
    assert found == {"bat": "po polsku bat", "ship": "po polsku ship"}


def test_replays_follow_a_level_that_the_other_side_has_mirrored(clone, arkadia):
    def mirrored(project):
        return with_board(project, turned(compile_board(project.boards["2-6"], project.sprites), Pose.MIRRORED).board)

    replay = clone.root / REPLAY
    data = json.loads(replay.read_bytes())
    data["recorded_on"] = fingerprint(compile_board(clone.project.boards["2-6"], clone.project.sprites).playable)
    replay.with_name("new.json").write_text(json.dumps(data))
    replay.write_text(json.dumps(data | {"strokes": [[[100, 200, 0]]]}))
    clone.git("stash", "--include-untracked")
    clone.save(mirrored)
    clone.commit()
    clone.git("stash", "pop")
    assert json.loads(replay.read_bytes())["strokes"] == [[[900, 200, 0]]]
    new = replay.with_name("new.json")
    status, said, _ = arkadia("replay", new, "--project", clone.root)
    assert (status, "recorded before level 2-6 was mirrored" in said) == (1, True)
    assert arkadia("replay", new, "--update", "--project", clone.root)[0] == 0
    after = json.loads(new.read_bytes())
    assert (after["expect"], after["strokes"][0][0][0]) == (
        data["expect"],
        pytest.approx(1000 - data["strokes"][0][0][0]),
    )


def test_criss_cross_branches_that_settled_a_clash_alike_merge_cleanly(clone):
    clone.commit(("The Penguin Ship", "Theirs"))
    clone.git("checkout", "-q", "main")
    clone.commit(("The Penguin Ship", "Ours"))
    clone.git("tag", "first")
    clone.git("merge", "-s", "ours", "other")
    clone.commit(("[258, 384]", "[1, 1]"))
    clone.git("checkout", "-q", "other")
    clone.git("merge", "-s", "ours", "first")
    clone.commit(("title: Theirs", "title: Ours"), ("[488, 338]", "[2, 2]"))
    assert "both sides changed" not in clone.git("merge", "main")
    assert (clone.project.boards["2-6"].title, clone.bats["bat-1"], clone.bats["bat-2"]) == ("Ours", (1, 1), (2, 2))
