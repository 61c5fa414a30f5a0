"""Picks the editor or a command, and imports only what that one needs."""

import contextlib
import errno
import gc
import importlib
import io
import keyword
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from arkadia import qt_libraries
from arkadia.cli import UNUSABLE
from arkadia.cli.parser import build_parser
from arkadia.errors import InputError

_INTERRUPTED = 130
_DISK_REFUSALS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def _edit(project: Path | None, level: str | None, translate: str | None) -> int:
    if not _has_display():
        raise InputError(
            "the editor needs a display, and there is none (DISPLAY is not set).\n"
            "The other commands need none: 'arkadia --help' lists them."
        )
    # Qt would abort, and blame its plug-in.
    if qt_libraries.must_use_x11() and (missing := qt_libraries.missing_libraries(window=True)):
        raise InputError(qt_libraries.what_to_install(missing))
    from arkadia.storage.disk.fault_log import trace_crashes

    trace_crashes()
    # Importing makes no garbage, and looking for some costs a twentieth of the start.
    gc.disable()
    try:
        from arkadia.pipeline.project.head_start import guess_and_preload

        if level:
            guess_and_preload(project, level)
        from arkadia.art.assets import preload
        from arkadia.pipeline.project.locate import open_for_editing, open_store
        from arkadia.text.locales import locale_called

        store, board_id = open_for_editing(project, level)
        if locale := locale_called(translate) if translate is not None else "":
            store = store or open_store(project)
            if error := store.saved.why_no_catalog(locale):
                raise error
        if store and board_id:
            preload(store.saved.assets, store.saved.boards[board_id].art)
        # Qt loads while the picture decodes.
        from arkadia.gui.app import run_editor

        gc.freeze()
    finally:
        gc.enable()
    return run_editor(store, board_id, locale)


def _prepare_output() -> None:
    """A file or a pipe gets the same bytes everywhere; Windows would write its code page, and CRLF."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if not stream.isatty() and not os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="backslashreplace")


def _discard_output() -> None:
    """Or Python would try to write it again as it ends, and change the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _DISK_REFUSALS:
        doing = "used" if error.errno == errno.EACCES else "written"
        return str(InputError.from_os(error, error.filename or "the output or a temporary file", doing))
    from arkadia.storage.disk.fault_log import log_fault, summary

    return f"{summary(error)}\n{log_fault(error)}"


def main(argv: Sequence[str] | None = None) -> int:
    """A fault of ours is logged. Only a caller in Python, which gives `argv`, gets the exception."""
    try:
        return _run(argv)
    except Exception as error:
        if argv is not None:
            raise
        with contextlib.suppress(OSError):
            print(f"arkadia: {_explain(error)}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _discard_output()
        return UNUSABLE


def _run(argv: Sequence[str] | None) -> int:
    _prepare_output()
    arguments = build_parser().parse_args(argv)
    command = arguments.command or "edit"
    # Our arrays are small: BLAS threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if command != "edit":
            name = f"{command}_" if keyword.iskeyword(command) else command
            status: int = importlib.import_module(f"arkadia.cli.{name}").run(arguments)
            sys.stdout.flush()
            return status
        return _edit(arguments.project, arguments.level, arguments.translate)
    except InputError as error:
        print(f"arkadia: {error}", file=sys.stderr)
    except ImportError as error:
        if ".so" not in str(error):
            raise
        missing = qt_libraries.missing_libraries(window=False)
        advice = qt_libraries.what_to_install(missing) if missing else f"a system library can't be loaded: {error}"
        print(f"arkadia: {advice}", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        _discard_output()
    return UNUSABLE


if __name__ == "__main__":
    sys.exit(main())
