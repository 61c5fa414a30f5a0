import shutil

import pytest

from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.project.store import ProjectStore
from tests.player.browser import CHROMIUM, Player, chromium
from tests.player.playtest import ScriptedTester
from tests.player.project import make_project


@pytest.fixture(scope="session")
def shared_project(tmp_path_factory):
    return make_project(tmp_path_factory.mktemp("player") / "mice")


@pytest.fixture(scope="session")
def shared_bundle(shared_project):
    out = shared_project.parent / "bundle"
    report = export_project(
        ProjectStore(shared_project).saved, BundleTarget(BundleOptions(player=True, sizes=(400,))), out
    )
    assert not report.errors
    return out


@pytest.fixture
def project(shared_project, tmp_path):
    """A copy that may be changed."""
    return shutil.copytree(shared_project, tmp_path / "myszy żółte")


@pytest.fixture
def bundle(shared_bundle, tmp_path):
    """A copy that may be changed."""
    return shutil.copytree(shared_bundle, tmp_path / "paczka żółta")


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright holds an event loop on this thread for as long as it runs."""
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    with chromium() as started:
        yield started


@pytest.fixture
def new_player(browser, shared_bundle):
    """Each must end with no error on its console, and must have asked for nothing outside the bundle."""
    started = []

    def start(bundle=shared_bundle, **options):
        server = PlayerServer(bundle, port=0)
        started.append((server, Player(browser, server.address(), **options)))
        return started[-1][1]

    yield start
    for server, player in started:
        player.context.close()
        server.stop()
    for _, player in started:
        assert player.errors == []
        assert [url for url in player.requests if not url.removeprefix("blob:").startswith(player.address)] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def new_tester(browser):
    testers = []

    def start(address, **options):
        testers.append(ScriptedTester(browser, address, **options))
        return testers[-1]

    yield start
    for tester in testers:
        tester.leave()
