import random
import shutil
from dataclasses import replace

import pytest

from arkadia.compile import compile_board
from arkadia.edits.campaign import add_level, delete_board, duplicate_board, rename_board, rename_family, with_board
from arkadia.edits.carrying import carried_item
from arkadia.edits.merging import Merge, Side
from arkadia.edits.team_notes import (
    board_of,
    item_of,
    new_note,
    on_item,
    on_spot,
    replied,
    spot_of,
    with_note,
    with_notes_following,
    without_note,
)
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item, Level
from arkadia.model.team_notes import Anchor, Reply
from arkadia.pipeline.artwork.resizing import resized
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.pipeline.revising.search import SearchIndex
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
from arkadia.storage.project.store import ProjectStore
from arkadia.text.sources import sources_of
from tests.builders import SMALL_CAMPAIGN, replace_in, tree_of

FROZEN = SMALL_CAMPAIGN.parent / "format-1-team-notes"
SPOT, GULL = "2026-03-14-0a1b2c3d4e5f", "2026-03-14-1b2c3d4e5f60"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "project")


@pytest.fixture(scope="module")
def project():
    return ProjectStore(FROZEN).saved


def with_items(project, *items):
    return with_notes_following(project, with_board(project, replace(project.boards["trove"], items=items)))


def pinned_item(project, note_id=GULL):
    about = project.team_notes[note_id].about
    return item_of(board_of(project, about), about)


def square(name, x):
    return Item(name, Contour.from_rect(Rect(x, 100, 40, 40)), family="gull")


def test_the_frozen_notes_open_whole_and_save_unchanged(root):
    store = ProjectStore(root)
    notes = list(store.saved.team_notes.values())
    assert [note.is_open for note in notes] == [True, True, True, False, True]
    assert notes[1].replies == (Reply("Designer", "2026-03-14T11:00:00+01:00", "no"),)
    assert notes[2].about == Anchor("hoard", at=(352.5, 410), replay="sweep.json", moment=1.5)
    store.save(store.saved)
    assert tree_of(root) == tree_of(FROZEN)


@pytest.mark.parametrize("text", ["no", "010", "<b>&amp;</b>", 'a: "b", {c} #d\n\n- e\\', "🙂\u00a0ż", "a\n=======\nb"])
def test_text_is_saved_and_recovered_as_typed(root, text):
    store = ProjectStore(root)
    replace_in(root / f"notes/{GULL}.yaml", "author: QA", "author: QA  # on loan")
    store.reload()
    edited = with_note(store.saved, replied(store.saved.team_notes[GULL], "no", text))
    edited = without_note(with_note(edited, replied(new_note(Anchor(), "1.10", text), "yes", text)), SPOT)
    write_recovery(root / "copy.json", UnsavedWork(store.saved, edited))
    work = read_recovery(root / "copy.json", store.saved)
    assert Merge(work.base, work.project, store.saved).result(Side.OURS) == edited
    store.save(edited)
    assert ProjectStore(root).saved.team_notes == edited.team_notes
    assert "# on loan" in (root / f"notes/{GULL}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", [" \n", "x" * 10_001])
def test_empty_and_endless_text_is_refused(text):
    with pytest.raises(InputError, match="text"):
        new_note(Anchor(), "QA", text)


def test_notes_reach_no_output_and_a_broken_one_fails_nothing(arkadia, root, tmp_path):
    replace_in(root / f"notes/{SPOT}.yaml", "2026-03-14T", "2026-02-31T")
    (error,) = ProjectStore(root).saved.unreadable_notes
    assert (error.file, "date" in error.place, "no real time" in error.cause) == (f"notes/{SPOT}.yaml", True, True)

    def outputs(out):
        assert arkadia("export", "--project", root, "--out", out / "bundle", "--size", 32)[0] == 0
        replay = root / "levels/yard/trove.replays/sweep.json"
        assert arkadia("bug", replay, "--project", root, "--out", out / "bug.json")[0] == 0
        return tree_of(out), [arkadia(command, "--project", root) for command in ("check", "replay")]

    with_notes = outputs(tmp_path / "with")
    shutil.rmtree(root / "notes")
    assert outputs(tmp_path / "without") == with_notes


def test_a_note_follows_its_item_and_is_not_inherited(project):
    gull, reward = project.boards["trove"].items
    moved = with_items(project, carried_item(gull, Affine(1, 0, 0, 1, 100, 0)), reward)
    assert moved.team_notes[GULL].about == Anchor("hoard", "gull-1", (160, 410))
    renamed = with_items(moved, replace(pinned_item(moved), id="tern-1"), reward)
    assert renamed.team_notes[GULL].about.item == "tern-1"
    deleted = with_items(renamed, reward)
    assert pinned_item(deleted) is None
    assert pinned_item(with_items(deleted, square("tern-1", 500))) is None
    assert pinned_item(with_items(deleted, pinned_item(renamed))).id == "tern-1"


