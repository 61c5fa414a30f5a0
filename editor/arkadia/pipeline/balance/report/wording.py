"""Figures, and where they come from, in words. Nothing here is markup."""

from collections.abc import Sequence

from arkadia.model.balance import CAVEAT, RECORDED, Balance, Trial


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _is_recorded(balances: Sequence[Balance]) -> bool:
    return any(RECORDED in each.groups for each in balances)


def caveat_of(balances: Sequence[Balance]) -> str:
    return "These figures come from recorded replays, not from simulated players." if _is_recorded(balances) else CAVEAT


def conditions_of(balances: Sequence[Balance], trial: Trial) -> str:
    boards, effort = counted(len(balances), "board"), f"Solver effort {trial.effort:g}."
    if _is_recorded(balances):
        return f"{counted(sum(each.overall.plays for each in balances), 'play')} of {boards}. {effort}"
    names = ", ".join(each.label for each in trial.penalties)
    return (
        f"{boards}, with {counted(trial.plays, 'play')} a board shared among the skills. Seed {trial.seed}. "
        f"{f'Penalties: {names}' if names else 'No penalties'}. {effort}"
    )
