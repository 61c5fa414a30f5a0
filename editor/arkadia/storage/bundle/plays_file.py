"""Reading people's plays: replay files, and the files in which a tester has saved all of theirs."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError, errors_in
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.replay_file import REPLAYS_ENDING, play_id_in, replay_from
from arkadia.storage.bundle.replay_search import find_replays
from arkadia.storage.disk.files import decode, read_bytes
from arkadia.storage.schemas import FieldError

_PASSED_OVER = ("arkadia.match", "arkadia.level", "arkadia.stage")

Skipped = Callable[[InputError], None]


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


def _what_was_played(play: Replay) -> Hashable:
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


def recorded_plays(source: Path, skipped: Skipped) -> Iterator[FoundPlay]:
    """Every play in a file or under a folder. A play of a playtest is given once, however many files hold it."""
    seen: dict[str, tuple[Path, int]] = {}
    for path, _, error in find_replays([source]):
        try:
            if error:
                raise error
            plays = read_plays(path, skipped)
        except InputError as fault:
            skipped(fault.in_file(path))
            continue
        for play in plays:
            if play.is_collected:
                # Only a digest is kept, since the ink of all plays may not fit in memory.
                digest = hash(_what_was_played(play))
                if earlier := seen.get(play.play_id):
                    if earlier[1] != digest:
                        skipped(InputError(f"has another play under the play_id of one in {earlier[0].name}", path))
                    continue
                seen[play.play_id] = path, digest
            yield FoundPlay(path, play)
