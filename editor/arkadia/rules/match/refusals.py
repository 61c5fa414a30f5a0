"""Which moves are illegal, and why, in a player's words."""

from collections.abc import Iterable

from arkadia.errors import InputError
from arkadia.model.match import PENALTIES, PRANKS, Draw, Flick, Move, Pass, Phase, Prank, Score, Token
from arkadia.rules import score_level
from arkadia.rules.match.bananas import goes_under
from arkadia.rules.match.state import MatchState

MAX_NUMBER = 10**15
"""The largest absolute value that a log can hold."""

_PHASE_AND_DEED = {
    Prank: (Phase.PRANKS, "play a prank"),
    Pass: (Phase.PRANKS, "pass"),
    Draw: (Phase.DRAWING, "draw"),
    Score: (Phase.SCORING, "score"),
    Flick: (Phase.STAGE, "play a special stage"),
}
_AWAITED = {
    Phase.PRANKS: "play a prank or pass",
    Phase.DRAWING: "draw",
    Phase.SCORING: "score",
    Phase.STAGE: "play a special stage",
}


class IllegalMoveError(InputError):
    """The rules do not allow this move now."""


def refuse_illegal(state: MatchState, move: Move) -> None:
    _check_turn(state, move)
    match move:
        case Prank():
            _check_prank(state, move)
        case Draw():
            _check_draw(state, move)
        case Score():
            _check_usable(state, move.player, Token.SHIELD, move.shields)
            _check_usable(state, move.player, Token.SUPER_SPEED, move.speeds)
        case Flick():
            _check_flick(state, move)


def _check_seat(state: MatchState, seat: int) -> None:
    if not 0 <= seat < len(state.players):
        raise IllegalMoveError(f"Nobody has seat {seat}; the seats are 0 to {len(state.players) - 1}.")


def _check_turn(state: MatchState, move: Move) -> None:
    if state.current is None:
        raise IllegalMoveError("The match is over.")
    _check_seat(state, move.player)
    phase, deed = _PHASE_AND_DEED[type(move)]
    if state.phase is Phase.DRAWING and phase is Phase.DRAWING:
        if move.player not in state.waiting:
            raise IllegalMoveError(f"{state.name(move.player)} has already drawn on this level.")
    elif state.phase is not phase or move.player != state.current:
        awaited = f"it is {state.name(state.current)}'s turn to {_AWAITED[state.phase]}"
        raise IllegalMoveError(f"{state.name(move.player)} can't {deed} now: {awaited}.")


def _check_usable(state: MatchState, seat: int, reward: Token, count: int) -> None:
    held = state.usable(seat).count(reward)
    if count < 0:
        raise IllegalMoveError(f"{state.name(seat)} can't spend {count} {reward.label} tokens.")
    if count > held:
        has = f"only {held} {reward.label} to spend, not {count}" if held else f"no {reward.label} to play"
        raise IllegalMoveError(f"{state.name(seat)} has {has}.")


def _check_prank(state: MatchState, prank: Prank) -> None:
    name = state.name(prank.player)
    if prank.token not in PRANKS:
        raise IllegalMoveError(f"{prank.token.label} is not a prank.")
    _check_usable(state, prank.player, prank.token, 1)
    _check_seat(state, prank.target)
    if prank.target == prank.player:
        raise IllegalMoveError(f"{name} must play the {prank.token.label} on an opponent.")
    if prank.token is not Token.BROOM:
        if prank.penalty is not None:
            raise IllegalMoveError("Only a Broom passes a penalty on.")
    elif prank.penalty is None:
        raise IllegalMoveError(f"{name} must choose a penalty for the Broom to pass on.")
    elif prank.penalty not in PENALTIES:
        raise IllegalMoveError(f"A Broom passes only penalties, and {prank.penalty.label} is not one.")
    elif prank.penalty is state.shared_penalty:
        raise IllegalMoveError(f"{prank.penalty.label} is the shared penalty, which no Broom moves.")
    elif prank.penalty not in state.players[prank.player].penalties_in_force:
        raise IllegalMoveError(f"{name} has no {prank.penalty.label} to pass on.")


def _fit_in_log(numbers: Iterable[float]) -> bool:
    return all(abs(number) <= MAX_NUMBER for number in numbers)


def _check_draw(state: MatchState, draw: Draw) -> None:
    name, bananas = state.name(draw.player), state.screens[draw.player].bananas
    for number, stroke in enumerate(draw.strokes, 1):
        if not all(len(point) in (2, 3) and _fit_in_log(point) for point in stroke):
            raise IllegalMoveError(f"{name}'s stroke {number} has a point that is not a place on the screen.")
        if bananas and goes_under(stroke, bananas, state.level):
            raise IllegalMoveError(f"{name}'s stroke {number} goes under a Banana.")
    # A screen past the limits is refused now, while it can be redrawn; at scoring it would stop the match for good.
    try:
        score_level(state.level, draw.strokes)
    except InputError as error:
        raise IllegalMoveError(f"{name}'s drawing can't be scored: {error.cause}.") from error


def _check_flick(state: MatchState, flick: Flick) -> None:
    if flick.stage not in state.stages:
        choices = " or ".join(state.stages)
        raise IllegalMoveError(f"{flick.stage} is not a special stage of this match; choose {choices}.")
    if not _fit_in_log(flick.token):
        raise IllegalMoveError(f"{state.name(flick.player)}'s token has not come to rest at any place.")
