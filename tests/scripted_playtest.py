"""A folder of scripted plays, as a playtest leaves it."""

import hashlib
from dataclasses import replace
from string import ascii_uppercase

from arkadia.analysis.players.simulation import Batch, simulate
from arkadia.analysis.solver.solving import solve
from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.balance import Skill, Trial
from arkadia.model.replay import Device
from arkadia.storage.bundle.json_file import encode_json
from arkadia.storage.bundle.replay_file import replay_data as replay_data_of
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


def simulated_testers(folder, playable, testers=3, attempts=3, skill=Skill.NOVICE, **fields):
    """Fill the folder with simulated plays of a board, as if Tester A, Tester B and so on had sent them."""
    folder.mkdir(exist_ok=True)
    [(_, plays)] = simulate(playable, solve(playable, 0.3), Trial(seed=5), [Batch(skill, 0, testers * attempts)])
    for number, play in enumerate(plays):
        attempt, tester = divmod(number, testers)
        play_id = hashlib.sha256(repr((playable.id, number, fields)).encode()).hexdigest()[:32]
        name = f"Tester {ascii_uppercase[tester % 26]}{tester // 26 or ''}"
        who = {"play_id": play_id, "tester": name, "attempt": attempt + 1, "device": Device.PHONE}
        strokes = [[[round(float(each), 1) for each in point] for point in stroke] for stroke in play.strokes]
        play = replace(play, strokes=strokes, **who, **{"recorded_on": fingerprint(playable), **fields})
        (folder / f"{play_id}.json").write_bytes(encode_json(replay_data_of(play)))
