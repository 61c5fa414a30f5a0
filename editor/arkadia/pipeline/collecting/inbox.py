"""The folder in which a playtest's plays are kept, each in a file of its own that is named by the play's id."""

import os
import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from arkadia import rules
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError, errors_in
from arkadia.model.names import is_file_id
from arkadia.model.playable import Playable
from arkadia.model.problem import counted
from arkadia.model.replay import Device, Replay
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.json_file import encode_json
from arkadia.storage.bundle.playable_file import playable_from, read_playable
from arkadia.storage.bundle.plays_file import Skipped, is_same_play, read_plays, recorded_plays
from arkadia.storage.bundle.replay_file import read_replay, replay_data, replays_in
from arkadia.storage.disk.files import find_project, flush_folders, is_within, turn_to_write, write_file
from arkadia.storage.schemas import FieldError
from arkadia.work.cache import content_key
from arkadia.work.threads import give_way

MOST_PLAYS = 50_000
MOST_BYTES = 2**30
_VERSIONS = ".versions"
"""This folder has every version of a board that was served. It is hidden, so no search for replays enters it."""
_FINGERPRINT = re.compile(r"[0-9a-f]{0,64}")


class NotKeptError(InputError):
    """The play is sound, but the folder can't take it now."""


class OtherPlayError(InputError):
    """The folder has a different play under the same id."""


class Arrival(NamedTuple):
    """What a list shows of a play. It has no ink, so that thousands can be held."""

    path: Path
    play_id: str
    level: str
    version: str
    tester: str
    attempt: int
    device: Device | None
    total: int | None
    """Our own score on the version that was played. It is None if we do not have that version."""

    @property
    def who(self) -> str:
        return self.tester or "(no name)"

    def description(self, *, is_outdated: bool) -> str:
        parts = [
            "not scored" if self.total is None else counted(self.total, "point"),
            "another version of the level" if is_outdated else "",
            f"attempt {self.attempt}" if self.attempt else "",
            self.device or "",
        ]
        # The name comes last, so that it can't pass for a part of the line.
        return f"{self.level}: {', '.join(filter(None, parts))}, by {self.who}"


@dataclass
class Intake:
    """What became of the plays in some testers' files."""

    new: list[Arrival] = field(default_factory=list)
    known: int = 0
    refused: list[InputError] = field(default_factory=list)

    def __str__(self) -> str:
        known = f" {self.known} {'was' if self.known == 1 else 'were'} there already." if self.known else ""
        return f"Took {counted(len(self.new), 'new play')}.{known}"


