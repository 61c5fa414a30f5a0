"""What heavy contours and scribbles cost at several sizes: ./run benchmark cost [CONTOUR...]."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from arkadia import rules
from arkadia.compile import compile_board
from arkadia.geometry.contour import Contour
from tests.benchmarks.screen import mebibytes_of, ticks_by_process, virtual_screen
from tests.intricate import CONTOURS, LEVEL, SCREENS, board_with, make_project

SIZES = (2_000, 20_000, 200_000)
MOST_SECONDS, MOST_MEBIBYTES = 20, 500
ARKADIA = [sys.executable, "-m", "arkadia"]


class Cost(NamedTuple):
    wall: float
    processor: float
    mebibytes: float


def watch(command, environment=None, done=None):
    """The cost of a command and its workers, until it ends or the file `done` appears."""
    start, ticks, peak = time.perf_counter(), {}, 0
    environment = os.environ | (environment or {})
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, process_group=0) as program:
        try:
            while program.poll() is None and not (done and done.exists()):
                ticks |= (alive := ticks_by_process(program.pid))
                with contextlib.suppress(OSError, IndexError):
                    peak = max(peak, sum(mebibytes_of(pid, "Pss") for pid in alive))
                time.sleep(0.05)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)
    # `check` gives 1 for a contour that crosses itself.
    if not (done.exists() if done else program.returncode in (0, 1)):
        raise RuntimeError(f"{command} failed")
    return Cost(time.perf_counter() - start, sum(ticks.values()) / 100, peak)


def measure(root):
    folders = {f"XDG_{name}_HOME": str(root / name) for name in ("CONFIG", "DATA", "CACHE", "STATE")}
    window = [sys.executable, "-m", "tests.benchmarks.cost_window", root, root / "done"]
    return {
        "window": watch(window, folders | {"QT_QPA_PLATFORM": "xcb"}, root / "done"),
        "check": watch([*ARKADIA, "check", "--project", root], folders),
        "solve": watch([*ARKADIA, "solve", LEVEL, "--project", root], folders),
    }


def contours(scratch, names):
    print("| Contour | Vertices | Window | `check` | `solve` | Target |\n" + "| --- " * 6 + "|")
    for name in names:
        for size in SIZES if name == names[0] else SIZES[-1:]:
            make_project(root := scratch / f"{name}-{size}", CONTOURS[name](size))
            costs = measure(root).values()
            cells = (f"{each.wall:.1f} / {each.processor:.1f} s, {each.mebibytes:.0f} MiB" for each in costs)
            is_met = all(each.wall < MOST_SECONDS and each.mebibytes < MOST_MEBIBYTES for each in costs)
            target = f"{MOST_SECONDS} s, {MOST_MEBIBYTES} MiB{'' if is_met else ', MISSED'}"
            print(f"| {name} | {size:,} | {' | '.join(cells)} | {target} |", flush=True)


def screens():
    print(
        "\n| Screen, beside a laser zone of 200,000 vertices | 10,000 samples | 98,000 samples |\n| --- | --- | --- |"
    )
    level = compile_board(board_with([Contour.from_rings(CONTOURS["zigzag"](SIZES[-1]))], "zone"), {}).playable
    rules.score_level(level, [[[500, 50], [500, 850]]])
    for name, screen in SCREENS.items():
        cells = []
        for strokes in map(screen, (10_000, 98_000)):
            start = time.process_time()
            rules.score_level(level, strokes)
            cells.append(f"{time.process_time() - start:.2f} s")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)):
        contours(Path(folder), sys.argv[1:] or ["zigzag", "star", "comb", "spiral", "nested", "parts"])
    screens()
