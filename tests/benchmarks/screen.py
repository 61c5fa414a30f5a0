"""A private X server whose pixels can be read, to time any program from its start to its picture."""

import contextlib
import ctypes
import os
import signal
import struct
import subprocess
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.heavy import is_heavy_picture

WIDTH, HEIGHT = 1600, 1000
_QUIET_SECONDS = 0.6
_IDLE_TICKS = 10
"""In a second, of a hundred."""


@contextlib.contextmanager
def virtual_screen(folder: Path):
    """Sets DISPLAY, and gives the screen's pixels."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            dump = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")
            header = struct.unpack(">25I", dump[:100].tobytes())
            start = header[0] + 12 * header[19]
            yield dump[start : start + WIDTH * HEIGHT * 4].reshape(HEIGHT, WIDTH, 4)
        finally:
            server.terminate()


def _shows_picture(pixels):
    blue, green, red = (pixels[::10, ::10, channel].astype(int) for channel in range(3))
    return is_heavy_picture(red, green, blue).sum() > 400


@contextlib.contextmanager
def time_to_picture(command, pixels, environment):
    """Milliseconds until the heavy picture is on screen; then, at rest, MiB of its own process and of all of them."""
    while _shows_picture(pixels):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.DEVNULL, process_group=0) as program:
        try:
            while not _shows_picture(pixels):
                if program.poll() is not None or time.perf_counter() > start + 30:
                    raise RuntimeError(f"{command[0]} never showed the picture")
                time.sleep(0.005)
            elapsed = time.perf_counter() - start
            _wait_for_rest(program.pid)
            together = sum(mebibytes_of(pid, "Pss") for pid in ticks_by_process(program.pid))
            yield 1000 * elapsed, mebibytes_of(program.pid, "Rss"), together
        finally:
            # With its workers, which would slow the next start.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)


def mebibytes_of(pid, kind):
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition(f"{kind}:")[2].split()[0]) / 1024


def ticks_by_process(group):
    ticks = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = file.read_text().rpartition(")")[2].split()
            if int(fields[2]) == group:
                ticks[int(file.parent.name)] = sum(map(int, fields[11:15]))
    return ticks


def _wait_for_rest(group):
    before = -_IDLE_TICKS - 1
    while (now := sum(ticks_by_process(group).values())) - before > _IDLE_TICKS:
        before = now
        time.sleep(1)


def time_to_settle(action, pixels):
    """Milliseconds from the action to the last change of the board's middle."""
    middle = pixels[250:650:8, 600:1000:8]
    seen, start, last = middle.copy(), time.perf_counter(), None
    action()
    while last is None or time.perf_counter() < last + _QUIET_SECONDS:
        if (middle != seen).any():
            seen, last = middle.copy(), time.perf_counter()
        elif time.perf_counter() > start + 30:
            raise RuntimeError("the picture never changed")
        time.sleep(0.001)
    return 1000 * (last - start)


class Wheel:
    """Ctrl and the mouse wheel over the board, through the X server."""

    _CONTROL, _UP, _DOWN = 0xFFE3, 4, 5

    def __enter__(self):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))
        self._key = self._x.XKeysymToKeycode(self._display, self._CONTROL) & 0xFF
        for x in (790, 800):
            self._test.XTestFakeMotionEvent(self._display, -1, x, 450, 0)
        self._test.XTestFakeKeyEvent(self._display, self._key, True, 0)
        self._x.XFlush(self._display)
        time.sleep(_QUIET_SECONDS)
        return self

    def zoom(self, way):
        for is_down in (True, False):
            self._test.XTestFakeButtonEvent(self._display, self._UP if way > 0 else self._DOWN, is_down, 0)
        self._x.XFlush(self._display)

    def __exit__(self, *_):
        self._test.XTestFakeKeyEvent(self._display, self._key, False, 0)
        self._x.XCloseDisplay(self._display)
