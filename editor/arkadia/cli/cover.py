"""arkadia cover."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from arkadia.analysis.coverage.findings import Coverage, Finding, Rewrite
from arkadia.cli import OK, PROBLEMS, UNUSABLE
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.shared.scoring import load_playable
from arkadia.model.problem import counted
from arkadia.pipeline.coverage.running import Job, Skipped, job_of, measure, regenerate
from arkadia.pipeline.project.locate import is_exported_file, is_source_file, open_store, own_board_id, project_root
from arkadia.pipeline.reports.markup import printable
from arkadia.storage.project.save_plan import replays_beside

HELP = Help(
    "A thing is covered if some replay would fail when it is deleted, moved or given other numbers. "
    "The exit status is 1 if something is not, or a replay is outdated; otherwise 2 if a board was skipped.",
    {
        "--json": "Gate a build on the coverage of every ready board",
        "2-6": "See what the replays of one level would not notice",
        "2-6 --write": "Generate its replays afresh, after an edit that was meant",
    },
)

_LISTS = ("gaps", "outdated", "out_of_reach", "ignored")
_NO_REWRITE = Rewrite({}, (), {}, ())


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    levels = "a level's id, its YAML file or an exported JSON file; default: every ready board"
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help=levels)
    parser.add_argument("--json", action="store_true", help="print a JSON list, with an entry for each board")
    write = "generate the replays afresh, and refresh best and safe; people's own and pinned ones stay"
    parser.add_argument("--write", action="store_true", help=write)


def run(arguments: Namespace) -> int:
    chosen, drafts = _chosen(arguments)
    jobs = list({each.folder: each for each in chosen if isinstance(each, Job)}.values())
    rewrites: Sequence[Rewrite | Skipped | None] = [None] * len(jobs)
    if arguments.write:
        with show_progress("Generating replays") as progress:
            rewrites = regenerate(jobs, progress)
    with show_progress("Measuring coverage") as progress:
        measured = zip(measure(jobs, progress), rewrites, strict=True)
    rows: list[tuple[Coverage | Skipped, Rewrite | None]] = [
        (rewrite, None) if isinstance(rewrite, Skipped) else (found, rewrite) for found, rewrite in measured
    ]
    rows += [(each, None) for each in chosen if isinstance(each, Skipped)]
    results = [result for result, _ in rows]
    rows += [(each, None) for each in drafts]
    if arguments.json:
        print(json.dumps([_fields(result, rewrite or _NO_REWRITE) for result, rewrite in rows]))
    else:
        print(*(printable(line) for row in rows for line in _lines(*row)), _summary(results, len(drafts)), sep="\n")
    if any(isinstance(each, Coverage) and not each.is_complete for each in results):
        return PROBLEMS
    return UNUSABLE if any(isinstance(each, Skipped) for each in results) else OK


def _chosen(arguments: Namespace) -> tuple[list[Job | Skipped], list[Skipped]]:
    """The boards to survey, and the drafts that are left out because nobody asked for them."""
    if not arguments.levels:
        store = open_store(arguments.project)
        boards, unreadable = store.saved.boards_in_order, store.saved.unreadable
        lost = [Skipped(each.file, f"it can't be read: {each.in_file('')}") for each in unreadable]
        ready = [job_of(store, board.id) for board in boards if not board.draft]
        drafts = [Skipped(board.id, "it is a draft") for board in boards if board.draft]
        return [*ready, *(each for each in lost if not each.level.endswith(".po"))], drafts
    store_at = cache(open_store)
    chosen: list[Job | Skipped] = []
    for name in dict.fromkeys(arguments.levels):
        root = project_root(arguments.project, name)
        if is_exported_file(name) or (is_source_file(name) and root is None):
            path = Path(name).resolve()
            chosen.append(Job(load_playable(None, name), path.parent / replays_beside(path.name), path.parent))
        else:
            chosen.append(job_of(store_at(root), own_board_id(store_at(root), name)))
    return chosen, []


def _finding_fields(finding: Finding) -> dict[str, object]:
    return {"kind": finding.kind, "id": finding.id, "text": finding.text}


def _fields(result: Coverage | Skipped, rewrite: Rewrite) -> dict[str, object]:
    coverage = result if isinstance(result, Coverage) else Coverage(result.level)
    return {
        "id": result.level,
        "complete": isinstance(result, Coverage) and result.is_complete,
        "skipped": result.reason if isinstance(result, Skipped) else None,
        "covered": coverage.covered,
        **{name: [*map(_finding_fields, getattr(coverage, name))] for name in _LISTS},
        "written": list(rewrite.writes),
        "removed": list(rewrite.removals),
        "was_outdated": [*map(_finding_fields, rewrite.outdated)],
    }


def _lines(result: Coverage | Skipped, rewrite: Rewrite | None) -> Iterator[str]:
    if isinstance(result, Skipped):
        yield f"{result.level}: skipped, since {result.reason}"
        return
    yield f"{result.level}: {result.summary}" + (f"; {rewrite.summary}" if rewrite else "")
    groups = {
        "was outdated": rewrite.outdated if rewrite else (),
        "not covered": result.gaps,
        "outdated": result.outdated,
        "out of reach": result.out_of_reach,
        "note": result.ignored,
    }
    yield from (f"  {heading}: {finding.text}" for heading, findings in groups.items() for finding in findings)


def _summary(results: list[Coverage | Skipped], drafts: int) -> str:
    measured = [each for each in results if isinstance(each, Coverage)]
    lacking = sum(not each.is_complete for each in measured)
    skipped = len(results) - len(measured) + drafts
    line = f"{counted(len(measured) - lacking, 'board')} covered, {lacking} not, {skipped} skipped"
    advice = ". If the levels are as they should be, 'arkadia cover --write' brings their replays up to date."
    return line + (advice if lacking else "")
