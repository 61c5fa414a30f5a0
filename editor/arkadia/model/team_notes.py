"""What the team says to itself about a place in the game. No player ever sees it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from arkadia.model.board import Stored

NOTES_FOLDER = "notes"
LONGEST_TEXT = 10_000
LONGEST_AUTHOR = 200


class Deleted(StrEnum):
    NOTHING = ""
    ITEM = "item"
    LEVEL = "level"


@dataclass(frozen=True)
class Anchor:
    """What a note is pinned to: a spot or an item of a board, a replay's moment, or a string."""

    level: str = ""
    """The board's `text_key`, which outlasts a renaming."""
    item: str = ""
    at: tuple[float, ...] = ()
    """The spot, or the item's middle, as it lay before the board's `moved`. Mirroring thus changes no note."""
    replay: Annotated[str, Stored.PATH] = ""
    """The file's name in the level's folder of replays."""
    moment: float = 0
    """Seconds from the start of the replay."""
    string: str = ""
    locale: str = ""
    deleted: Deleted = Deleted.NOTHING
    """What has been deleted. An item or level that has its id now is another."""


@dataclass(frozen=True)
class Reply:
    author: str
    date: str
    """The time in ISO 8601, with its zone."""
    text: str


@dataclass(frozen=True)
class TeamNote:
    id: str
    """The name of its file, which is random enough for two branches never to share one."""
    about: Anchor = Anchor()
    author: str = ""
    date: str = ""
    text: str = ""
    resolved_by: Annotated[str, Stored.FIRST] = ""
    """This comes first in the file, far from the replies, so that git alone can merge the two."""
    replies: tuple[Reply, ...] = ()

    @property
    def is_open(self) -> bool:
        return not self.resolved_by

    @property
    def file(self) -> str:
        return f"{NOTES_FOLDER}/{self.id}.yaml"
