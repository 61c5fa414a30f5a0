"""Unsaved translations: their recovery copy, and joining them with what has changed on disk."""

from dataclasses import replace

import pytest

from arkadia.edits.merging import Clash, Merge, Side
from arkadia.errors import InputError
from arkadia.model.catalog import Font
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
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
    write_recovery(tmp_path / "copy.json", UnsavedWork(base, ours))
    work = read_recovery(tmp_path / "copy.json", theirs)
    return merged(tmp_path, work.base, work.project, theirs)


def merged(tmp_path, base, ours, theirs):
    merge = Merge(base, ours, theirs)
    assert not merge.clashes
    return merge.result(Side.OURS)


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


@pytest.mark.parametrize(("winner", "text"), [(Side.OURS, "Nasz"), (Side.THEIRS, "Ich")])
def test_two_translations_of_one_string_clash(winner, text):
    base = in_polish()
    merge = Merge(base, *(translated(base, "pl", {TITLE: each}) for each in ("Nasz", "Ich")))
    assert (merge.clashes, merge.changed_by_both) == ([Clash(("pl.po", TITLE), "“Nasz”", "“Ich”")], ["pl.po"])
    assert shown(merge.result(winner), TITLE) == text


def test_a_language_is_never_saved_over_a_file_that_cannot_be_read(tmp_path):
    base = in_polish(tmp_path / "game")
    path = saved(base) / "assets/text/pl.po"
    path.write_bytes(broken := path.read_bytes() + b"oops\n")
    store = ProjectStore(base.root)
    project = replace(store.saved, catalogs=translated(base, "pl", {TITLE: "Nasz"}).catalogs)
    with pytest.raises(InputError, match=r"pl\.po: line \d+: "):
        store.save(project)
    store.save(replace(project, catalogs={}))
    assert path.read_bytes() == broken
