"""A board that is mirrored, turned or resized plays as it did, and its replays, logs and others' edits follow."""

import shutil
from dataclasses import replace

import pytest

from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits import campaign
from arkadia.edits.artwork import moved_art
from arkadia.edits.merging import Merge, Side
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import art_bounds
from arkadia.model.board import STRIP_REF, Box, Item, Layout, Level, Placement
from arkadia.model.replay import WithReplays
from arkadia.model.roles import Role
from arkadia.pipeline.artwork.resizing import resized, with_strip_below
from arkadia.pipeline.artwork.turning import Pose, altered_replays, turned
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
from arkadia.storage.project.save_plan import replay_contents
from arkadia.storage.project.source_files import read_board
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, replay_data, tree_of, write_json

ZONE = Item("beam", Contour("M300 0 340 0 340 1000 300 1000Z"), Role.ZONE, color="red")


def posed(project, pose, *names):
    for name in names or list(project.boards):
        project = campaign.with_board(project, turned(compile_board(project.boards[name], project.sprites), pose).board)
    return project


def test_replays_keep_their_verdicts_and_undoing_gives_back_their_bytes(arkadia, campaign_root):
    store, before = ProjectStore(campaign_root), tree_of(campaign_root)
    first = store.saved
    store.save(posed(first, Pose.TURNED_RIGHT))
    assert ProjectStore(campaign_root).saved.boards == store.saved.boards
    assert "11 passed, 0 failed" in arkadia("replay", "--project", campaign_root)[1]
    for board in (each for each in store.saved.boards.values() if isinstance(each, Level)):
        strip = compile_board(board, first.sprites).boxes[STRIP_REF]
        assert (strip.x, strip.right, strip.bottom) == pytest.approx((0, board.width, board.height), abs=0.02)
        assert art_bounds(board).bottom == pytest.approx(strip.y, abs=0.02)
    store.save(first)
    assert tree_of(campaign_root) == before


def test_a_log_follows_and_a_renamed_board_takes_its_replays(arkadia, tmp_path):
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-every-field"), tmp_path / "project")
    store, log = ProjectStore(root), root / "levels/matches/yard.json"
    before, passed = log.read_bytes(), arkadia("replay", "--project", root)[1].splitlines()[-1]
    store.save(campaign.rename_board(posed(store.saved, Pose.TURNED_LEFT), "hoard", "trove"))
    status, output, _ = arkadia("replay", "--project", root)
    assert (status, output.splitlines()[-1]) == (0, passed)
    assert log.read_bytes().replace(b"trove", b"hoard") != before


def test_a_replay_stays_recorded_on_its_level_only_if_nothing_else_changed(campaign_root):
    store, path = ProjectStore(campaign_root), campaign_root / "levels/jungle/1-1.replays/own.json"

    def version():
        return fingerprint(compile_board(store.saved.boards["1-1"], {}).playable)

    write_json(path, replay_data([[[10, 20], [-5, 1200]]], "1-1", recorded_on=version()))
    store.save(posed(store.saved, Pose.MIRRORED, "1-1"))
    assert (read_replay(path).recorded_on, read_replay(path).strokes) == (version(), [[[990, 20], [1005, 1200]]])
    project = posed(store.saved, Pose.TURNED_ROUND, "1-1")
    store.save(campaign.with_board(project, replace(project.boards["1-1"], pen=20)))
    # Ink beyond the old edge is laid on it, as the rules did.
    assert read_replay(path).strokes == [[[10, 980], [0, 0]]]
    assert read_replay(path).recorded_on != version()


def test_unsaved_mirroring_survives_recovery(arkadia, campaign_root, tmp_path):
    first = ProjectStore(campaign_root).saved
    write_recovery(tmp_path / "copy.json", UnsavedWork(first, posed(first, Pose.MIRRORED, "1-1")))
    store = ProjectStore(campaign_root)
    work = read_recovery(tmp_path / "copy.json", store.saved)
    store.save(Merge(work.base, work.project, store.saved).result(Side.OURS))
    assert store.saved.boards["1-1"].art_place.flip
    assert arkadia("replay", "--project", campaign_root)[0] == 0


def test_a_level_from_another_project_may_be_mirrored_before_it_is_saved(arkadia, empty_root):
    store, old = ProjectStore(empty_root), ProjectStore(SMALL_CAMPAIGN).saved.boards["1-1"]
    replays = replay_contents(SMALL_CAMPAIGN, "levels/jungle/1-1.yaml")
    store.save(posed(campaign.with_board(store.saved, replace(old, identity=WithReplays(replays, old))), Pose.MIRRORED))
    assert "2 passed, 0 failed" in arkadia("replay", "--project", empty_root)[1]


def test_the_other_side_of_a_merge_is_mirrored_too():
    base = ProjectStore(SMALL_CAMPAIGN).saved
    old, mirrored = base.boards["1-1"], posed(base, Pose.MIRRORED, "1-1")
    added = campaign.with_board(base, replace(old, title="New", items=(*old.items, ZONE)))
    for ours, theirs in ((mirrored, added), (added, mirrored)):
        merge = Merge(base, ours, theirs)
        assert (merge.clashes, merge.result(Side.OURS)) == ([], posed(added, Pose.MIRRORED, "1-1"))
    both = Merge(base, mirrored, posed(base, Pose.TURNED_LEFT, "1-1"))
    assert ([clash.place for clash in both.clashes], both.result(Side.OURS)) == ([("1-1",)], mirrored)


