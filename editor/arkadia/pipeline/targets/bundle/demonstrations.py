"""The solver's best play on each board, as a replay's file. Solving is slow, so plays are kept in the user's cache."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.model.playable import Playable
from arkadia.model.solution import BEST_NOTE
from arkadia.pipeline.project.source_keys import program_key
from arkadia.storage.bundle.json_file import checked_json, encode_json
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.bundle.replay_file import replay_data
from arkadia.storage.schemas import Data
from arkadia.work.cache import Cache, cache_folder, content_key
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress

_MOST_CACHED = 2000
OVERTIME_NOTE = f"{BEST_NOTE} It is drawn faster than a player could."


def demonstrations(boards: Sequence[Compiled], progress: Progress, *, force: bool) -> dict[str, bytes | str]:
    """By board, its replay's bytes, or the reason why the solver refuses it."""
    cache = Cache[Data](_MOST_CACHED, cache_folder("demonstrations"))
    found: dict[str, bytes | str] = {}
    unsolved: dict[str, Playable] = {}
    for board in boards:
        key = content_key(program_key(), playable_fields(board.playable, board.boxes, {}))
        with contextlib.suppress(InputError):
            found[board.source.id] = encode_json(checked_json(None if force else cache.get(key), "replay"))
        if board.source.id not in found:
            unsolved[key] = board.playable
    with in_parallel(_best_play, list(unsolved.values())) as plays:
        for done, (key, playable) in enumerate(unsolved.items()):
            progress(done, len(unsolved))
            if isinstance(play := next(plays), str):
                found[playable.id] = play
            else:
                cache.put(key, play)
                found[playable.id] = encode_json(play)
    return found


def _best_play(playable: Playable) -> Data | str:
    # The solver is slow to import, and most exports do without it.
    from arkadia.analysis.solver.solving import solve

    try:
        solution = solve(playable)
    except InputError as refusal:
        return str(refusal)
    return replay_data(replace(solution.best, note=OVERTIME_NOTE) if solution.overtime else solution.best)
