"""The score track."""

from dataclasses import replace

from arkadia.rules.match.state import MatchState


def move_marker(state: MatchState, seat: int, spaces: int, deed: str) -> MatchState:
    """`deed` is the story's reason for the move, such as "scores 5"."""
    player = state.players[seat]
    if spaces <= 0:
        return state.told(f"{player.name} {deed} and stays on {player.space}.")
    taken = {each.space for each in state.players}
    space = landing = player.space + spaces
    while space in taken:
        space += 1
    remark = f", as {landing} is taken" if space != landing else ""
    state = state.with_player(seat, replace(player, space=space))
    return state.told(f"{player.name} {deed} and moves to {space}{remark}.")
