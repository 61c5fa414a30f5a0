"""The public Python API. It takes and gives the JSON formats, and needs no Qt and no display."""

import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

from arkadia import rules
from arkadia.errors import InputError
from arkadia.model.playable import Playable
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.json_file import checked_json, read_json
from arkadia.storage.bundle.playable_file import playable_from, read_playable
from arkadia.storage.bundle.replay_file import explained_verdict, replay_from

__all__ = ["Bundle", "InputError", "Scorer"]

_Source = Mapping[str, Any] | str | os.PathLike[str]
_T = TypeVar("_T")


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
        return _verdict(lambda _: self._playable, replay, reasons)


class Bundle:
    """An export's folder or zip. Its levels and text are read at once, and checked against the manifest's hashes.

    Whatever can't be used raises InputError.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        with BundleReader(Path(path)) as reader:
            self._manifest = manifest = reader.manifest
            if manifest["rules"] > rules.RULES_VERSION:
                cause = f"needs version {manifest['rules']} of the rules, and this Arkadia knows {rules.RULES_VERSION}"
                raise InputError(cause, reader.path)
            self._texts = {each: reader.read_json(f"text/{each}.json", "text") for each in manifest["languages"]}
            self._levels, self._playables = {}, {}
            for name, entry in manifest["boards"].items():
                self._levels[name] = reader.read_json(entry["file"], "level", "stage")
                try:
                    self._playables[name] = playable_from(self._levels[name])
                except InputError as error:
                    raise error.in_file(reader.path / entry["file"]) from error

    @property
    def manifest(self) -> dict[str, Any]:
        return deepcopy(self._manifest)

    def level(self, level_id: str) -> dict[str, Any]:
        """A level's or a stage's JSON."""
        return deepcopy(_entry(self._levels, level_id, "level"))

    def text(self, locale: str) -> dict[str, str]:
        """Finished sentences, by the keys that levels and manifest name."""
        return dict(_entry(self._texts, locale, "language")["strings"])

    def score(self, replay: _Source, *, level: str | None = None, reasons: bool = False) -> dict[str, Any]:
        """As `Scorer.score`, on the level that the replay names. A server should not trust that, and give `level`."""
        return _verdict(
            lambda named: _entry(self._playables, named if level is None else level, "level"), replay, reasons
        )


def _entry(table: Mapping[str, _T], name: str, kind: str) -> _T:
    if name not in table:
        raise InputError(f"the bundle has no {kind} {name!r}")
    return table[name]


def _verdict(playable_for: Callable[[str], Playable], replay: _Source, reasons: bool) -> dict[str, Any]:
    try:
        data = (
            checked_json(dict(replay), "replay") if isinstance(replay, Mapping) else read_json(Path(replay), "replay")
        )
        verdict = rules.score(playable_for(data["level"]), replay_from(data))
    except InputError as error:
        raise error.in_file("replay" if isinstance(replay, Mapping) else str(replay)) from error
    return explained_verdict(verdict) if reasons else verdict.figures()
