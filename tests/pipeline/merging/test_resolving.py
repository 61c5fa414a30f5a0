"""Reading git's conflicts and writing the picks, in a clone that has no driver."""

import json
from dataclasses import replace

import pytest

from arkadia.edits import campaign
from arkadia.edits.merging import Side
from arkadia.errors import InputError
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.model.team_notes import Anchor, TeamNote
from arkadia.pipeline.merging.conflicts import read_conflicts
from arkadia.pipeline.merging.resolving import resolve
from arkadia.pipeline.project.locate import open_for_editing, store_for_editing
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, retitled, tree_of
from tests.clones import LEVEL, REPLAY, Clone, new_clone

OURS, THEIRS = Side
SPRITE, PICTURE, POLISH = "assets/sprites/ice/bat-a.yaml", "assets/boards/1-1.svg", "assets/text/pl.po"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    return new_clone(tmp_path, monkeypatch)


def merged(clone, ours, theirs, command="merge"):
    """Make a change on each branch, and have git stop at their conflict."""
    for branch, change in (("other", theirs), ("main", ours)):
        clone.git("checkout", "-q", branch)
        change()
        clone.commit()
    assert clone.run(command, "other").returncode == 1
    return read_conflicts(clone.root)


def finish(clone, conflicts, *sides, kept=()):
    """The sides are for the clashes in their order."""
    sides = iter(sides)
    picks = {file.name: {clash: next(sides) for clash in file.clashes} for file in conflicts.files if not kept}
    return resolve(store_for_editing(clone.root).saved, conflicts, conflicts.files, picks, kept)


def test_every_kind_of_file_is_picked_field_by_field_or_whole_and_is_staged_but_not_committed(clone):
    root, note = clone.root, TeamNote("n", Anchor("2-6"), "Ola", "2025-01-01T00:00:00+00:00", "Start")
    clone.save(lambda project: replace(project, team_notes={"n": note}))
    clone.commit()
    clone.git("branch", "-f", "main")

    def change(word, number):
        replace_in(root / LEVEL, "title: The Penguin Ship", f"title: {word}")
        replace_in(root / LEVEL, "[258, 384], turn: -12}", f"[{number}, 384], turn: -12}}\n  # {word} was here")
        replace_in(root / CAMPAIGN_FILE, "title: Arkadia", f"title: {word}")
        replace_in(root / SPRITE, "size: [160, 88]", f"size: [{number}, 88]")
        replace_in(root / POLISH, "Statek pingwinów", word)
        replace_in(root / POLISH, "Zrzuć trzy", word)
        replace_in(root / PICTURE, "<svg", f"<!-- {word} --><svg")
        replace_in(root / note.file, "Start", word)
        replay = json.loads((root / REPLAY).read_bytes())
        (root / REPLAY).write_text(json.dumps(replay | {"strokes": [[[number, 1]]], "pinned": word == "Mine"}))
        (root.parent / "outside.txt").write_text(word)

    conflicts = merged(clone, lambda: change("Mine", 161), lambda: change("Yours", 162))
    assert conflicts.operation[:3] == ("merge", "main", "other") and set(conflicts.snapshots) == set(Side)
    found = [(file.name, len(file.clashes), file.is_edited) for file in conflicts.files]
    counts = {LEVEL: 2, PICTURE: 1, SPRITE: 1, POLISH: 2, CAMPAIGN_FILE: 1, REPLAY: 1, note.file: 1}
    assert found == [(name, count, False) for name, count in counts.items()]
    with pytest.raises(InputError, match="merge-conflict marker"):
        ProjectStore(root)
    store, board = open_for_editing(root, "2-6")
    assert (store.saved.campaign.title, board, len(store.saved.unreadable)) == ("Mine", "", 4)

    before, lock = tree_of(root), root.parent / ".git/index.lock"
    sides = (THEIRS, OURS, THEIRS, THEIRS, OURS, THEIRS, THEIRS, THEIRS, THEIRS)
    lock.touch()
    with pytest.raises(InputError, match=r"index\.lock"):
        finish(clone, conflicts, *sides)
    assert tree_of(root) == before
    lock.unlink()
    assert finish(clone, conflicts, *sides).lines[-1] == "Still in conflict, outside this project: outside.txt."
    project, polish = clone.project, clone.project.catalogs["pl"].entries
    assert (project.boards["2-6"].title, clone.bats["bat-1"], project.campaign.title) == ("Yours", (161, 384), "Yours")
    assert (project.sprites["ice/bat-a"].width, project.team_notes["n"].text) == (162, "Yours")
    assert [polish[f"level.2-6.{each}"].texts[0][:4] for each in ("title", "brief")] == ["Mine", "Your"]
    assert clone.git("diff", "other", "--", PICTURE, REPLAY) == ""
    assert all(f"# {word} was here" in (root / LEVEL).read_text("utf-8") for word in ("Mine", "Yours"))
    assert clone.git("diff", "--name-only", "--", ".") == "" and clone.git("rev-parse", "MERGE_HEAD")


