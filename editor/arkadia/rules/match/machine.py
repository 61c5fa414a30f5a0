"""Starting a match, playing it on, and replaying its log."""

from collections.abc import Mapping, Sequence
from typing import TypeVar, cast

from arkadia.errors import InputError
from arkadia.model.match import MatchLog, Move, Player, Setup
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.rules.match import steps
from arkadia.rules.match.chance import Chance
from arkadia.rules.match.refusals import MAX_NUMBER, IllegalMoveError, refuse_illegal
from arkadia.rules.match.state import MatchState
from arkadia.rules.match.tokens import PENALTY_PILE, REWARD_PILE

MIN_PLAYERS = 2
MAX_PLAYERS = 5

Board = TypeVar("Board", PlayLevel, PlayStage)


class Match(MatchState):
    """A state that can be played on. The steps only ever `replace` fields, so they give back a Match too."""

    def play(self, move: Move) -> "Match":
        """The match after this move. Raises IllegalMoveError if the rules forbid it."""
        refuse_illegal(self, move)
        return cast(Match, steps.apply_move(self, move))


def start_match(setup: Setup, boards: Mapping[str, Playable]) -> Match:
    """Shuffle the piles and begin the first level. Raises InputError if the setup can't be played on these boards."""
    _check_setup(setup)
    levels = _find(setup.levels, boards, PlayLevel, "level")
    stages = dict(zip(setup.stages, _find(setup.stages, boards, PlayStage, "stage"), strict=True))
    rewards, chance = Chance(setup.seed).shuffled(REWARD_PILE)
    penalties, chance = chance.shuffled(PENALTY_PILE)
    match = Match(setup, levels, stages, chance, tuple(Player(name) for name in setup.players), rewards, penalties)
    return cast(Match, steps.begin_level(match, 0))


def replay_match(log: MatchLog, boards: Mapping[str, Playable]) -> Match:
    match = start_match(log.setup, boards)
    for number, move in enumerate(log.moves):
        try:
            match = match.play(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(error.cause, place=f"moves[{number}]") from error
    return match


def _check_setup(setup: Setup) -> None:
    if not MIN_PLAYERS <= (count := len(setup.players)) <= MAX_PLAYERS:
        raise InputError(f"a match needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}", place="players")
    for seat, name in enumerate(setup.players):
        if not name.strip():
            raise InputError("a player needs a name", place=f"players[{seat}]")
        if name in setup.players[:seat]:
            raise InputError(f"two players are called {name}", place=f"players[{seat}]")
    if not setup.levels:
        raise InputError("a match needs at least one level", place="levels")
    if abs(setup.seed) > MAX_NUMBER:
        raise InputError(f"must be between {-MAX_NUMBER:,} and {MAX_NUMBER:,}", place="seed")


def _find(ids: Sequence[str], boards: Mapping[str, Playable], kind: type[Board], noun: str) -> tuple[Board, ...]:
    found = []
    for position, board_id in enumerate(ids):
        board = boards.get(board_id)
        if not isinstance(board, kind):
            cause = f"there is no {noun} {board_id!r}" if board is None else f"{board_id!r} is not a {noun}"
            raise InputError(cause, place=f"{noun}s[{position}]")
        found.append(board)
    return tuple(found)
