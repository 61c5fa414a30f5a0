"""Single files through `arkadia git-merge`, with no commits to tell more."""

import json
import subprocess
import sys

import pytest

from arkadia.pipeline.merging.commits import Commits

HEAD = "format: 1\nid: a\n"
SEAL = "  - {id: seal, sprite: seal, at: [1, 1]}\n"
FISH = "  - {id: fish, sprite: fish, at: [2, 2]}\n"
LEVEL = f"{HEAD}title: Ice\nitems:\n{SEAL}{FISH}"
REPLAY = {"format": "arkadia.replay", "version": 1, "level": "a", "strokes": [[[1, 1]]], "expect": {"total": 1}}
PO = 'msgid ""\nmsgstr ""\n"PO-Revision-Date: 2026-01-01\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
BOAT = 'msgctxt "a"\nmsgid "Boat"\nmsgstr "Łódka"\n'


@pytest.fixture
def merge(empty_root, tmp_path, arkadia, monkeypatch):
    monkeypatch.setattr(Commits, "found", None)

    def run(*texts, name="levels/a.yaml"):
        paths = [tmp_path / each for each in ("base", "ours", "theirs")]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text.encode())
        status, word, said = arkadia("git-merge", *paths, empty_root / name)
        assert word == ["merged\n", "conflict\n"][status]
        return status, paths[1].read_bytes().decode(), said

    return run


@pytest.fixture
def merge_replays(merge):
    def run(*changes):
        texts = ("" if each is None else json.dumps(REPLAY | each, indent=1) for each in changes)
        status, text, said = merge(*texts, name="levels/a.replays/b.json")
        return (None if status else json.loads(text)), said

    return run


def test_comments_are_added_changed_and_removed_in_their_places(merge):
    base = f"# old\n{HEAD}items:\n  # gone\n{SEAL}{FISH}"
    ours = base.replace("[1, 1]}", "[5, 5]}  # ours").replace("# old", "# newer")
    theirs = base.replace("[1, 1]}", "[1, 1], scale: 2}  # theirs").replace("  # gone\n", "") + "# end\n"
    seal = "  # theirs\n  - {id: seal, sprite: seal, at: [5, 5], scale: 2}  # ours\n"
    assert merge(base, ours, theirs)[:2] == (0, f"# newer\n{HEAD}items:\n{seal}{FISH}# end\n")


def test_a_comment_on_what_the_other_side_deleted_stays(merge):
    status, text, _ = merge(LEVEL, LEVEL.replace(FISH, ""), LEVEL.replace("[2, 2]}", "[2, 2]}  # too small"))
    assert (status, "fish" in text, text.endswith("# too small\n")) == (0, False, True)


def test_a_change_reaches_an_item_that_the_other_side_renamed(merge):
    ours, theirs = LEVEL.replace("id: fish", "id: cod"), LEVEL.replace("[2, 2]", "[3, 3]")
    assert merge(LEVEL, ours, theirs)[:2] == (0, ours.replace("[2, 2]", "[3, 3]"))


@pytest.mark.parametrize(
    ("line", "words"), [(FISH.replace("id: fish", "id: eel"), "renamed to “eel”"), ("", "deleted")]
)
def test_renaming_clashes_with_another_renaming_and_with_deleting(merge, line, words):
    cod = FISH.replace("id: fish", "id: cod")
    status, text, said = merge(LEVEL, LEVEL.replace(FISH, cod), LEVEL.replace(FISH, line).replace("Ice", "Floe"))
    marked = f"<<<<<<< ours\n{cod}=======\n{line}>>>>>>> theirs\n"
    assert (status, text) == (1, LEVEL.replace("Ice", "Floe").replace(FISH, marked))
    assert f"item fish: ours renamed to “cod”, theirs {words}" in said


def test_an_item_that_both_sides_renamed_and_moved_is_not_doubled(merge):
    base = LEVEL.replace("id: fish", "id: fish, family: food")
    ours, theirs = (base.replace("id: fish", f"id: {name}").replace("2]", f"{len(name)}]") for name in ("cod", "pike"))
    status, _, said = merge(base, ours, theirs)
    assert (status, "item fish: ours renamed to “cod”, theirs renamed to “pike”" in said) == (1, True)


def test_two_new_levels_in_a_world_both_stay(merge):
    texts = (f"format: 1\nworlds:\n  - {{id: ice, levels: [a{new}]}}\n" for new in ("", ", b", ", c"))
    status, text, _ = merge(*texts, name="levels/campaign.yaml")
    assert (status, "levels: [a, c, b]" in text) == (0, True)


def test_two_new_levels_in_one_file_are_not_blended(merge):
    ours, theirs = f"{HEAD}title: Ice\nitems:\n{SEAL}", f"{HEAD}brief: Swim.\nitems:\n{FISH}"
    assert merge("", ours, theirs)[:2] == (1, f"<<<<<<< ours\n{ours}=======\n{theirs}>>>>>>> theirs\n")


