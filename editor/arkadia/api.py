"""The public Python API. It takes and gives the JSON formats, and needs no Qt and no display."""

import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

from arkadia import rules
from arkadia.errors import InputError, errors_in
from arkadia.model.playable import Playable
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.json_file import checked_json, read_json
from arkadia.storage.bundle.playable_file import playable_from, read_playable
from arkadia.storage.bundle.replay_file import explained_verdict, replay_from
from arkadia.storage.schemas import is_as_written

__all__ = ["Bundle", "InputError", "Scorer"]

_JsonOrPath = Mapping[str, Any] | str | os.PathLike[str]
_T = TypeVar("_T")


class Scorer:
    """Scores replays on one exported level or stage. Each is given as a file's path or as its parsed JSON.

    Input that can't be used raises InputError.
    """

    def __init__(self, level: _JsonOrPath) -> None:
        if isinstance(level, Mapping):
            self._playable = playable_from(checked_json(dict(level), "level", "stage"))
        else:
            self._playable = read_playable(Path(level))

    def score(self, replay: _JsonOrPath, *, reasons: bool = False) -> dict[str, Any]:
        """The verdict, as `arkadia score --json` prints it; with `reasons`, as `--reasons` does."""
        return _verdict(lambda _: self._playable, replay, reasons)


class Bundle:
    """An export's folder or zip. Its levels and text are read at once, and other files when they are asked for.

    Every file is checked against the manifest's hashes. Input that can't be used raises InputError.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        with BundleReader(Path(path)) as reader:
            self._path = reader.path.absolute()
            self._manifest = manifest = reader.manifest
            if manifest["rules"] > rules.RULES_VERSION:
                cause = f"needs version {manifest['rules']} of the rules, and this Arkadia knows {rules.RULES_VERSION}"
                raise InputError(cause, reader.path)
            self._texts = {each: reader.read_json(f"text/{each}.json", "text") for each in manifest["languages"]}
            self._levels, self._playables = {}, {}
            for name, entry in manifest["boards"].items():
                self._levels[name] = reader.read_json(entry["file"], "level", "stage")
                with errors_in(reader.path / entry["file"]):
                    self._playables[name] = playable_from(self._levels[name])

    @property
    def manifest(self) -> dict[str, Any]:
        return deepcopy(self._manifest)

    def level(self, level_id: str) -> dict[str, Any]:
        """The JSON of a level or a special stage, with its own and its items' custom properties."""
        return deepcopy(_entry(self._levels, level_id, "level"))

    def text(self, locale: str) -> dict[str, str]:
        """One language's finished sentences, by the keys that the levels and the manifest use."""
        return dict(_entry(self._texts, locale, "language")["strings"])

    def captions(self, locale: str) -> dict[str, Any]:
        """How one language's texts are set on the scenes, by their keys. It is empty if the bundle has no scenes."""
        captions = _entry(self._texts, locale, "language").get("captions", {})
        return deepcopy(dict(captions)) if is_as_written(captions, "text", "captions") else {}

    def scene(self, level_id: str) -> dict[str, Any]:
        """The JSON of a board in pieces."""
        return self._extra(level_id, "scene", "scene", "--pictures layers")

    def demonstration(self, level_id: str) -> dict[str, Any]:
        """The best play that the solver found, as a replay."""
        return self._extra(level_id, "demonstration", "replay", "--demonstrations")

    def file_bytes(self, path: str) -> bytes:
        """Any file that the manifest lists, by its path in the bundle: a picture, a font, a property's file."""
        with self._reopened() as reader:
            return reader.read(path)

    def _extra(self, level_id: str, field: str, kind: str, flag: str) -> dict[str, Any]:
        entry = _entry(self._manifest["boards"], level_id, "level")
        if not isinstance(entry.get(field), str):
            raise InputError(f"the bundle has no {field} of {level_id}; export with {flag}")
        with self._reopened() as reader:
            return reader.read_json(entry[field], kind)

    def _reopened(self) -> BundleReader:
        # The first manifest's hashes hold, so that a later export's files never mix with the levels read before.
        return BundleReader(self._path, self._manifest)

    def score(self, replay: _JsonOrPath, *, level: str | None = None, reasons: bool = False) -> dict[str, Any]:
        """Score a replay on the level that the replay names. A server can't trust that, and should pass `level`."""
        return _verdict(
            lambda named: _entry(self._playables, named if level is None else level, "level"), replay, reasons
        )


def _entry(table: Mapping[str, _T], name: str, kind: str) -> _T:
    if name not in table:
        raise InputError(f"the bundle has no {kind} {name!r}")
    return table[name]


def _verdict(playable_for: Callable[[str], Playable], replay: _JsonOrPath, reasons: bool) -> dict[str, Any]:
    with errors_in("replay" if isinstance(replay, Mapping) else str(replay)):
        data = (
            checked_json(dict(replay), "replay") if isinstance(replay, Mapping) else read_json(Path(replay), "replay")
        )
        verdict = rules.score(playable_for(data["level"]), replay_from(data))
    return explained_verdict(verdict) if reasons else verdict.figures()
