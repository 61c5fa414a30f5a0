"""Prints every speed target beside what this machine measures: ./run benchmark. Needs Xvfb, and Tiled to compare.

./run benchmark NAME runs the module of that name instead, such as tracing.
"""

import compileall
import os
import runpy
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from arkadia import rules
from arkadia.compile import compile_board
from arkadia.edits.campaign import with_board
from arkadia.geometry.polyline import sample
from arkadia.storage.replay_file import read_replay
from arkadia.storage.store import ProjectStore
from tests.benchmarks import frames, heavy
from tests.benchmarks.screen import time_to_picture, virtual_screen
from tests.benchmarks.table import HEADER, report, timed
from tests.builders import REPOSITORY

FRAME_TARGETS = {
    "Full repaint": 33,
    "Drag an item, a frame": 8,
    "Pan, a frame": 8,
    "Live verdict while drawing, a frame": 8,
}
STARTS = 7


def scoring(store):
    for level in ("1-1", "2-6", "6-1"):
        playable = compile_board(store.saved.boards[level], store.saved.sprites).playable
        replay = read_replay(store.replay_folder(store.saved, level) / "greedy.json")
        # As a pen gives them: a point every three units.
        strokes = [sample(np.array(stroke, float)[:, :2], 3).tolist() for stroke in replay.strokes]
        times = timed(lambda _, playable=playable, strokes=strokes: rules.score_level(playable, strokes).figures(), 500)
        report(f"Score the greedy screen of {level} ({sum(map(len, strokes))} points)", times, 2)


def files(store):
    def load(_):
        project = ProjectStore(store.root).saved
        compile_board(project.boards["heavy"], project.sprites)

    def save(number):
        level = store.saved.boards["heavy"]
        moved = replace(level.items[number], figure=level.items[number].figure.moved(0.1, 0))
        store.save(
            with_board(store.saved, replace(level, items=(*level.items[:number], moved, *level.items[number + 1 :])))
        )

    report("Load the project with the heavy level", timed(load, 15), 250)
    report("Save the heavy level", timed(save, 15), 250)


def starts(root, pixels, config):
    environment = {"XDG_CONFIG_HOME": str(config), "XDG_DATA_HOME": str(config), "QT_QPA_PLATFORM": "xcb"}
    programs = {"Arkadia": [sys.executable, "-m", "arkadia", "edit", "heavy", "--project", root]}
    if shutil.which("tiled"):
        (config / "mapeditor.org").mkdir(parents=True)
        (config / "mapeditor.org/tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
        programs["Tiled"] = ["tiled", "--new-instance", root / "heavy.tmj"]
    compileall.compile_dir(REPOSITORY / "editor", quiet=1)
    runs = {name: [] for name in programs}
    for _ in range(STARTS + 1):
        for name, command in programs.items():
            runs[name].append(time_to_picture(command, pixels, environment))
    # The first start of each only warms the disk's cache.
    ours, tiled = (np.array(runs[name][1:]).T if name in runs else None for name in ("Arkadia", "Tiled"))
    if tiled is not None:
        report("Tiled: start to the heavy level on screen", tiled[0])
        report("Tiled: memory then", tiled[1], unit="MiB")
    report("Start to the heavy level on screen", ours[0], 1000 if tiled is None else np.median(tiled[0]))
    report("Memory then", ours[1], 300, "MiB")


def main():
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb: apt-get install xvfb tiled")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "project"
        heavy.make(root)
        print(HEADER)
        scoring(ProjectStore(root))
        files(ProjectStore(root))
        with virtual_screen(Path(scratch)) as pixels:
            starts(root, pixels, Path(scratch) / "config")
            os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": str(Path(scratch) / "frames")}
            application = QApplication([])
            for folder, level in ((root, "2-6"), (root, "heavy"), (root / "crowded", "crowded")):
                for what, times in frames.measure(folder, level).items():
                    report(f"{what}, {level}", times, None if level == "crowded" else FRAME_TARGETS.get(what))
            application.shutdown()


if sys.argv[1:]:
    runpy.run_module(f"tests.benchmarks.{sys.argv.pop(1)}", run_name="__main__")
else:
    main()
