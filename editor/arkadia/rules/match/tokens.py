"""How tokens travel between the piles, the hands and the table."""

from collections import Counter
from dataclasses import replace

from arkadia.model.match import Token
from arkadia.rules.match.state import MatchState

REWARD_PILE = tuple(
    Counter({Token.BROOM: 5, Token.BANANA: 8, Token.MOSQUITO: 5, Token.SHIELD: 5, Token.SUPER_SPEED: 5}).elements()
)
PENALTY_PILE = tuple(
    Counter({Token.CYCLOPS: 4, Token.CRAMP: 5, Token.SWITCH: 5, Token.CLAW: 5, Token.VORTEX: 5}).elements()
)


def _without(tokens: tuple[Token, ...], token: Token) -> tuple[Token, ...]:
    """The tokens without the oldest one of this kind, so that those which wait for the next level stay."""
    position = tokens.index(token)
    return tokens[:position] + tokens[position + 1 :]


def _put_spare_under(state: MatchState, seat: int, penalty: Token) -> MatchState:
    state = replace(state, penalty_pile=(*state.penalty_pile, penalty))
    return state.with_story(f"{state.name(seat)}'s spare {penalty.label} goes under the pile.")


def _take_penalty(state: MatchState, seat: int, penalty: Token) -> MatchState:
    player = state.players[seat]
    return state.with_player(seat, replace(player, penalties=_without(player.penalties, penalty)))


def spend(state: MatchState, seat: int, reward: Token) -> MatchState:
    player = state.players[seat]
    state = state.with_player(seat, replace(player, rewards=_without(player.rewards, reward)))
    return replace(state, played=(*state.played, reward))


def draw_reward(state: MatchState, seat: int) -> MatchState:
    player = state.players[seat]
    if not state.reward_pile:
        return state.with_story(f"{player.name} gets no reward: the pile is empty.")
    top = state.reward_pile[0]
    state = replace(state, reward_pile=state.reward_pile[1:]).with_story(f"{player.name} draws a reward: {top.label}.")
    return state.with_player(seat, replace(player, rewards=(*player.rewards, top), new_rewards=player.new_rewards + 1))


def draw_penalty(state: MatchState, seat: int) -> MatchState:
    player = state.players[seat]
    if not state.penalty_pile:
        return state.with_story(f"{player.name} gets no penalty: the pile is empty.")
    top = state.penalty_pile[0]
    state = replace(state, penalty_pile=state.penalty_pile[1:]).with_story(
        f"{player.name} draws a penalty: {top.label}."
    )
    if top in player.penalties_to_come:
        return _put_spare_under(state, seat, top)
    player = replace(player, penalties=(*player.penalties, top), new_penalties=player.new_penalties + 1)
    return state.with_player(seat, player)


def pass_penalty(state: MatchState, seat: int, target: int, penalty: Token) -> MatchState:
    """Move a penalty to the target. Pranks come before any token is drawn, so it is in force at once."""
    state = _take_penalty(state, seat, penalty)
    opponent = state.players[target]
    if penalty in opponent.penalties:
        return _put_spare_under(state, target, penalty)
    return state.with_player(target, replace(opponent, penalties=(*opponent.penalties, penalty)))


def turn_up_shared_penalty(state: MatchState) -> MatchState:
    if not state.penalty_pile:
        return state.with_story("There is no shared penalty: the pile is empty.")
    top = state.penalty_pile[0]
    state = replace(state, shared_penalty=top, penalty_pile=state.penalty_pile[1:])
    state = state.with_story(f"The shared penalty is {top.label}.")
    for seat in state.turn_order:
        if top in state.players[seat].penalties:
            state = _put_spare_under(_take_penalty(state, seat, top), seat, top)
    return state


def clear_table(state: MatchState) -> MatchState:
    """Put the tokens that this level used under the piles, and make those that it gave usable."""
    served = (penalty for player in state.players for penalty in player.penalties_in_force)
    shared = (state.shared_penalty,) if state.shared_penalty else ()
    players = (replace(one, penalties=one.penalties_to_come, new_rewards=0, new_penalties=0) for one in state.players)
    rewards, penalties = state.reward_pile + state.played, (*state.penalty_pile, *served, *shared)
    state = replace(state, players=tuple(players), reward_pile=rewards, penalty_pile=penalties)
    return replace(state, played=(), shared_penalty=None)
