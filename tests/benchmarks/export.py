"""The export of the campaign in two languages, as a command: ./run benchmark export."""

import compileall
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from arkadia.edits.campaign import with_board
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks.table import HEADER, report, timed
from tests.builders import REPOSITORY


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

    report("Export 44 boards, cold", [cold() / 1000 for _ in range(3)], 30, "s")
    report("Export with nothing changed", timed(export, 7), 1500)
    report("Export after one level's title has changed", [after_an_edit(number) for number in range(5)])


if __name__ == "__main__":
    compileall.compile_dir(REPOSITORY / "editor", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        create_project(Path(scratch) / "project", empty=False)
        print(HEADER)
        measure(Path(scratch) / "project", Path(scratch) / "out")
