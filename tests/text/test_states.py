"""When a translation goes stale, and what keeps it current."""

from dataclasses import replace

import pytest

from arkadia.edits import campaign
from arkadia.edits.campaign import rename_board, rename_family
from arkadia.model.board import Level
from arkadia.model.catalog import TranslationStatus
from arkadia.model.project import Family
from arkadia.text import changes
from arkadia.text.editing.difference import as_plain_text, why_stale
from arkadia.text.editing.suggestions import suggestions_for
from arkadia.text.language import Language
from arkadia.text.sources import family_key, sources_of, text_keys
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    LABEL,
    POLISH,
    RING,
    TITLE,
    edited,
    in_polish,
    shown,
    state,
    translated,
    with_mission,
)


def replaced():
    return translated(in_polish(), "pl", {RING: "Złap całą piątkę"})


def why(project, key):
    return as_plain_text(why_stale(sources_of(project)[key], project.catalogs["pl"].entries[key]))


def minor(project, key):
    source = sources_of(project)[key]
    (earlier,) = changes.stale_wordings(project, source)
    return changes.mark_minor(project, source, earlier)


def test_a_changed_source_makes_its_translation_stale_shows_why_and_keeps_it():
    project = edited(in_polish(), brief="Circle the big crates.")
    assert (state(project, BRIEF), state(project, TITLE)) == (TranslationStatus.STALE, TranslationStatus.TRANSLATED)
    assert why(project, BRIEF) == "Circle the{+ big+} crates."
    assert shown(project, BRIEF) == "Circle the big crates."
    assert shown(edited(project, brief="Circle the crates."), BRIEF) == POLISH[BRIEF]


def test_a_translation_outlasts_a_spell_without_its_source():
    project = changes.bring_up_to_date(edited(in_polish(), hint=""), "pl")
    assert HINT not in sources_of(project)
    assert shown(edited(project, hint="Start on the left."), HINT) == POLISH[HINT]


@pytest.mark.parametrize(
    ("fields", "difference", "built"),
    [
        ({"times": 4}, "Ring [-5-]{+4+} crates", "Krąg: otocz 4 skrzynie"),
        ({"points": 3}, "5× ring crate for [-1 point-]{+3 points+}", "Krąg: otocz 5 skrzyń"),
        ({"family": "crab"}, "Ring 5 [-crates-]{+crabs+}", "Ring 5 crabs"),
    ],
)
def test_a_replaced_sentence_goes_stale_with_its_facts_and_the_built_one_stands_in(fields, difference, built):
    assert shown(replaced(), RING) == "Złap całą piątkę"
    project = with_mission(replaced(), **fields)
    assert (state(project, RING), why(project, RING), shown(project, RING)) == (
        TranslationStatus.STALE,
        difference,
        built,
    )
    assert state(minor(project, RING), RING) is TranslationStatus.TRANSLATED


def test_a_minor_edit_keeps_only_the_translations_of_that_wording():
    project = translated(edited(in_polish(), brief="Catch the crabs."), "de", {BRIEF: "Fang die Krabben."})
    project = edited(project, brief="Catch the crabs!")
    project = changes.mark_minor(project, sources_of(project)[BRIEF], ("Catch the crabs.",))
    assert (state(project, BRIEF, "de"), state(project, BRIEF)) == (
        TranslationStatus.TRANSLATED,
        TranslationStatus.STALE,
    )


def test_a_minor_edit_of_a_name_keeps_its_forms_and_sentences():
    project = campaign.with_family(replaced(), Family("crate", "fish crate", "fish crates"))
    keys = (CRATE, f"{CRATE}:acc", RING)
    assert {state(project, key) for key in keys} == {TranslationStatus.STALE}
    assert {state(minor(project, CRATE), key) for key in keys} == {TranslationStatus.TRANSLATED}
    assert state(minor(with_mission(project, times=4), CRATE), RING) is TranslationStatus.STALE


def test_keys_stay_through_renames_and_reordering():
    project = rename_family(rename_board(replaced(), "dock", "pier"), "crate", "box")
    project, world = campaign.add_world(project, "Lake", 0)
    project = campaign.move_board(project, "pier", world.id, 0)
    project = campaign.move_world(project, project.campaign.world(world.id), 1)
    assert {state(project, key) for key in (*POLISH, RING)} == {TranslationStatus.TRANSLATED}
    assert shown(project, LABEL) == "Świat 1, poziom 1"


def test_newcomers_do_not_take_the_keys_that_renamed_things_have_kept():
    project = rename_family(rename_board(in_polish(), "dock", "pier"), "crate", "box")
    project = campaign.with_board(project, Level("dock", "Another"))
    assert text_keys(project, project.boards["dock"])["title"] != TITLE
    assert family_key(project.campaign, "crate") != family_key(project.campaign, "box") == CRATE


@pytest.mark.parametrize("copy_of", [campaign.duplicate_board, lambda *both: campaign.add_level(*both, None)])
def test_a_copy_of_a_renamed_level_has_keys_of_its_own(copy_of):
    project = rename_board(in_polish(), "dock", "pier")
    project, copy = copy_of(project, replace(project.boards["pier"], identity=object()))
    assert copy == project.boards[copy.id]
    title = text_keys(project, copy)["title"]
    assert (state(project, title), state(project, TITLE)) == (TranslationStatus.MISSING, TranslationStatus.TRANSLATED)


def test_a_copy_of_a_world_has_keys_of_its_own_and_is_offered_the_translations():
    project = rename_board(in_polish(), "dock", "pier")
    project, world = campaign.duplicate_world(project, project.campaign.worlds[0])
    language = Language(project, "pl")
    brief = language.sources[text_keys(project, project.boards[world.levels[0]])["brief"]]
    assert language.state(brief) is TranslationStatus.MISSING
    assert suggestions_for(language, brief)[0] == (100, "Circle the crates.", (POLISH[BRIEF],))
