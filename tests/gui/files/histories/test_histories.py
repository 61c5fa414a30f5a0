"""Random days in a studio. `ARKADIA_HISTORIES=1000` runs that many; `ARKADIA_HISTORIES=7,8` runs seed 7 alone."""

import os
from collections import Counter

import pytest

from tests.gui.files.histories.studio import Studio

SEEDS = range(*map(int, os.environ.get("ARKADIA_HISTORIES", "20").split(",")))
STEPS = 60
_BATCH = 10


@pytest.mark.parametrize("first", SEEDS[::_BATCH])
def test_no_change_disappears_unless_the_user_was_shown_it_and_chose(qtbot, tmp_path, monkeypatch, first):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    counts = Counter()
    for seed in range(first, min(first + _BATCH, SEEDS.stop)):
        studio = Studio(tmp_path.resolve() / str(seed), seed)
        try:
            for _ in range(STEPS):
                studio.act()
            studio.finish()
        except Exception as error:
            error.add_note(f"Seed {seed}: {' | '.join(studio.log[-25:])}")
            raise
        finally:
            studio.close()
        counts += studio.counts
    print(dict(counts))
    assert len(SEEDS) < _BATCH or all(counts[each] for each in ("Keep mine", "Take theirs", "crash", "mend_file"))
