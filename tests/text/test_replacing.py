import unicodedata

import pytest

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.text import changes
from arkadia.text.editing.replacing import (
    IN_GENDER,
    IN_PLACEHOLDER,
    NOTHING_LEFT,
    SAME,
    TOO_LONG,
    Search,
    replacements_in,
    with_replacements,
)
from arkadia.text.language import Language
from tests.text.projects import BRIEF, CRATE, HINT, TITLE, edited, flagged, in_polish, state, translated


def planned(project, search, keys=None, locale="pl"):
    language = Language(project, locale)
    return replacements_in(language.catalog, [language.sources[key] for key in keys or language.sources], search)


@pytest.mark.parametrize(
    ("text", "search", "after", "left_alone"),
    [
        ("Etap, etap, etapy", Search("etap", "poziom"), "Poziom, poziom, poziomy", {}),
        ("Etap, etap", Search("etap", "poziom", keep_capital=False), "poziom, poziom", {}),
        ("Etap, etap", Search("etap", "poziom", match_case=True), "Etap, poziom", {}),
        ("etapy, etap!", Search("etap", "poziom", whole_words=True), "etapy, poziom!", {}),
        ("ala a a", Search("a a", "b", whole_words=True), "ala b", {}),
        ("„Łódź”", Search("„łódź", "„żaglówka"), "„Żaglówka”", {}),
        ("Krąg, krąg", Search("krąg", "Krąg"), "Krąg, Krąg", {SAME: 1}),
        ("का कार", Search("का", "की", whole_words=True), "की कार", {}),
        ("क का", Search("क", "ख", whole_words=True), "ख का", {}),
        (unicodedata.normalize("NFD", "żaba"), Search("żaba", "kot"), "kot", {}),
        ("z\u0307 z", Search("z", "s"), "z\u0307 s", {}),
        ("w\u00a0lewo", Search("w lewo", "prosto"), "prosto", {}),
        ("a.* (b)", Search(".* (", r"\1<b>"), r"a\1<b>b)", {}),
        ("a  b", Search("  ", " "), "a b", {}),
        ("to {to:gen} {{to}}", Search("to", "ta"), "ta {to:gen} {{ta}}", {IN_PLACEHOLDER: 1}),
        ("{count} razy", Search("{count} razy", "razy: {count}"), "razy: {count}", {}),
        ("{count} razy", Search("{count} razy", "raz"), "{count} razy", {IN_PLACEHOLDER: 1}),
        ("pięć razy", Search("pięć", "{count"), "pięć razy", {IN_PLACEHOLDER: 1}),
        ("ha ha", Search("ha", ""), "ha ha", {NOTHING_LEFT: 2}),
        ("ha ha", Search("a", "a" * 6000), "ha ha", {TOO_LONG: 2}),
        ("ha ha", Search("", "x"), "ha ha", {}),
    ],
)
def test_what_is_replaced(text, search, after, left_alone):
    project = translated(in_polish(), "pl", {HINT: text})
    plan = planned(project, search, [HINT])
    assert with_replacements(project, "pl", plan.found)[0].catalogs["pl"].entries[HINT].texts == (after,)
    assert plan.left_alone == left_alone


def test_a_turkish_capital_keeps_its_dot():
    project = translated(in_polish(), "tr", {HINT: "Halat"})
    assert [each.put for each in planned(project, Search("halat", "ip"), locale="tr").found] == ["İp"]


def test_a_gender_is_never_replaced():
    project = in_polish()
    gender = f"{CRATE}.gender"
    entry = Translation(("crate",), ("f",))
    plan = planned(changes.with_entries(project, "pl", {gender: entry}), Search("f", "w"), [gender])
    assert plan == ([], {IN_GENDER: 1})


def test_only_the_changed_strings_lose_their_reviews_and_none_becomes_current():
    project = translated(in_polish(), "pl", {TITLE: "Skrzynie", HINT: "Skrzynie i skrzynie"})
    for key in (CRATE, f"{CRATE}:acc", "family.crab"):
        project = changes.set_reviewed(project, "pl", Language(project, "pl").sources[key], True)
    project = flagged(edited(project, brief="Ring them."), TITLE)
    found = planned(project, Search("skrzyni", "pak")).found
    chosen = [each for each in found if each.key != f"{CRATE}:acc" and (each.key, each.start) != (HINT, 0)]
    project, made = with_replacements(project, "pl", chosen)
    entries = project.catalogs["pl"].entries
    assert made == chosen
    assert (entries[CRATE].texts, entries[HINT].texts) == (("paka", "pake", "skrzyń"), ("Skrzynie i pake",))
    assert {key for key, entry in entries.items() if entry.reviewed} == {f"{CRATE}:acc", "family.crab"}
    assert (entries[TITLE].texts, state(project, TITLE)) == (("Pake",), TranslationStatus.NEEDS_WORK)
    assert ("pake" in entries[BRIEF].texts[0], state(project, BRIEF)) == (True, TranslationStatus.STALE)


def test_a_text_that_has_changed_since_the_preview_is_left_alone():
    found = planned(in_polish(), Search("łódź", "tratwa")).found
    project = translated(in_polish(), "pl", {TITLE: "Inna łódź"})
    assert found
    assert with_replacements(project, "pl", found) == (project, [])
    assert with_replacements(changes.without_language(project, "pl"), "pl", found)[1] == []
