"""What heavy contours and scribbles cost at several sizes: ./run benchmark cost [NAME...]."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkadia import rules
from arkadia.compile import compile_board
from arkadia.edits import shapes
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from tests.benchmarks.screen import mebibytes_of, ticks_by_process, virtual_screen
from tests.intricate import CONTOURS, LEVEL, SCREENS, board_with, heap, make_crowded_project, make_project, saws, specks

SIZES = (2_000, 20_000, 200_000)
MOST_SECONDS, MOST_MEBIBYTES = 20, 500
ARKADIA = [sys.executable, "-m", "arkadia"]
BOARDS = {"heap": partial(heap, 300), "saws": partial(saws, 300), "specks": partial(specks, 2000)}
EDITS = {
    "Grow": partial(shapes.reshape, change=shapes.grown),
    "Shrink": partial(shapes.reshape, change=shapes.shrunk),
    "Simplify": partial(shapes.reshape, change=shapes.simplified),
    "Smooth": partial(shapes.reshape, change=shapes.smoothed),
    "Repair": partial(shapes.reshape, change=shapes.repaired),
    "Unite": shapes.unite,
}
EDITED = (("knotted", 20_000), ("knotted", 80_000), ("zigzag", 200_000), ("parts", 200_000))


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
        "solve": watch([*ARKADIA, "solve", LEVEL, "--project", root, "--out", root / "best.json"], folders),
        "replay": watch([*ARKADIA, "replay", root / "best.json", "--project", root], folders),
    }


def print_row(root, name, vertices):
    costs = measure(root).values()
    cells = (f"{each.wall:.1f} / {each.processor:.1f} s, {each.mebibytes:.0f} MiB" for each in costs)
    is_met = all(each.wall < MOST_SECONDS and each.mebibytes < MOST_MEBIBYTES for each in costs)
    target = f"{MOST_SECONDS} s, {MOST_MEBIBYTES} MiB{'' if is_met else ', MISSED'}"
    print(f"| {name} | {vertices:,} | {' | '.join(cells)} | {target} |", flush=True)


def boards(scratch, names):
    print("| Traps | Vertices | Window | `check` | `solve` | `replay` | Target |\n" + "| --- " * 7 + "|")
    for name in names:
        if name in BOARDS:
            figures = BOARDS[name]()
            make_crowded_project(scratch / name, figures)
            print_row(scratch / name, name, sum(each.shape.vertex_count for each in figures))
            continue
        for size in SIZES if name == names[0] else SIZES[-1:]:
            make_project(root := scratch / f"{name}-{size}", CONTOURS[name](size))
            print_row(root, name, size)


def edits():
    """The processor time of the Shape menu's edits, with the search for a crossing that each begins with."""
    print(f"\n| Contour | Vertices | {' | '.join(EDITS)} |\n" + "| --- " * (len(EDITS) + 2) + "|")
    box = Contour.from_rect(Rect(450, 100, 100, 300))
    for name, size in EDITED:
        path, cells = Contour.from_rings(CONTOURS[name](size)).path, []
        for edit in EDITS.values():
            board, start, outcome = board_with([Contour(path), box], "trap"), time.process_time(), ""
            try:
                edit(board, ["big-0", "big-1"])
            except InputError:
                outcome = ", refused"
            cells.append(f"{time.process_time() - start:.1f} s{outcome}")
        print(f"| {name} | {size:,} | {' | '.join(cells)} |", flush=True)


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
    chosen = sys.argv[1:] or ["zigzag", "star", "comb", "spiral", "nested", "parts", *BOARDS, "edits", "screens"]
    if names := [name for name in chosen if name not in ("edits", "screens")]:
        with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)):
            boards(Path(folder), names)
    if "edits" in chosen:
        edits()
    if "screens" in chosen:
        screens()
