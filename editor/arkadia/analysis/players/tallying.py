"""Counting what becomes of plays, simulated or recorded."""

from collections.abc import Iterable, Iterator

from arkadia import rules
from arkadia.geometry.polyline import Points, as_point
from arkadia.geometry.rect import Point
from arkadia.model.balance import HEAT_CELLS, Mishap, Outcome, Tally
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.roles import Effect, Meaning, Role
from arkadia.model.verdict import EntrySource, LevelVerdict, ReasonCode, Verdict

_MISHAPS = {
    ReasonCode.LATE: Mishap.LATE,
    ReasonCode.CUT: Mishap.CUT,
    ReasonCode.SELF_OVERLAP: Mishap.INVALID,
    ReasonCode.LONG_TAIL: Mishap.INVALID,
    ReasonCode.OVERLAP: Mishap.INVALID,
    ReasonCode.VOID: Mishap.VOID,
    ReasonCode.MISSED: Mishap.MISSED,
}
_HARMS: dict[EntrySource | Meaning, Mishap] = {Effect.TRAP: Mishap.TRAP, Effect.SKULL: Mishap.SKULL}


def tally_of(playable: Playable, plays: Iterable[Replay]) -> Tally:
    return Tally.of([outcome_of(playable, play) for play in plays])


def outcome_of(playable: Playable, play: Replay) -> Outcome:
    cell = max(playable.width, playable.height) / HEAT_CELLS
    right, bottom = playable.width - 1e-6, playable.height - 1e-6
    verdict, missions = rules.score(playable, play), playable.missions if isinstance(playable, PlayLevel) else ()
    paid = tuple(entry.mission for entry in verdict.entries if entry.source is EntrySource.MISSION)
    mishaps = mishaps_of(playable, play, verdict)
    places = ((min(max(at[0], 0), right), min(max(at[1], 0), bottom)) for _, at in mishaps if at)
    return Outcome(
        (verdict.total,),
        paid,
        tuple(each.id for each in missions if paid.count(each.id) == each.times),
        tuple(_counted_items(verdict)),
        tuple({mishap for mishap, _ in mishaps}),
        tuple({(int(x / cell), int(y / cell)) for x, y in places}),
    )


def _counted_items(verdict: Verdict) -> set[str]:
    names: set[str] = set()
    for entry in verdict.entries:
        if entry.source is Role.CAGE:
            names.add(entry.items[0])  # The entry's other item is the key.
        elif entry.source is not EntrySource.MISSION:
            names.update(entry.items)
    return names


def mishaps_of(playable: Playable, play: Replay, verdict: Verdict) -> list[tuple[Mishap, Point | None]]:
    """What went wrong, and where."""
    if isinstance(verdict, LevelVerdict):
        assert isinstance(playable, PlayLevel)
        return list(_mishaps(playable, verdict))
    if verdict.total:
        return []
    if verdict.deadly:
        return [(Mishap.DEADLY, play.token)]
    return [(Mishap.OFF_BOARD if verdict.off_board else Mishap.NO_AREA, play.token)]


def _mishaps(level: PlayLevel, verdict: LevelVerdict) -> Iterator[tuple[Mishap, Point | None]]:
    harms = {name: _HARMS[entry.source] for entry in verdict.entries if entry.source in _HARMS for name in entry.items}
    for drawing in verdict.drawings:
        # A cut line misses too, and a drawing misses each of several missions: only the first cause counts.
        reason = next((each for each in drawing.reasons if each.code in _MISHAPS), None)
        if reason and (reason.at or drawing.ink is None or reason.code is ReasonCode.VOID):
            yield _MISHAPS[reason.code], reason.at
        elif reason and drawing.ink is not None:
            yield _MISHAPS[reason.code], _contact(level, drawing.ink, *reason.items[:1])
        if drawing.valid and drawing.ink is not None:
            yield from ((harms[name], _contact(level, drawing.ink, name)) for name in drawing.touched if name in harms)
    if verdict.void:
        yield Mishap.VOID, None


def _contact(level: PlayLevel, ink: Points, name: str = "") -> Point:
    """The point of the ink nearest to the named item, or the ink's first point if there is no such item."""
    line = next((item.shape.shortest_line_from(ink) for item in level.items if item.id == name), ink)
    return as_point(line[0] if len(line) else ink[0])
