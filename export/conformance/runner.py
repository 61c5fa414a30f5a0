#!/usr/bin/env python3
"""Runs the conformance cases through an engine, and reports by rule what differs.

The engine is started as `ENGINE... LEVEL.json REPLAY...` and must print a verdict a line.
Exit status: 0 every case passed, 1 some did not, 2 the call, the cases or the engine cannot be used.
"""

from __future__ import annotations

import argparse
import io
import math
import shlex
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from engine import Engine, EngineRun, Outcome
from kit import KIT, Case, UnusableError, read_cases, read_rules, write_files

CASES_SHOWN = 3


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        usage="%(prog)s [options] ENGINE...",
        epilog="example: python3 runner.py --rule laser --keep failed node ../runtime/score.mjs",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--rule", action="append", default=[], help="only this rule (laser.cut) or group (laser); may be repeated")
    add("--keep", type=Path, metavar="DIR", help="save each failing case's files and the engine's output here")
    add("--timeout", type=float, default=60, metavar="SECONDS", help="for each start of the engine (default: 60)")
    add("--skip-other-lines", action="store_true", help="pass over output that does not begin with {, such as a banner")
    add("--cases", type=Path, metavar="DIR", help="run the case files in this folder instead of the kit's")
    add("--all", action="store_true", help=f"show every failing case, not {CASES_SHOWN} for each rule")
    add("--list", action="store_true", help="list the rules, and run nothing")
    add("engine", nargs=argparse.REMAINDER, metavar="ENGINE", help="the engine's command line, after all options")
    arguments = parser.parse_args()
    if arguments.engine[:1] == ["--"]:
        del arguments.engine[0]
    if not arguments.engine and not arguments.list:
        parser.error("give the engine's command line, such as: node ../runtime/score.mjs")
    if not 0 < arguments.timeout < math.inf:
        parser.error("--timeout must be a number above 0")
    return arguments


def chosen(cases: list[Case], wanted: list[str]) -> list[Case]:
    def is_of(case: Case, name: str) -> bool:
        return name in (case.rule, case.rule.partition(".")[0])

    for name in wanted:
        if not any(is_of(case, name) for case in cases):
            raise UnusableError(f"no case has the rule {name!r}; --list shows the rules")
    return [case for case in cases if not wanted or any(is_of(case, name) for name in wanted)]


def keep(outcome: Outcome, folder: Path, engine: Engine) -> str:
    """Save a failing case, and give the command that runs it again."""
    case = outcome.case
    folder = folder / f"{case.file}-{case.number}"
    files = write_files(folder, [case], with_expect=True)
    (folder / "output.txt").write_text(outcome.output, encoding="utf-8")
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*engine.command, *map(str, files)])


def print_rule(heading: str, statement: str) -> None:
    print(heading)
    if statement:
        print(textwrap.indent(textwrap.fill(statement, 110), "  "))


def report(outcomes: list[Outcome], rules: dict[str, str], engine: Engine, arguments: argparse.Namespace) -> None:
    for rule in dict.fromkeys([*rules, *(outcome.case.rule for outcome in outcomes)]):
        tried = [outcome for outcome in outcomes if outcome.case.rule == rule]
        failed = [outcome for outcome in tried if outcome.faults]
        if not failed:
            continue
        print_rule(f"FAIL {rule}: {len(failed)} of {len(tried)} cases", rules.get(rule, ""))
        shown = len(failed) if arguments.all else CASES_SHOWN
        for number, outcome in enumerate(failed):
            again = [f"again: {keep(outcome, arguments.keep, engine)}"] if arguments.keep else []
            if number < shown:
                print(f"  - {outcome.case.file}: {outcome.case.name}")
                print(textwrap.indent("\n".join([*outcome.faults, *again]), "      "))
        if len(failed) > shown:
            print(f"  and {len(failed) - shown} more; --all shows them")
        print()


def run(arguments: argparse.Namespace) -> int:
    rules = read_rules()
    folders = [arguments.cases] if arguments.cases else [KIT / "cases", KIT / "generated"]
    cases = chosen([case for folder in folders for case in read_cases(folder)], arguments.rule)
    if arguments.list:
        for rule, statement in rules.items():
            if count := sum(case.rule == rule for case in cases):
                print_rule(f"{rule}: {count} cases", statement)
        return 0
    engine = Engine(arguments.engine, arguments.timeout, arguments.skip_other_lines)
    with tempfile.TemporaryDirectory(prefix="arkadia-conformance-") as scratch:
        engine_run = EngineRun(engine, Path(scratch))
        engine_run.run(cases)
    report(engine_run.outcomes, rules, engine, arguments)
    failed = [outcome.case.rule for outcome in engine_run.outcomes if outcome.faults]
    tried = {outcome.case.rule for outcome in engine_run.outcomes}
    passed = len(engine_run.outcomes) - len(failed)
    print(f"{passed} of {len(cases)} cases passed; {len(set(failed))} of {len(tried)} rules failed.")
    if engine_run.why_stopped:
        raise UnusableError(f"stopped early: {engine_run.why_stopped}")
    return int(bool(failed))


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return run(parse_arguments())
    except BrokenPipeError:
        sys.stdout = io.StringIO()
    except (UnusableError, OSError) as error:
        sys.stdout.flush()
        print(f"runner.py: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


if __name__ == "__main__":
    sys.exit(main())
