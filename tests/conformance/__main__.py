"""Work on the conformance kit."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.builders import REPOSITORY
from tests.conformance.agreement import compare_csharp, random_sheets
from tests.conformance.generate import case_file, write_kit
from tests.conformance.mutants import MUTANTS
from tests.conformance.running import JAVASCRIPT, RUNTIME, failed_rules, run_kit
from tests.conformance.tables import table_files

SCREENS_EACH = 20


def generate(arguments, scratch):
    for path, text in table_files().items():
        (REPOSITORY / path).write_bytes(text.encode())
    status = subprocess.call(["node", RUNTIME / "tools" / "generate.mjs"])
    return status or write_kit()


def agree(arguments, scratch):
    folder, seen, screens = arguments.out or scratch, Counter(), []
    folder.mkdir(parents=True, exist_ok=True)
    seeds = range(arguments.seed, arguments.seed + -(-arguments.screens // SCREENS_EACH))
    for sheet in random_sheets(seeds, SCREENS_EACH, seen, screens):
        (folder / f"{sheet.level['id']}.json").write_bytes(case_file(sheet))
    print(f"{len(screens):,} screens on {len(seeds)} boards. Screens with:")
    print(*(f"{count:8,} {event}" for event, count in seen.most_common()), sep="\n", flush=True)
    differences, ties = compare_csharp(screens)
    agreed = f"C#, verdicts and reasons: {len(screens) - len(differences)} of {len(screens)} screens agree"
    print(*differences, f"{agreed}; on {ties} it names another assignment than Python.", sep="\n", flush=True)
    result = run_kit("--cases", folder, *JAVASCRIPT)
    print(f"JavaScript, verdicts: {result.stdout}{result.stderr}", end="")
    return result.returncode or int(bool(differences))


def mutate(arguments, scratch):
    mutants = [mutant for mutant in MUTANTS if mutant.rule.startswith(arguments.rule)]
    only = ["--rule"] if arguments.quick else []

    def rules_named(number):
        mutant = mutants[number]
        result = run_kit("--all", *(only and [*only, mutant.rule]), *mutant.engine_in(scratch / str(number)))
        # An engine that merely crashes would fail every rule.
        crashed = "the engine ended with status 1" in result.stdout
        return [] if crashed else [rule for rule in failed_rules(result) if rule != "together"]

    counts = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mutant, named in zip(mutants, pool.map(rules_named, range(len(mutants))), strict=True):
            caught = mutant.rule in named
            counts += [len(named)] if caught else []
            print(
                f"{'caught' if caught else 'MISSED'} {mutant.rule}: {mutant.mistake} ({len(named)} named)", flush=True
            )
    print(f"{len(counts)} of {len(mutants)} mutants fail the rule that they break.")
    if counts and not arguments.quick:
        print(f"{counts.count(1)} fail only that rule; the median is {statistics.median(counts):g} rules.")
    return int(len(counts) < len(mutants))


def main():
    parser = argparse.ArgumentParser(prog="./run conformance", description=__doc__)
    add = parser.add_subparsers(required=True).add_parser
    add("generate", help="write the kit, and all that follows from the model's tables").set_defaults(run=generate)
    command = add("agree", help="compare the JavaScript and C# engines with Python on random screens")
    command.add_argument("--screens", type=int, default=10_000)
    command.add_argument("--seed", type=int, default=1000, help="of the first board")
    command.add_argument("--out", type=Path, metavar="DIR", help="keep the screens here, for runner.py --cases")
    command.set_defaults(run=agree)
    command = add("mutate", help="break the JavaScript engine a rule at a time, and see that the kit names that rule")
    command.add_argument("--rule", default="", help="only the mutants of rules that begin so")
    command.add_argument("--quick", action="store_true", help="run only the cases of each mutant's own rule")
    command.set_defaults(run=mutate)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return arguments.run(arguments, Path(scratch))


sys.exit(main())
