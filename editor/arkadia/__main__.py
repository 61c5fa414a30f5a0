"""Picks the editor or a command, and imports only what that one needs."""

import contextlib
import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from arkadia import qt_libraries
from arkadia.cli import UNUSABLE
from arkadia.cli.parser import command_module, parse_arguments
from arkadia.errors import InputError

_INTERRUPTED = 130
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


def _edit(arguments: Namespace) -> int:
    from arkadia.cli.edit import starting_editor

    with starting_editor(arguments) as (store, board_id, locale):
        # Qt loads while the picture decodes.
        from arkadia.gui.app import run_editor
    return run_editor(store, board_id, locale)


def _prepare_output() -> None:
    """Give a file or a pipe the same bytes on every system. Windows would use its code page and CRLF."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if not stream.isatty() and not os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="backslashreplace")


def _discard_output() -> None:
    """Drop output that can't be written. Python would try it again on exit, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _explain_failure(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
        doing = "used" if error.errno == errno.EACCES else "written"
        return str(InputError.from_os(error, error.filename or "the output or a temporary file", doing))
    from arkadia.storage.disk.fault_log import log_fault, summary

    return f"{summary(error)}\n{log_fault(error)}"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. An unexpected error is logged, or raised if `argv` is given."""
    try:
        return _run(argv)
    except Exception as error:
        if argv is not None:
            raise
        with contextlib.suppress(OSError):
            print(f"arkadia: {_explain_failure(error)}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _discard_output()
        return UNUSABLE


def _run(argv: Sequence[str] | None) -> int:
    _prepare_output()
    # Our arrays are small: BLAS threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        if arguments.command in (None, "edit"):
            return _edit(arguments)
        status: int = command_module(arguments.command).run(arguments)
        sys.stdout.flush()
        return status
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
