"""Unsaved translations: their recovery copy, and joining them with what has changed on disk."""

from dataclasses import replace

import pytest

from arkadia.edits.merge import merge
from arkadia.errors import InputError
from arkadia.model.catalog import Font
from arkadia.storage.project.recovery import read_recovery, write_recovery
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from tests.text.projects import (
    BRIEF,
    HINT,
    RING,
    TITLE,
    commented,
    edited,
    flagged,
    in_polish,
    saved,
    shown,
    translated,
)


def recovered(tmp_path, base, ours, theirs):
    write_recovery(tmp_path / "copy.json", base, ours)
    return read_recovery(tmp_path / "copy.json", theirs).project


def merged(tmp_path, base, ours, theirs):
    result = merge(base, ours, theirs)
    assert not result.has_conflict
    return result.project


both_ways = pytest.mark.parametrize("join", [recovered, merged])


@both_ways
def test_every_kind_of_change_comes_back(tmp_path, join):
    base = translated(in_polish(), "fr", {})
    ours = translated(base, "pl", {TITLE: ' "Nowy"\n\\ 🦀', HINT: "", RING: "Złap je"})
    ours = changes.with_font(flagged(commented(ours, BRIEF, "Dwa\nwiersze"), BRIEF), "pl", Font("fonts/a.ttf", "A"))
    ours = changes.without_language(translated(ours, "de", {TITLE: "Boot"}), "fr")
    assert join(tmp_path, base, ours, base).catalogs == ours.catalogs


@both_ways
def test_what_others_have_saved_since_stays(tmp_path, join):
    base = in_polish()
    ours = translated(translated(base, "pl", {TITLE: "Nasz"}), "de", {TITLE: "Boot"})
    theirs = translated(translated(base, "pl", {BRIEF: "Ich"}), "de", {BRIEF: "Los"})
    project = join(tmp_path, base, ours, changes.with_font(theirs, "pl", Font("fonts/a.ttf")))
    texts = [shown(project, key, locale) for locale in ("pl", "de") for key in (TITLE, BRIEF)]
    assert texts == ["Nasz", "Ich", "Boot", "Los"]
    assert project.catalogs["pl"].font == Font("fonts/a.ttf")


def test_an_update_or_a_comment_on_disk_does_not_clash_with_a_translation(tmp_path):
    base = edited(in_polish(), brief="Go!", note="Nautical.")
    ours = translated(base, "pl", {BRIEF: "Naprzód!", TITLE: "Nasz"})
    project = merged(tmp_path, base, ours, commented(changes.bring_up_to_date(base, "pl"), TITLE, "Krócej?"))
    assert (shown(project, BRIEF), shown(project, TITLE)) == ("Naprzód!", "Nasz")
    assert project.catalogs["pl"].entries[TITLE].comment == "Krócej?"


@pytest.mark.parametrize(("prefer_ours", "text"), [(True, "Nasz"), (False, "Ich")])
def test_two_translations_of_one_string_clash(prefer_ours, text):
    versions = (translated(in_polish(), "pl", {TITLE: each}) for each in ("Stary", "Nasz", "Ich"))
    result = merge(*versions, prefer_ours=prefer_ours)
    assert (result.has_conflict, result.changed_by_both, shown(result.project, TITLE)) == (True, ["pl.po"], text)


def test_a_recovery_copy_is_never_saved_over_a_file_that_has_been_broken_since(tmp_path):
    base = in_polish(tmp_path / "game")
    path = saved(base) / "assets/text/pl.po"
    path.write_bytes(broken := path.read_bytes() + b"oops\n")
    store = ProjectStore(base.root)
    project = recovered(tmp_path, base, translated(base, "pl", {TITLE: "Nasz"}), store.saved)
    with pytest.raises(InputError, match=r"pl\.po: line \d+: .*mend or remove the file"):
        store.save(project, overwrite=True)
    store.save(replace(project, catalogs={}))
    assert path.read_bytes() == broken
