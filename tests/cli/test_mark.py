"""Pinned replays, known bugs and generated replays, as `mark` writes them and `replay` reports them."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from tests.builders import SMALL_CAMPAIGN, replace_in, tree_of, write_json

REPLAYS = "levels/yard/hoard.replays"


@pytest.fixture
def root(tmp_path, monkeypatch):
    """Every replay crosses a crab, which costs it 1 of its 3 points."""
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-marked-replays"), tmp_path / "project")
    monkeypatch.chdir(root)
    return root


def move_crab_away(root):
    replace_in(root / "levels/yard/hoard.yaml", "M430 390", "M430 190")


def stored(root, name):
    return json.loads((root / REPLAYS / f"{name}.json").read_bytes())


def test_a_known_bug_is_counted_apart_and_fails_nothing(root, arkadia):
    before = tree_of(root / "levels")
    status, output, _ = arkadia("replay", "--update", "--junit", "junit.xml", "--report", "report")
    assert (status, output.splitlines()[-1]) == (0, "3 passed, 0 failed, 0 unchecked, 0 unreadable, 1 known bug")
    assert "Known bug: The crab is in the way. --update has left it alone." in output
    assert tree_of(root / "levels") == before
    suites = ElementTree.parse(root / "junit.xml").getroot()
    # Some version of Jenkins' junit-10.xsd refuses any further attribute that we have a use for.
    assert {name for case in suites[0] for name in case.attrib} == {"classname", "name", "time"}
    assert set(suites.attrib) == {"name", "time", "tests", "failures", "errors"}
    assert (suites[0].get("skipped"), suites[0].get("failures")) == ("1", "0")
    assert suites.find(".//skipped").get("message").startswith("Known bug: The crab")
    assert "Known bugs</h2>" in (root / "report/index.html").read_text()


def test_update_leaves_a_pinned_replay_alone_and_a_fixed_bug_is_reported(root, arkadia):
    move_crab_away(root)
    status, output, _ = arkadia("replay", "--update")
    assert (status, output.splitlines()[-1]) == (1, "0 passed, 1 failed, 0 unchecked, 0 unreadable, 2 updated, 1 fixed")
    assert "It is pinned. --update has left it alone." in output and "It no longer fails" in output
    assert stored(root, "pinned")["expect"] == {"total": 2}
    assert [arkadia("replay", f"{REPLAYS}/known.json", *flags)[0] for flags in ([], ["--strict"])] == [0, 1]
    assert arkadia("mark", f"{REPLAYS}/known.json", "--no-bug")[1].endswith("no known bug; passed\n")
    assert "known_bug" not in stored(root, "known") and len(stored(root, "known")["expect"]) == 11
    arkadia("mark", f"{REPLAYS}/pinned.json", "--unpin")
    assert arkadia("replay", "--update")[0] == 0


def test_a_marked_replay_states_its_verdict_and_is_no_longer_generated(root, arkadia):
    path, should = f"{REPLAYS}/generated.json", ("--should", "traps=0", "--should", "drawings[0].valid=true")
    assert arkadia("mark", path, "--known-bug", "Bug 7", *should)[0] == 0
    marked = stored(root, "generated")
    assert (marked["expect"], "made_by" in marked) == ({"traps": 0, "drawings": [{"valid": True}]}, False)
    assert arkadia("mark", f"{REPLAYS}/foreign.json", "--pin")[0] == 0
    assert [stored(root, "foreign")[name] for name in ("pinned", "known_bug", "made_by")] == [
        True,
        4711,
        {"name": "Ada"},
    ]


@pytest.mark.parametrize(
    ("name", "words", "cause"),
    [
        ("generated", ["--known-bug", "Why"], "would not fail"),
        ("generated", ["--known-bug", "Why", "--should", "total=2"], "would not fail"),
        ("generated", ["--known-bug", " ", "--should", "total=3"], "needs a reason"),
        ("generated", ["--known-bug", "Why", "--should", "totl=3"], "no field 'totl'"),
        ("generated", ["--known-bug", "Why", "--should", "drawings[1].cut=true"], "drawings[0] to drawings[0]"),
        ("generated", ["--known-bug", "Why", "--should", "total=many"], "whole number"),
        ("generated", ["--pin", "--should", "total=3"], "only with --known-bug"),
        ("pinned", ["--known-bug", "Why", "--should", "total=3"], "unpin it first"),
        ("absent", ["--pin"], "can't be read"),
    ],
)
def test_a_mark_that_would_mislead_is_refused(root, arkadia, name, words, cause):
    before = tree_of(root / "levels")
    status, _, errors = arkadia("mark", f"{REPLAYS}/{name}.json", *words)
    assert (status, tree_of(root / "levels")) == (2, before) and cause in errors


def test_a_misspelt_field_is_no_known_bug(root, arkadia):
    replace_in(root / REPLAYS / "known.json", '"total"', '"totl"')
    assert arkadia("replay")[0] == 1


def test_generated_replays_that_fail_together_are_summed_up(root, arkadia):
    for number in range(14):
        write_json(root / REPLAYS / f"miss-{number}.json", stored(root, "generated"))
    move_crab_away(root)
    status, output, _ = arkadia("replay")
    summary = output[output.index(f"{REPLAYS}: 15 generated replays failed") :].splitlines()
    assert (status, len(summary)) == (1, 5) and all(f"miss-{number}" in summary[2] for number in range(14))
    assert f"{REPLAYS}/foreign.json: failed" in output
    assert arkadia("replay", "--verbose")[1].count(".json: failed") == 17
