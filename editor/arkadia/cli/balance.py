"""arkadia balance."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import wrap

from arkadia.analysis.curve import Curve, curve_of
from arkadia.cli import OK, UNUSABLE
from arkadia.cli.shared.arguments import add_effort_option, add_project_option, whole_number
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.shared.scoring import compile_and_warn, load_playable
from arkadia.compile.analysable import require_analysable
from arkadia.errors import InputError
from arkadia.model.balance import CAVEAT, LIKELY, RECORDED, Balance, Mishap, Origin, Trial, percent, percent_range
from arkadia.model.board import Mission
from arkadia.model.evidence import (
    Attempts,
    CountedPlay,
    Difference,
    PlayFilter,
    Versions,
    largest_first,
    set_apart_words,
    tester_key,
    testers_of,
)
from arkadia.model.match import Token
from arkadia.model.names import listed
from arkadia.model.playable import Playable
from arkadia.model.project import Campaign, Project
from arkadia.pipeline.balance.json_output import balance_fields
from arkadia.pipeline.balance.measuring import balance_boards, balance_recorded
from arkadia.pipeline.balance.pursuits import NO_INTENT, PURSUIT_MEANING, has_things_to_pursue, pursuit_rows
from arkadia.pipeline.balance.rates import Rate, compared_rates, rates_of
from arkadia.pipeline.balance.recorded import PlayFolder
from arkadia.pipeline.project.locate import is_exported_file, is_source_file, load_board, no_such_level, open_store

HELP = Help(
    "They rank levels against each other, and are no measurement of people.",
    {
        "--report balance": "Write a report on the whole campaign",
        "2-5 2-6 --penalty vortex": "Compare two levels under a penalty",
        "2-6 --replays playtest": "Count real players' replays instead",
        "--replays playtest --attempt first": "List where people's first attempts differ most from the simulation",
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
    replays = "count the recorded plays in this folder or tester's file, beside the simulated ones"
    source.add_argument("--replays", type=Path, metavar="DIR", help=replays)
    tester = "count only this tester's recorded plays; repeat it for several"
    add("--tester", action="append", default=[], metavar="NAME", help=tester)
    attempt = "count only these attempts: first, later, all or a number; default: all"
    add("--attempt", type=_attempt, default="all", metavar="WHICH", help=attempt)
    version = (
        "count plays made on these versions of a level: current, older, all or a fingerprint; "
        "default: set a playtest's older plays apart"
    )
    add("--level-version", type=_version, metavar="WHICH", help=version)
    add_effort_option(parser)


def _attempt(text: str) -> Attempts | int:
    if (word := text.strip().lower()) in list(Attempts):
        return Attempts(word)
    if not (word.isdecimal() and len(word) < 9 and int(word) > 0):
        raise ArgumentTypeError(f"{text!r} is not first, later, all or a number from 1 up")
    return int(word)


def _version(text: str) -> Versions | str:
    if not (word := text.strip().lower()):
        raise ArgumentTypeError("give current, older, all or a fingerprint")
    return Versions(word) if word in list(Versions) else word


def run(arguments: Namespace) -> int:
    skipped: list[InputError] = []
    wanted = PlayFilter(tuple(arguments.tester), arguments.attempt, arguments.level_version)
    if wanted != PlayFilter() and not arguments.replays:
        raise InputError("--tester, --attempt and --level-version choose among recorded plays; give --replays too")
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
    # A table of several levels has no room for the players who go for each thing.
    trial = replace(trial, has_pursuits=bool(arguments.json or arguments.report or len(playables) == 1))
    with show_progress("Playing levels") as progress:
        if arguments.replays:
            plays = _recorded_plays(arguments.replays, playables, wanted, skipped)
            balances, remarks = balance_recorded(plays, wanted, trial, progress), _filter_lines(plays, wanted)
        else:
            balances, remarks = balance_boards(playables, trial, progress), []
    for error in skipped:
        print(f"arkadia: {error}", file=sys.stderr)
    # A world's mean needs all of its levels, so a choice of levels gets no means.
    campaign = project.campaign if project and not arguments.levels else Campaign()
    curve = curve_of(campaign, {each.playable.id: each.difficulty for each in balances})
    if arguments.json:
        print(json.dumps([balance_fields(each, curve.odd_levels.get(each.playable.id)) for each in balances]))
        for line in (*_origin_lines(balances), *remarks):
            print(line, file=sys.stderr)
    else:
        print(*_table_lines(balances, curve, remarks), sep="\n")
    if arguments.report:
        with show_progress("Painting boards") as progress:
            page = balance_report.write_report(arguments.report, balances, curve, project, trial, progress, remarks)
        print(f"The report is in {page}", file=sys.stderr)
    return UNUSABLE if skipped else OK


def _recorded_plays(
    path: Path, playables: list[Playable], wanted: PlayFilter, skipped: list[InputError]
) -> dict[Playable, list[CountedPlay]]:
    """Raise InputError, with the cause, if the filter leaves nothing or names somebody who has not played."""
    if not path.exists():
        raise InputError("does not exist", path)
    boards = {board.id: board for board in playables}
    plays = {boards[name]: found for name, found in PlayFolder(path).count(boards, skipped.append).items()}
    real = [play for found in plays.values() for play in found if play.origin is not Origin.GENERATED]
    if not real:
        cause = "".join(f". {each}" for each in skipped[:1])
        raise InputError(
            f"holds no replay of these levels{', apart from generated ones' if plays else ''}{cause}", path
        )
    testers = testers_of(real)
    if unknown := [name for name in wanted.testers if tester_key(name) not in map(tester_key, testers)]:
        known = f"the testers are {listed(names)}" if (names := list(filter(None, testers))) else "no play has a name"
        raise InputError(f"holds no play of these levels by {unknown[0]!r}; {known}", path)
    taken, apart = wanted.split(real)
    if not taken and apart:
        versions = listed(sorted({play.version or "unknown" for play in apart}))
        raise InputError(f"holds no play of the chosen version, only of {versions}. {_set_apart(apart)}", path)
    if not taken:
        raise InputError(f"holds no play of these levels that fits: {wanted.words}", path)
    return plays


def _set_apart(apart: Sequence[CountedPlay]) -> str:
    are_older = all(play.origin is Origin.OTHER_VERSION for play in apart)
    plays, version = "it" if len(apart) == 1 else "them", Versions.OLDER if are_older else Versions.ALL
    return f"{set_apart_words(apart)} See {plays} with --level-version {version}."


def _filter_lines(plays: Mapping[Playable, Sequence[CountedPlay]], wanted: PlayFilter) -> list[str]:
    """Say what is counted and what is not, also of the boards that have no row."""
    lines = [f"Counted: {wanted.words}."] if wanted.words else []
    lines += filter(None, [wanted.unnumbered_words(play for found in plays.values() for play in found)])
    for playable, found in plays.items():
        if apart := wanted.split(found)[1]:
            lines.append(f"{playable.id}: {_set_apart(apart)}")
    return lines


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


def _table_lines(balances: list[Balance], curve: Curve, remarks: list[str]) -> Iterator[str]:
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
    yield from remarks
    if len(balances) == 1:
        yield from _detail_lines(balances[0])
    yield from _pursuit_lines(balances)
    if len(curve.worlds) > 1:
        yield "\nWorlds: " + ", ".join(f"{name} {mean:.2f}" for name, mean in curve.worlds.items())
    yield from (*curve.odd_worlds.values(), *curve.odd_levels.values())
    yield from (
        f"{balance.playable.id}: {finding.text}" for balance in balances for finding in balance.solution.unreached
    )
    yield from (f"{each.playable.id}: {each.solution.summary}." for each in balances if each.solution.overtime)
    if RECORDED not in groups:
        yield CAVEAT
    yield from _difference_lines(balances)


def _difference_lines(balances: list[Balance]) -> Iterator[str]:
    if not (differences := largest_first(filter(None, map(Difference.of, balances)))):
        return
    width = max(len("Level"), *(len(each.board) for each in differences))
    yield "\nDifficulty for people and for simulated players, with the surest difference first:"
    yield f"{'Level':{width}}  People        Likely  Simulated  {'Finding':18}  From"
    for each in differences:
        figures = f"{each.people:8.2f}  {each.likely.low:.2f} to {each.likely.high:.2f}{each.simulated:11.2f}"
        yield f"{each.board:{width}}{figures}  {each.finding:18}  {each.testers.sample}"
    yield LIKELY
    yield from dict.fromkeys(sentence for each in balances if each.people for sentence in each.people.caveats)


def _origin_lines(balances: list[Balance]) -> list[str]:
    return [f"{balance.playable.id}: {caveat}" for balance in balances if (caveat := balance.origin_caveat)]


def _pursuit_lines(balances: list[Balance]) -> Iterator[str]:
    if not any(map(has_things_to_pursue, balances)):
        return
    if RECORDED in balances[0].groups:
        yield from [NO_INTENT] * (len(balances) == 1)
    elif len(balances) > 1:
        yield "Name one level to see how often a player who goes for each gain, cage, reward or goblin gets it."
    else:
        rows = pursuit_rows(balances[0])
        names = [f"{row[0].item.id} ({row[0].kind})" for row in rows]
        heading = "Going for it: rate, points"
        width = max(map(len, (heading, *names)))
        yield f"\n{heading:{width}}" + "".join(f"{name.title():>13}" for name in (*balances[0].groups, "all"))
        for name, row in zip(names, rows, strict=True):
            cells = "".join(f"{each.share_text:>7}{each.points_text:>6}" for each in row)
            yield name.ljust(width) + (f"   {row[0].excuse}" if row[0].excuse else cells)
        tries = max(row[0].tries for row in rows)
        yield from wrap(PURSUIT_MEANING + f" Tries at each thing, for each skill: {tries}." * bool(tries), 100)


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
    if balance.people and balance.simulated:
        simulated = balance.simulated.overall
        beside = [
            ["Simulated", "Likely"],
            [" ".join(str(simulated.percentile(rank)) for rank in (10, 50, 90)), ""],
            *([percent(each.simulated or 0), percent_range(each.likely)] for each in compared_rates(balance)),
        ]
        rows = {name: [*first, *cells] for (name, cells), first in zip(rows.items(), beside, strict=True)}
    yield ""
    width, cell_width = max(map(len, rows)), 13 if balance.people else 11
    for name, cells in rows.items():
        yield name.ljust(width) + "".join(cell.rjust(cell_width) for cell in cells)