class Inbox:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        """Make the folder if need be. Raises InputError."""
        self.folder = folder = Path(os.path.realpath(folder))
        if (root := find_project(folder)) and is_within(folder, root / "levels"):
            raise InputError("lies among the levels, whose replays are tests; choose a folder outside levels/", folder)
        if os.path.isfile(folder):  # noqa: PTH113 - Path.is_file raises in a folder that it may not look into
            raise InputError("is a file; the plays need a folder", folder)
        with errors_in(folder, "made"):
            folder.mkdir(parents=True, exist_ok=True)
        self._turn = threading.Lock()
        self._boards: dict[tuple[str, str], Playable] = {}
        self._measure()

    def _measure(self) -> None:
        sizes = [size for _, size in replays_in(self.folder).values()]
        self._count, self._bytes = len(sizes), sum(sizes)

    def know(self, boards: Iterable[Playable]) -> None:
        """Score plays of these versions too."""
        self._boards |= {(board.id, fingerprint(board)): board for board in boards}

    def keep_versions(self, bundle: BundleReader) -> None:
        """Keep the bundle's boards, so that a play that comes after the next export can still be scored."""
        unwritten = {}
        for entry in bundle.manifest["boards"].values():
            board = playable_from(bundle.read_json(entry["file"], "level", "stage"))
            self.know([board])
            unwritten[self._version_file(board.id, fingerprint(board))] = bundle.read(entry["file"])
        for path, content in unwritten.items():
            if not os.path.exists(path):  # noqa: PTH110
                write_file(path, content)

    def _version_file(self, level: str, version: str) -> Path:
        return self.folder / _VERSIONS / f"{content_key(level, version)}.json"

    def _board(self, level: str, version: str) -> Playable | None:
        if (level, version) not in self._boards:
            try:
                self.know([read_playable(self._version_file(level, version))])
            except InputError:
                return None
        return self._boards.get((level, version))

    def _scored(self, play: Replay) -> Replay:
        """Only what a playtest keeps of the play, with our own verdict in place of any that the sender claims."""
        if not is_file_id(play.level):
            raise FieldError("is not the id of a level", ("level",))
        if not _FINGERPRINT.fullmatch(play.recorded_on):
            raise FieldError("is not a fingerprint", ("recorded_on",))
        board = self._board(play.level, play.recorded_on)
        verdict = rules.score(board, play).figures() if board else None
        return replace(play, expect=verdict, note="", pinned=False, known_bug="", made_by="")

    def take(self, play: Replay) -> Arrival | None:
        """Put a collected play on the disk. Returns None if it was there already.

        Raises NotKeptError if it may be offered again later, and any other InputError if it will never be taken.
        """
        assert play.is_collected
        path = self.folder / f"{play.play_id}.json"
        with self._turn:
            give_way()
            play = self._scored(play)
            try:
                held = self._write_unless_held(path, encode_json(replay_data(play)))
            except InputError as error:
                # The folder is named, so that a full disk is one trouble and not one for each play.
                is_about_folder = not os.path.exists(path)  # noqa: PTH110
                raise NotKeptError(error.cause, self.folder if is_about_folder else path, error.place) from error
        if held and not is_same_play(held, play):
            raise OtherPlayError("belongs to another play", place="play_id")
        return None if held else _arrival(path, play)

    def _write_unless_held(self, path: Path, content: bytes) -> Replay | None:
        # The lock keeps out another program that collects into the same folder.
        with turn_to_write(self.folder):
            if os.path.exists(path):  # noqa: PTH110
                return read_replay(path)
            if self._is_full(len(content)):
                # Plays may have been moved away to make room.
                self._measure()
            if self._is_full(len(content)):
                limit = f"{MOST_PLAYS:,} plays or {MOST_BYTES >> 20:,} MiB"
                raise InputError(f"has reached the limit of {limit}; move some plays out of it", self.folder)
            write_file(path, content)
            flush_folders([path])
        self._count, self._bytes = self._count + 1, self._bytes + len(content)
        return None

    def _is_full(self, more_bytes: int) -> bool:
        return self._count >= MOST_PLAYS or self._bytes + more_bytes > MOST_BYTES

    def take_files(self, paths: Iterable[Path]) -> Intake:
        """Take the plays that testers have saved. One that can't be used is named, and stops no other."""
        intake = Intake()
        try:
            for path in paths:
                self._take_file(path, intake)
        except NotKeptError as error:
            intake.refused.insert(0, InputError(f"{error.cause}. The remaining plays were not taken", error.file))
        return intake

    def _take_file(self, path: Path, intake: Intake) -> None:
        try:
            plays = read_plays(path, intake.refused.append)
        except InputError as error:
            intake.refused.append(error)
            return
        if not any(play.is_collected for play in plays):
            intake.refused.append(InputError("holds no play of a playtest", path))
            return
        for play in plays:
            try:
                arrival = self.take(play)
            except NotKeptError:
                raise
            except InputError as error:
                intake.refused.append(InputError(str(error), path, f"play {play.play_id}"))
            else:
                intake.new += [arrival] if arrival else []
                intake.known += arrival is None

    def arrivals(self, skipped: Skipped) -> list[Arrival]:
        """The collected plays in the folder, oldest first."""
        times, found = replays_in(self.folder), []
        for path, play in recorded_plays(self.folder, skipped):
            give_way()
            try:
                if play.is_collected:
                    # A tester's own file may have been copied here, and what it expects is only their claim.
                    is_scored = path.stem == play.play_id and play.expect
                    found.append(_arrival(path, play if is_scored else self._scored(play)))
            except InputError as error:
                skipped(error.in_file(path))
        return sorted(found, key=lambda arrival: times.get(arrival.path, (0, 0)))


def _arrival(path: Path, play: Replay) -> Arrival:
    total = play.expect.get("total") if play.expect else None
    score = total if isinstance(total, int) else None
    return Arrival(path, play.play_id, play.level, play.recorded_on, play.tester, play.attempt, play.device, score)


def play_of(arrival: Arrival) -> Replay:
    for play in read_plays(arrival.path, lambda _: None):
        if play.play_id == arrival.play_id:
            return play
    raise InputError("no longer holds this play", arrival.path)
