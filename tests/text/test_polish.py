"""The bundled Polish, and plural rules."""

import re

import pytest

from arkadia.checks.translations import Proofreader
from arkadia.model.board import Adventure
from arkadia.model.missions import MissionType
from arkadia.model.roles import Effect
from arkadia.pipeline.translation.languages import add_language
from arkadia.text.language import Language
from arkadia.text.plurals import categories, confused_numbers, plural_rule, usual_plural_forms
from arkadia.text.tally import standings_of
from tests.builders import REPOSITORY
from tests.text.projects import (
    FOUR_FORMS,
    LABEL,
    RING,
    TRAP,
    edited,
    harbour,
    in_polish,
    items,
    loaded,
    shown,
    translated,
    with_mission,
    with_plural_forms,
)


def test_the_bundled_polish_is_complete_and_has_no_problems():
    language = Language(loaded(REPOSITORY), "pl")
    left = {key: each.name for key, each in standings_of(language).items() if not each.awaits_review}
    assert left == {}, "a model made it, so all of it is translated and none of it reviewed"
    assert Proofreader().check(language) == {}


@pytest.mark.parametrize(
    ("english", "polish"),
    [
        (r"\bspecial stage", "[Pp]oziom(y|ie|u|em)? specjaln"),
        (r"\bpots?\b(?! of gold)", "naczyni"),
        (r"\b(a|each|your|another) ring|\brings\b", "Kr[ąę]g"),
        (r"\bmission", "Misj"),
        (r"\bkeys?\b(?! move)", "Klucz"),
        (r"\bcage", "Klat"),
        (r"\bbutton", "Przycisk"),
        (r"\blaser", "Laser"),
        (r"\bgoblin", "Skrza"),
        (r"\btrap", "Pułap"),
        (r"\bpenalt", "Kar"),
    ],
)
def test_the_bundled_polish_uses_the_game_s_terms_and_always_with_their_capitals(english, polish):
    entries = loaded(REPOSITORY).catalogs["pl"].entries
    used = [each for key, each in entries.items() if re.search(english, each.source[0], re.I) and "glossary" not in key]
    assert used
    for text in (text for entry in used for text in entry.texts):
        assert re.findall(polish, text) == re.findall(polish, text, re.I) != [], text


def test_the_bundled_polish_reads_naturally():
    expected = {
        "level.special-1.label": "Poziom specjalny",
        "level.2-3.mission": "Podróż: poprowadź 2 linie od różnych narciarzy",
        "level.5-5.mission": "Podróż: poprowadź 5 linii od różnych kretów",
        "level.4-2.mission": "Połączenie: poprowadź linię od odkrywcy do schodów",
        # "Oczy" and "pisklęta" would need collective numerals, which a digit can't show.
        "level.3-6.mission": "Obiekt: zaznacz 3 ślepia",
        "level.7-1.mission": "Krąg: otocz 3 małe gryfy",
        "family.frozen-fish": "zamarznięta ryba",
        "player.overlap": "Stykające się rysunki nie są zaliczane.",
    }
    language = Language(loaded(REPOSITORY), "pl")
    texts = {key: language.finished(source).text for key, source in language.sources.items()}
    for prefix, text in expected.items():
        assert text in [each for key, each in texts.items() if key.startswith(prefix)]


@pytest.mark.parametrize("header", [usual_plural_forms("pl"), FOUR_FORMS], ids=["three forms", "four forms"])
@pytest.mark.parametrize(
    ("number", "crates", "crabs", "lines", "points"),
    [
        (1, "1 skrzynię", "kraba", "linię", "1 punkt"),
        (2, "2 skrzynie", "2 krabów", "2 linie", "2 punkty"),
        (5, "5 skrzyń", "5 krabów", "5 linii", "5 punktów"),
        (12, "12 skrzyń", "12 krabów", "12 linii", "12 punktów"),
        (22, "22 skrzynie", "22 krabów", "22 linie", "22 punkty"),
    ],
)
def test_polish_sentences_agree_with_their_numbers(header, number, crates, crabs, lines, points):
    project = with_mission(with_plural_forms(in_polish(), "pl", header), times=number)
    assert shown(project, RING) == f"Krąg: otocz {crates}"
    assert shown(with_mission(project, type=MissionType.MARK), RING) == f"Obiekt: zaznacz {crates}"
    move = with_mission(project, type=MissionType.MOVE, family="crab")
    assert shown(move, RING) == f"Podróż: poprowadź {lines} od {'kraba' if number == 1 else 'różnych krabów'}"
    assert shown(with_mission(move, type=MissionType.LINK, to="crab"), RING).endswith(f" od {crabs} do {crabs}")
    assert shown(edited(move, items=items("crab", 1)), RING) == f"Podróż: poprowadź {lines} od kraba"
    starts = {Effect.GAIN: "Dotknięcie kraba daje", Effect.TRAP: "Każdy rysunek, który dotknie kraba, kosztuje"}
    for effect, start in starts.items():
        paying = edited(project, adventures=(Adventure("trap", "crab", effect, number),))
        assert shown(paying, TRAP) == f"{start} {points} za sztukę"


def test_a_region_of_polish_starts_with_the_bundled_templates_unless_it_can_fall_back():
    assert shown(add_language(harbour(), "pl-PL"), LABEL, "pl-PL") == "Świat 1, poziom 1"
    own = translated(in_polish(), "pl", {"template.label": "Kraina {world}, plansza {level}"})
    assert shown(add_language(own, "pl-PL"), LABEL, "pl-PL") == "Kraina 1, plansza 1"


@pytest.mark.parametrize(
    ("locale", "header", "names", "examples"),
    [
        ("pl", "", "one few many", "1; 2, 3, 4; 5, 6, 7"),
        ("pl", FOUR_FORMS, "one few many other", "1; 2, 3, 4; 5, 6, 7; fractions"),
        ("fr", "", "one many other", "1, 0; millions; 2, 3, 4"),
        ("ar", "", "zero one two few many other", "0; 1; 2; 3, 4, 5; 11, 12, 13; 100, 101, 102"),
        ("ja", "", "other", "1, 2, 3"),
        ("vi", "", "other", "1, 2, 3"),
    ],
)
def test_gettext_forms_map_to_cldr_categories(locale, header, names, examples):
    header = header or usual_plural_forms(locale)
    assert categories(locale, header) == tuple(names.split())
    assert "; ".join(map(plural_rule(header).describe_form, range(len(names.split())))) == examples
    assert confused_numbers(locale, header) is None
