"""Comparing a replay's verdict with what it expects, and explaining each difference."""

import difflib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from arkadia import rules
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.names import listed
from arkadia.model.playable import Playable
from arkadia.model.problem import counted
from arkadia.model.replay import Replay
from arkadia.model.roles import Role
from arkadia.model.verdict import FAULTS, Drawing, DrawingKind, Entry, LevelVerdict, Reason, ReasonCode, Verdict

_MOST_SENTENCES = 12
_LONGEST_VALUE = 200
_WHEN_UNTOUCHED = {
    "gains": "No gain is touched",
    "cages": "No cage is opened",
    "traps": "No trap is hit",
    "skull": "No skull is touched",
    "rewards": "No reward is touched",
    "penalties": "No penalty is touched",
    "goblins": "No goblin is touched",
}
"""What to say of a verdict's field when no line of the sum goes into it."""
_TOTAL_FIELDS = ("missions", "gains", "cages", "traps", "skull", "off_board", "deadly")
"""The fields of a verdict that bear on its total."""


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNCHECKED = "unchecked"
    """The replay expects nothing."""
    KNOWN_BUG = "known bug"
    """The replay fails, as its mark says that it will."""
    FIXED = "fixed"
    """The replay is marked as a known bug, and no longer fails."""


class Absent(StrEnum):
    """Stands for the value of a field that is not there, which is not the same as null."""

    ABSENT = "absent"


@dataclass(frozen=True)
class Difference:
    field: str
    """The path of the field, such as `traps`, `drawings[1].valid` or `drawings.length`."""
    expected: object
    actual: object
    reason: str
    """Why the verdict is as it is now, naming the items."""

    def __str__(self) -> str:
        return f"{self.field}: expected {shown(self.expected)}, now {shown(self.actual)}. {self.reason}".strip()


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    status: Status
    differences: tuple[Difference, ...]
    level_changed: bool
    """The replay was recorded on another version of its level."""


class Mismatch(NamedTuple):
    where: tuple[str | int, ...]
    expected: object
    actual: object

    def because(self, reason: str) -> Difference:
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.where)
        return Difference(field.removeprefix("."), self.expected, self.actual, reason)


def shown(value: object) -> str:
    """A value as JSON, cut short if it is long."""
    text = value.value if isinstance(value, Absent) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"


def mismatches(expected: object, actual: object, where: tuple[str | int, ...] = ()) -> Iterator[Mismatch]:
    """Where two JSON values differ. What `expected` leaves out of an object, at any depth, is not compared."""
    if isinstance(expected, Mapping) and isinstance(actual, Mapping):
        for name, each in expected.items():
            yield from mismatches(each, actual.get(name, Absent.ABSENT), (*where, name))
    elif isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        if len(expected) != len(actual):
            yield Mismatch((*where, "length"), len(expected), len(actual))
        for position, (wanted, found) in enumerate(zip(expected, actual, strict=False)):
            yield from mismatches(wanted, found, (*where, position))
    # Python takes True for 1, but JSON does not.
    elif actual is Absent.ABSENT or expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield Mismatch(where, expected, actual)


def differences(expect: Mapping[str, Any], verdict: Verdict) -> tuple[Difference, ...]:
    figures = verdict.figures()
    if not (found := list(mismatches(expect, figures))):
        return ()
    moved = [name for name in _TOTAL_FIELDS if name in figures and any(each.where == (name,) for each in found)]
    # Unless every term is expected, one that is not may have moved the total as well.
    is_accounted_for = bool(moved) and all(name in expect for name in _TOTAL_FIELDS if name in figures)

    def reason(mismatch: Mismatch) -> str:
        if mismatch.actual is Absent.ABSENT:
            return _no_such_field(mismatch, verdict)
        if not isinstance(verdict, LevelVerdict):
            return explained_total(verdict)
        if mismatch.where != ("total",):
            return _sentences(_why(mismatch, verdict))
        pointer = f"It follows from the change in {listed(moved)}." if moved else ""
        return pointer if is_accounted_for else f"{pointer} {explained_total(verdict)}".strip()

    return tuple(each.because(reason(each)) for each in found)


def check_replay(playable: Playable, replay: Replay) -> Outcome:
    """Score a replay and compare its verdict with what it expects. Raises InputError if it can't be scored."""
    verdict = rules.score(playable, replay)
    found = differences(replay.expect or {}, verdict)
    status = Status.UNCHECKED
    if replay.expect:
        status = Status.FAILED if found else Status.PASSED
        # No mending of the level could give a verdict a field that it lacks, so the mark does not excuse that.
        if replay.known_bug and all(each.actual is not Absent.ABSENT for each in found):
            status = Status.KNOWN_BUG if found else Status.FIXED
    return Outcome(verdict, status, found, replay.recorded_on not in ("", fingerprint(playable)))


def with_expectation(playable: Playable, replay: Replay) -> Replay:
    """The replay, changed to expect its whole verdict on this version of the level."""
    return replace(replay, expect=rules.score(playable, replay).figures(), recorded_on=fingerprint(playable))


def _sentences(texts: list[str]) -> str:
    more = [f"And {len(texts) - _MOST_SENTENCES} more"] if len(texts) > _MOST_SENTENCES else []
    return " ".join(f"{text.removesuffix('.')}." for text in texts[:_MOST_SENTENCES] + more)


