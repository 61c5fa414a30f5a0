"""A draft never changes the label of a ready level."""

import json
from dataclasses import replace

from arkadia.edits import campaign
from arkadia.text.language import source_text
from arkadia.text.sources import sources_of
from tests.text.projects import change, loaded


def labels(project):
    return {board.id: source_text(project, board).label for board in project.boards.values() if not board.draft}


def test_drafts_and_worlds_of_drafts_shift_nothing_until_they_are_ready(campaign_root):
    project = loaded(campaign_root)
    before = labels(project)
    project, copy = campaign.duplicate_board(project, project.boards["2-6"])
    project, _ = campaign.duplicate_world(project, project.campaign.world("jungle"))
    project, _ = campaign.add_world(project, "Empty", 1)
    assert labels(project) == before
    assert sources_of(project)["level.2-6.label"].texts == ("World 2, level 1",)
    project = campaign.with_board(project, replace(copy, draft=False))
    assert sources_of(project)["level.2-6.label"].texts == (labels(project)["2-6"],) == ("World 2, level 2",)


def test_an_export_numbers_its_worlds_and_levels_without_gaps(campaign_root, arkadia, tmp_path):
    change(campaign_root, lambda project: campaign.duplicate_board(project, project.boards["2-6"])[0])
    change(campaign_root, lambda project: campaign.duplicate_world(project, project.campaign.world("jungle"))[0])
    assert arkadia("export", "--project", campaign_root, "--out", tmp_path / "out", "--size", 32)[0] == 0
    worlds = json.loads((tmp_path / "out/manifest.json").read_bytes())["worlds"]
    assert [world["number"] for world in worlds] == [1, 2, 3]
    assert "World 2, level 1" in (tmp_path / "out/text/en.json").read_text()
