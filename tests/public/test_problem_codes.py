"""Designers' files and scripts name problems by code, so a released code keeps its name, severity and subject.

A later version may add codes and reword messages.
"""

import json
from pathlib import Path

import pytest
import yaml

EXPECTED = json.loads((Path(__file__).parent / "expected" / "problems.json").read_bytes())
ERRORS = {
    *("contour-crossing", "contour-overlap", "contour-no-area", "too-far", "item-without-family", "no-color"),
    *("no-family", "empty-family", "family-in-two-adventures", "no-mission", "mission-impossible", "too-many-times"),
    *("zone-without-button", "cage-without-key", "no-area-pays", "start-off-board", "bad-art", "missing-sprite"),
    *("unreadable", "shared-key", "missing-level", "misplaced", "unknown-boss", "bad-font"),
}
BOARD_WARNINGS = {
    *("item-under-strip", "item-off-board", "same-figure", "small-target", "no-ring-room", "short-link"),
    *("frame-wins", "edge-lane", "no-way", "skull-in-the-way", "gain-in-skull", "button-without-zone"),
    *("key-without-cage", "boxes-overlap", "box-off-strip", "box-off-board", "box-too-small", "text-overflow"),
    *("missing-characters", "sprite-contour", "no-art"),
}
TEXT_WARNINGS = {"plural-rule", "plural-forms", "placeholder", "too-long", "text-overflow", "missing-characters"}
WARNINGS = BOARD_WARNINGS | TEXT_WARNINGS | {"unlisted", "early-boss"}


def in_order(problems):
    return sorted(problems, key=lambda each: [str(each[name]) for name in ("file", "code", "id", "key")])


def released(problems):
    """The result has only the released codes and fields, and no messages."""
    fields = EXPECTED["errors-1"][0]
    return in_order({name: each[name] for name in fields} for each in problems if each["code"] in ERRORS | WARNINGS)


def change_acceptances(root, change):
    for path in root.glob("levels/*/*.yaml"):
        board = yaml.safe_load(path.read_bytes())
        board["accepted"] = change(board["accepted"])
        path.write_text(yaml.safe_dump(board, allow_unicode=True), encoding="utf-8")


def test_the_frozen_projects_raise_every_released_code():
    raised = {(each["code"], each["severity"]) for problems in EXPECTED.values() for each in problems}
    assert raised == {(code, "error") for code in ERRORS} | {(code, "warning") for code in WARNINGS}
    assert {each["code"] for each in EXPECTED["warnings-1"] if each["accepted"]} == BOARD_WARNINGS


@pytest.mark.parametrize(("name", "status"), [("warnings-1", 0), ("errors-1", 1)])
def test_each_problem_keeps_its_code_severity_subject_and_acceptance(printed, frozen, name, status):
    (problems,) = printed("check", "--project", frozen(name), "--accepted", status=status)
    assert released(problems) == in_order(EXPECTED[name])


def test_accepted_warnings_stay_silent(printed, frozen):
    (problems,) = printed("check", "--project", frozen("warnings-1"))
    assert released(problems) == []


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda each: each | {"about": "other"}, id="another subject"),
        pytest.param(lambda each: each | {"warning": "other"}, id="another code"),
    ],
)
def test_an_acceptance_needs_both_the_code_and_the_subject(printed, frozen, spoil):
    root = frozen("warnings-1")
    change_acceptances(root, lambda accepted: list(map(spoil, accepted)))
    (problems,) = printed("check", "--project", root)
    assert released(problems) == in_order(each | {"accepted": None} for each in EXPECTED["warnings-1"])


def test_an_acceptance_without_a_subject_covers_only_the_board_itself(printed, frozen):
    root = frozen("warnings-1")
    change_acceptances(root, lambda accepted: [{"warning": each["warning"], "reason": "Meant."} for each in accepted])
    (problems,) = printed("check", "--project", root)
    assert released(problems) == in_order(each | {"accepted": None} for each in EXPECTED["warnings-1"] if each["id"])


def test_ready_leaves_out_the_drafts(printed, frozen):
    (problems,) = printed("check", "--project", frozen("errors-1"), "--ready", status=1)
    wanted = (each for each in EXPECTED["errors-1"] if not each["draft"] and not each["accepted"])
    assert released(problems) == in_order(wanted)


def test_quick_leaves_out_the_solvers_warnings(printed, frozen):
    (problems,) = printed("check", "--project", frozen("warnings-1"), "--quick", "--accepted")
    wanted = (each for each in EXPECTED["warnings-1"] if each["code"] not in ("no-way", "skull-in-the-way"))
    assert released(problems) == in_order(wanted)


def test_an_unreadable_campaign_is_still_a_list_of_problems(printed, frozen):
    root = frozen("warnings-1")
    (root / "levels/campaign.yaml").write_text("worlds: [", encoding="utf-8")
    ((problem,),) = printed("check", "--project", root, status=1)
    assert (problem["code"], problem["severity"], problem["file"]) == ("unreadable", "error", "levels/campaign.yaml")


def test_text_status_keeps_its_codes(printed, frozen):
    ((polish,),) = printed("text status", "--project", frozen("errors-1"), status=1)
    assert {(each["key"], each["code"]) for each in polish["problems"]} >= {
        ("", "bad-font"),
        ("", "plural-rule"),
        ("world.yard.name", "too-long"),
        ("level.items.hint", "glossary"),
        ("level.items.brief", "missing-characters"),
        ("level.missions.title", "text-overflow"),
        ("level.missions.brief", "placeholder"),
        ("family.boat", "plural-forms"),
    }
