import pytest

from tests.pipeline.targets.printing.table import make_project


@pytest.fixture
def root(tmp_path):
    return make_project(tmp_path / "stół")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "sheets" / "boards.pdf"


@pytest.fixture
def print_(arkadia, root, out):
    """Gives the output and the errors."""

    def run(*arguments, status=0):
        result = arkadia("print", "--project", root, "--out", out, *arguments)
        assert result[0] == status, result
        return result[1:]

    return run
