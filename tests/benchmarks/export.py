"""The export of 44 boards in two languages, as a command: ./run benchmark export."""

import compileall
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from arkadia.edits.campaign import with_board
from arkadia.model.board import Level
from arkadia.model.project import World
from arkadia.pipeline.new_project import create_project
from arkadia.storage.store import ProjectStore
from tests.benchmarks.table import HEADER, report, timed
from tests.builders import REPOSITORY

BOARDS = 44


def make(root, boards=BOARDS):
    """The campaign, filled up with copies of its levels."""
    create_project(root, empty=False)
    store = ProjectStore(root)
    project = store.saved
    levels = islice(
        cycle(each for each in project.boards_in_order if isinstance(each, Level)), boards - len(project.boards)
    )
    copies = {
        f"c{number}": replace(each, id=f"c{number}", key="", identity=object()) for number, each in enumerate(levels)
    }
    if copies:
        campaign = replace(
            project.campaign, worlds=(*project.campaign.worlds, World("copies", "Copies", tuple(copies)))
        )
        store.save(replace(project, boards={**project.boards, **copies}, campaign=campaign))


def measure(root, out):
    def export(_=None):
        command = [sys.executable, "-m", "arkadia", "export", "--project", root, "--out", out]
        subprocess.run(command, check=True, capture_output=True)

    def after_an_edit(number):
        store = ProjectStore(root)
        store.save(with_board(store.saved, replace(store.saved.boards["2-6"], title=f"Title {number}")))
        return timed(export, 1)[0]

    def cold():
        shutil.rmtree(out, ignore_errors=True)
        return timed(export, 1)[0]

    report(f"Export {BOARDS} boards, cold", [cold() / 1000 for _ in range(3)], 30, "s")
    report("Export with nothing changed", timed(export, 7), 1500)
    report("Export after one level's title has changed", [after_an_edit(number) for number in range(5)])


if __name__ == "__main__":
    compileall.compile_dir(REPOSITORY / "editor", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch) / "project")
        print(HEADER)
        measure(Path(scratch) / "project", Path(scratch) / "out")
