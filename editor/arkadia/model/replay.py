"""One recorded play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke
from arkadia.model.board import Board

LONGEST_TESTER = 40


class Device(StrEnum):
    PHONE = "phone"
    TABLET = "tablet"
    DESKTOP = "desktop"


class Pointer(StrEnum):
    FINGER = "finger"
    PEN = "pen"
    MOUSE = "mouse"
    KEYS = "keys"


@dataclass(frozen=True)
class Replay:
    level: str
    strokes: Sequence[Stroke] = ()
    token: Point | None = None
    """Where a special stage's token came to rest."""
    shields: int = 0
    expect: Mapping[str, object] | None = None
    note: str = ""
    recorded_on: str = ""
    """The fingerprint of the level as it was when `expect` was recorded."""
    pinned: bool = False
    """Whether `expect` is kept from being updated."""
    known_bug: str = ""
    """Why the play does not get what it expects yet."""
    made_by: str = ""
    """The command that generated the play, and may replace it. People's own plays have none."""
    play_id: str = ""
    """Thirty-two hexadecimal digits that tell a play of a playtest from every other. Other replays have none."""
    tester: str = ""
    """The name that the tester chose, on one line. It may be empty, and two people may choose the same."""
    attempt: int = 0
    """Which of the tester's attempts at the level this was, counted from 1. It is 0 if that is not known."""
    device: Device | None = None
    pointer: Pointer | None = None

    @property
    def is_generated(self) -> bool:
        """Whether `arkadia cover` made the play, and nobody has made it their own since."""
        return self.made_by == "cover" and not (self.pinned or self.known_bug)

    @property
    def is_collected(self) -> bool:
        """Whether the play comes from a playtest. Such a play is evidence: it tests nothing, and is never rewritten."""
        return bool(self.play_id)

    def without_tester(self) -> "Replay":
        """The play as an ordinary replay, which no playtest counts."""
        return replace(self, play_id="", tester="", attempt=0, device=None, pointer=None)


@dataclass(frozen=True)
class UnsavedPlay:
    replay: Replay
    file: str = ""
    """The name of the level's replay that the play is a change to."""
    saved: Replay | None = None
    """What that file held when the change was made."""


@dataclass(frozen=True, eq=False)
class WithReplays:
    """The identity of a board that has come from another project. Its first save writes these files beside it.

    As an identity they follow the board through edits, undo and merges, and a duplicate of it does not get them.
    """

    replays: Mapping[str, bytes]
    made_on: Board
    """The board as it arrived. If it is mirrored or turned before it is saved, the replays follow from there."""
