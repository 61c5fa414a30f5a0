"""The part of a report of changes that runs in a process of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arkadia.model.balance import Trial
from arkadia.model.playable import Playable
from arkadia.work.progress import Progress


class Written(NamedTuple):
    page: Path
    remarks: list[str]
    """What was guessed, or could not be compared."""


def write_changes(root: Path, since: str, folder: Path, has_consequences: bool, progress: Progress) -> Written:
    # The window imports this module too, and needs none of these.
    from arkadia.pipeline.balance.measuring import balance_boards
    from arkadia.pipeline.comparing import report
    from arkadia.pipeline.comparing.comparison import Comparison
    from arkadia.pipeline.comparing.consequences import consequences_of
    from arkadia.pipeline.comparing.outcomes import Measure
    from arkadia.pipeline.comparing.sides import open_sides
    from arkadia.pipeline.comparing.summary import Summary

    def measure(playables: Sequence[Playable]) -> list[Measure]:
        balances = balance_boards(playables, Trial(has_pursuits=False), progress)
        return [Measure(each.best, each.difficulty) for each in balances]

    remarks: list[str] = []
    report.check_folder(folder)
    with open_sides(since, None, root, remarks.append) as (old, new):
        comparison = Comparison(old.version, new.version)
        consequences = (
            consequences_of(comparison, measure, progress) if has_consequences and comparison.changes else None
        )
        page = report.write_report(folder, Summary(old.name, new.name, comparison, consequences), progress)
    return Written(page, remarks + [each.change.sentence for each in comparison.unreadable])
