import shutil

import pytest

from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.pipeline.collecting.server import CollectingServer
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.project.store import ProjectStore
from tests.pipeline.collecting.testers import FROZEN


@pytest.fixture(scope="session")
def hoard_bundle(tmp_path_factory):
    out = tmp_path_factory.mktemp("collecting") / "bundle"
    assert not export_project(ProjectStore(FROZEN).saved, BundleTarget(BundleOptions(sizes=(64,))), out).errors
    return out


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "gra żółta")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "próby"


@pytest.fixture
def server(hoard_bundle, folder):
    with CollectingServer(hoard_bundle, Inbox(folder)) as started:
        yield started
