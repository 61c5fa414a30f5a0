"""Reading people's plays: replay files, and the files in which a tester has saved all of theirs."""

import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import starmap
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from arkadia.errors import InputError, errors_in
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.replay_file import REPLAYS_ENDING, play_id_in, replay_from
from arkadia.storage.bundle.replay_search import find_replays
from arkadia.storage.disk.files import decode, read_bytes
from arkadia.storage.schemas import FieldError

_PASSED_OVER = ("arkadia.match", "arkadia.level", "arkadia.stage")

Skipped = Callable[[InputError], None]


class _HasPlayId(Protocol):
    @property
    def play_id(self) -> str: ...


P = TypeVar("P", bound=_HasPlayId)


class FoundPlay(NamedTuple):
    path: Path
    """The file that holds the play. It may hold others too."""
    replay: Replay


def collected_play_from(data: object) -> Replay:
    """The play of a playtest in data that has not been checked yet."""
    play = replay_from(checked_json(data, "replay"))
    if not play.is_collected:
        raise FieldError("must be 32 hexadecimal digits in lower case", ("play_id",))
    return play


def is_evidence(path: Path, data: object) -> bool:
    """Whether the file holds a playtest's plays. One that was put among a level's replays is a test like the others."""
    if not isinstance(data, dict) or path.absolute().parent.suffix == REPLAYS_ENDING:
        return False
    return data.get("format") == "arkadia.plays" or bool(play_id_in(data))


def is_same_play(one: Replay, other: Replay) -> bool:
    """Whether the two have the same level, ink and Shields. A tester may change their name between two sendings."""
    return _what_was_played(one) == _what_was_played(other)


def _what_was_played(play: Replay) -> tuple[str, Hashable]:
    ink = tuple(tuple(map(tuple, stroke)) for stroke in play.strokes)
    return play.level, play.token or (play.shields, ink)


def read_plays(path: Path, skipped: Skipped) -> list[Replay]:
    """The plays in a replay file or a tester's file. A match log or an exported board has none."""
    with errors_in(path):
        data = parse_json(decode(read_bytes(path)))
        kind = data.get("format") if isinstance(data, dict) else None
        if kind in _PASSED_OVER:
            return []
        if kind != "arkadia.plays":
            return [replay_from(checked_json(data, "replay"))]
        entries = checked_json(data, "plays")["plays"]
    plays = []
    for position, entry in enumerate(entries):
        try:
            plays.append(collected_play_from(entry))
        except InputError as error:
            skipped(InputError(error.cause, path, f"plays[{position}].{error.place}".rstrip(".")))
    return plays


def play_digest(play: Replay) -> int:
    """A number for what was played, which is the same in every process."""
    return hash((zlib.crc32(play.level.encode(errors="replace")), _what_was_played(play)[1]))


def recorded_plays(source: Path, skipped: Skipped) -> Iterator[FoundPlay]:
    """Every play in a file or under a folder. A play of a playtest is given once, however many files hold it."""
    return starmap(FoundPlay, each_play_once(source, skipped, read_plays, play_digest))


def each_play_once(
    source: Path, skipped: Skipped, read: Callable[[Path, Skipped], Iterable[P]], digest_of: Callable[[P], int]
) -> Iterator[tuple[Path, P]]:
    """As `recorded_plays`, for a reader that keeps something else of each play than its replay."""
    seen: dict[str, tuple[Path, int]] = {}
    for path, _, error in find_replays([source]):
        try:
            if error:
                raise error
            plays = read(path, skipped)
        except InputError as fault:
            skipped(fault.in_file(path))
            continue
        for play in plays:
            if play.play_id:
                # Only a digest is kept, since the ink of all plays may not fit in memory.
                digest = digest_of(play)
                if earlier := seen.get(play.play_id):
                    if earlier[1] != digest:
                        skipped(InputError(f"has another play under the play_id of one in {earlier[0].name}", path))
                    continue
                seen[play.play_id] = path, digest
            yield path, play
