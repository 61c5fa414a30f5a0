import shutil

import pytest

from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(REPOSITORY / "tests/projects/format-1-properties", tmp_path / "game")


@pytest.fixture
def store(root):
    return ProjectStore(root)


@pytest.fixture
def project(store):
    return store.saved
