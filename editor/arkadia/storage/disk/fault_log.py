"""Where faults of Arkadia's own are written down: one file for each run that had any."""

import atexit
import contextlib
import faulthandler
import functools
import os
import sys
import time
from pathlib import Path
from typing import BinaryIO

from arkadia import __version__

MOST_LOGS = 20
MOST_BYTES = 256 * 2**10
_MOST_BYTES_A_FAULT = 32 * 2**10


def _folder() -> Path:
    """Logs lie beside Qt's settings. On macOS that is ~/.config, which is not the folder that platformdirs gives."""
    home = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME", "")
    return (Path(home) if Path(home).is_absolute() else Path("~/.config").expanduser()) / "Arkadia" / "logs"


def _spare_folder() -> Path:
    import tempfile

    return Path(tempfile.gettempdir())


@functools.cache
def _log_in(folder: Path) -> BinaryIO:
    folder.mkdir(parents=True, exist_ok=True)
    log = (folder / f"arkadia-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log").open("xb", buffering=0)
    atexit.register(_close, log)
    _prune(folder)
    return log


def _close(log: BinaryIO) -> None:
    if log.tell():
        log.close()
        return
    faulthandler.disable()
    log.close()
    with contextlib.suppress(OSError):
        Path(log.name).unlink()


def _prune(folder: Path) -> None:
    """Remove old logs. Empty ones belong to editors that run or were killed, and must not push out the others."""
    with contextlib.suppress(OSError):
        logs = sorted(folder.glob(f"arkadia-{'[0-9]' * 8}-{'[0-9]' * 6}-*.log"))
        empty = [path for path in logs if not path.stat().st_size]
        written = [path for path in logs if path not in empty]
        for path in empty[:-MOST_LOGS] + written[: 1 - MOST_LOGS]:
            with contextlib.suppress(OSError):
                path.unlink()


def trace_crashes() -> None:
    """A crash outside Python leaves each thread's stack in the log, which must be open by then."""
    if not faulthandler.is_enabled():
        with contextlib.suppress(OSError, RuntimeError):
            faulthandler.enable(_log_in(_folder()))


def summary(error: BaseException) -> str:
    return f"Arkadia has a fault: {type(error).__name__}: {error}"[:400]


def log_fault(error: BaseException) -> str:
    """Write the fault to the log, and return a sentence that tells the user where the log is."""
    import platform
    import traceback

    head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Arkadia {__version__}, Python {platform.python_version()}"
    details = "".join(traceback.format_exception(error)).encode(errors="backslashreplace")
    if len(details) > _MOST_BYTES_A_FAULT:
        details = details[: _MOST_BYTES_A_FAULT // 2] + b"\n[...]\n" + details[-_MOST_BYTES_A_FAULT // 2 :]
    entry = f"{head}, {sys.platform}: {sys.argv[1:20]!a}\n".encode() + details + b"\n"
    for folder in (_folder, _spare_folder):
        with contextlib.suppress(OSError, RuntimeError):
            log = _log_in(folder())
            # The first faults are kept, since later ones tend to follow from them.
            if log.tell() + len(entry) > MOST_BYTES or log.write(entry) == len(entry):
                return f"The details are in {log.name}"
    return "No log could be written."
