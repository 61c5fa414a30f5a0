"""arkadia balance."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from arkadia.analysis.curve import Curve, curve_of
from arkadia.cli import OK, UNUSABLE
from arkadia.cli.shared.arguments import add_effort_option, add_project_option, whole_number
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.shared.scoring import compile_and_warn, load_playable
from arkadia.compile.analysable import require_analysable
from arkadia.errors import InputError
from arkadia.model.balance import CAVEAT, RECORDED, Balance, Mishap, Trial, percent
from arkadia.model.board import Mission
from arkadia.model.match import Token
from arkadia.model.playable import Playable
from arkadia.model.project import Campaign, Project
from arkadia.pipeline.balance.json_output import balance_fields
from arkadia.pipeline.balance.measuring import balance_boards, balance_recorded, tally_recorded
from arkadia.pipeline.balance.rates import Rate, rates_of
from arkadia.pipeline.project.locate import is_exported_file, is_source_file, load_board, no_such_level, open_store

HELP = Help(
    "They rank levels against each other, and are no measurement of people.",
    {
        "--report balance": "Write a report on the whole campaign",
        "2-5 2-6 --penalty vortex": "Compare two levels under a penalty",
        "2-6 --replays playtest": "Count real players' replays instead",
    },
)

_PENALTIES = ("cyclops", "cramp", "switch", "claw", "vortex")


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    add = parser.add_argument
    add(
        "levels",
        nargs="*",
        metavar="LEVEL",
        help="a level's id, its YAML file or an exported JSON file; default: every ready board",
    )
    add("--json", action="store_true", help="print a JSON list, with an entry for each level")
    add("--report", type=Path, metavar="DIR", help="write a page with plots and heat maps")
    plays = "of each level, shared among the three skills; default: %(default)s"
    add("--plays", type=whole_number(3, 1_000_000), default=1000, metavar="N", help=plays)
    seed = "of the players' slips; default: %(default)s"
    add("--seed", type=whole_number(0, 2**63), default=0, metavar="N", help=seed)
    source = parser.add_mutually_exclusive_group()
    penalty = f"draw under {', '.join(_PENALTIES)}; repeat it for several"
    source.add_argument(
        "--penalty", action="append", type=str.lower, choices=_PENALTIES, default=[], metavar="NAME", help=penalty
    )
    source.add_argument("--replays", type=Path, metavar="DIR", help="count these recorded plays instead")
    add_effort_option(parser)


def run(arguments: Namespace) -> int:
    skipped: list[InputError] = []
    project, playables = _chosen_boards(arguments, skipped)
    chosen, playables = playables, [each for each in playables if _is_analysable(each, skipped)]
    if chosen and not playables:
        print(*(f"arkadia: {error}" for error in skipped), sep="\n", file=sys.stderr)
        return UNUSABLE
    if arguments.report:
        # Painting needs Qt, which is slow to import.
        from arkadia.pipeline.balance import report as balance_report

        balance_report.check_folder(arguments.report)
    trial = Trial(arguments.plays, arguments.seed, tuple(map(Token, arguments.penalty)), arguments.effort)
    with show_progress("Playing levels") as progress:
        if arguments.replays:
            tallies = tally_recorded(arguments.replays, {board.id: board for board in playables}, skipped.append)
            balances = balance_recorded(tallies, trial.effort, progress)
        else:
            balances = balance_boards(playables, trial, progress)
    for error in skipped:
        print(f"arkadia: {error}", file=sys.stderr)
    # A world's mean needs all of its levels, so a choice of levels gets no means.
    campaign = project.campaign if project and not arguments.levels else Campaign()
    curve = curve_of(campaign, {each.playable.id: each.difficulty for each in balances})
    if arguments.json:
        print(json.dumps([balance_fields(each, curve.odd_levels.get(each.playable.id)) for each in balances]))
        for line in _origin_lines(balances):
            print(line, file=sys.stderr)
    else:
        print(*_table_lines(balances, curve), sep="\n")
    if arguments.report:
        with show_progress("Painting boards") as progress:
            page = balance_report.write_report(arguments.report, balances, curve, project, trial, progress)
        print(f"The report is in {page}", file=sys.stderr)
    return UNUSABLE if skipped else OK


def _is_analysable(playable: Playable, skipped: list[InputError]) -> bool:
    try:
        require_analysable(playable)
    except InputError as error:
        skipped.append(error)
        return False
    return True


def _chosen_boards(arguments: Namespace, skipped: list[InputError]) -> tuple[Project | None, list[Playable]]:
    """Return the project, if one is needed, and the boards to play. Unreadable files are added to `skipped`."""
    names = list(dict.fromkeys(arguments.levels))
    is_file = {name: is_exported_file(name) or is_source_file(name) for name in names}
    if names and all(is_file.values()):
        playables = [load_playable(arguments.project, name) for name in names]
        # A report takes titles and artwork from the project that a source file is in.
        source = next(filter(is_source_file, names), None) if arguments.report else None
        return load_board(arguments.project, source)[0] if source else None, playables
    project = open_store(arguments.project).saved
    if not names:
        skipped += [error for error in project.unreadable if not error.file.endswith(".po")]
        return project, [compile_and_warn(project, board) for board in project.boards_in_order if not board.draft]
    if unknown := [name for name in names if not is_file[name] and name not in project.boards]:
        raise no_such_level(project, unknown[0])
    return project, [
        load_playable(arguments.project, name) if is_file[name] else compile_and_warn(project, project.boards[name])
        for name in names
    ]


def _table_lines(balances: list[Balance], curve: Curve) -> Iterator[str]:
    if not balances:
        yield "There is no ready level."
        return
    width, groups = max(len("Level"), *(len(balance.playable.id) for balance in balances)), list(balances[0].groups)
    least_sure = max(balances, key=lambda balance: balance.is_rescored)
    headings = "".join(f"{least_sure.heading(name):>10}" for name in groups)
    yield f"{'Level':{width}}  Best  Bound  Safe  Difficulty{headings}   Void  Plays"
    for balance in balances:
        solution, overall = balance.solution, balance.overall
        shares = "".join(f"{percent(balance.share(name)):>10}" for name in groups)
        yield (
            f"{balance.playable.id:{width}}{balance.best:>6}{solution.bound:>7}{solution.safe_verdict.total:>6}"
            f"{balance.difficulty:>12.2f}{shares}{percent(overall.rate(overall.mishaps[Mishap.VOID])):>7}{overall.plays:>7}"
        )
    yield "Players' columns give their mean total, as a share of the best found."
    yield from _origin_lines(balances)
    if len(balances) == 1:
        yield from _detail_lines(balances[0])
    if len(curve.worlds) > 1:
        yield "\nWorlds: " + ", ".join(f"{name} {mean:.2f}" for name, mean in curve.worlds.items())
    yield from (*curve.odd_worlds.values(), *curve.odd_levels.values())
    yield from (
        f"{balance.playable.id}: {finding.text}" for balance in balances for finding in balance.solution.unreached
    )
    yield from (f"{each.playable.id}: {each.solution.summary}." for each in balances if each.solution.overtime)
    if RECORDED not in groups:
        yield CAVEAT


def _origin_lines(balances: list[Balance]) -> list[str]:
    return [f"{balance.playable.id}: {caveat}" for balance in balances if (caveat := balance.origin_caveat)]


def _rate_name(rate: Rate) -> str:
    if isinstance(rate.about, Mission):
        return f"{rate.about.id} ({rate.about.type}) is completed"
    return rate.about.label if isinstance(rate.about, Mishap) else f"{rate.about.id} ({rate.kind})"


def _detail_lines(balance: Balance) -> Iterator[str]:
    tallies = list(balance.groups.values())
    rates = zip(*(rates_of(balance, tally) for tally in tallies), strict=True)
    rows = {
        "": [balance.heading(name) for name in balance.groups],
        "Totals: 10th, 50th and 90th percentile": [
            " ".join(str(tally.percentile(rank)) for rank in (10, 50, 90)) for tally in tallies
        ],
        **{_rate_name(row[0]): [percent(rate.share) for rate in row] for row in rates},
    }
    yield ""
    width = max(map(len, rows))
    for name, cells in rows.items():
        yield name.ljust(width) + "".join(cell.rjust(11) for cell in cells)
