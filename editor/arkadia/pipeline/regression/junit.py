"""Results as JUnit XML."""

import html
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from arkadia.errors import InputError, errors_in
from arkadia.pipeline.regression.results import ReplayResult, RunTotals, Standing
from arkadia.pipeline.reports.markup import printable
from arkadia.storage.disk.files import aside, link_target, refuse_if_read_only, rename, write_through

_ELEMENTS = {
    Standing.FAILED: "failure",
    Standing.UNREADABLE: "error",
    Standing.UNCHECKED: "skipped",
    Standing.KNOWN_BUG: "skipped",
}


class JUnitFile:
    """The counts come first in the file, so the cases wait on disk until the last is known."""

    def __init__(self, path: Path, cleanup: ExitStack) -> None:
        """Raise InputError at once, and not after the run, if the file can't be written."""
        if path.is_dir():
            raise InputError("is a folder; --junit needs a file's name", path)
        self._path, self._seconds = link_target(path), 0.0
        with errors_in(self._path, "written"):
            refuse_if_read_only(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._cases: IO[bytes] = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115
        cleanup.callback(self._close)

    def _close(self) -> None:
        # On a full disk, closing tries the failed write again.
        with suppress(OSError):
            self._cases.close()

    def add(self, result: ReplayResult) -> None:
        self._seconds += result.seconds
        with errors_in(self._path, "written"):
            self._cases.write(_case(result).encode())

    def finish(self, totals: RunTotals) -> None:
        counts = totals.counts
        attributes = (
            f'name="arkadia replay" tests="{counts.total()}" failures="{counts[Standing.FAILED]}" '
            f'errors="{counts[Standing.UNREADABLE]}" time="{self._seconds:.3f}"'
        )
        # Jenkins' schema allows this count on a suite, but not on the root.
        skipped = counts[Standing.UNCHECKED] + counts[Standing.KNOWN_BUG]
        head = (
            f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {attributes}>\n'
            f'  <testsuite {attributes} skipped="{skipped}">\n'
        )
        with errors_in(self._path, "written"), aside(self._path) as staged:
            with staged.open("xb") as file:
                file.write(head.encode())
                self._cases.seek(0)
                shutil.copyfileobj(self._cases, file)
                write_through(file, b"  </testsuite>\n</testsuites>\n")
            rename(staged, self._path)


def _escaped(text: str) -> str:
    return html.escape(printable(text))


def _case(result: ReplayResult) -> str:
    # CI servers follow a case from run to run by these two, so they come from the path, which even a broken file has.
    group, name = _escaped(result.path.parent.as_posix().replace(".", "_")), _escaped(result.name)
    start = f'    <testcase classname="{group}" name="{name}" time="{result.seconds:.3f}"'
    if not (lines := result.lines):
        return f"{start}/>\n"
    text = _escaped("\n".join(lines))
    if element := _ELEMENTS.get(result.standing):
        message = result.remark if result.standing is Standing.KNOWN_BUG else lines[0]
        return f'{start}>\n      <{element} message="{_escaped(message)}">{text}</{element}>\n    </testcase>\n'
    return f"{start}>\n      <system-out>{text}</system-out>\n    </testcase>\n"
