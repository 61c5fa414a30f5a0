"""arkadia cover."""

import json
from dataclasses import replace

import pytest

from arkadia.errors import InputError
from arkadia.model.board import Adventure, Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.roles import Effect
from arkadia.pipeline.coverage.running import job_of
from arkadia.pipeline.coverage.survey import rewrite_of
from arkadia.pipeline.coverage.writing import write_replays
from arkadia.storage.project.store import ProjectStore
from arkadia.work.progress import no_progress
from tests.builders import box, item, level_data, replace_in, replay_data, tree_of, write_json
from tests.gui.corridors import block, save_project

CAVE = Level(
    "cave",
    "Cave",
    items=(block("gem", 100, 300, 60, 60), block("bat-1", 400, 300, 60, 60), block("bat-2", 700, 300, 60, 60)),
    missions=(Mission("mission-1", MissionType.MARK, "gem", points=3),),
    adventures=(Adventure("adventure-1", "bat", Effect.TRAP, 2),),
)
ON_BAT = [[[430, 330]]]


@pytest.fixture
def root(empty_root, monkeypatch):
    monkeypatch.chdir(save_project(empty_root, [CAVE]))
    return empty_root


@pytest.fixture
def folder(root):
    (folder := root / "levels/w1/cave.replays").mkdir()
    return folder


@pytest.fixture
def cover(arkadia):
    def run(*arguments, status):
        found, output, errors = arkadia("cover", "--json", *arguments)
        assert found == status, output + errors
        return json.loads(output)[0]

    return run


def edit(root, **fields):
    store = ProjectStore(root)
    store.save(replace(store.saved, boards={"cave": replace(store.saved.boards["cave"], **fields)}))


def texts(findings):
    return {each["id"]: each["text"] for each in findings}


def test_writing_closes_every_gap_and_a_second_run_changes_nothing(arkadia, cover, root):
    before = tree_of(root)
    rules = {"time-limit", "shield", "wrong-kind", "too-many"}
    assert {*texts(cover(status=1)["gaps"])} == {"gem", "bat-1", "bat-2", "mission-1", "adventure-1", *rules}
    assert tree_of(root) == before
    assert "cover-touches-bat-2.json" in cover("--write", status=0)["written"]
    written = tree_of(root)
    again = cover("--write", status=0)
    assert (again["written"], again["removed"], again["covered"], tree_of(root)) == ([], [], 9, written)
    assert arkadia("replay")[0] == 0


@pytest.mark.parametrize(
    ("fields", "counts"),
    [
        ({"expect": {"traps": 2}}, True),
        ({"expect": {"missions": 0}}, False),
        ({"expect": {"traps": 7}}, False),
        ({"expect": {"traps": 2}, "known_bug": "Too costly"}, False),
        ({"expect": {"traps": 2}, "level": "other"}, False),
        ({}, False),
    ],
)
def test_only_what_a_passing_expect_checks_is_covered(cover, folder, fields, counts):
    write_json(folder / "mine.json", replay_data(ON_BAT, "cave") | fields)
    gaps = texts(cover(status=1)["gaps"])
    assert ("deleted" not in gaps["bat-1"], "adventure-1" not in gaps) == (counts, counts)


def test_a_lost_item_is_named_and_only_generated_replays_are_replaced(arkadia, cover, root, folder):
    write_json(folder / "cover-marks-gem.json", replay_data(ON_BAT, "cave"))
    (folder / "torn.json").write_text("{", encoding="utf-8")
    assert "cover-marks-gem-again.json" in cover("--write", status=0)["written"]
    replace_in(folder / "cover-touches-bat-2.json", '"made_by"', '"pinned": true, "made_by"')
    kept = {name: tree_of(folder)[name] for name in ("cover-marks-gem.json", "torn.json", "cover-touches-bat-2.json")}
    edit(root, items=CAVE.items[:2])
    status, output, _ = arkadia("replay")
    assert status == 1 and "Gone from the level: bat-2." in output
    assert "Gone from the level: bat-2." in texts(cover(status=1)["outdated"])["cover-touches-bat-2-again.json"]
    after = cover("--write", status=0)
    assert after["removed"] == [*texts(after["was_outdated"])] == ["cover-touches-bat-2-again.json"]
    assert texts(after["ignored"]).keys() == kept.keys() and tree_of(folder).items() >= kept.items()