@pytest.mark.parametrize("side", Side)
def test_a_level_that_was_changed_and_deleted_stays_or_goes_with_its_replays_and_place(clone, side):
    def change():
        replace_in(clone.root / LEVEL, "The Penguin Ship", "Changed")
        replace_in(clone.root / REPLAY, '"level"', '"pinned": true, "level"')
        (clone.root / REPLAY).with_stem("new").write_bytes((clone.root / REPLAY).read_bytes())

    conflicts = merged(clone, change, lambda: clone.save(lambda project: campaign.delete_board(project, "2-6")))
    [file] = conflicts.files
    assert (file.clashes[0].ours, file.clashes[0].theirs) == ("changed, “Changed” with 16 items", "deleted")
    assert finish(clone, conflicts, side).lines[-1].endswith("git commit")
    clone.git("commit", "-qm", "Merge")
    assert clone.git("diff", "main~1" if side is OURS else "other") == clone.git("status", "--porcelain") == ""


def test_two_new_levels_with_one_id_both_stay_with_their_own_replays(clone):
    def add(title):
        def change(project):
            project, board = campaign.duplicate_board(project, project.boards["2-6"])
            return retitled(project, title, board.id)

        clone.save(change)
        (folder := clone.root / "levels/ice/2-1.replays").mkdir(exist_ok=True)
        for name in ("best", title):
            play = json.loads((clone.root / REPLAY).read_bytes()) | {"level": "2-1", "note": title}
            (folder / f"{name}.json").write_text(json.dumps(play))

    assert (
        "“Mine” is now the level 2-2"
        in finish(clone, merged(clone, lambda: add("Mine"), lambda: add("Yours")), THEIRS).lines[1]
    )
    project = clone.project
    assert [project.boards[each].title for each in project.campaign.world("ice").levels if each != "2-6"] == [
        "Yours",
        "Mine",
    ]
    for level, title in (("2-1", "Yours"), ("2-2", "Mine")):
        plays = {name: json.loads(each) for name, each in tree_of(clone.root / f"levels/ice/{level}.replays").items()}
        found = {name: (each["level"], each["note"]) for name, each in plays.items()}
        assert found == dict.fromkeys(("best.json", f"{title}.json"), (level, title))
    assert clone.git("diff") == "" and "??" not in clone.git("status", "--porcelain")


def test_a_cherry_pick_a_revert_and_a_stash_in_a_linked_worktree_name_their_sides(clone, tmp_path):
    clone.commit(("The Penguin Ship", "Picked"))
    clone.git("worktree", "add", "-q", tmp_path / "linked", "main")
    linked = Clone(tmp_path / "linked" / clone.root.name)
    linked.commit(("The Penguin Ship", "First"))
    first = linked.git("rev-parse", "HEAD")[:7]
    replace_in(linked.root / LEVEL, "First", "Stashed")
    linked.git("stash")
    linked.commit(("First", "Second"))
    for command, name, title, step in (
        ("cherry-pick other", "other", "Picked", "git cherry-pick --continue"),
        ("revert HEAD~", f"without {first}", "The Penguin Ship", "git revert --continue"),
        ("stash pop", "incoming", "Stashed", "git commit"),
    ):
        assert linked.run(*command.split()).returncode == 1
        conflicts = read_conflicts(linked.root)
        assert (conflicts.operation[1:3], conflicts.files[0].is_edited) == (("main", name), False)
        assert finish(linked, conflicts, THEIRS).lines[-1].endswith(step)
        assert linked.project.boards["2-6"].title == title
        linked.git("reset", "-q", "--hard")


def test_a_rebase_names_its_swapped_sides_and_edits_by_hand_are_noticed(clone):
    def retitle(title):
        return lambda: replace_in(clone.root / LEVEL, "The Penguin Ship", title)

    conflicts = merged(clone, retitle("On main"), retitle("On other"), "rebase")
    assert conflicts.operation[:3] == ("rebase", "other", "main") and conflicts.files[0].clashes[0].ours == "“On other”"
    replace_in(clone.root / LEVEL, "[258, 384]", "[1, 1]")
    with pytest.raises(InputError, match="changed by another program"):
        finish(clone, conflicts, OURS)
    assert [(each.is_edited, each.can_stay) for each in read_conflicts(clone.root, conflicts).files] == [(True, False)]
    (clone.root / LEVEL).write_bytes(conflicts.files[0].sides[OURS].replace(b"On other", b"By hand"))
    conflicts = read_conflicts(clone.root, conflicts)
    assert conflicts.files[0].can_stay and finish(clone, conflicts, kept={LEVEL}).lines[-1].endswith(
        "rebase --continue"
    )
    assert "title: By hand" in clone.git("show", f":./{LEVEL}")
