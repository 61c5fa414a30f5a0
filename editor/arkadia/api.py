"""The public Python API. It takes and gives the JSON formats, and needs no Qt and no display."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from arkadia import rules
from arkadia.errors import InputError
from arkadia.storage.json_file import checked_json, read_json
from arkadia.storage.playable_file import playable_from, read_playable
from arkadia.storage.replay_file import explained_verdict, replay_from

__all__ = ["InputError", "Scorer"]

_Source = Mapping[str, Any] | str | os.PathLike[str]


class Scorer:
    """Scores replays on one exported level or stage. Each is given as a file's path or as its parsed JSON.

    Whatever can't be used raises InputError.
    """

    def __init__(self, level: _Source) -> None:
        if isinstance(level, Mapping):
            self._playable = playable_from(checked_json(dict(level), "level", "stage"))
        else:
            self._playable = read_playable(Path(level))

    def score(self, replay: _Source, *, reasons: bool = False) -> dict[str, Any]:
        """The verdict, as `arkadia score --json` prints it; with `reasons`, as `--reasons` does."""
        is_data = isinstance(replay, Mapping)
        data = (
            checked_json(dict(replay), "replay") if isinstance(replay, Mapping) else read_json(Path(replay), "replay")
        )
        try:
            verdict = rules.score(self._playable, replay_from(data))
        except InputError as error:
            raise error.in_file("replay" if is_data else str(replay)) from error
        return explained_verdict(verdict) if reasons else verdict.figures()
