"""Counting a folder of recorded plays."""

from collections.abc import Callable, Mapping
from pathlib import Path

from arkadia.analysis.players.tallying import tally_of
from arkadia.errors import InputError
from arkadia.model.balance import Tally
from arkadia.model.playable import Playable
from arkadia.storage.bundle.json_file import is_json_of
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.bundle.replay_search import find_replays


def tally_recorded(
    folder: Path, playables: Mapping[str, Playable], skipped: Callable[[InputError], None]
) -> dict[Playable, Tally]:
    """For those of the boards that have plays. Plays of other boards, and match logs, are passed over."""
    if not folder.exists():
        raise InputError("does not exist", folder)
    tallies: dict[str, Tally] = {}
    for path, _, error in find_replays([folder]):
        try:
            if error:
                raise error
            if not is_json_of(path, "match", "level", "stage") and (play := read_replay(path)).level in playables:
                tallies[play.level] = tallies.get(play.level, Tally()) + tally_of(playables[play.level], [play])
        except InputError as fault:
            skipped(fault.in_file(path))
    if not tallies:
        raise InputError("holds no replay of these levels", folder)
    return {playable: tallies[name] for name, playable in playables.items() if name in tallies}
