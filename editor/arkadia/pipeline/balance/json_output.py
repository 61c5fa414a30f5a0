"""Solutions and balances as JSON."""

from arkadia.model.balance import RECORDED, SIMULATED, Balance, Mishap, Origin, Tally
from arkadia.model.board import Mission
from arkadia.model.evidence import Difference
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.solution import Solution
from arkadia.model.uncertainty import Interval
from arkadia.pipeline.balance.pursuits import Finding, Pursuit, pursuit_rows
from arkadia.pipeline.balance.rates import compared_rates
from arkadia.storage.schemas import Data

_PLACES = 4


def solution_fields(solution: Solution) -> Data:
    return {
        "best": solution.verdict.total,
        "bound": solution.bound,
        "best_possible": solution.is_best_possible,
        "safe": solution.safe_verdict.total,
        "unreached": [each._asdict() for each in solution.unreached],
    }


def balance_fields(balance: Balance, out_of_order: str | None) -> Data:
    return {
        "id": balance.playable.id,
        **solution_fields(balance.solution),
        "difficulty": round(balance.difficulty, _PLACES),
        **({} if RECORDED in balance.groups else {"going_for": _pursuit_fields(balance)}),
        "out_of_order": out_of_order,
        "players": {name: _group_fields(balance, name, tally) for name, tally in balance.groups.items()},
        **_evidence_fields(balance),
    }


def _evidence_fields(balance: Balance) -> Data:
    people, simulated, difference = balance.people, balance.simulated, Difference.of(balance)
    if not (people and simulated and difference):
        return {}
    likely = {rate.about: _interval(likely) for rate, likely, *_ in compared_rates(balance)}
    return {
        "testers": dict(people.plays),
        "set_apart": dict(sorted(people.set_apart.items())),
        "likely": {
            "independent_plays": round(people.size, _PLACES),
            "difficulty": _interval(difference.likely),
            "mean": _interval(people.mean),
            "missions": {about.id: each for about, each in likely.items() if isinstance(about, Mission)},
            "items": {about.id: each for about, each in likely.items() if isinstance(about, PlayItem)},
            "mishaps": {about.value: each for about, each in likely.items() if isinstance(about, Mishap)},
        },
        "simulated": {
            "difficulty": round(simulated.difficulty, _PLACES),
            **_group_fields(balance.side_by_side, SIMULATED, simulated.overall),
        },
        "sure_difference": _rounded(difference.at_least),
    }


def _interval(interval: Interval) -> list[float]:
    return [round(end, _PLACES) for end in interval]


def _group_fields(balance: Balance, name: str, tally: Tally) -> Data:
    def rate(count: float) -> float:
        return _rounded(tally.rate(count))

    missions = balance.playable.missions if isinstance(balance.playable, PlayLevel) else ()
    return {
        "plays": tally.plays,
        "mean": round(tally.mean, _PLACES),
        "share": _rounded(balance.share(name)),
        "totals": {str(total): count for total, count in sorted(tally.totals.items())},
        "missions": {
            each.id: {"paid": rate(tally.missions[each.id] / each.times), "completed": rate(tally.completed[each.id])}
            for each in missions
        },
        "items": {item.id: rate(tally.items[item.id]) for item in balance.counted_items},
        "mishaps": {mishap.value: rate(tally.mishaps[mishap]) for mishap in balance.mishaps},
        **({"origins": {origin.value: tally.origins[origin] for origin in Origin}} if name == RECORDED else {}),
    }


def _pursuit_fields(balance: Balance) -> Data:
    def fields(row: tuple[Pursuit, ...]) -> Data:
        if row[0].finding is not Finding.FOUND:
            return {}
        players = {
            name: {"tries": each.tries, "rate": _rounded(each.share), "points": round(each.points, _PLACES)}
            for name, each in zip((*balance.groups, "all"), row, strict=True)
        }
        return {"total": row[0].planned, "players": players}

    return {
        row[0].item.id: {"kind": row[0].kind.value, "way": row[0].finding.value, **fields(row)}
        for row in pursuit_rows(balance)
    }


def _rounded(share: float) -> float:
    """Rounding must not turn seldom into never, nor nearly always into always."""
    rounded = round(share, _PLACES)
    return share if rounded in (0, 1) else rounded
