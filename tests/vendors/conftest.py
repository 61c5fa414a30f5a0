from dataclasses import replace

import pytest

from arkadia.model.board import Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.project import World
from arkadia.text import changes
from arkadia.text.language import Language
from tests.text.projects import HINT, TITLE, edited, flagged, in_polish, items, saved


@pytest.fixture
def root(tmp_path, monkeypatch):
    """The sea has a reviewed title, a stale brief and a hint that needs work. The ice is new, and shares its crabs."""
    project = flagged(edited(in_polish(tmp_path / "game"), brief="Circle all five crates."), HINT)
    project = changes.set_reviewed(project, "pl", Language(project, "pl").sources[TITLE], True)
    missions = (Mission("mark", MissionType.MARK, "seal", times=2), Mission("ring", MissionType.RING, "crab", times=2))
    floe = Level(
        "floe", "The Floe", "Dot both seals.", items=items("seal", 2) + items("crab", 2, 600), missions=missions
    )
    campaign = replace(project.campaign, worlds=(*project.campaign.worlds, World("ice", "Ice", ("floe",))))
    monkeypatch.chdir(saved(replace(project, campaign=campaign, boards={**project.boards, "floe": floe})))
    return project.root


@pytest.fixture
def send(arkadia, root, tmp_path):
    """Exports to a file of this name. One that ends in .xliff is of version 2.0."""

    def run(name, *options, locale="pl"):
        version = "2.0" if name.endswith(".xliff") else "1.2"
        call = ("text", "export", "--locale", locale, "--out", tmp_path / name, "--xliff", version, *options)
        status, run.out, run.errors = arkadia(*call)
        assert status == 0, run.errors
        return tmp_path / name

    return run
