"""A private X server whose pixels can be read, to time any program from its start to its picture."""

import contextlib
import os
import struct
import subprocess
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.heavy import is_heavy_picture

WIDTH, HEIGHT = 1600, 1000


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


def time_to_picture(command, pixels, environment):
    """Milliseconds until the heavy picture is on screen, and resident MiB two seconds later."""
    while _shows_picture(pixels):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.DEVNULL) as program:
        try:
            while not _shows_picture(pixels):
                if program.poll() is not None or time.perf_counter() > start + 30:
                    raise RuntimeError(f"{command[0]} never showed the picture")
                time.sleep(0.005)
            elapsed = time.perf_counter() - start
            time.sleep(2)
            status = Path(f"/proc/{program.pid}/status").read_text()
        finally:
            program.kill()
    return 1000 * elapsed, int(status.partition("VmRSS:")[2].split()[0]) / 1024
