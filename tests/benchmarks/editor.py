"""Scoring, files and frames: ./run benchmark editor."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from arkadia import rules
from arkadia.compile import compile_board
from arkadia.edits.campaign import with_board
from arkadia.geometry.polyline import sample
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks import frames, heavy
from tests.benchmarks.screen import virtual_screen
from tests.benchmarks.table import HEADER, report, timed

FRAME_TARGETS = {
    "Full repaint": 33,
    "Drag an item, a frame": 8,
    "Pan, a frame": 8,
    "Live verdict while drawing, a frame": 8,
}


def scoring(store):
    for level in ("1-1", "2-6", "6-1"):
        playable = compile_board(store.saved.boards[level], store.saved.sprites).playable
        replay = read_replay(store.replay_folder(store.saved, level) / "best.json")
        # As a pen gives them: a point every three units.
        strokes = [sample(np.array(stroke, float)[:, :2], 3).tolist() for stroke in replay.strokes]
        times = timed(lambda _, playable=playable, strokes=strokes: rules.score_level(playable, strokes).figures(), 500)
        report(f"Score the best screen of {level} ({sum(map(len, strokes))} points)", times, 2)


def files(store, alone):
    def load(root):
        project = ProjectStore(root).saved
        compile_board(project.boards["heavy"], project.sprites)

    def save(number):
        level = store.saved.boards["heavy"]
        moved = replace(level.items[number], figure=level.items[number].figure.moved(0.1, 0))
        store.save(
            with_board(store.saved, replace(level, items=(*level.items[:number], moved, *level.items[number + 1 :])))
        )

    report("Load the heavy level", timed(lambda _: load(alone), 15), 250)
    report("The same, in a project with the 44 boards too", timed(lambda _: load(store.root), 15))
    report("Save the heavy level", timed(save, 15), 250)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "project"
        heavy.make(root)
        heavy.make(alone := Path(scratch) / "alone", alone=True)
        print(HEADER)
        scoring(ProjectStore(root))
        files(ProjectStore(root), alone)
        with virtual_screen(Path(scratch)):
            os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": str(Path(scratch) / "frames")}
            application = QApplication([])
            for folder, level in ((root, "2-6"), (root, "heavy"), (root / "crowded", "crowded")):
                for what, times in frames.measure(folder, level).items():
                    report(f"{what}, {level}", times, None if level == "crowded" else FRAME_TARGETS.get(what))
            application.shutdown()


if __name__ == "__main__":
    main()
