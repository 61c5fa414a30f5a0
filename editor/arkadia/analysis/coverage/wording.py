"""Unnoticed changes, put in words for each item, mission and rule."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from arkadia.analysis.coverage.changes import (
    DIRECTIONS,
    MOVE,
    Aspect,
    Change,
    Kind,
    Rule,
    Subject,
    by_subject,
    meaning_on,
)
from arkadia.analysis.coverage.findings import Finding
from arkadia.model.playable import Playable, PlayItem, PlayLevel
from arkadia.model.roles import Role

_RULES = {
    Rule.SHIELD: "spends a Shield",
    Rule.TIME_LIMIT: "draws just before and just after the time limit",
    Rule.WRONG_KIND: "voids the screen with a wrong kind of drawing",
    Rule.TOO_MANY: "voids the screen with too many drawings",
    Rule.INVALID_STROKE: "has an invalid stroke",
    Rule.LOCKED_CAGE: "touches a cage without its key",
    Rule.OFF_BOARD: "leaves the board",
    Rule.SCORING: "touches two paying areas at once",
}
_DEEDS = {Aspect.PRESENCE: "deleted", Aspect.POINTS: "given other points", Aspect.TIMES: "given other times"}


def findings_of(board: Playable, changes: Iterable[Change], nobody: str) -> tuple[Finding, ...]:
    """A finding for each subject of the changes. `nobody` is the subject of its sentence, such as "no replay"."""
    found = []
    for subject, own in by_subject(changes).items():
        if subject.kind is Kind.RULE:
            found.append(Finding(*subject, f"rule {subject.id}: {nobody} {_RULES[Rule(subject.id)]}"))
        else:
            name, items = _named(board, subject)
            text = f"{name}: {nobody} would notice if it were {_deeds(own)}"
            found.append(Finding(*subject, text, tuple(item.id for item in items)))
    return tuple(found)


def scenery_finding(item: PlayItem) -> Finding:
    return Finding(Kind.ITEM, item.id, f"{item.id} (scenery): no mission or adventure names its family", (item.id,))


def _named(board: Playable, subject: Subject) -> tuple[str, list[PlayItem]]:
    if subject.kind is Kind.ITEM:
        item = next(each for each in board.items if each.id == subject.id)
        meaning = meaning_on(board, item)
        what = "mission item" if meaning is Role.ITEM else "laser zone" if meaning is Role.ZONE else meaning.value
        return f"{item.id} ({what})", [item]
    assert isinstance(board, PlayLevel)
    match subject.kind:
        case Kind.MISSION:
            mission = next(each for each in board.missions if each.id == subject.id)
            what, families = f"{mission.type} {' to '.join(mission.families)}", mission.families
        case Kind.ADVENTURE:
            adventure = next(each for each in board.adventures if each.id == subject.id)
            what, families = f"{adventure.effect} {adventure.family}", (adventure.family,)
        case Kind.RULE:
            what, families = "rule", ()
        case _:
            assert_never(subject.kind)
    return f"{subject.id} ({what})", [item for item in board.items if item.family in families]


def _deeds(changes: Sequence[Change]) -> str:
    aspects = {change.aspect for change in changes}
    deeds = [deed for aspect, deed in _DEEDS.items() if aspect in aspects]
    if directions := [change.direction for change in changes if change.direction]:
        is_any = len(directions) == len(DIRECTIONS) or Aspect.PRESENCE in aspects
        deeds.append("moved" if is_any else f"moved {MOVE} units {_or(directions)}")
    return _or(deeds)


def _or(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
