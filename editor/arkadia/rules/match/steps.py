"""What each legal move does, and how one step of a level leads to the next."""

from dataclasses import replace
from typing import assert_never

from arkadia.model.match import Draw, Flick, Move, Pass, Phase, Prank, Score, Token
from arkadia.model.roles import Role
from arkadia.rules import score_stage
from arkadia.rules.match import tokens
from arkadia.rules.match.bananas import drop_banana
from arkadia.rules.match.state import MatchState, Screen

_SUPER_SPEED_SPACES = 2


def begin_level(state: MatchState, number: int) -> MatchState:
    state = replace(state, level_number=number, screens=(Screen(),) * len(state.players))
    boss = ", the boss" if number == len(state.levels) - 1 else ""
    state = state.with_story(f"Level {number + 1} of {len(state.levels)}{boss}: {state.level.id}.")
    if state.setup.shared_penalty and not state.setup.is_shared_penalty_late:
        state = tokens.turn_up_shared_penalty(state)
    return _begin_step(state, Phase.PRANKS)


def apply_move(state: MatchState, move: Move) -> MatchState:
    """The state after a move, which must have passed `refuse_illegal`."""
    state = replace(state, moves=(*state.moves, move))
    match move:
        case Prank():
            return _prank(state, move)
        case Pass():
            return _finish_turn(state, move.player)
        case Draw():
            state = state.with_screen(move.player, replace(state.screens[move.player], strokes=move.strokes))
            return _finish_turn(state.with_story(f"{state.name(move.player)} has drawn."), move.player)
        case Score():
            return _score(state, move)
        case Flick():
            total = score_stage(state.stages[move.stage], move.token).total
            state = _move_marker(state, move.player, total, f"scores {total} on {move.stage}")
            return _offer_stages(state, move.player, state.goblins_left - 1)
    assert_never(move)


def _prank(state: MatchState, prank: Prank) -> MatchState:
    state = tokens.spend(state, prank.player, prank.token)
    player, target, screen = state.name(prank.player), state.name(prank.target), state.screens[prank.target]
    if prank.penalty is not None:
        state = state.with_story(f"{player} passes {prank.penalty.label} to {target} with a Broom.")
        return tokens.pass_penalty(state, prank.player, prank.target, prank.penalty)
    if prank.token is Token.BANANA:
        banana, chance = drop_banana(state.level, state.chance)
        state, screen = replace(state, chance=chance), replace(screen, bananas=(*screen.bananas, banana))
    else:
        screen = replace(screen, mosquitoes=screen.mosquitoes + 1)
    return state.with_screen(prank.target, screen).with_story(f"{player} plays a {prank.token.label} on {target}.")


def _score(state: MatchState, score: Score) -> MatchState:
    seat, name = score.player, state.name(score.player)
    verdict = state.verdict(seat, score.shields)
    for _ in range(score.shields):
        state = tokens.spend(state, seat, Token.SHIELD).with_story(f"{name} spends a Shield.")
    state = _move_marker(state, seat, verdict.total, f"scores {verdict.total}")
    for _ in range(score.speeds):
        state = tokens.spend(state, seat, Token.SUPER_SPEED)
        state = _move_marker(state, seat, _SUPER_SPEED_SPACES, "spends a Super Speed")
    sources = [entry.source for entry in verdict.entries]
    for _ in range(sources.count(Role.REWARD)):
        state = tokens.draw_reward(state, seat)
    for _ in range(sources.count(Role.PENALTY)):
        state = tokens.draw_penalty(state, seat)
    goblins = sources.count(Role.GOBLIN)
    outcome = "and earns a special stage" if state.stages else "but this match has no special stage to play"
    for _ in range(goblins):
        state = state.with_story(f"{name} touched a goblin, {outcome}.")
    return _offer_stages(state, seat, goblins if state.stages else 0)


def _offer_stages(state: MatchState, seat: int, goblins: int) -> MatchState:
    if goblins:
        return replace(state, phase=Phase.STAGE, goblins_left=goblins)
    return _finish_turn(replace(state, phase=Phase.SCORING, goblins_left=0), seat)


def _begin_step(state: MatchState, phase: Phase) -> MatchState:
    return replace(state, phase=phase, waiting=state.turn_order)


def _finish_turn(state: MatchState, seat: int) -> MatchState:
    state = replace(state, waiting=tuple(each for each in state.waiting if each != seat))
    if state.waiting:
        return state
    if state.phase is Phase.PRANKS:
        if state.setup.shared_penalty and state.setup.is_shared_penalty_late:
            state = tokens.turn_up_shared_penalty(state)
        return _begin_step(state, Phase.DRAWING)
    if state.phase is Phase.DRAWING:
        return _begin_step(state, Phase.SCORING)
    return _finish_level(state)


def _finish_level(state: MatchState) -> MatchState:
    state = tokens.clear_table(state)
    if state.level_number + 1 < len(state.levels):
        return begin_level(state, state.level_number + 1)
    state = replace(state, phase=Phase.OVER)
    if len(state.winners) > 1:
        return state.with_story("No marker left space 0, so everybody shares the win.")
    winner = state.players[state.winners[0]]
    return state.with_story(f"{winner.name} wins on space {winner.space}.")


def _move_marker(state: MatchState, seat: int, spaces: int, deed: str) -> MatchState:
    """Move a player's marker along the score track. `deed` is the story's reason, such as "scores 5"."""
    player = state.players[seat]
    if spaces <= 0:
        return state.with_story(f"{player.name} {deed} and stays on {player.space}.")
    taken = {each.space for each in state.players}
    space = landing = player.space + spaces
    while space in taken:
        space += 1
    remark = f", as {landing} is taken" if space != landing else ""
    state = state.with_player(seat, replace(player, space=space))
    return state.with_story(f"{player.name} {deed} and moves to {space}{remark}.")