def test_walls_bar_the_new_strip_and_four_turns_give_the_level_back():
    def pose(board, how):
        return turned(compile_board(board, {}), how)

    level = Level("a", art="a.png", items=(ZONE,))
    below = with_strip_below(compile_board(level, {}))
    assert below.items[0].figure.shape.bounds == (300, 0, 40, below.height)
    board, notes = pose(level, Pose.UPSIDE_DOWN)
    assert (board.rect, board.items[0].figure.shape.bounds) == (below.rect, (300, 0, 40, below.height))
    assert "no line gets round them: beam." in notes[-1]
    # A picture that reaches only partly under the strip leaves no bare edge either.
    padded = moved_art(below, Affine.scaling(1.05, 1.05), {}, items_follow=False)
    assert pose(padded, Pose.TURNED_RIGHT).board.width == 1000
    board = below
    for _ in range(4):
        board = pose(board, Pose.TURNED_RIGHT).board
    assert (board.rect, board.art_place, board.moved) == (below.rect, below.art_place, Affine())
    assert board.items[0].figure.shape.region.equals(below.items[0].figure.shape.region)


def test_painted_lettering_is_drawn_anew_and_a_play_through_a_lost_strip_is_named(tmp_path):
    layout = Layout(strip=Box(painted=True), title=Box(Rect(100, 10, 300, 50), painted=True))
    goblin = Item("goblin", Contour("M400 860 500 860 500 888 400 888Z"), Role.GOBLIN)
    old = replace(ProjectStore(SMALL_CAMPAIGN).saved.boards["1-1"], layout=layout, items=(goblin,))
    before = compile_board(old, {})
    board, notes = turned(before, Pose.MIRRORED)
    assert (board.layout.strip, board.layout.title) == (Box(), Box(Rect(600, 10, 300, 50)))
    assert notes[0].endswith("strip, title.")
    write_json(tmp_path / "through.json", replay_data([[[300, 950], [600, 950]]], "1-1"))
    write_json(tmp_path / "above.json", replay_data([[[300, 500], [600, 500]]], "1-1"))
    assert altered_replays(tmp_path, old, before, compile_board(board, {})) == []
    after = compile_board(turned(before, Pose.TURNED_LEFT).board, {})
    assert (art_bounds(after.source).right, after.source.width) == (1000, 890)
    assert altered_replays(tmp_path, old, before, after) == ["through"]


def test_scenery_follows_and_a_patch_never_leaves_the_artwork():
    bush = Item("bush", Placement("bush", (100, 200), turn=30), scenery=True)
    level = Level("a", art="a.png", items=(replace(bush, id="patch", patch="digest"), bush))
    mirrored = turned(compile_board(level, {}), Pose.MIRRORED).board
    assert {item.figure for item in mirrored.items} == {Placement("bush", (900, 200), turn=-30, flip=True)}
    alone = moved_art(level, Affine.scaling(2, 2), {}, items_follow=False)
    assert [item.figure for item in alone.items] == [Placement("bush", (200, 400), 2, 30), bush.figure]
    assert alone.moved == Affine()


def test_what_no_file_could_hold_is_refused():
    with pytest.raises(InputError, match="A board must be 50 to"):
        resized(compile_board(Level("a"), {}), Rect(0, 0, 2, 500))
    with pytest.raises(InputError, match="The artwork must be 1 to"):
        moved_art(Level("a"), Affine.scaling(5000, 5000), {}, items_follow=True)
    for line in ("moved: [0, 0, 0, 0, 0, 0]", "art_place: {rect: [0, 0, 0, 5]}", "art_place: {crop: [0, 0, 2, 1]}"):
        with pytest.raises(InputError, match=line.partition(":")[0]):
            read_board(f"format: 1\nid: a\n{line}\n")


def shifted(project, distance):
    return campaign.with_board(
        project, moved_art(project.boards["1-1"], Affine(1, 0, 0, 1, distance, 0), {}, items_follow=True)
    )


def test_ink_that_was_shifted_off_the_board_comes_back_after_reopening(campaign_root):
    path = next(campaign_root.glob("levels/*/1-1.replays/*.json"))
    before = read_replay(path)
    for distance in (800, -800):
        store = ProjectStore(campaign_root)
        store.save(shifted(store.saved, distance))
    assert read_replay(path).strokes == before.strokes


def test_undoing_gives_back_a_play_whose_note_was_changed_meanwhile(campaign_root):
    path = write_json(
        next(campaign_root.glob("levels/*/1-1.replays")) / "over.json", replay_data([[[900, 50], [1040, 60]]], "1-1")
    )
    store, before = ProjectStore(campaign_root), read_replay(path)
    first = store.saved
    store.save(shifted(first, -100))
    assert [tuple(point) for point in read_replay(path).strokes[0]] == [(800, 50), (900, 60)]
    write_fields(path, {"note": "Too far"})
    store.save(first)
    assert read_replay(path) == replace(before, note="Too far")
