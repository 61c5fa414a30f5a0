"""Generated replays notice a board's mutants."""

from collections import Counter
from random import Random

import pytest

from arkadia import rules
from arkadia.analysis.coverage.changes import changes_of
from arkadia.analysis.coverage.generating import Generator
from arkadia.analysis.coverage.notes import changes_since, note_of
from arkadia.work.progress import no_progress
from tests.analysis.coverage.mutating import DELETED, MOVED, VALUE, is_noticed, mutants
from tests.builders import box, case_level, item, level


@pytest.mark.parametrize("name", ["lasers", "cages", "rings", "wall"])
def test_every_deletion_and_value_is_noticed_and_nine_moves_in_ten(name):
    board = case_level(name)
    replays = [replay for _, replay in Generator(board, no_progress).replays(changes_of(board))]
    found = Counter((kind, is_noticed(mutant, thing, replays)) for kind, thing, mutant in mutants(board, Random(1), 2))
    assert (found[DELETED, False], found[VALUE, False]) == (0, 0)
    assert found[DELETED, True] and found[VALUE, True] and found[MOVED, True] >= 9 * found[MOVED, False]


def test_a_note_tells_which_items_are_gone_missed_or_new():
    def with_bats(**places):
        bats = [item(f"bat-{name}", box(x, 500)) for name, x in places.items()]
        traps = [{"family": "bat", "effect": "trap", "points": 1}]
        return level(bats, [{"type": "move", "from": "bat", "times": 1, "points": 1}], traps)

    before, after, line = with_bats(a=100, b=200, c=900), with_bats(b=800, c=200), [[[100, 500], [300, 500]]]
    note = note_of(before, "touches bat-a", rules.score_level(before, line))
    assert note == "Touches bat-a. It meets: bat-a, bat-b."
    assert changes_since(before, note, rules.score_level(before, line)) == ""
    expected = "Gone from the level: bat-a. No longer met: bat-b. Newly met: bat-c."
    assert changes_since(after, note, rules.score_level(after, line)) == expected
