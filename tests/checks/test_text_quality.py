"""The warnings that need a whole project, and accepting them."""

from dataclasses import replace

import pytest

from arkadia.checks.translations import Proofreader, findings_for
from arkadia.compile import compile_board
from arkadia.geometry.rect import Rect
from arkadia.model.board import Box, Fixture, Part, Ref
from arkadia.render.captions import captions_of
from arkadia.text.language import Language, source_text
from arkadia.text.quality.acceptance import set_acceptance
from tests.builders import REPOSITORY
from tests.text.projects import (
    BRIEF,
    HINT,
    LABEL,
    TITLE,
    change,
    edited,
    harbour,
    in_polish,
    loaded,
    saved,
    translated,
)

SLOPPY = """key,source,de
level.1-1.title,Banana Breakfast,Banana Breakfast
level.1-1.brief,"Lead the monkey to the bananas. Pineapples pay, crocodiles bite!","führe  den Affen zu den 7 Bannanen "
level.1-2.brief,"Ring all three butterflies. Brush the honey, but not the wasps!","<b>Kreis um 9 Schmetterlinge?"
level.1-3.mission.mission-1,Mark 4 masked dancers,Markiere 7 Tänzer
"""
TOO_LONG = (
    "Zrzuć wszystkie trzy stalaktyty na piracki statek pingwinów, a następnie postaw po jednej kropce na obu "
    "wartownikach, nie dotykając przy tym żadnego z żagli."
)
BRIEF_BOX = Ref(Part.FIXTURE, Fixture.BRIEF)


def codes(project, locale="pl", reader=None):
    """The editor's way to the findings must agree with that of the whole check."""
    language = Language(project, locale)
    checked = (reader or Proofreader()).check(language)
    assert checked == {key: found for key, each in language.sources.items() if (found := findings_for(language, each))}
    return {key: [each.code for each in found] for key, found in checked.items()}


def test_a_sloppy_file_comes_in_with_a_warning_for_each_fault(arkadia, tmp_path):
    arkadia("new", campaign_root := tmp_path / "game")
    (file := tmp_path / "sloppy.csv").write_text(SLOPPY, encoding="utf-8")
    assert arkadia("text", "import", file, "--project", campaign_root)[0] == 0
    change(campaign_root, translated, "pl", {"level.2-6.brief": TOO_LONG})
    project = loaded(campaign_root)
    assert codes(project, "de") == {
        "level.1-1.title": ["untranslated"],
        "level.1-1.brief": ["numbers-differ", "stray-space", "end-punctuation"],
        "level.1-2.brief": ["numbers-differ", "end-punctuation", "unbalanced"],
        "level.1-3.mission.mission-1": ["numbers-differ"],
    }
    assert codes(project) == {"level.2-6.brief": ["text-too-small"]}
    status, said, *_ = arkadia("text", "status", "--require", "pl", "--project", campaign_root)
    assert status == 0 and "1 with warnings" in said


def test_only_a_strict_check_fails_on_such_a_warning(arkadia, campaign_root):
    change(campaign_root, translated, "pl", {"level.2-6.brief": "Zrzuć 7 stalaktytów."})
    check = ("check", "--quick", "--project", campaign_root)
    assert [arkadia(*check, *flags)[0] for flags in ((), ("--strict",))] == [0, 1]
    change(campaign_root, set_acceptance, "pl", "level.2-6.brief", "numbers-differ", "Meant")
    assert arkadia(*check, "--strict")[0] == 0


def test_an_accepted_warning_is_stored_and_counted_until_the_text_changes(arkadia, tmp_path):
    root = saved(translated(in_polish(tmp_path), "pl", {HINT: "Zacznij od 2 lewych."}))
    change(root, edited, items=(), missions=(), adventures=(), draft=True)

    def check(*flags):
        return arkadia("check", "--quick", "--project", root, *flags)[1]

    assert "The translation has 2" in check() and "accepted" not in check()
    change(root, set_acceptance, "pl", HINT, "numbers-differ", "Two  are\nmeant.")
    assert "has 2" not in check() and "(1 warning accepted)" in check()
    assert "Accepted: Two are meant." in check("--accepted")
    change(root, translated, "pl", {HINT: "Zacznij od 3 lewych."})
    assert "The translation has 3" in check()
    assert "X-Arkadia-Reason" not in (root / "assets/text/pl.po").read_text(encoding="utf-8")


