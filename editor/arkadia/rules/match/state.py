"""A match at one moment, and what can be read from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from arkadia.geometry.timing import Stroke
from arkadia.model.match import PRANKS, Banana, Handicaps, Move, Phase, Player, Prank, Setup, Token
from arkadia.model.playable import PlayLevel, PlayStage
from arkadia.model.verdict import LevelVerdict
from arkadia.rules import score_level
from arkadia.rules.match.chance import Chance


@dataclass(frozen=True)
class Screen:
    """A player's screen on this level."""

    mosquitoes: int = 0
    bananas: tuple[Banana, ...] = ()
    strokes: Sequence[Stroke] = ()


@dataclass(frozen=True)
class MatchState:
    setup: Setup
    levels: tuple[PlayLevel, ...] = field(compare=False, repr=False)
    stages: Mapping[str, PlayStage] = field(compare=False, repr=False)
    chance: Chance
    players: tuple[Player, ...]
    reward_pile: tuple[Token, ...]
    """Both piles list their top token first."""
    penalty_pile: tuple[Token, ...]
    level_number: int = 0
    phase: Phase = Phase.PRANKS
    waiting: tuple[int, ...] = ()
    """The seats that have yet to finish this step, in the turn order that was fixed at its start."""
    screens: tuple[Screen, ...] = ()
    played: tuple[Token, ...] = ()
    """The rewards played at this level, which stay out of their pile until it ends."""
    shared_penalty: Token | None = None
    goblins_left: int = 0
    moves: tuple[Move, ...] = ()
    story: tuple[str, ...] = ()

    @property
    def level(self) -> PlayLevel:
        return self.levels[self.level_number]

    @property
    def turns(self) -> int:
        """The number of quarter turns clockwise by which this level is shown."""
        return self.level_number % 4

    @property
    def current(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def turn_order(self) -> tuple[int, ...]:
        """The seats from the leader to the last, which is the order of a step that begins now."""
        return tuple(sorted(range(len(self.players)), key=lambda seat: -self.players[seat].space))

    @property
    def winners(self) -> tuple[int, ...]:
        """The winners' seats. There are none until the match is over, and everybody wins if no marker left space 0."""
        if self.phase is not Phase.OVER:
            return ()
        best = max(player.space for player in self.players)
        return tuple(seat for seat, player in enumerate(self.players) if player.space == best)

    def name(self, player: int) -> str:
        return self.players[player].name

    def handicaps(self, player: int) -> Handicaps:
        if self.phase is Phase.OVER:
            return Handicaps()
        shared = (self.shared_penalty,) if self.shared_penalty else ()
        screen = self.screens[player]
        return Handicaps(self.players[player].penalties_in_force + shared, screen.mosquitoes, screen.bananas)

    def usable(self, player: int) -> tuple[Token, ...]:
        """The rewards that may be played at this level."""
        return () if self.phase is Phase.OVER else self.players[player].usable_rewards

    def pranks(self, player: int) -> list[Prank]:
        """Every prank that is legal now, each once."""
        if self.phase is not Phase.PRANKS or player != self.current:
            return []
        return [
            Prank(player, token, target, penalty)
            for token in PRANKS
            if token in self.usable(player)
            for target in range(len(self.players))
            if target != player
            for penalty in (self.players[player].penalties_in_force if token is Token.BROOM else (None,))
        ]

    def strokes(self, player: int) -> Sequence[Stroke]:
        """What the player has drawn on this level."""
        return self.screens[player].strokes

    def verdict(self, player: int, shields: int = 0) -> LevelVerdict:
        return score_level(self.level, self.strokes(player), shields)

    def standings(self) -> list[dict[str, Any]]:
        return [{"player": self.name(seat), "space": self.players[seat].space} for seat in self.turn_order]

    def figures(self) -> dict[str, object]:
        """The result, as a log's `expect` holds it."""
        return {"standings": self.standings(), "over": self.phase is Phase.OVER}

    def with_player(self, seat: int, player: Player) -> Self:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_screen(self, seat: int, screen: Screen) -> Self:
        return replace(self, screens=(*self.screens[:seat], screen, *self.screens[seat + 1 :]))

    def with_story(self, sentence: str) -> Self:
        return replace(self, story=(*self.story, sentence))