@pytest.mark.parametrize(("broken", "cause"), [("format: 99", "newer"), ("format: [", "YAML")])
def test_a_side_that_cannot_be_read_is_merged_by_lines(merge, broken, cause):
    theirs, moved = LEVEL.replace("format: 1", broken), ("[2, 2]", "[3, 3]")
    status, text, said = merge(LEVEL, LEVEL.replace(*moved), theirs)
    assert (status, text) == (0, theirs.replace(*moved))
    assert ("Merged line by line, since their side can't be read" in said, cause in said) == (True, True)
    status, text, _ = merge(LEVEL, LEVEL.replace(*moved), theirs.replace("[1, 1]", "[4, 4]"))
    assert (status, "<<<<<<< ours" in text) == (1, True)


@pytest.mark.parametrize(("mine", "other"), [("A", "B"), ("B", "A"), ("A", "C"), ("C", "B"), ("C", "D")])
def test_a_clash_that_criss_cross_branches_settled_differently_is_a_clash_again(merge, mine, other):
    base = LEVEL.replace("title: Ice\n", "<<<<<<<<< ours\ntitle: A\n=========\ntitle: B\n>>>>>>>>> theirs\n")
    ours, theirs = LEVEL.replace("Ice", mine).replace("[1, 1]", "[4, 4]"), LEVEL.replace("Ice", other)
    markers = f"<<<<<<< ours\ntitle: {mine}\n=======\ntitle: {other}\n>>>>>>> theirs\n"
    assert merge(base, ours, theirs)[:2] == (1, ours.replace(f"title: {mine}\n", markers))


@pytest.mark.parametrize("marks", [{}, {"pinned": True}, {"made_by": "cover"}])
def test_results_never_block_a_merge(merge_replays, marks):
    ours, theirs = ({"expect": {"total": total}, "recorded_on": str(total) * 12} | marks for total in (2, 3))
    assert merge_replays(marks, ours, theirs | {"own": 1})[0] == REPLAY | ours | {"own": 1}
    found, said = merge_replays(None, ours, theirs)
    assert (found, "'arkadia replay'" in said) == (REPLAY | ours, True)


def test_a_result_goes_with_the_play_that_stays(merge_replays):
    theirs = {"strokes": [[[2, 2]]], "expect": {"total": 3}}
    assert merge_replays({}, {"expect": {"total": 2}, "note": "Ours"}, theirs)[0] == REPLAY | theirs | {"note": "Ours"}


def test_two_plays_clash_unless_they_are_generated(merge_replays):
    ours, theirs = ({"strokes": [[[x, x]]], "note": f"At {x}"} for x in (2, 3))
    cover = {"made_by": "cover"}
    assert merge_replays({}, ours, theirs)[0] is merge_replays(None, ours, theirs)[0] is None
    for base in (cover, None):
        assert merge_replays(base, ours | cover, theirs | cover)[0] == REPLAY | ours | cover


def test_the_solvers_play_does_not_clash_when_both_sides_have_refreshed_it(merge_replays):
    plays = [{"strokes": [[[x, x]]], "note": "The best that the solver found."} for x in (1, 2, 3)]
    refreshed = [play | {"recorded_on": digit * 12} for play, digit in zip(plays, "123", strict=True)]
    assert (merge_replays(*plays)[0], merge_replays(*refreshed)[0]) == (None, REPLAY | refreshed[1])


def test_a_pinned_play_is_never_replaced_by_a_generated_one(merge_replays):
    cover = {"made_by": "cover"}
    assert merge_replays(cover, cover | {"pinned": True}, cover | {"strokes": [[[2, 2]]]})[0] is None


def test_what_other_tools_write_in_a_po_file_merges_too(merge):
    foreign = '\nmsgid "Quit"\nmsgstr "Koniec"\n'
    ours = PO.replace("01-01", "01-02") + "# ours\n#: a.yaml\n" + BOAT.replace("Łódka", "Łódź")
    theirs = PO.replace("01-01", "01-03") + "# theirs\n#, no-wrap\n" + BOAT + foreign
    status, text, _ = merge(PO + BOAT, ours, theirs, name="assets/text/pl.po")
    entry = "# ours\n# theirs\n#: a.yaml\n#, no-wrap\n" + BOAT.replace("Łódka", "Łódź")
    assert (status, text) == (0, PO.replace("01-01", "01-03") + entry + foreign)


def test_two_translations_of_one_string_clash_on_its_line(merge):
    status, text, _ = merge(*(PO + BOAT.replace("Łódka", word) for word in "xyz"), name="assets/text/pl.po")
    assert (status, text.endswith('"Boat"\n<<<<<<< ours\nmsgstr "y"\n=======\nmsgstr "z"\n>>>>>>> theirs\n')) == (
        1,
        True,
    )


def test_both_sides_replies_to_a_note_stay(merge):
    date = '"2026-01-01T10:00:00+00:00"'
    base = f"format: 1\nabout: {{string: a}}\nauthor: Ola\ndate: {date}\ntext: Why?\n"
    sides = (f"{base}replies:\n  - {{author: {name}, date: {date}, text: So.}}\n" for name in ("Jan", "Ewa"))
    status, text, _ = merge(base, *sides, name="notes/a.yaml")
    assert (status, "Jan" in text, "Ewa" in text) == (0, True, True)


def test_the_driver_loads_no_qt():
    script = "import sys, arkadia.cli.git_merge; print([each for each in ('PySide6', 'scipy') if each in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
