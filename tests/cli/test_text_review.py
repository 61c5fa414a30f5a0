"""What `arkadia text status` says of reviews, and its gate."""

import json
from dataclasses import replace

import pytest

from arkadia.edits.campaign import with_board
from arkadia.model.board import Level
from arkadia.model.project import World
from arkadia.text import sources
from arkadia.text.editing.listing import Listing
from arkadia.text.editing.marking import Marking, mark
from arkadia.text.language import Language
from arkadia.text.tally import standings_of, tally_of, unreviewed_fallbacks
from tests.text.projects import (
    BRIEF,
    HINT,
    RING,
    TITLE,
    change,
    edited,
    harbour,
    in_polish,
    reviewed,
    saved,
    translated,
)


def all_reviewed(project, locale="pl", worlds=(), but=()):
    language = Language(project, locale)
    return mark(language, standings_of(language, worlds).keys() - set(but), Marking.REVIEWED).project


def with_second_world(project):
    campaign = replace(project.campaign, worlds=(*project.campaign.worlds, World("sky", "Sky", ("cloud",))))
    return with_board(replace(project, campaign=campaign), Level("cloud", "The Cloud"))


@pytest.fixture
def status(arkadia, tmp_path):
    return lambda *options: arkadia("text", "status", "--project", tmp_path / "game", *options)


def test_the_gate_names_what_is_left_and_one_world_can_be_signed_off(status, tmp_path):
    project = with_second_world(in_polish(tmp_path / "game"))
    root = saved(all_reviewed(project, worlds=["sea"], but=[HINT, "template.ring"]))
    assert status("--require", "pl", "--world", "Sea")[0] == 0
    code, out, said = status("--require-reviewed", "pl", "--world", "sea")
    assert (code, said) == (1, "pl is required to be reviewed, and has 2 unreviewed strings.\n")
    assert out.splitlines()[:3] == [
        "Polish (pl), only sea: 11 of 11 translated (100%), 9 reviewed",
        f"  {HINT}: unreviewed",
        "  template.ring: unreviewed",
    ]
    change(root, reviewed, HINT, "template.ring")
    assert status("--require-reviewed", "pl", "--world", "1")[0] == 0
    code, out, said = status("--require-reviewed", "pl", "--world", "sea,sky", "--json")
    (polish,) = json.loads(out)
    assert (code, "2 unfinished strings" in said) == (1, True)
    assert (polish["worlds"], polish["reviewed"], polish["total"]) == (["sea", "sky"], 11, 13)
    change(root, edited, brief="Ring them.")
    code, out, _ = status("--require-reviewed", "pl", "--world", "sea")
    assert (code, f"{BRIEF}: stale" in out) == (1, True)
    assert status("--require-reviewed", "de")[0] == 1
    code, _, said = status("--require-reviewed", "pl", "--world", "moon")
    assert (code, "has no world 'moon', only sea, sky" in said) == (2, True)


def test_a_copy_of_the_source_is_not_passed_off_as_a_translation(status, tmp_path):
    texts = {TITLE: "the yellow  boat", BRIEF: "Circle the crates.", HINT: "Fang links an."}
    saved(translated(harbour(tmp_path / "game"), "de", texts))
    assert "2 identical to the source" in status()[1]
    assert json.loads(status("--json")[1])[0]["identical"] == [TITLE, BRIEF]


def test_a_new_built_in_string_is_listed_and_fails_only_a_sign_off(status, tmp_path, monkeypatch):
    root = saved(all_reviewed(in_polish(tmp_path / "game")))
    assert status("--require-reviewed", "pl")[0] == 0
    new = replace(sources.BUILT_IN[-1], key="player.added", is_recent=True)
    monkeypatch.setattr(sources, "BUILT_IN", (*sources.BUILT_IN, new))
    code, out, _ = status("--require", "pl")
    assert (code, "player.added: new in this release" in out) == (0, True)
    assert status("--require-reviewed", "pl")[0] == 1
    change(root, lambda project: reviewed(translated(project, "pl", {"player.added": "Nowy"}), "player.added"))
    assert status("--require-reviewed", "pl")[0] == 0


def test_a_sentence_that_comes_from_a_parent_must_be_reviewed_there():
    project = translated(translated(harbour(), "pt", {RING: "Circule tudo", TITLE: "Barco"}), "pt-BR", {})
    assert unreviewed_fallbacks(Language(project, "pt-BR")) == {RING: "pt"}
    language = Language(reviewed(project, RING, TITLE, locale="pt"), "pt-BR")
    assert (unreviewed_fallbacks(language), tally_of(language).reviewed) == ({}, 0)


def test_a_draft_adds_nothing_to_its_worlds_count():
    language = Language(edited(in_polish(), draft=True), "pl")
    assert list(standings_of(language, ["sea"])) == ["world.sea.name"]
    assert vars(Listing(language).tally("sea")) == vars(tally_of(language, ["sea"]))