def test_a_regrouped_replay_keeps_its_name_so_that_branches_merge(cover, root, folder):
    cover("--write", status=0)
    earlier = (folder / "cover-touches-bat-2.json").rename(folder / "cover-touches-bat-2-gem.json")
    replace_in(earlier, "Touches bat-2.", "Touches bat-2 and gem.")
    after = cover("--write", status=0)
    assert (after["written"], after["removed"]) == ([earlier.name], [])
    assert json.loads(earlier.read_bytes())["note"].startswith("Touches bat-2. ")
    assert cover("--write", status=0)["written"] == []


@pytest.mark.parametrize("mark", ["", '"pinned": true, '])
def test_best_and_safe_are_flagged_after_an_accepted_edit_and_refreshed_unless_pinned(
    arkadia, cover, root, folder, mark
):
    arkadia("solve", "cave", "--out", folder / "best.json")
    arkadia("solve", "cave", "--safe", "--out", folder / "safe.json")
    edit(root, items=(block("gem", 100, 600, 60, 60), *CAVE.items[1:]))
    arkadia("replay", "--update")
    replace_in(folder / "safe.json", '"note"', f'{mark}"note"')
    found, safe = cover(status=1), (folder / "safe.json").read_bytes()
    assert "no longer best: it scores 0, and the solver finds 3" in texts(found["outdated"])["best.json"]
    assert "no longer safe" in texts(found["ignored" if mark else "outdated"])["safe.json"]
    cover("--write", status=0)
    assert json.loads((folder / "best.json").read_bytes())["expect"]["total"] == 3
    assert ((folder / "safe.json").read_bytes() == safe) == bool(mark)


def test_what_no_play_notices_is_named_and_not_counted(cover, root):
    hidden = (block("pit-1", 300, 500, 300, 200), block("pit-2", 420, 580, 30, 30), block("fern", 800, 600, 40, 40))
    edit(root, items=(*CAVE.items, *hidden), adventures=(*CAVE.adventures, Adventure("pits", "pit", Effect.SKULL)))
    found = cover("--write", status=0)
    assert ({*texts(found["out_of_reach"])}, found["covered"]) == ({"pit-2", "fern"}, 10)


def test_boards_that_are_skipped_are_named_and_are_no_success(arkadia, cover, root):
    edit(root, items=CAVE.items[1:])
    (root / "levels/w1/torn.yaml").write_text("id: [", encoding="utf-8")
    status, output, _ = arkadia("cover", "--write")
    assert status == 2 and "cave: skipped, since it has an error" in output and "torn.yaml: skipped" in output
    assert not cover(status=2)["complete"] and not (root / "levels/w1/cave.replays").exists()


def test_a_folder_that_can_not_be_written_is_named(cover, root):
    (root / "levels/w1/cave.replays").write_text("not a folder", encoding="utf-8")
    assert "not a directory" in cover("--write", status=2)["skipped"].lower()


def test_nothing_is_written_if_a_file_has_appeared_meanwhile(root, folder):
    job = job_of(ProjectStore(root), "cave")
    rewrite = rewrite_of(job.board, folder, no_progress)
    theirs = write_json(folder / [*rewrite.writes][-1], replay_data(ON_BAT, "cave"))
    with pytest.raises(InputError, match="changed by another program"):
        write_replays(root, {folder: rewrite})
    assert [*folder.iterdir()] == [theirs]


def test_an_exported_file_needs_no_project(cover, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    missions = [{"type": "mark", "target": "gem", "times": 1, "points": 1}]
    write_json(tmp_path / "gem.json", level_data([item("gem-1", box(500, 500))], missions))
    cover("gem.json", status=1)
    assert sorted(cover("gem.json", "--write", status=0)["written"]) == sorted(tree_of(tmp_path / "gem.replays"))
