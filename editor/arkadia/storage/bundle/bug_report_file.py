"""A bug report: one JSON file with a play, the level that it was played on, a picture and the versions."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arkadia.errors import InputError, errors_in
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_file import checked_json, encode_json, header, is_json_of, read_json
from arkadia.storage.bundle.playable_file import playable_from
from arkadia.storage.bundle.replay_file import replay_data, replay_from
from arkadia.storage.schemas import Data

_KIND = "bug-report"
_JPEG = "data:image/jpeg;base64,"


@dataclass(frozen=True)
class BugReport:
    replay: Replay
    playable: Playable
    verdict: Mapping[str, Any]
    """The figures that the play got when it was reported."""
    picture: bytes
    """The finished board as a JPEG, without the play."""
    versions: Mapping[str, str]

    @property
    def versions_text(self) -> str:
        return ", ".join(f"{name} {version}" for name, version in self.versions.items())


def is_bug_report(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == header(_KIND)["format"]


def is_bug_report_file(path: Path) -> bool:
    return is_json_of(path, _KIND)


def read_bug_report(path: Path) -> BugReport:
    with errors_in(path):
        return bug_report_from(read_json(path, _KIND))


def bug_report_from(data: object) -> BugReport:
    fields = checked_json(data, _KIND)
    with _inside("replay"):
        replay = replay_from(checked_json(fields["replay"], "replay"))
    with _inside("verdict"):
        checked_json(fields["replay"] | {"expect": fields["verdict"]}, "replay")
    with _inside("level"):
        playable = playable_from(checked_json(fields["level"], "level", "stage"))
    try:
        picture = b64decode(fields["picture"].removeprefix(_JPEG), validate=True)
    except ValueError as error:
        raise InputError("is not a JPEG in base64", place="picture") from error
    return BugReport(replay, playable, fields["verdict"], picture, fields["versions"])


@contextmanager
def _inside(field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, place=f"{field}: {error.place}" if error.place else field) from error


def encode_bug_report(
    replay: Replay, level: Data, verdict: Mapping[str, object], picture: bytes, versions: Mapping[str, str]
) -> bytes:
    """`level` is the level as it is exported."""
    fields = {"versions": dict(versions), "verdict": dict(verdict), "replay": replay_data(replay), "level": level}
    return encode_json(header(_KIND) | fields | {"picture": _JPEG + b64encode(picture).decode()})
