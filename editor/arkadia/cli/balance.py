"""arkadia balance."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from arkadia.analysis.curve import Curve, curve_of
from arkadia.cli import OK, UNUSABLE
from arkadia.cli.progress import terminal_progress
from arkadia.cli.scoring import named_playable, playable_of
from arkadia.errors import InputError
from arkadia.model.balance import CAVEAT, RECORDED, Balance, Mishap, Trial
from arkadia.model.match import Token
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.project import Campaign, Project
from arkadia.pipeline.balance.json_output import balance_fields
from arkadia.pipeline.balance.measuring import balance_boards, balance_recorded
from arkadia.pipeline.balance.recorded import tally_recorded
from arkadia.pipeline.project.locate import is_exported_file, is_source_file, load_board, no_such_level, open_store


def run(arguments: Namespace) -> int:
    skipped: list[InputError] = []
    project, playables = _boards(arguments, skipped)
    if arguments.report:
        # Painting needs Qt, which is slow to import.
        from arkadia.pipeline.balance import report as balance_report

        balance_report.check_folder(arguments.report)
    trial = Trial(arguments.plays, arguments.seed, tuple(map(Token, arguments.penalty)), arguments.effort)
    with terminal_progress("Playing levels") as progress:
        if arguments.replays:
            tallies = tally_recorded(arguments.replays, {each.id: each for each in playables}, skipped.append)
            balances = balance_recorded(tallies, trial.effort, progress)
        else:
            balances = balance_boards(playables, trial, progress)
    for error in skipped:
        print(f"arkadia: {error}", file=sys.stderr)
    # The worlds' means need all their levels.
    campaign = project.campaign if project and not arguments.levels else Campaign()
    curve = curve_of(campaign, {each.playable.id: each.difficulty for each in balances})
    if arguments.json:
        print(json.dumps([balance_fields(each, curve.odd_levels.get(each.playable.id)) for each in balances]))
    else:
        print(*_lines(balances, curve), sep="\n")
    if arguments.report:
        with terminal_progress("Painting boards") as progress:
            page = balance_report.write_report(arguments.report, balances, curve, project, trial, progress)
        print(f"The report is in {page}", file=sys.stderr)
    return UNUSABLE if skipped else OK


def _boards(arguments: Namespace, skipped: list[InputError]) -> tuple[Project | None, list[Playable]]:
    names = list(dict.fromkeys(arguments.levels))
    is_file = {name: is_exported_file(name) or is_source_file(name) for name in names}
    if names and all(is_file.values()):
        playables = [named_playable(arguments.project, name) for name in names]
        # A report takes titles and artwork from the project that a source file is in.
        source = next(filter(is_source_file, names), None) if arguments.report else None
        return load_board(arguments.project, source)[0] if source else None, playables
    project = open_store(arguments.project).saved
    if not names:
        skipped += [error for error in project.unreadable if not error.file.endswith(".po")]
        return project, [playable_of(project, board) for board in project.boards_in_order if not board.draft]
    if unknown := [name for name in names if not is_file[name] and name not in project.boards]:
        raise no_such_level(project, unknown[0])
    return project, [
        named_playable(arguments.project, name) if is_file[name] else playable_of(project, project.boards[name])
        for name in names
    ]


def _lines(balances: list[Balance], curve: Curve) -> Iterator[str]:
    if not balances:
        yield "There is no ready level."
        return
    width, groups = max(len("Level"), *(len(each.playable.id) for each in balances)), list(balances[0].groups)
    headings = "".join(f"{name.title():>10}" for name in groups)
    yield f"{'Level':{width}}  Best  Bound  Safe  Difficulty{headings}   Void  Plays"
    for each in balances:
        solution, overall = each.solution, each.overall
        shares = "".join(f"{each.share(name):>10.0%}" for name in groups)
        yield (
            f"{each.playable.id:{width}}{each.best:>6}{solution.bound:>7}{solution.safe_verdict.total:>6}"
            f"{each.difficulty:>12.2f}{shares}{overall.rate(overall.mishaps[Mishap.VOID]):>7.0%}{overall.plays:>7}"
        )
    yield "Players' columns give their mean total, as a share of the best found."
    if len(balances) == 1:
        yield from _details(balances[0])
    if len(curve.worlds) > 1:
        yield "\nWorlds: " + ", ".join(f"{name} {mean:.2f}" for name, mean in curve.worlds.items())
    yield from (*curve.odd_worlds.values(), *curve.odd_levels.values())
    yield from (f"{each.playable.id}: {found.text}" for each in balances for found in each.solution.unreached)
    if RECORDED not in groups:
        yield CAVEAT


def _details(balance: Balance) -> Iterator[str]:
    tallies = list(balance.groups.values())
    missions = balance.playable.missions if isinstance(balance.playable, PlayLevel) else ()
    counts = {
        f"{each.id} ({each.type}) is completed": [tally.completed[each.id] for tally in tallies] for each in missions
    }
    counts |= {
        f"{item.id} ({what})": [tally.items[item.id] for tally in tallies]
        for item, what in balance.items_at_stake.items()
    }
    counts |= {mishap.label: [tally.mishaps[mishap] for tally in tallies] for mishap in balance.mishaps}
    rows = {
        "": [name.title() for name in balance.groups],
        "Totals: 10th, 50th and 90th percentile": [
            " ".join(str(tally.percentile(each)) for each in (10, 50, 90)) for tally in tallies
        ],
        **{
            name: [f"{tally.rate(count):.0%}" for tally, count in zip(tallies, row, strict=True)]
            for name, row in counts.items()
        },
    }
    yield ""
    width = max(map(len, rows))
    for name, cells in rows.items():
        yield name.ljust(width) + "".join(cell.rjust(11) for cell in cells)
