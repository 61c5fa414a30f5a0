"""A review holds for exactly what was reviewed: through edits, gettext's tools, merges, recovery and comparisons."""

import itertools
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from arkadia.edits.comparing import changes as changes_between
from arkadia.edits.merging import Merge, Side
from arkadia.model.catalog import TranslationStatus
from arkadia.pipeline.merging.catalogs import merged_catalog
from arkadia.pipeline.merging.outcome import Versions
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.text import changes
from arkadia.text.editing.marking import Marking, mark
from arkadia.text.language import Language
from arkadia.text.tally import standing_of
from tests.builders import replace_in
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    RING,
    TITLE,
    commented,
    edited,
    flagged,
    in_polish,
    loaded,
    reviewed,
    saved,
    state,
    translated,
    with_mission,
)

FROZEN = Path(__file__).parents[1] / "projects/format-1-reviewed"
POLISH = in_polish()


def source(project, key):
    return Language(project, "pl").sources[key]


def accepted(project, code, is_accepted=True, key=TITLE):
    return changes.set_accepted(project, "pl", source(project, key), code, is_accepted)


def marks(project, key=TITLE):
    standing = standing_of(Language(project, "pl"), source(project, key))
    return standing.is_reviewed, set(project.catalogs["pl"].entries[key].accepted)


def with_file(project, content):
    return changes.with_catalog(project, read_catalog("pl", content))


MARKED = commented(accepted(reviewed(POLISH, TITLE, CRATE), "spaces"), TITLE, "Sprawdzone.")
HOLDS, GONE = (True, {"spaces"}), (False, set())


def test_an_edit_of_either_side_clears_the_marks_and_nothing_else_does():
    assert marks(MARKED) == marks(commented(MARKED, TITLE, "")) == HOLDS
    assert marks(changes.bring_up_to_date(translated(MARKED, "pl", {TITLE: "Żółta łódź"}), "pl")) == HOLDS
    rewritten = translated(MARKED, "pl", {TITLE: "Łódka"})
    assert marks(rewritten) == marks(translated(rewritten, "pl", {TITLE: "Żółta łódź"})) == GONE
    assert marks(flagged(flagged(MARKED, TITLE), TITLE, False)) == (False, {"spaces"})
    retitled = edited(MARKED, title="The Yellow boat")
    assert not marks(retitled)[0]
    minor = changes.mark_minor(retitled, source(retitled, TITLE), ("The Yellow Boat",))
    assert (state(minor, TITLE), marks(minor)) == (TranslationStatus.TRANSLATED, GONE)


def test_a_replaced_sentence_loses_its_review_when_its_points_change():
    project = with_mission(reviewed(translated(POLISH, "pl", {RING: "Otocz pięć skrzyń"}), RING), points=9)
    project = mark(Language(project, "pl"), [RING], Marking.ACCEPTED).project
    assert (state(project, RING), marks(project, RING)) == (TranslationStatus.TRANSLATED, GONE)


def test_each_string_that_cannot_take_a_state_is_named_with_its_cause():
    project = translated(flagged(edited(POLISH, brief="Ring them."), HINT), "pl", {CRATE: ("skrzynia", "", "")})
    project = translated(project, "pl", {"token.claw.name": ""})
    language, keys = Language(project, "pl"), [TITLE, BRIEF, HINT, CRATE, RING, "token.claw.name"]
    done = mark(language, keys, Marking.REVIEWED)
    causes = ["stale", "needing work", "with an error", "built from a template", "not translated"]
    assert (done.changed, [each.cause for each in done.refused.values()]) == ([TITLE], causes)
    assert reviewed(project, *keys) == done.project
    done = mark(language, keys, Marking.ACCEPTED)
    assert (done.changed, list(done.refused)) == ([BRIEF, HINT], keys[3:])
    assert {state(done.project, key) for key in done.changed} == {TranslationStatus.TRANSLATED}
    assert mark(language, keys, Marking.CLEARED).changed == keys[:4]


def test_gettext_keeps_the_marks_and_a_change_of_either_side_ends_them(tmp_path):
    def run(line):
        return subprocess.run(line.split(), cwd=tmp_path, capture_output=True, check=True).stdout

    content = catalog_content(MARKED.catalogs["pl"])
    (tmp_path / "pl.po").write_bytes(content)
    (tmp_path / "same.pot").write_bytes(catalog_content(POLISH.catalogs["pl"]))
    for line in ("msgcat --width=20 --sort-output pl.po", "msgcat -t UTF-8 -i pl.po", "msgmerge -qN pl.po same.pot"):
        project = with_file(MARKED, rewritten := run(line))
        assert (marks(project), marks(project, CRATE)[0]) == (HOLDS, True), line
        assert project.catalogs["pl"].entries[TITLE].comment == "Sprawdzone."
        assert catalog_content(project.catalogs["pl"], rewritten) == rewritten

    outside = content.replace("Żółta łódź".encode(), "Łódka".encode()).replace("skrzyń".encode(), b"pak")
    project = with_file(MARKED, outside)
    assert marks(project) == marks(project, CRATE) == GONE
    assert catalog_content(project.catalogs["pl"], outside) == outside, "a lapsed mark is no reason to rewrite"

    retitled = edited(MARKED, title="The Yellow Boats")
    (tmp_path / "new.pot").write_bytes(content.replace(b"Yellow Boat", b"Yellow Boats"))
    (tmp_path / "merged.po").write_bytes(run("msgmerge -q --previous pl.po new.pot"))
    project = with_file(retitled, run("msgattrib --clear-fuzzy merged.po"))
    assert (state(project, TITLE), marks(project)) == (TranslationStatus.TRANSLATED, GONE)


