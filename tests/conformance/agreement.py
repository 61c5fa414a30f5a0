"""Random screens with the Python engine's verdicts, as case files for the runner, and its reasons beside C#'s."""

import json
import math
import subprocess
from collections import Counter

from arkadia.api import Scorer
from tests.conformance.random_screens import Table
from tests.conformance.sheet import Sheet
from tests.csharp.programs import PACKAGE, program

FREELY_PLACED = ("self-overlap", "long-tail", "overlap")
"""Ink may have such a fault in many places, and an engine may name any."""


def random_sheets(seeds, screens_each, seen=None, screens=None):
    """`seen` counts the screens on which each thing happened, to show that they exercise the rules.

    `screens` collects each level and replay with its reasoned verdict, for `compare_csharp`.
    """
    for seed in seeds:
        table = Table(seed)
        sheet, scorer = Sheet(table.level), Scorer(table.level)
        for number in range(1, screens_each + 1):
            replay = table.replay()
            verdict = scorer.score(replay, reasons=True)
            if seen is not None:
                seen.update(events_in(verdict, table.level))
            if screens is not None:
                screens.append((table.level, replay, verdict))
            figures = {name: value for name, value in verdict.items() if name not in ("sum", "reasons")}
            sheet.add("together", f"screen {number}", replay, figures)
        yield sheet


def events_in(verdict, level):
    if "areas" in level:
        flags = {f"token {name}" for name in ("off_board", "deadly") if verdict[name]}
        return Counter(flags | ({f"stage pays {level['scoring']}"} if verdict["total"] else set()))
    events = {f"valid {drawing['kind']}" for drawing in verdict["drawings"] if drawing["valid"]}
    events |= {reason["code"] for reasons in verdict["reasons"] for reason in reasons} - {"void", "touched"}
    events |= {line["source"] for line in verdict["sum"]} - {"mission"}
    # "Stroke 2 links ..."
    events |= {f"stroke {line['text'].split()[2]}" for line in verdict["sum"] if line["source"] == "mission"}
    return Counter(events | ({verdict["void"]} - {None}))


def compare_csharp(screens):
    """Given (level, replay, Python's verdict) for each screen: lines on C#'s differences, and the number of ties.

    In a tie, the two name different assignments that are worth the same, and agree on all else.
    """
    lines, board = [], None
    for level, replay, _ in screens:
        lines += [] if level is board else [f"board {json.dumps(level)}"]
        lines.append(f"replay {json.dumps(replay)}")
        board = level
    output = subprocess.check_output(program(PACKAGE / "Tests~" / "Explain"), input="\n".join(lines).encode())
    differences, ties, numbers = [], 0, Counter()
    for (level, _, verdict), line in zip(screens, output.splitlines(), strict=True):
        numbers[level["id"]] += 1
        pair = [in_one_order(verdict), in_one_order(json.loads(line))]
        if assignment_of(pair[0]) != assignment_of(pair[1]):
            pair = map(without_assignment, pair)
            ties += 1
        if found := difference(*pair):
            differences.append(f"{level['id']}, screen {numbers[level['id']]}: {found}")
    return differences, ties


def in_one_order(verdict):
    """The rules do not order what one stroke touches, and so neither the lines that follow from that."""
    for reasons in verdict.get("reasons", ()):
        for reason in reasons:
            if reason["code"] == "touched":
                reason["items"].sort()
        reasons.sort(key=lambda reason: reason["items"] if reason["code"] == "locked" else [])
    return verdict | {"sum": sorted(verdict["sum"], key=lambda line: (line["source"], line["items"], line["points"]))}


def assignment_of(verdict):
    """Each stroke's items, and what each use of them pays."""
    used = [[each["items"] for each in stroke if each["code"] == "fulfilled"] for stroke in verdict.get("reasons", ())]
    return used, [(line["items"], line["points"]) for line in verdict["sum"] if line["source"] == "mission"]


def without_assignment(verdict):
    reasons = [
        [each for each in stroke if each["code"] not in ("fulfilled", "missed")] for stroke in verdict["reasons"]
    ]
    return verdict | {"reasons": reasons, "sum": [line for line in verdict["sum"] if line["source"] != "mission"]}


def difference(python, csharp, place="verdict"):
    """The first difference other than in wording, or None."""
    if place.endswith(".at"):
        # Python rounds places to two decimals.
        is_same = math.dist(python, csharp) < 0.01
    elif isinstance(python, dict) and python.keys() == csharp.keys():
        free = {"text", "at"} if python.get("code") in FREELY_PLACED else {"text"}
        found = (difference(python[name], csharp[name], f"{place}.{name}") for name in python if name not in free)
        return next(filter(None, found), None)
    elif isinstance(python, list) and len(python) == len(csharp):
        found = (difference(each, csharp[index], f"{place}[{index}]") for index, each in enumerate(python))
        return next(filter(None, found), None)
    else:
        is_same = python == csharp
    return None if is_same else f"{place} is {python} in Python, and {csharp} in C#"
