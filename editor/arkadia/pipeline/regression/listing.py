"""A run's results as text. One edit may alter all of a level's generated replays, so those are summed up."""

from collections import defaultdict
from itertools import groupby

from arkadia.analysis.coverage.notes import gone_sentence
from arkadia.model.names import listed
from arkadia.pipeline.regression.results import ReplayResult, Standing

_LEAST_TO_SUM_UP = 3
_MOST_CAUSES = 4
_LONGEST_CAUSE = 160


class Listing:
    """Each method returns the paragraphs that are ready to print."""

    def __init__(self, *, is_verbose: bool) -> None:
        self._is_verbose = is_verbose
        self._held: list[ReplayResult] = []

    def add(self, result: ReplayResult) -> list[str]:
        ready = self.flush() if self._held and self._held[0].path.parent != result.path.parent else []
        if result.generated_for and result.differences and not self._is_verbose:
            self._held.append(result)
        elif result.standing is not Standing.PASSED:
            ready.append(_in_full(result))
        return ready

    def flush(self) -> list[str]:
        held, self._held = self._held, []
        paragraphs: list[str] = []
        for _, group in groupby(held, lambda result: (result.generated_for, result.standing)):
            results = list(group)
            paragraphs += [_summed_up(results)] if len(results) >= _LEAST_TO_SUM_UP else map(_in_full, results)
        return paragraphs


def _in_full(result: ReplayResult) -> str:
    return "\n  ".join([f"{result.name}: {result.standing}", *result.lines])


def _summed_up(results: list[ReplayResult]) -> str:
    """Every replay is named, and the commonest first differences are given."""
    first, names = results[0], defaultdict(list)
    for result in results:
        cause = str(result.differences[0])
        names[cause if len(cause) <= _LONGEST_CAUSE else f"{cause[: _LONGEST_CAUSE - 1]}…"].append(result.path.stem)
    causes = sorted(names, key=lambda cause: -len(names[cause]))
    lines = [f"{first.path.parent.as_posix()}: {len(results)} generated replays {first.standing}"]
    if gone := sorted({name for result in results for name in result.gone}):
        lines.append(gone_sentence(gone))
    for cause in causes[:_MOST_CAUSES]:
        lines += [cause, f"  in {listed(names[cause], len(results))}"]
    if others := [name for cause in causes[_MOST_CAUSES:] for name in names[cause]]:
        lines += ["Other differences", f"  in {listed(others, len(others))}"]
    advice = f"'arkadia cover {first.generated_for} --write' generates them anew; --verbose explains each."
    return "\n  ".join([*lines, f"If the change was meant, {advice}"])
