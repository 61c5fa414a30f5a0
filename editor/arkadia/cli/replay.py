"""arkadia replay."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from arkadia.cli import OK, PROBLEMS, UNUSABLE
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.judge import Judge
from arkadia.pipeline.regression.junit import JUnitFile
from arkadia.pipeline.regression.results import ReplayResult, RunTotals, Standing
from arkadia.pipeline.regression.running import run_replays
from arkadia.pipeline.reports.markup import printable
from arkadia.storage.bundle.replay_search import find_replays
from arkadia.storage.disk.files import find_project


def run(arguments: Namespace) -> int:
    paths: list[Path] = arguments.paths
    if arguments.junit and arguments.junit.suffix.lower() in (".json", ".yaml", ".yml"):
        raise InputError("would be replaced by XML; --junit takes the name of the file to write", arguments.junit)
    project = open_store(arguments.project or (find_project(paths[0]) if paths else None)).saved
    bundle = BundleBoards(arguments.against) if arguments.against else None
    judge, tally = Judge(ProjectBoards(project), bundle, arguments.update), RunTotals()
    with ExitStack() as cleanup:
        junit = JUnitFile(arguments.junit, cleanup) if arguments.junit else None
        report = None
        if arguments.report:
            # Only this needs Qt.
            from arkadia.pipeline.regression.report import Report

            report = Report(arguments.report, judge.boards, bundle)
        writers = [writer for writer in (junit, report) if writer]
        found = find_replays(paths or [_from_here(project.root / "levels")])
        for result in cleanup.enter_context(closing(run_replays(judge, found))):
            tally.add(result)
            _print(result)
            for writer in writers:
                writer.add(result)
        _print_counts(tally, "the export" if bundle else "recording")
        for writer in writers:
            writer.finish(tally)
        if report:
            print(f"The report is in {report.path}", file=sys.stderr)
    if not tally.counts.total():
        print(f"arkadia: no replays in {', '.join(map(str, paths or [project.root / 'levels']))}", file=sys.stderr)
        # A young project has none; a path that has none is more likely a mistake, which must not pass in CI.
        return UNUSABLE if paths else OK
    if tally.counts[Standing.FAILED]:
        return PROBLEMS
    return UNUSABLE if tally.counts[Standing.UNREADABLE] else OK


def _from_here(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _print(result: ReplayResult) -> None:
    if result.standing is Standing.UNREADABLE:
        print(printable(f"arkadia: {result.name}: {result.remark}"), file=sys.stderr)
    elif result.standing is not Standing.PASSED:
        print(printable("\n  ".join([f"{result.name}: {result.standing}", *result.lines])))


def _print_counts(tally: RunTotals, since: str) -> None:
    if count := tally.passed_on_changed_level:
        print(f"{count} passed on a level that has changed since {since}.")
    print(tally)
