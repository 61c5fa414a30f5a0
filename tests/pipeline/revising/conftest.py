import pytest

from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_with_two_traps


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return ProjectStore(copy_with_two_traps(tmp_path_factory.mktemp("game"))).saved
