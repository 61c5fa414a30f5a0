"""Kills, full disks, read-only files and races against every writer: ./run benchmark safety. Not on Windows."""

import argparse
import contextlib
import functools
import io
import os
import random
import sys
import tempfile
from pathlib import Path

from arkadia.pipeline.importers.pdf.pdf_file import PdfFile
from arkadia.pipeline.targets.bundle import target as bundle_target
from arkadia.storage.project import loading
from arkadia.work import pool as workers
from tests.safety.races import RACES, race
from tests.safety.trials import Trial, small_disk
from tests.safety.writers import MAIN, OTHERS

_PARTS = ("main", "others", "races")


def _row(*cells):
    texts = (
        cell if isinstance(cell, str) else ", ".join(f"{count} {what}" for what, count in sorted(cell.items()))
        for cell in cells
    )
    print("|", " | ".join(texts), "|", file=sys.__stdout__, flush=True)


def _writers(writers, rounds, scratch, disk, seed):
    _row("Writer", "A kill left", f"Full disk ({'tmpfs' if disk else 'RLIMIT_FSIZE'})", "Read-only")
    for writer in writers:
        trial = Trial(writer, scratch, random.Random(seed))
        _row(writer.name, trial.kills(rounds), trial.full_disks(rounds, disk), trial.read_only(rounds - 1))


def _races(rounds, scratch, seed):
    _row("Race", "Outcome", "With the lock turned off")
    for name, sides in RACES.items():
        counts = race(sides, scratch, random.Random(seed), rounds)
        _row(name, counts, race(sides, scratch, random.Random(seed), rounds // 4, locks=False))
        assert not counts["lost"], name


def _skip_repeated_work():
    """Every round parses the same few texts and draws the same pictures, which would be most of it."""
    for name in ("read_board", "read_campaign", "read_catalog", "read_sprite"):
        setattr(loading, name, functools.cache(getattr(loading, name)))
    painted, make_files = {}, bundle_target.make_files

    def paint_once(job):
        key = frozenset((name, job[0].made_from[name]) for name in job[1])
        return painted.get(key) or painted.setdefault(key, make_files(job))

    bundle_target.make_files = paint_once
    drawn, run = {}, PdfFile._run

    def draw_once(file, work, place):
        key = (file.path.name, work.func, place)
        return drawn.get(key) or drawn.setdefault(key, run(file, work, place))

    PdfFile._run = draw_once


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="the lesser writers get a tenth, and races a half")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=_PARTS, nargs="+", default=_PARTS)
    parser.add_argument("--writer", default="", help="only those with this in their names")
    parser.add_argument("--no-mount", action="store_true", help="limit the size of files instead")
    options = parser.parse_args()
    parts = options.only
    # A forked process has no threads, and one that has given up root may not be able to start Python.
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_NO_GUI_THREADPOOL": "1"}
    workers.cores = lambda: 1
    _skip_repeated_work()
    with contextlib.ExitStack() as stack:
        (scratch := Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()).chmod(0o755)
        os.environ["XDG_CONFIG_HOME"] = str(scratch / "config")
        disk = None if options.no_mount else stack.enter_context(small_disk(scratch / "disk"))
        stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
        stack.enter_context(contextlib.redirect_stderr(io.StringIO()))
        if "main" in parts:
            _writers(
                [each for each in MAIN if options.writer in each.name], options.rounds, scratch, disk, options.seed
            )
        if "others" in parts:
            _writers(
                [each for each in OTHERS if options.writer in each.name],
                max(options.rounds // 10, 1),
                scratch,
                disk,
                options.seed,
            )
        if "races" in parts:
            _races(max(options.rounds // 2, 1), scratch, options.seed)


if __name__ == "__main__":
    main()
