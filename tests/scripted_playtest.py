"""A folder of scripted plays, as a playtest leaves it."""

import hashlib

from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from tests.builders import replay_data, write_json

CLEAR, INTO_WALL = [[[140, 480], [860, 480]]], [[[140, 360], [860, 360]]]
"""Two ways along a corridor."""


def scripted_plays(folder, level):
    """Return a function that adds one tester's attempts at the level, in their order."""
    folder.mkdir(exist_ok=True)
    version = fingerprint(compile_board(level, {}).playable)

    def add(tester, *screens, recorded_on=version):
        for attempt, screen in enumerate(screens, 1):
            play_id = hashlib.sha256(repr((level.id, tester, attempt, recorded_on)).encode()).hexdigest()[:32]
            who = {"tester": tester, "attempt": attempt, "device": "phone", "play_id": play_id}
            write_json(folder / f"{play_id}.json", replay_data(screen, level.id, recorded_on=recorded_on, **who))

    return add
