"""arkadia replay."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from arkadia.cli import OK, PROBLEMS, UNUSABLE
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.judge import Judge
from arkadia.pipeline.regression.junit import JUnitFile
from arkadia.pipeline.regression.listing import Listing
from arkadia.pipeline.regression.results import RunTotals, Standing
from arkadia.pipeline.regression.running import run_replays
from arkadia.pipeline.reports.markup import printable
from arkadia.storage.bundle.bug_report_file import is_bug_report_file
from arkadia.storage.bundle.replay_search import find_replays
from arkadia.storage.disk.files import find_project

HELP = Help(
    "It shows what an edit has changed. The exit status is 1 if any gets another result. "
    "'arkadia mark' pins a replay, or marks it as a known bug.",
    {
        "": "Run all of the project's",
        "levels/ice --junit replays.xml": "Run one world's, for CI",
        "--update": "Accept the new results after a deliberate change",
        "--against release.zip --report changes": "Show what has changed since a release",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files and folders; default: levels/")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    parser.add_argument("--report", type=Path, metavar="DIR", help="write a page with a picture of each failure")
    parser.add_argument("--strict", action="store_true", help="fail a known bug that no longer fails")
    parser.add_argument("--verbose", action="store_true", help="explain each generated replay in full")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--update", action="store_true", help="make failed and unchecked replays expect their verdict")
    mode.add_argument("--against", type=Path, metavar="BUNDLE", help="compare with the verdicts on an earlier export")


def run(arguments: Namespace) -> int:
    paths: list[Path] = arguments.paths
    if arguments.junit and arguments.junit.suffix.lower() in (".json", ".yaml", ".yml"):
        raise InputError("would be replaced by XML; --junit takes the name of the file to write", arguments.junit)
    if _are_bug_reports(paths):
        project = Project(Path("Bug reports"))
    else:
        project = open_store(arguments.project or (find_project(paths[0]) if paths else None)).saved
    bundle = BundleBoards(arguments.against) if arguments.against else None
    judge, totals = Judge(ProjectBoards(project), bundle, arguments.update, arguments.strict), RunTotals()
    collected = 0
    with ExitStack() as cleanup:
        junit = JUnitFile(arguments.junit, cleanup) if arguments.junit else None
        report = None
        if arguments.report:
            # Painting loads Qt, which a run with no report does without.
            from arkadia.pipeline.regression.report import Report

            report = Report(arguments.report, judge.boards, bundle)
        writers = [writer for writer in (junit, report) if writer]
        replay_files = find_replays(paths or [_relative_to_cwd(project.root / "levels")])
        listing = Listing(is_verbose=arguments.verbose)
        for result in cleanup.enter_context(closing(run_replays(judge, replay_files))):
            if result.standing is Standing.COLLECTED:
                collected += 1
                continue
            totals.add(result)
            if result.standing is Standing.UNREADABLE:
                print(printable(f"arkadia: {result.name}: {result.remark}"), file=sys.stderr)
            else:
                _print_all(listing.add(result))
            for writer in writers:
                writer.add(result)
        _print_all(listing.flush())
        if collected:
            print(f"Passed over {counted(collected, 'file')} of a playtest; 'arkadia balance --replays' counts those.")
        _print_totals(totals, "the export" if bundle else "recording")
        for writer in writers:
            writer.finish(totals)
        if report:
            print(f"The report is in {report.path}", file=sys.stderr)
    if not totals.counts.total():
        print(f"arkadia: no replays in {', '.join(map(str, paths or [project.root / 'levels']))}", file=sys.stderr)
        # A young project has no replays. A given path with none is likely a mistake, which must not pass in CI.
        return UNUSABLE if paths else OK
    if totals.counts[Standing.FAILED]:
        return PROBLEMS
    return UNUSABLE if totals.counts[Standing.UNREADABLE] else OK


def _relative_to_cwd(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _are_bug_reports(paths: list[Path]) -> bool:
    """Whether the paths hold bug reports and nothing else, so that no project is needed."""
    answers = (is_bug_report_file(found.path) for found in find_replays(paths))
    return next(answers, False) and all(answers)


def _print_all(paragraphs: list[str]) -> None:
    for paragraph in paragraphs:
        print(printable(paragraph))


def _print_totals(totals: RunTotals, since: str) -> None:
    if count := totals.passed_on_changed_level:
        print(f"{count} passed on a level that has changed since {since}.")
    print(totals)
