from dataclasses import replace
from pathlib import Path

import font_source_sans_pro
import pytest

from arkadia.checks.translations import Proofreader, language_problems
from arkadia.edits.campaign import with_board
from arkadia.model.catalog import USUAL_PLURALS, Font
from arkadia.pipeline.translation.languages import copy_font
from arkadia.render.fonts import face_of, font_folders
from arkadia.render.lettering import fit_text
from arkadia.text import changes
from arkadia.text.language import Language
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    LABEL,
    RING,
    TITLE,
    edited,
    flagged,
    harbour,
    in_polish,
    translated,
    with_plural_forms,
)


def findings(project, locale="pl"):
    checked = Proofreader().check(Language(project, locale))
    return [(key, each.code, each.message) for key, found in checked.items() for each in found]


def problems(project, locale="pl"):
    language = Language(project, locale)
    return list(language_problems(language, Proofreader().check(language)))


@pytest.mark.parametrize(
    ("key", "text", "code", "message"),
    [
        ("template.label", "Świat {world}", "placeholder", "It lacks {level}."),
        ("template.label", "{world} {level} {poziom}", "placeholder", "{poziom} is no placeholder here"),
        ("template.label", "{world} {level:gen}", "placeholder", "only families' names have any"),
        ("template.label", "{world} {level} }", "placeholder", "stray brace"),
        (
            "template.ring",
            ("Otocz {target}",) * 2 + ("Otocz {count} {target}",),
            "placeholder",
            "2, 3, 4 lacks {count}",
        ),
        (RING, "Otocz {count} skrzyń", "placeholder", "spell out {count}"),
        (HINT, "Weź {count}.", "placeholder", "players will see {count}"),
        (CRATE, ("skrzynia", "skrzynie", ""), "plural-forms", "The form for 5, 6, 7 is empty."),
        (CRATE, ("a", "b", "c", "d"), "plural-forms", "It has 4 plural forms, but takes 3."),
        (BRIEF, "Bardzo długi opis. " * 20 + "Już.", "text-overflow", "too long for its box"),
        (BRIEF, "a" * 10_001, "too-long", "limit of 10,000 characters"),
        (TITLE, "Łódź ⛵", "missing-characters", "The font lacks ⛵,"),
        ("token.shield.rule", "Anuluj stratę za sidła.", "glossary", "“trap” as “Pułapka”"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_fault_is_found_alone(key, text, code, message):
    (found,) = findings(translated(in_polish(), "pl", {key: text}))
    assert found[:2] == (key, code) and message in found[2]


def test_inflected_terms_doubled_braces_and_a_long_hint_are_no_faults():
    texts = {HINT: "Unikaj pułapek. " * 40 + "Już.", "template.label": "{{{world}}} {level}"}
    assert findings(translated(edited(in_polish(), hint="Mind the traps."), "pl", texts)) == []


def test_the_pseudo_locale_shows_what_would_overflow():
    brief = "Circle the crates, and keep well away from every crab that sits on the sand. Be quick about it."
    project = edited(harbour(), brief=brief)
    assert findings(harbour(), "qps-ploc") == findings(translated(project, "en-GB", {BRIEF: brief}), "en-GB") == []
    assert [each[:2] for each in findings(project, "qps-ploc")] == []
    project = edited(project, brief=brief + " Then go home, and shut the door behind you.")
    assert [each[:2] for each in findings(project, "qps-ploc")] == [(BRIEF, "text-too-small")]
    project = edited(project, brief=brief * 3)
    assert [each[:2] for each in findings(project, "qps-ploc")] == [(BRIEF, "text-overflow")]


def test_a_proofreader_that_is_kept_notices_every_change():
    proofreader, project = Proofreader(), in_polish()
    assert proofreader.check(Language(project, "pl")) == {}
    project = translated(project, "pl", {"template.label": "Bardzo daleki świat {world}, poziom {level} " * 4 + "hen"})
    assert list(proofreader.check(Language(project, "pl"))) == [LABEL]
    project = translated(project, "pl", {"glossary.trap": "Sidła"})
    assert list(proofreader.check(Language(project, "pl"))) == [LABEL, "token.shield.rule", "pieces.trap"]


def test_lacking_characters_are_one_problem_that_unfinished_text_does_not_hide():
    project = flagged(translated(in_polish(), "pl", {TITLE: "⛵", BRIEF: "⚓.", HINT: "⛵."}), TITLE)
    (problem,) = problems(project)
    assert (problem.code, problem.key) == ("missing-characters", BRIEF) and "2 strings in all" in problem.message


def test_a_draft_does_not_hide_lacking_characters_from_an_export():
    project = translated(in_polish(), "pl", {TITLE: "⛵", "token.claw.name": "⚓"})
    (problem,) = problems(with_board(project, replace(project.boards["dock"], draft=True)))
    assert (problem.key, problem.in_draft) == ("token.claw.name", False)


def test_an_english_plural_rule_in_a_polish_file_is_a_problem():
    (problem,) = problems(with_plural_forms(harbour(), "pl", USUAL_PLURALS))
    assert (problem.code, problem.file) == ("plural-rule", "assets/text/pl.po") and "2 and 5" in problem.message


@pytest.mark.parametrize(
    ("font", "cause"),
    [
        (Font("fonts/none.ttf"), "is missing"),
        (Font("../../outside.ttf"), "lies outside the project"),
        (Font("fonts/text.ttf"), "is no TrueType or OpenType font"),
        (Font("fonts/real.ttf", "Comic"), "has no family Comic"),
    ],
)
def test_a_font_that_cannot_be_used_is_an_error(tmp_path, font, cause):
    (folder := tmp_path / "assets/fonts").mkdir(parents=True)
    (folder / "text.ttf").write_text("no font")
    (folder / "real.ttf").write_bytes(Path(font_source_sans_pro.font_files_ttf["SourceSansProBlack"]).read_bytes())
    (problem,) = problems(changes.with_font(in_polish(tmp_path), "pl", font))
    assert problem.code == "bad-font" and problem.is_error and cause in problem.message


def with_installed_font(root, locale, name, title):
    path = next((path for folder in font_folders() for path in folder.rglob(name)), None)
    if path is None:
        pytest.skip(f"{name} is not installed")
    project = translated(harbour(root), locale, {TITLE: title})
    assert [code for _, code, _ in findings(project, locale)] == ["missing-characters"]
    return changes.with_font(project, locale, copy_font(project, path, locale))


def test_japanese_gets_its_own_family_of_a_collection_and_wraps_without_spaces(tmp_path):
    project = with_installed_font(tmp_path, "ja", "NotoSansCJK-Bold.ttc", "黄色い船")
    face = face_of(Language(project, "ja").script)
    assert (face.family, findings(project, "ja")) == ("Noto Sans CJK JP", [])
    lettering = fit_text("黄色い船" * 4, 200, 100, 20, 20, face=face)
    assert not lettering.overflows and lettering.height == pytest.approx(2 * 20 * 1.15)


def test_an_arabic_line_runs_from_the_right_even_if_it_begins_in_latin(tmp_path):
    project = with_installed_font(tmp_path, "ar", "NotoSansArabic-Bold.ttf", "I سسسس")
    face = face_of(Language(project, "ar").script)
    assert face.is_right_to_left and findings(project, "ar") == []
    outlines = fit_text("I سسسس", 900, 100, 50, 50, face=face).path.toSubpathPolygons()
    tallest = min((each.boundingRect() for each in outlines), key=lambda bounds: bounds.top())
    assert tallest.left() > 0