def test_a_note_finds_an_item_that_got_another_id_in_the_file(project):
    board = project.boards["trove"]
    changed = replace(board, items=(square("gull-1", 500), replace(board.items[0], id="gull-2")))
    assert item_of(changed, project.team_notes[GULL].about).id == "gull-2"


def test_notes_follow_their_level_without_being_rewritten(project):
    compiled = compile_board(project.boards["trove"], {})
    changes = {
        (300, 200): turned(compiled, Pose.MIRRORED).board,
        (800, 250): resized(compiled, Rect(-100, -50, 1100, 850)),
    }
    for spot, board in changes.items():
        edited = with_notes_following(project, rename_board(with_board(project, board), "trove", "cave"))
        assert edited.team_notes is project.team_notes
        assert spot_of(edited.boards["cave"], edited.team_notes[SPOT].about) == spot
        assert pinned_item(edited).id == "gull-1"
        assert spot_of(board, on_spot(board, (12, 34))) == (12, 34)


def test_neither_a_copy_nor_a_successor_gets_a_levels_notes(project):
    copied, _ = duplicate_board(project, project.boards["trove"])
    copied = with_notes_following(project, copied)
    assert {board_of(copied, note.about).id for note in copied.team_notes.values()} == {"trove"}
    deleted = with_notes_following(project, delete_board(project, "trove"))
    successor = with_board(deleted, Level("hoard"))
    assert [board_of(successor, note.about) for note in successor.team_notes.values()] == [None] * 5


def test_a_note_on_a_familys_name_follows_the_family(project):
    noted = with_note(project, note := new_note(Anchor(string="family.gull"), "QA", "Which bird?"))
    renamed = with_notes_following(noted, rename_family(noted, "gull", "tern"))
    assert sources_of(renamed)[renamed.team_notes[note.id].about.string].texts[0] == "tern"


def test_our_notes_follow_the_new_ids_of_a_merge(project):
    def side(x):
        added = with_items(project, *project.boards["trove"].items, square("gull-2", x))
        added, level = add_level(added, Level("", title=f"At {x}"), None)
        abouts = on_item(added.boards["trove"], square("gull-2", x)), on_spot(level, (x, x))
        for about in (*abouts, Anchor(level.text_key, string=f"level.{level.text_key}.title")):
            added = with_note(added, new_note(about, "QA", f"At {x}"))
        return added

    merged = Merge(project, side(200), side(600)).result(Side.OURS)
    for x, item_id in ((200, "gull-3"), (600, "gull-2")):
        item, spot, string = (note.about for note in merged.team_notes.values() if note.text == f"At {x}")
        assert (item.item, board_of(merged, spot).title) == (item_id, f"At {x}")
        assert sources_of(merged)[string.string].texts == (f"At {x}",)


@pytest.mark.parametrize("seed", range(40))
def test_replies_and_resolving_merge_with_no_clash_or_loss(project, seed):
    chance, old = random.Random(seed), project.team_notes[GULL]

    def side(author):
        dates = [f"2026-03-{chance.randint(10, 20)}T09:00:00Z" for _ in range(chance.randrange(4))]
        replies = tuple(Reply(author, date, chance.choice("ab")) for date in (sorted(dates) if seed % 2 else dates))
        return replace(old, replies=old.replies + replies, resolved_by=chance.choice(("", author)))

    ours, theirs = side("QA"), side("Designer")
    merge = Merge(project, with_note(project, ours), with_note(project, theirs))
    merged = merge.result(Side.OURS).team_notes[GULL]
    assert (merge.clashes, merged.is_open, merged.replies[:1]) == ([], ours.is_open and theirs.is_open, old.replies)
    for author, note in (("QA", ours), ("Designer", theirs)):
        assert tuple(each for each in merged.replies[1:] if each.author == author) == note.replies[1:]
    if seed % 2:
        assert list(merged.replies[1:]) == sorted(merged.replies[1:], key=lambda reply: reply.date)


def test_only_rewording_on_both_sides_and_deleting_news_clash(project):
    note = project.team_notes[GULL]

    def places(ours, theirs):
        return [clash.place for clash in Merge(project, ours, with_note(project, theirs)).clashes]

    deleted, name = without_note(project, GULL), f"team note {GULL}"
    assert places(with_note(project, replace(note, text="A")), replace(note, text="B")) == [(name, "text")]
    assert places(deleted, replied(note, "QA", "Wait")) == [(name,)]
    assert places(deleted, replace(note, resolved_by="QA")) == []


def test_the_search_finds_notes_replies_and_authors(project):
    index = SearchIndex(project)
    assert [(hit.what, hit.board, hit.team_note) for hit in index.find("CORNER")] == [("Team note", "trove", SPOT)]
    assert [hit.what for hit in index.find("designer no")] == ["Team note's reply"]
