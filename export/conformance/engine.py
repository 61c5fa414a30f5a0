"""Starting an engine on cases, and judging what comes back."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from typing import IO, Any, NamedTuple

from kit import Case, UnusableError, differences, shortened, write_files

REFUSED = 2
"""The exit status for an input that cannot be used."""

MOST_FAILURES = 5
"""An engine is given up after this many timeouts, or this many cases without any verdict."""

_MOST_OUTPUT_BYTES = 16 * 2**20
_MOST_DIFFERENCES = 12
# A command line has room for about 8,000 characters on Windows.
_LARGEST_BATCH = 50


class Answer(NamedTuple):
    status: int | None
    """The exit status, or None if the time ran out."""
    lines: list[str]
    errors: str


class Outcome(NamedTuple):
    case: Case
    faults: list[str]
    output: str


class Engine(NamedTuple):
    command: list[str]
    timeout: float
    skips_other_lines: bool

    def ask(self, files: list[Path]) -> Answer:
        # Files, unlike pipes, can neither fill up nor be held open by a process that the engine left behind.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    # Windows finds only .exe files by itself, and npm installs commands as .cmd.
                    [shutil.which(self.command[0]) or self.command[0], *self.command[1:], *map(str, files)],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=errors,
                    start_new_session=True,
                )
            except OSError as error:
                hint = "; give its words apart, not in quotes" if " " in self.command[0] else ""
                raise UnusableError(
                    f"the engine {self.command[0]!r} can't be started: {error.strerror}{hint}"
                ) from error
            status = _wait_for(process, self.timeout)
            lines = [line.strip() for line in _text_of(output).split("\n") if line.strip()]
            kept = [line for line in lines if line.startswith("{") or not self.skips_other_lines]
            return Answer(status, kept, _text_of(errors).strip())


def _wait_for(process: subprocess.Popen[bytes], timeout: float) -> int | None:
    try:
        return process.wait(timeout)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if process.poll() is None:
            if sys.platform == "win32":
                process.kill()
            else:
                # The whole group is killed, since the command may be a script that starts the engine.
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(_MOST_OUTPUT_BYTES).decode("utf-8-sig", "replace")


def _verdict_in(line: str) -> dict[str, Any] | None:
    try:
        verdict = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return verdict if isinstance(verdict, dict) else None


class EngineRun:
    """Runs cases through one engine, and collects their outcomes."""

    def __init__(self, engine: Engine, scratch: Path) -> None:
        self.outcomes: list[Outcome] = []
        self.why_stopped = ""
        self._engine = engine
        self._scratch = scratch
        self._timeouts = 0
        self._has_answered = False

    def run(self, cases: list[Case]) -> None:
        for (_, are_refusals), group in groupby(cases, lambda case: (id(case.level), case.expect is None)):
            alike, size = list(group), 1 if are_refusals else _LARGEST_BATCH
            for start in range(0, len(alike), size):
                self._run_together(alike[start : start + size])

    def _run_together(self, cases: list[Case]) -> None:
        if self.why_stopped:
            return
        answer = self._engine.ask(write_files(self._scratch, cases))
        self._timeouts += answer.status is None
        fault = self._fault_in(answer, cases)
        if not fault:
            self._has_answered = True
            for case, line in zip(cases, answer.lines):  # noqa: B905 (a refusal has no line)
                faults = list(differences(case.expect, _verdict_in(line)))[:_MOST_DIFFERENCES]
                self.outcomes.append(Outcome(case, faults, f"{line}\n"))
            if not answer.lines:
                self.outcomes.append(Outcome(cases[0], [], answer.errors))
        elif len(cases) == 1:
            self._fail(cases[0], fault, answer)
        else:
            self._retry_one_by_one(cases, fault, answer)
        if self._timeouts >= MOST_FAILURES:
            self.why_stopped = f"the engine ran out of time {MOST_FAILURES} times; --timeout gives it longer"
        elif len(self.outcomes) >= MOST_FAILURES and not self._has_answered:
            self.why_stopped = f"the engine gave no verdict on any of the first {MOST_FAILURES} cases"

    def _retry_one_by_one(self, cases: list[Case], fault: str, answer: Answer) -> None:
        first = len(self.outcomes)
        for case in cases:
            self._run_together([case])
        if not self.why_stopped and not any(outcome.faults for outcome in self.outcomes[first:]):
            last = self.outcomes.pop().case
            self._fail(last, f"passes alone, but given {len(cases)} replays at once {fault}", answer)

    def _fail(self, case: Case, fault: str, answer: Answer) -> None:
        errors = [shortened(line) for line in answer.errors.splitlines() if line.strip()]
        # Some languages put the cause at the top of a stack trace, and some at the bottom.
        excerpt = errors if len(errors) <= 9 else [*errors[:5], "...", *errors[-3:]]
        faults = [fault, *(f"| {line}" for line in excerpt)]
        self.outcomes.append(Outcome(case, faults, "\n".join([*answer.lines, answer.errors])))

    def _fault_in(self, answer: Answer, cases: list[Case]) -> str:
        """Why the answer is not a verdict for each case, or the refusal that is due; empty if it is."""
        if answer.status is None:
            return f"the engine did not finish within {self._engine.timeout:g} s"
        if answer.status < 0:
            return f"the engine crashed: {signal.strsignal(-answer.status)}"
        if cases[0].expect is None:
            if answer.status == REFUSED and not answer.lines:
                return ""
            did = f"printed {shortened(answer.lines[0])}" if answer.lines else f"ended with status {answer.status}"
            return f"the engine must refuse this replay, with exit status {REFUSED} and no verdict, but {did}"
        if answer.status:
            return f"the engine ended with status {answer.status}"
        for line in answer.lines:
            if _verdict_in(line) is None:
                hint = "a verdict is a JSON object on one line" if line[0] in "{[" else "see --skip-other-lines"
                return f"the engine printed {shortened(line)!r}, which is not a verdict ({hint})"
        if len(answer.lines) != len(cases):
            return f"the engine printed {len(answer.lines)} verdicts, not {len(cases)}"
        return ""
