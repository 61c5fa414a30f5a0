"""A match's tokens, players and moves. Players are named by their seat, from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke
from arkadia.model.project import Project


class Pile(StrEnum):
    REWARD = "reward"
    PENALTY = "penalty"


class Token(StrEnum):
    BROOM = "broom"
    BANANA = "banana"
    MOSQUITO = "mosquito"
    SHIELD = "shield"
    SUPER_SPEED = "super-speed"
    CYCLOPS = "cyclops"
    CRAMP = "cramp"
    SWITCH = "switch"
    CLAW = "claw"
    VORTEX = "vortex"

    @property
    def label(self) -> str:
        """The name that players know it by, such as "Super Speed"."""
        return self.value.replace("-", " ").title()

    @property
    def pile(self) -> Pile:
        return Pile.PENALTY if self in PENALTIES else Pile.REWARD


PRANKS = (Token.BROOM, Token.BANANA, Token.MOSQUITO)
PENALTIES = (Token.CYCLOPS, Token.CRAMP, Token.SWITCH, Token.CLAW, Token.VORTEX)


class Phase(StrEnum):
    PRANKS = "pranks"
    DRAWING = "drawing"
    SCORING = "scoring"
    STAGE = "stage"
    OVER = "over"


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    """The players' names, in seating order."""
    levels: tuple[str, ...]
    stages: tuple[str, ...]
    """The special stages that a goblin lets a player choose from."""
    seed: int
    shared_penalty: bool = False
    world: str = ""
    is_shared_penalty_late: bool = False
    """Earlier versions turned the shared penalty up after the pranks, and their logs are still played so."""


@dataclass(frozen=True)
class Prank:
    player: int
    token: Token
    target: int
    penalty: Token | None = None
    """What a Broom passes on."""


@dataclass(frozen=True)
class Pass:
    """Ends a player's pranks for this level."""

    player: int


@dataclass(frozen=True)
class Draw:
    player: int
    strokes: Sequence[Stroke]

    def __post_init__(self) -> None:
        # A copy, so that a screen which reuses its lists can't rewrite the match.
        strokes = tuple(tuple(tuple(map(float, point)) for point in stroke) for stroke in self.strokes)
        object.__setattr__(self, "strokes", strokes)


@dataclass(frozen=True)
class Score:
    player: int
    shields: int = 0
    speeds: int = 0


@dataclass(frozen=True)
class Flick:
    """The special stage that one goblin earns."""

    player: int
    stage: str
    token: Point
    """The place where the token came to rest."""


Move = Prank | Pass | Draw | Score | Flick


@dataclass(frozen=True)
class Banana:
    centre: Point
    radius: float


@dataclass(frozen=True)
class Player:
    name: str
    space: int = 0
    rewards: tuple[Token, ...] = ()
    """Both `rewards` and `penalties` list all that the player holds, oldest first."""
    penalties: tuple[Token, ...] = ()
    new_rewards: int = 0
    """The `new_` fields count the tokens at the end of each list that wait for the next level."""
    new_penalties: int = 0

    @property
    def usable_rewards(self) -> tuple[Token, ...]:
        return self.rewards[: len(self.rewards) - self.new_rewards]

    @property
    def penalties_in_force(self) -> tuple[Token, ...]:
        return self.penalties[: len(self.penalties) - self.new_penalties]

    @property
    def penalties_to_come(self) -> tuple[Token, ...]:
        return self.penalties[len(self.penalties) - self.new_penalties :]


@dataclass(frozen=True)
class Handicaps:
    """What is in force for a player on one level, the shared penalty included."""

    penalties: tuple[Token, ...] = ()
    mosquitoes: int = 0
    bananas: tuple[Banana, ...] = ()


@dataclass(frozen=True)
class MatchLog:
    setup: Setup
    moves: tuple[Move, ...]
    expect: Mapping[str, object] | None = None
    recorded_on: Mapping[str, str] = field(default_factory=dict)
    """Fingerprints by board id, as the boards were when `expect` was recorded."""


@dataclass(frozen=True)
class UnsavedMatch:
    log: MatchLog
    project: Project
    """The project as it was when the match began."""
    saved_moves: int
