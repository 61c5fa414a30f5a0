import json
from dataclasses import replace

from arkadia.geometry.contour import Contour
from arkadia.model.board import Acceptance, Adventure, Item
from arkadia.model.roles import Effect
from tests.builders import replace_in
from tests.text.projects import edited, harbour, saved


def test_the_project_is_found_upward_and_the_campaign_is_sound(arkadia, campaign_root, monkeypatch):
    monkeypatch.chdir(campaign_root / "levels" / "ice")
    assert arkadia("check", "--json") == (0, "[]\n", "")


def test_check_names_file_and_thing(arkadia, campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    status, output, _ = arkadia("check", "--project", campaign_root, "--json")
    problem, stale_brief = json.loads(output)
    assert (status, stale_brief["code"]) == (1, "wrong-count")
    assert (problem["code"], problem["file"], problem["id"]) == (
        "mission-impossible",
        "levels/ice/2-6.yaml",
        "mission-1",
    )


def test_check_warns_of_what_cannot_be_reached(arkadia, tmp_path):
    project = harbour(tmp_path / "harbour")
    dock, spike = project.boards["dock"], Item("spike", Contour("M125 -10 145 -10 145 310 125 310Z"), family="spike")
    project = edited(project, items=(*dock.items, spike), adventures=(Adventure("skull", "spike", Effect.SKULL),))

    def codes(project, *options):
        problems = json.loads(arkadia("check", "--project", saved(project), "--json", *options)[1])
        return [(each["code"], each["id"]) for each in problems if "way" in each["code"]]

    assert codes(project) == [("no-way", "ring"), ("skull-in-the-way", "spike")]
    assert codes(project, "--quick") == []
    meant = edited(replace(project, root=tmp_path / "meant"), accepted=(Acceptance("no-way", "ring", "Meant"),))
    assert codes(meant) == [("skull-in-the-way", "spike")]


def test_strict_fails_on_a_warning_until_it_is_accepted(arkadia, campaign_root):
    path, check = campaign_root / "levels/ice/2-6.yaml", ("check", "--project", campaign_root, "--quick")
    assert arkadia(*check, "--strict")[0] == 0
    replace_in(path, "times: 3", "times: 2")
    assert [arkadia(*check, *flags)[0] for flags in ((), ("--strict",), ("--strict", "--json"))] == [0, 1, 1]
    replace_in(path, "accepted:\n", "accepted:\n  - {warning: wrong-count, about: brief, reason: Meant.}\n")
    assert arkadia(*check, "--strict", "--accepted")[0] == 0
