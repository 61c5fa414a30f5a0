"""Replays and verdicts as JSON."""

import contextlib
import re
import unicodedata
from pathlib import Path

from arkadia.model.replay import LONGEST_TESTER, Device, Pointer, Replay
from arkadia.model.verdict import LevelVerdict, Reason, Verdict
from arkadia.storage.bundle.json_file import encode_json, header, read_json
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.disk.files import leads_out, write_file
from arkadia.storage.schemas import Data, validate

REPLAYS_ENDING = ".replays"
_LEVEL_FIELD = re.compile(rb'("level"\s*:\s*")[^"\\]*')
_PLAY_ID = re.compile(r"[0-9a-f]{32}")
_DEVICES = {device.value: device for device in Device}
_POINTERS = {pointer.value: pointer for pointer in Pointer}
_MOST_ATTEMPTS = 1_000_000
_MOST_NAME_READ = 1000
_JOINERS = "\u200c\u200d"
"""These are invisible too, but Persian words and emoji are spelt with them."""


def read_replay(path: Path) -> Replay:
    return replay_from(read_json(path, "replay"))


def replays_in(folder: Path) -> dict[Path, tuple[int, int]]:
    """The folder's replay files, each with its modification time and size."""
    found = {}
    for path in [] if leads_out(folder) else sorted(folder.glob("[!.]*.json")):
        with contextlib.suppress(OSError):
            if path.is_symlink() and leads_out(path):
                continue
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size
    return found


def replay_from(data: Data) -> Replay:
    """Build a replay from data that has passed its schema."""
    return Replay(
        level=data["level"],
        strokes=data.get("strokes", ()),
        token=(data["token"][0], data["token"][1]) if "token" in data else None,
        shields=int(data.get("shields", 0)),
        expect=data.get("expect"),
        note=data.get("note", ""),
        recorded_on=data.get("recorded_on", ""),
        pinned=data.get("pinned") is True,
        known_bug=_text(data.get("known_bug")),
        made_by=_text(data.get("made_by")),
        play_id=play_id_in(data),
        tester=one_plain_line(_text(data.get("tester"))[:_MOST_NAME_READ])[:LONGEST_TESTER].rstrip(),
        attempt=_attempt(data.get("attempt")),
        device=_DEVICES.get(_text(data.get("device"))),
        pointer=_POINTERS.get(_text(data.get("pointer"))),
    )


def play_id_in(data: Data) -> str:
    return play_id if _PLAY_ID.fullmatch(play_id := _text(data.get("play_id"))) else ""


def _attempt(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return 0
    return int(value) if 1 <= value <= _MOST_ATTEMPTS and value % 1 == 0 else 0


def one_plain_line(text: str) -> str:
    """A stranger's text without the characters that would steer a terminal, or reorder the words around it."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = (each for each in line if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def _text(value: object) -> str:
    """The value if it is text. The first release let a file use these fields' names for anything."""
    return value if isinstance(value, str) else ""


def write_replay(path: Path, replay: Replay) -> None:
    validate(data := replay_data(replay), "replay")
    write_file(path, encode_json(data))


def replay_data(replay: Replay) -> Data:
    data = header("replay") | {"level": replay.level}
    optional = ("note", "recorded_on", "pinned", "known_bug", "made_by", "play_id", "tester", "attempt")
    data |= {name: value for name in optional if (value := getattr(replay, name))}
    if replay.device:
        data["device"] = replay.device.value
    if replay.pointer:
        data["pointer"] = replay.pointer.value
    if replay.token is None:
        data |= {"shields": replay.shields, "strokes": [[list(point) for point in each] for each in replay.strokes]}
    else:
        data["token"] = list(replay.token)
    if replay.expect is not None:
        data["expect"] = dict(replay.expect)
    return data


def with_level_id(content: bytes, level_id: str) -> bytes:
    """A replay file's content, naming this level and otherwise untouched. Any other content comes back as it is."""
    return _LEVEL_FIELD.sub(lambda found: found[1] + level_id.encode(), content, count=1)


def explained_verdict(verdict: Verdict) -> Data:
    """The verdict's figures, with its itemised sum and each stroke's reasons."""
    data: Data = verdict.figures()
    data["sum"] = [
        {"source": entry.source.value, "text": entry.text, "points": entry.points, "items": list(entry.items)}
        for entry in verdict.entries
    ]
    if isinstance(verdict, LevelVerdict):
        data["reasons"] = [[_reason_fields(reason) for reason in drawing.reasons] for drawing in verdict.drawings]
    return data


def _reason_fields(reason: Reason) -> Data:
    place = {"at": [round(number, 2) for number in reason.at]} if reason.at else {}
    return {"code": reason.code.value, "text": reason.text, **place, "items": list(reason.items)}


def write_expectation(path: Path, replay: Replay) -> None:
    """Give an existing file this replay's `expect` and `recorded_on`, and keep whatever else it holds."""
    fields = {"expect": replay.expect, "recorded_on": replay.recorded_on}
    write_fields(path, {name: value for name, value in fields.items() if value is not None})
