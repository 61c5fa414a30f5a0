"""Figures, and where they come from, in words. Nothing here is markup."""

from collections.abc import Sequence

from arkadia.model.balance import CAVEAT, RECORDED, Balance, Trial


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def is_recorded(balances: Sequence[Balance]) -> bool:
    return any(RECORDED in each.groups for each in balances)


def caveat_of(balances: Sequence[Balance]) -> str:
    return "These figures come from recorded replays, not from simulated players." if is_recorded(balances) else CAVEAT


def conditions_of(balances: Sequence[Balance], trial: Trial) -> str:
    boards, effort = counted(len(balances), "board"), f"Solver effort {trial.effort:g}."
    if is_recorded(balances):
        return f"{counted(sum(each.overall.plays for each in balances), 'play')} of {boards}. {effort}"
    names = ", ".join(each.label for each in trial.penalties)
    return (
        f"{boards}, with {counted(trial.plays, 'play')} a board shared among the skills. Seed {trial.seed}. "
        f"{f'Penalties: {names}' if names else 'No penalties'}. {effort}"
    )
