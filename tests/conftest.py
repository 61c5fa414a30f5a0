import functools
import gc
import os

import pytest

# Set ARKADIA_TEST_PLATFORM=xcb to watch the window tests.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("ARKADIA_TEST_PLATFORM", "offscreen")
# The tests already fill every core, and a worker takes longer to start than their small projects take to do.
os.environ["ARKADIA_CORES"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
# The Translate Toolkit brings lxml, which openpyxl would use here and not where the editor is installed.
os.environ["OPENPYXL_LXML"] = "False"


def pytest_collection_finish():
    """Each window test ends by collecting garbage, which need not look through every module again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _application_first(qapp):
    """Painting starts a windowless Qt if there is none, and the window tests could not follow it."""


@pytest.fixture(scope="session")
def _draw_once():
    from arkadia.art import svg_processes

    return functools.cache(svg_processes.draw)


@pytest.fixture(autouse=True)
def _svg_drawn_once(request, monkeypatch, _draw_once):
    """Most tests use the same few boards. Those of pictures themselves draw afresh."""
    if "art" not in request.node.nodeid.split("/")[:2]:
        monkeypatch.setattr("arkadia.art.svg_processes.draw", _draw_once)


@pytest.fixture
def with_workers(monkeypatch):
    monkeypatch.setenv("ARKADIA_CORES", "2")


@pytest.fixture
def campaign_root(tmp_path):
    from tests.builders import copy_small_campaign

    return copy_small_campaign(tmp_path / "gra żółta")


@pytest.fixture
def empty_root(tmp_path):
    from arkadia.pipeline.project.new_project import create_project

    create_project(tmp_path / "empty", empty=True)
    return tmp_path / "empty"


@pytest.fixture
def arkadia(capsys):
    """Runs a command, and gives its status, output and errors."""
    from arkadia.__main__ import main

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session", autouse=True)
def _logs_and_caches_apart(tmp_path_factory):
    """Faults that tests provoke must not push the user's own logs out, and no test may see an earlier run's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("APPDATA" if os.name == "nt" else "XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        yield