def _lines(entries: Iterable[Entry]) -> list[str]:
    return [f"{entry.text} ({entry.points:+})" if entry.points else entry.text for entry in entries]


def _lines_behind(verdict: Verdict, field: str) -> list[str]:
    return _lines(entry for entry in verdict.entries if entry.verdict_field == field)


def explained_total(verdict: Verdict) -> str:
    """The itemised sum, and what kept drawings from scoring."""
    # Symbols that are merely counted are no part of the sum.
    lines = _lines(each for each in verdict.entries if not isinstance(each.source, Role) or each.source.has_points)
    if isinstance(verdict, LevelVerdict):
        lines = (lines or ["Nothing scores"]) + _misses(verdict)
    return _sentences(lines)


def _no_such_field(mismatch: Mismatch, verdict: Verdict) -> str:
    if len(mismatch.where) > 1:
        owner, known = "A drawing", ["kind", "valid", "cut"]
    else:
        owner, known = f"A {'level' if isinstance(verdict, LevelVerdict) else 'stage'}'s verdict", [*verdict.figures()]
    guess = difflib.get_close_matches(str(mismatch.where[-1]), known, 1)
    hint = f'did you mean "{guess[0]}"?' if guess else f"it has {', '.join(known)}."
    return f"{owner} has no such field; {hint}"


def _with_position(reason: Reason) -> str:
    return reason.text.removesuffix(".") + (", at ({:.0f}, {:.0f})".format(*reason.at) if reason.at else "")


def _reasons(drawing: Drawing, *codes: ReasonCode) -> list[str]:
    return [_with_position(reason) for reason in drawing.reasons if reason.code in codes]


def _void(verdict: LevelVerdict) -> list[str]:
    """The reason why the screen is void, if it is. Every drawing has the same reason, so it is given once."""
    return [reason.text for each in verdict.drawings for reason in each.reasons if reason.code is ReasonCode.VOID][:1]


def _by_stroke(verdict: LevelVerdict, *codes: ReasonCode) -> list[str]:
    numbered = enumerate(verdict.drawings, 1)
    return [f"Stroke {number}: {text}" for number, drawing in numbered for text in _reasons(drawing, *codes)]


def _misses(verdict: LevelVerdict) -> list[str]:
    if not verdict.drawings:
        return ["The screen has no strokes"]
    codes = (*FAULTS, ReasonCode.MISSED, ReasonCode.CUT, ReasonCode.LATE, ReasonCode.EMPTY)
    return _void(verdict) or _by_stroke(verdict, *codes)


def _why(mismatch: Mismatch, verdict: LevelVerdict) -> list[str]:
    match mismatch.where:
        case ("drawings", int(position), *rest):
            drawing = verdict.drawings[position]
            return [f"Stroke {position + 1}: {drawing.summary}", *_why_drawing(drawing, rest)]
        case ("drawings", *_):
            return [f"The replay has {counted(len(verdict.drawings), 'stroke')}, and a verdict has an entry for each"]
        case ("void",):
            return _void(verdict) or ["The missions allow every drawing on the screen"]
        case ("missions",):
            return (_lines_behind(verdict, "missions") or ["No mission is fulfilled"]) + _misses(verdict)
    name = str(mismatch.where[0])
    lines = _lines_behind(verdict, name) or [_WHEN_UNTOUCHED[name]]
    if isinstance(mismatch.expected, int | float) and isinstance(mismatch.actual, int):
        lines += _why_less(name, verdict) if mismatch.actual < mismatch.expected else []
    return lines


def _why_less(name: str, verdict: LevelVerdict) -> list[str]:
    """What keeps ink from counting, which may be why a figure has fallen."""
    lines = _by_stroke(verdict, ReasonCode.CUT, ReasonCode.LATE, *([ReasonCode.LOCKED] if name == "cages" else []))
    numbered = enumerate(verdict.drawings, 1)
    invalid = [str(number) for number, each in numbered if each.kind is not DrawingKind.NONE and not each.valid]
    if invalid and name != "penalties":
        noun = "strokes" if len(invalid) > 1 else "stroke"
        lines.append(f"Invalid ink does not count: {noun} {listed(invalid)}")
    return lines


def _why_drawing(drawing: Drawing, field: list[str | int]) -> list[str]:
    if field == ["cut"]:
        why_not = ["No laser cuts it", *_reasons(drawing, ReasonCode.PRESSED, ReasonCode.JOINED)]
        return _reasons(drawing, ReasonCode.CUT) or why_not
    if drawing.kind is DrawingKind.NONE:
        return _reasons(drawing, ReasonCode.EMPTY, ReasonCode.LATE, ReasonCode.JOINED, ReasonCode.CUT)
    if field == ["valid"]:
        return _reasons(drawing, *FAULTS) or ["It meets neither itself nor other ink, and the screen is not void"]
    shape = {
        DrawingKind.DOT: "It is no larger than 3 pen widths",
        DrawingKind.LOOP: "Its ends come close enough to close it",
        DrawingKind.LINE: "It is too large for a dot, and its ends do not close it",
    }
    return [shape[drawing.kind], *_reasons(drawing, ReasonCode.LATE)]
