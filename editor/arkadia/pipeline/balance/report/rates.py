"""How often each thing happens in each group of players, as tables."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase

from arkadia.model.balance import Balance, Tally
from arkadia.model.board import Mission
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.pipeline.balance.report.wording import percent
from arkadia.pipeline.reports.markup import escaped

_MOST_OPEN_ROWS = 12
_HARMFUL = ("trap", "skull", "penalty", "deadly")


def item_tags(balance: Balance) -> dict[PlayItem, str]:
    """Letters by which the tables' items are found on the board. If they run out, harms that happen come first."""
    at_stake, counts = balance.items_at_stake, balance.overall.items
    by_need = sorted(
        at_stake, key=lambda item: (at_stake[item] not in _HARMFUL or not counts[item.id], -counts[item.id])
    )
    chosen = set(by_need[: len(ascii_uppercase)])
    in_rows = sorted((item for item in at_stake if item in chosen), key=lambda item: at_stake[item] in _HARMFUL)
    return dict(zip(in_rows, ascii_uppercase, strict=False))


def rate_tables(balance: Balance, tags: Mapping[PlayItem, str]) -> Iterator[str]:
    level, tallies = balance.playable, balance.groups.values()

    def item_rows(*, harmful: bool) -> list[str]:
        return [
            _row(_item_name(item, what, tags.get(item)), [_cell(each.rate(each.items[item.id])) for each in tallies])
            for item, what in balance.items_at_stake.items()
            if (what in _HARMFUL) == harmful
        ]

    missions = [
        _row(_mission_name(mission), [_mission_cell(mission, each) for each in tallies])
        for mission in (level.missions if isinstance(level, PlayLevel) else ())
    ]
    mishaps = [
        _row(mishap.label, [_cell(each.rate(each.mishaps[mishap])) for each in tallies]) for mishap in balance.mishaps
    ]
    for heading, kind, rows in (
        ("Missions completed", "good", missions),
        ("Taken" if isinstance(level, PlayLevel) else "Landed on", "good", item_rows(harmful=False)),
        ("Hit", "bad", item_rows(harmful=True)),
        ("What goes wrong", "bad", mishaps),
    ):
        if rows:
            yield _table(heading, kind, list(balance.groups), rows)


def _table(heading: str, kind: str, groups: Sequence[str], rows: Sequence[str]) -> str:
    columns = "".join(f'<th scope="col">{escaped(name.title())}</th>' for name in groups)
    head = f'<thead><tr><th scope="col">{heading}</th>{columns}</tr></thead>'
    table = f'<table class="rates {kind}">{head}<tbody>\n{"".join(rows)}</tbody></table>\n'
    if len(rows) <= _MOST_OPEN_ROWS:
        return table
    return f"<details><summary>{heading}: {len(rows):,} rows</summary>{table}</details>\n"


def _row(name: str, cells: Sequence[str]) -> str:
    return f'<tr><th scope="row">{name}</th>{"".join(cells)}</tr>\n'


def _cell(share: float, remark: str = "") -> str:
    return f'<td style="--share:{share:.1%}">{escaped(percent(share))}{remark}</td>'


def _mission_cell(mission: Mission, tally: Tally) -> str:
    paid = f"<small>{tally.rate(tally.missions[mission.id]):.1f} of {mission.times}</small>"
    return _cell(tally.rate(tally.completed[mission.id]), paid if mission.times > 1 else "")


def _mission_name(mission: Mission) -> str:
    task = f"{mission.type.title()} {' to '.join(mission.families)}"
    if mission.times > 1:
        task += f" ×{mission.times}"
    return f"{escaped(task)} <small>{escaped(mission.id)}</small>"


def _item_name(item: PlayItem, what: str, tag: str | None) -> str:
    letter = f'<b class="tag">{tag}</b> ' if tag else ""
    worth = f"{what}, {item.points:+}" if item.points and not item.deadly else what
    return f"{letter}{escaped(item.name)} <small>{worth}</small>"