def test_a_stored_acceptance_keeps_its_reason():
    language = Language(loaded(REPOSITORY / "tests/projects/format-1-reviewed"), "pl")
    (found,) = Proofreader().check(language, accepted=True)["level.dash.brief"]
    assert (found.code, found.accepted) == ("end-punctuation", "It reads as a heading.")


def test_a_built_label_is_accepted_through_its_template():
    project = translated(in_polish(), "pl", {"template.label": "Kraina numer {world}, poziom {level}"})
    assert codes(project) == {LABEL: ["text-too-small"]}
    assert codes(set_acceptance(project, "pl", LABEL, "text-too-small", "Readable")) == {}


def test_one_source_in_two_ways_is_flagged_until_one_is_accepted_or_outvoted():
    reader, alike = Proofreader(), edited(harbour(), title="Go left.", brief="Go left.", hint="Go left.")
    project = translated(alike, "pl", {TITLE: "W lewo.", BRIEF: "W lewo."})
    assert codes(project, reader=reader) == {}
    assert codes(translated(project, "pl", {HINT: "Na lewo."}), reader=reader) == {HINT: ["inconsistent"]}
    project = translated(project, "pl", {BRIEF: "Na lewo."})
    assert codes(project, reader=reader) == {TITLE: ["inconsistent"], BRIEF: ["inconsistent"]}
    assert codes(set_acceptance(project, "pl", BRIEF, "inconsistent", "Meant"), reader=reader) == {}


def test_the_games_title_and_a_term_that_stays_are_names():
    project = edited(harbour(), title="Captain Zog")
    project = replace(project, campaign=replace(project.campaign, title="Loony Harbour"))
    project = translated(project, "pl", {TITLE: "Captain Zog", "campaign.title": "Loony Harbour"})
    assert codes(project) == {TITLE: ["untranslated"]}
    catalog = project.catalogs["pl"]
    term = catalog.entries[TITLE]
    named = replace(catalog, entries={**catalog.entries, "glossary.Captain Zog": term})
    assert codes(replace(project, catalogs={"pl": named})) == {}


def brief_of(words, box=None):
    project = edited(harbour(), brief=words)
    board = project.boards["dock"]
    board = replace(board, layout=replace(board.layout, brief=Box(box)))
    compiled = compile_board(board, {})
    return captions_of(compiled, source_text(project, board))[BRIEF_BOX], compiled.boxes[BRIEF_BOX]


@pytest.mark.parametrize(
    ("box", "edge"), [(None, "bottom"), (Rect(130, 70, 740, 36), "y"), (Rect(130, 954, 740, 36), "y")]
)
def test_a_long_brief_wraps_at_its_full_size_away_from_edges_and_other_boxes(box, edge):
    """The last box lies on the strip, so that neither side is free."""
    (short, _), (long, usual) = brief_of("Go left.", box), brief_of(TOO_LONG[:100], box)
    if box and box.y > 900:
        assert long.plaque.height <= usual.height and long.lettering.height < short.lettering.height
    else:
        assert long.lettering.height == pytest.approx(2 * short.lettering.height)
        assert getattr(long.plaque, edge) == pytest.approx(getattr(usual, edge))
        assert long.plaque.width < 600, "the lines are alike in width"


def test_a_box_that_shrinks_the_source_too_is_not_the_translators_fault():
    project = translated(edited(in_polish(), brief=TOO_LONG.replace("ą", "a")[::-1]), "pl", {BRIEF: TOO_LONG})
    assert "text-too-small" not in codes(project)[BRIEF]
