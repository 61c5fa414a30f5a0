"""How many mutants of a level its generated replays notice, and how fast they are made: ./run benchmark coverage."""

import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from arkadia.pipeline.coverage.survey import rewrite_of
from arkadia.storage.bundle.playable_file import playable_from
from arkadia.storage.bundle.replay_file import replay_from
from arkadia.work.progress import no_progress
from tests.analysis.coverage.mutating import DELETED, MOVED, VALUE, is_neutral, is_noticed, mutants
from tests.builders import CASES
from tests.campaign.bundled import PROJECT, compiled


def boards_in(paths):
    return [playable_from(json.loads(path.read_bytes())["level"]) for path in sorted(paths)]


def measure(title, boards, folder):
    random, tried, noticed, seconds, sizes, escaped = Random(16), Counter(), Counter(), [], [], []
    for board in boards:
        start = time.process_time()
        written = rewrite_of(board, folder, no_progress).writes.values()
        seconds.append(time.process_time() - start)
        sizes.append(len(written))
        replays = [replay_from(json.loads(content)) for content in written]
        for kind, thing, mutant in mutants(board, random):
            tried[kind] += 1
            noticed[kind] += (is_seen := is_noticed(mutant, thing, replays))
            escaped += [] if is_seen else [f"{board.id} {thing.id} {kind}"]
    shares = [f"{noticed[kind]} of {tried[kind]}" for kind in (DELETED, VALUE, MOVED)]
    scenery = sum(is_neutral(board, item) for board in boards for item in board.items)
    times = f"{np.mean(seconds):.1f} s, {max(seconds):.1f} s"
    print(f"| {title}", len(boards), *shares, scenery, f"{np.mean(sizes):.0f}", f"{times} |", sep=" | ", flush=True)
    return escaped


def main():
    groups = {
        "The campaign": [compiled(name).playable for name in PROJECT.boards],
        "The contract's cases": boards_in(CASES.glob("*.json")),
        "Random levels": boards_in((CASES.parent / "generated").glob("random-*.json")),
    }
    print("| Boards | Count | Deleted | Points or times | Moved 40 units | Scenery | Replays | Time: mean, most |")
    print("| --- " * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        escaped = [each for title, boards in groups.items() for each in measure(title, boards, Path(folder))]
    print("\nTargets: all deletions and values that ink can reach, 90% of moves, 3 s a level. Not noticed:\n")
    print(*(f"- {each} ({count})" for each, count in Counter(escaped).items()), sep="\n")


if __name__ == "__main__":
    main()
