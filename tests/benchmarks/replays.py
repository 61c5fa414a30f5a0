"""Time and peak memory of `arkadia replay` on 1,000 and 10,000 replays: ./run benchmark replays. Linux only."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from arkadia.checks.regression import with_expectation
from arkadia.compile import compile_board
from arkadia.storage.bundle.replay_file import read_replay, write_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_small_campaign

VARIANTS = 200
TARGETS = {1_000: "", 10_000: "15 s"}


def variants(root):
    """The campaign's drawn replays, shaken, and sampled anew at 300 to 1,000 points as a pen would give them."""
    project, random = ProjectStore(root).saved, np.random.default_rng(1)
    drawn = [each for path in sorted(root.glob("levels/*/*.replays/*.json")) if (each := read_replay(path)).strokes]
    boards = {name: compile_board(board, project.sprites).playable for name, board in project.boards.items()}
    for number in range(VARIANTS):
        replay = drawn[number % len(drawn)]
        density = random.uniform(300, 1000) / sum(map(len, replay.strokes))
        strokes = []
        for stroke in map(np.array, replay.strokes):
            places = np.linspace(0, len(stroke) - 1, round(len(stroke) * density))
            points = np.column_stack([np.interp(places, range(len(stroke)), column) for column in stroke.T])
            points[:, :2] += random.normal(0, 3, 2) + random.normal(0, 0.2, (len(points), 2))
            strokes.append([[round(x, 1), round(y, 1), round(when)] for x, y, when in points.tolist()])
        write_replay(root / "variant.json", with_expectation(boards[replay.level], replace(replay, strokes=strokes)))
        yield (root / "variant.json").read_bytes()


def note_peaks(pid, peaks):
    """The most that this process and each one under it has held so far, in MiB."""
    with suppress(OSError, IndexError):
        peaks[pid] = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            note_peaks(int(child), peaks)


def measure(root, folder, count):
    command = [sys.executable, "-m", "arkadia", "replay", folder, "--project", root, "--junit", root / "junit.xml"]
    peaks, start = {}, time.perf_counter()
    with (root / "output.txt").open("w") as output, subprocess.Popen(command, stdout=output) as process:
        while process.poll() is None:
            note_peaks(process.pid, peaks)
            time.sleep(0.05)
    seconds = time.perf_counter() - start
    assert (root / "output.txt").read_text() == f"{count} passed, 0 failed, 0 unchecked, 0 unreadable\n"
    return seconds, peaks[process.pid], sum(peaks.values())


def main():
    with tempfile.TemporaryDirectory() as scratch:
        root, folder = Path(scratch) / "project", Path(scratch) / "replays"
        copy_small_campaign(root)
        folder.mkdir()
        contents = list(variants(root))
        print("| Replays | Time | Peak memory, main process | Peak memory, all processes | Target |")
        print("| --- | --- | --- | --- | --- |")
        for count, target in TARGETS.items():
            for number in range(count):
                (folder / f"{number:05}.json").write_bytes(contents[number % VARIANTS])
            seconds, own, together = measure(root, folder, count)
            print(f"| {count:,} | {seconds:.1f} s | {own:.0f} MiB | {together:.0f} MiB | {target} |", flush=True)


if __name__ == "__main__":
    main()
