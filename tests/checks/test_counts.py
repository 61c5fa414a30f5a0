"""Counts in a title or brief."""

from dataclasses import replace

import pytest

from arkadia.checks.counts import check_counts
from arkadia.checks.fixes import fix_for
from arkadia.edits.campaign import with_board
from arkadia.model.board import Level
from arkadia.model.project import Family
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY
from tests.text.projects import edited, harbour, with_mission

THREE_OF_FIVE = with_mission(harbour(), times=3)


def problems(project, board="dock"):
    return list(check_counts(project.campaign, project.boards[board]))


@pytest.mark.parametrize(
    ("brief", "said", "mended"),
    [
        ("Ring all five crates of fish.", "all five", "Ring three crates of fish."),
        ("RING 5 CRATES!", "5", "RING 3 CRATES!"),
        ("Four big crates need a ring.", "Four", "Three big crates need a ring."),
        ("Ring two of the crates, and mind both crabs.", "two", "Ring three of the crates, and mind both crabs."),
        ("Ring all five boxes.", "all five", "Ring three boxes."),
        ("Draw five rings.", "five", "Draw three rings."),
        ("Ring every crate.", "every", None),
        ("Ring all the crates.", "all", None),
        ("Ring a crate twice.", "twice", None),
    ],
)
def test_a_count_that_the_mission_does_not_have_is_named(brief, said, mended):
    project = edited(THREE_OF_FIVE, brief=brief)
    (problem,) = problems(project)
    assert (problem.message, problem.about) == (f"The brief says “{said}”, but the ring mission asks for 3.", "brief")
    fix = fix_for(project, problem)
    assert (fix and fix.apply().boards["dock"].brief) == mended


@pytest.mark.parametrize(
    "brief",
    [
        "Ring three crates.",
        "Ring any three of the five crates.",
        "Five crates have fallen in. Ring three!",
        "Ring three crates: each crate pays 1 point.",
        "Every crate is worth 2 points.",
        "Ring the crates in 20 seconds, and mind both crabs.",
        "Keep both hands steady.",
        "Draw one ring for a crate.",
        "It is 4:30 and 2.5 crates are left.",
    ],
)
def test_other_numbers_are_no_count_of_the_mission(brief):
    assert problems(edited(THREE_OF_FIVE, brief=brief)) == []


def test_a_title_counts_too_unless_the_brief_gives_the_missions_count():
    project = edited(THREE_OF_FIVE, title="Five Crates")
    assert [problem.about for problem in problems(project)] == ["title"]
    assert problems(edited(project, brief="Ring three crates.")) == []


@pytest.mark.parametrize(
    ("language", "names", "brief"),
    [("de", ("Kiste", "Kisten"), "Umkreise alle {} Kisten."), ("pl", ("skrzynia", "skrzynie"), "Otocz {} skrzyń.")],
)
def test_other_source_languages_are_read(language, names, brief):
    campaign = replace(THREE_OF_FIVE.campaign, language=language, families=(Family("crate", *names),))
    words = {"de": ("fünf", "drei"), "pl": ("pięć", "trzy")}[language]
    versions = (edited(replace(THREE_OF_FIVE, campaign=campaign), brief=brief.format(each)) for each in (*words, 5))
    assert [len(problems(each)) for each in versions] == [1, 0, 1]


def test_the_campaign_is_quiet_and_its_counts_notice_a_lowered_mission():
    project, unnoticed = ProjectStore(REPOSITORY).saved, []
    for level in (board for board in project.boards_in_order if isinstance(board, Level)):
        assert problems(project, level.id) == []
        for mission in (each for each in level.missions if each.times > 1):
            lowered = tuple(replace(each, times=each.times - (each is mission)) for each in level.missions)
            if not problems(with_board(project, replace(level, missions=lowered)), level.id):
                unnoticed.append(mission.family)
    # The briefs give no count of these.
    assert unnoticed == ["flying-rock", "fire-elephant", "swamp-firefly", "lava-toadlet", "frog-prince"]