def test_a_mark_that_is_copied_to_another_key_counts_for_nothing():
    content = catalog_content(MARKED.catalogs["pl"]).replace(TITLE.encode(), b"level.pier.title")
    assert not read_catalog("pl", content).entries["level.pier.title"].is_marked


def test_a_review_adds_one_line_and_its_removal_gives_back_the_bytes():
    before = catalog_content(POLISH.catalogs["pl"]).replace(b"\n", b"\r\n")
    after = catalog_content(reviewed(POLISH, TITLE).catalogs["pl"], before)
    assert [line for line in after.splitlines() if b"X-Arkadia-Reviewed" not in line] == before.splitlines()
    assert (after.count(b"\r\n") - before.count(b"\r\n"), catalog_content(POLISH.catalogs["pl"], after)) == (1, before)


def rewritten(project):
    return translated(project, "pl", {TITLE: "Łódka"})


def unreviewed(project):
    return changes.set_reviewed(project, "pl", source(project, TITLE), False)


SIGNED = reviewed(POLISH, TITLE)
MERGES = {
    "review and edit": (POLISH, SIGNED, rewritten(POLISH), "Łódka", GONE),
    "review and reviewed edit": (POLISH, SIGNED, reviewed(rewritten(POLISH), TITLE), "Łódka", (True, set())),
    "one edit, reviewed once": (SIGNED, rewritten(SIGNED), reviewed(rewritten(SIGNED), TITLE), "Łódka", (True, set())),
    "review and flag": (POLISH, SIGNED, flagged(POLISH, TITLE), "Żółta łódź", GONE),
    "review and comment": (POLISH, SIGNED, commented(POLISH, TITLE, "Hm"), "Żółta łódź", (True, set())),
    "review and acceptance": (POLISH, SIGNED, accepted(POLISH, "spaces"), "Żółta łódź", HOLDS),
    "review and clearing": (POLISH, SIGNED, translated(POLISH, "pl", {TITLE: ""}), "", GONE),
    "acceptance and edit": (POLISH, accepted(POLISH, "spaces"), rewritten(POLISH), "Łódka", GONE),
    "withdrawals": (
        MARKED,
        unreviewed(MARKED),
        accepted(accepted(MARKED, "spaces", False), "x"),
        "Żółta łódź",
        (False, {"x"}),
    ),
}


@pytest.mark.parametrize(("base", "one", "other", "text", "expected"), MERGES.values(), ids=MERGES)
def test_merges_give_no_false_review_and_no_needless_conflict(base, one, other, text, expected):
    start = catalog_content(base.catalogs["pl"])
    for ours, theirs in itertools.permutations((one, other)):
        merge = Merge(base, ours, theirs)
        files = (catalog_content(each.catalogs["pl"], start) for each in (base, ours, theirs))
        outcome = merged_catalog("pl", Versions(*files), None)
        assert (list(merge.clashes), outcome.clashes) == ([], [])
        for project in (merge.result(Side.OURS), with_file(base, outcome.ours)):
            assert (project.catalogs["pl"].entries[TITLE].texts, marks(project)) == ((text,), expected)


def test_a_merge_with_a_changed_source_or_a_clash_reviews_only_what_was_read():
    assert not marks(Merge(POLISH, SIGNED, edited(POLISH, title="The Boat")).result(Side.OURS))[0]
    merge = Merge(POLISH, reviewed(rewritten(POLISH), TITLE), translated(POLISH, "pl", {TITLE: "Kajak"}))
    assert [clash.ours for clash in merge.clashes] == ["“Łódka” (reviewed)"]
    assert (marks(merge.result(Side.OURS))[0], marks(merge.result(Side.THEIRS))[0]) == (True, False)


def test_recovered_reviews_hold_unless_the_text_has_changed_meanwhile(tmp_path):
    root = saved(in_polish(tmp_path / "game"))
    base = loaded(root)
    write_recovery(tmp_path / "copy", UnsavedWork(base, accepted(reviewed(base, TITLE, HINT), "spaces")))
    replace_in(root / "assets/text/pl.po", "Śmiało", "Dalej")
    work = read_recovery(tmp_path / "copy", now := loaded(root))
    merge = Merge(work.base, work.project, now)
    project = replace(now, catalogs=merge.result(Side.OURS).catalogs)
    assert (list(merge.clashes), marks(project), marks(project, HINT)) == ([], HOLDS, GONE)


def test_a_comparison_tells_of_marks_and_of_their_loss():
    def told(old, new):
        (change,) = changes_between(old, new)
        assert change.undo(new) == old
        return change.sentence.replace(f"the pl translation of {TITLE}", "it")

    assert told(POLISH, accepted(SIGNED, "spaces")) == "Marked it as reviewed. Accepted the warning spaces for it."
    assert told(SIGNED, POLISH) == "Marked it as unreviewed."
    assert told(SIGNED, rewritten(SIGNED)).endswith("It is no longer reviewed.")


def test_the_frozen_project_keeps_its_marks_and_its_bytes():
    project, content = loaded(FROZEN), (FROZEN / "assets/text/pl.po").read_bytes()
    found = [marks(project, f"level.dash.{part}") for part in ("title", "brief", "hint")]
    assert found == [(True, set()), (False, {"end-punctuation"}), GONE], "the hint was edited after its review"
    assert marks(project, "family.crab")[0]
    assert project.catalogs["pl"].entries["level.dash.title"].comment == "Short, as in the source."
    assert catalog_content(project.catalogs["pl"], content) == content
