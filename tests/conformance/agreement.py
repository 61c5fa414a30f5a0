"""Random screens with the Python engine's verdicts, as case files for the runner."""

from collections import Counter

from arkadia.api import Scorer
from tests.conformance.random_screens import Table
from tests.conformance.sheet import Sheet


def random_sheets(seeds, screens_each, seen=None):
    """`seen` counts the screens on which each thing happened, to show that they exercise the rules."""
    for seed in seeds:
        table = Table(seed)
        sheet, scorer = Sheet(table.level), Scorer(table.level)
        for number in range(1, screens_each + 1):
            replay = table.replay()
            verdict = scorer.score(replay, reasons=True)
            if seen is not None:
                seen.update(events_in(verdict, table.level))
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
