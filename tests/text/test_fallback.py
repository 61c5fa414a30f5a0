"""The finished text of an export."""

from dataclasses import replace

import pytest

from arkadia.model.catalog import TranslationStatus
from arkadia.pipeline.translation.languages import add_language
from arkadia.text.exported import exported_text
from arkadia.text.language import Language
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    RING,
    TITLE,
    TRAP,
    edited,
    flagged,
    harbour,
    in_polish,
    shown,
    state,
    translated,
)


def exported(project, locale):
    return exported_text(Language(project, locale), {"dock"}, {"sea"})


def test_a_region_falls_back_to_its_language_and_then_to_the_source_and_is_counted():
    project = translated(harbour(), "pt", {TITLE: "O barco", BRIEF: "Rodeia as caixas."})
    text = exported(translated(project, "pt-BR", {TITLE: "A lancha"}), "pt-BR")
    assert [text.strings[key] for key in (TITLE, BRIEF, HINT)] == [
        "A lancha",
        "Rodeia as caixas.",
        "Start on the left.",
    ]
    assert [text.fallbacks.get(key) for key in (TITLE, BRIEF, HINT)] == [None, "pt", "en"]
    total = len(text.strings)
    assert text.summary() == f"pt-BR: {total} strings, of which {total - 1} fell back ({total - 2} to en, 1 to pt)"


def test_a_finished_language_has_whole_sentences_and_no_templates():
    text = exported(in_polish(), "pl")
    assert text.summary().endswith("strings, complete")
    assert text.strings[RING] == "Krąg: otocz 5 skrzyń"
    assert not any("{" in each for each in text.strings.values())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda project: flagged(project, "template.ring"),
        lambda project: flagged(project, f"{CRATE}:acc"),
        lambda project: translated(project, "pl", {f"{CRATE}:acc": ("", "", "")}),
        lambda project: translated(project, "pl", {f"{CRATE}:acc": ("skrzynię", "", "skrzyń")}),
        lambda project: translated(project, "pl", {"template.ring": ("Otocz {ile} {target}",) * 3}),
    ],
)
def test_a_sentence_with_an_unfinished_part_falls_back_whole(spoil):
    text = exported(spoil(in_polish()), "pl")
    assert (text.strings[RING], text.fallbacks) == ("Ring 5 crates", {RING: "en"})


def test_a_replacement_with_a_placeholder_gives_way_to_the_built_sentence():
    assert shown(translated(in_polish(), "pl", {RING: "Złap {count}"}), RING) == "Krąg: otocz 5 skrzyń"


def test_stale_and_doubted_text_falls_back():
    text = exported(flagged(edited(in_polish(), title="The Red Boat"), HINT), "pl")
    assert (text.strings[TITLE], text.fallbacks) == ("The Red Boat", {TITLE: "en", HINT: "en"})


def test_a_variety_of_the_source_language_translates_only_what_differs():
    text = exported(translated(harbour(), "en-GB", {CRATE: ("chest", "chests")}), "en-GB")
    assert (text.strings[RING], text.strings[TITLE], text.fallbacks) == ("Ring 5 chests", "The Yellow Boat", {})


def test_a_project_written_in_polish_builds_polish_sentences_for_others_to_fall_back_to():
    project = replace(harbour(), campaign=replace(harbour().campaign, language="pl"))
    project = translated(project, "pl", {f"{CRATE}:acc": ("skrzynię", "skrzynie", "skrzyń")})
    assert (state(project, TITLE), state(project, "family.crab:gen")) == (
        TranslationStatus.OPTIONAL,
        TranslationStatus.MISSING,
    )
    text = exported(add_language(project, "de"), "de")
    assert (text.strings[RING], text.fallbacks[RING]) == ("Krąg: otocz 5 skrzyń", "pl")


def test_the_pseudo_locale_is_longer_accented_and_bracketed():
    plain, pseudo = shown(harbour(), TRAP, "en"), shown(harbour(), TRAP, "qps-ploc")
    assert pseudo.startswith("[Éáçĥ çřáb") and pseudo.endswith("]")
    assert len(pseudo) >= 1.4 * len(plain)
