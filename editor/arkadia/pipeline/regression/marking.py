"""Pinning replays, marking them as known bugs, and accepting their verdicts. A file keeps whatever else it holds."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from arkadia import rules
from arkadia.checks.regression import Status, check_replay, shown, with_expectation
from arkadia.errors import InputError, errors_in
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay, replay_data, write_expectation
from arkadia.storage.disk.files import turn_to_write
from arkadia.storage.schemas import validate

_STROKE_FIELD = re.compile(r"drawings\[(\d+)\]\.(\w+)")


def flattened(figures: Mapping[str, Any]) -> dict[str, object]:
    """A verdict's figures, or an expectation's, by the names that differences use, such as `drawings[0].valid`."""
    drawings = enumerate(figures.get("drawings", ()))
    strokes = {f"drawings[{number}].{name}": value for number, each in drawings for name, value in each.items()}
    return {name: value for name, value in figures.items() if name != "drawings"} | strokes


def stated_value(text: str) -> object:
    """What was typed for a field: a number, true, false or null, or else a word."""
    word = text.strip().lower().replace("−", "-")
    return json.loads(word) if re.fullmatch(r"true|false|null|-?(0|[1-9][0-9]{0,14})", word) else word


def _expectation(stated: Mapping[str, object], figures: Mapping[str, Any]) -> dict[str, Any]:
    known = flattened(figures)
    expect: dict[str, Any] = {}
    for name, value in stated.items():
        if name not in known:
            raise InputError(f"its verdict has no field {name!r}, only {', '.join(_field_names(figures))}")
        if stroke := _STROKE_FIELD.fullmatch(name):
            expect.setdefault("drawings", [{} for _ in figures["drawings"]])[int(stroke[1])][stroke[2]] = value
        else:
            expect[name] = value
    return expect


def _field_names(figures: Mapping[str, Any]) -> Iterator[str]:
    yield from (name for name in figures if name != "drawings")
    if drawings := figures.get("drawings"):
        yield f"and kind, valid and cut of drawings[0] to drawings[{len(drawings) - 1}]"


def as_known_bug(playable: Playable, replay: Replay, why: str, should: Mapping[str, object]) -> Replay:
    """The replay, expecting only the fields that it `should` have, or without any what it expects already.

    Raise InputError unless it then fails.
    """
    if not why.strip():
        raise InputError("a known bug needs a reason")
    verdict = rules.score(playable, replay)
    expect = _expectation(should, verdict.figures()) if should else replay.expect
    validate(replay_data(marked := replace(replay, known_bug=why.strip(), expect=expect)), "replay")
    outcome = check_replay(playable, marked)
    if outcome.status is Status.FAILED:
        raise InputError(f"expects a field that no verdict has: {shown(dict(expect or {}))}")
    if outcome.status is not Status.KNOWN_BUG:
        raise InputError(f"it would not fail; say what it should get instead (its total is {verdict.total})")
    return marked


def mark_known_bug(path: Path, playable: Playable, why: str, should: Mapping[str, object]) -> None:
    with turn_to_write(path.resolve().parent), errors_in(path):
        replay = read_replay(path)
        marked = as_known_bug(playable, replay, why, should)
        if replay.pinned and marked.expect != replay.expect:
            raise InputError("is pinned, so what it expects is left alone; unpin it first")
        write_fields(path, {"known_bug": marked.known_bug, "expect": marked.expect}, _claimed(replay))


def clear_known_bug(path: Path, playable: Playable) -> Status:
    """Take the mark off, and return how the replay stands then. One that passes goes on to expect its whole verdict."""
    with turn_to_write(path.resolve().parent), errors_in(path):
        marked = read_replay(path)
        status = check_replay(playable, replay := replace(marked, known_bug="")).status
        if marked.known_bug:
            whole = with_expectation(playable, replay)
            is_completed = status is Status.PASSED and not replay.pinned
            fields = {"expect": whole.expect, "recorded_on": whole.recorded_on} if is_completed else {}
            write_fields(path, fields, ["known_bug"])
        return status


def set_pinned(path: Path, is_pinned: bool) -> None:
    with turn_to_write(path.resolve().parent):
        replay = read_replay(path)
        if is_pinned and not replay.expect:
            raise InputError("expects nothing, so there is nothing to pin", path)
        if is_pinned:
            write_fields(path, {"pinned": True}, _claimed(replay))
        elif replay.pinned:
            write_fields(path, {}, ["pinned"])


def set_note(path: Path, note: str) -> None:
    write_fields(path, {"note": note}, _claimed(read_replay(path)))


def accept(path: Path, playable: Playable) -> bool:
    """Make a replay expect its present verdict, or take a fixed bug's mark off. Return False if it is left alone."""
    with turn_to_write(path.resolve().parent), errors_in(path):
        replay = read_replay(path)
        if check_replay(playable, replay).status is Status.FIXED:
            clear_known_bug(path, playable)
        elif replay.pinned or replay.known_bug:
            return False
        else:
            write_expectation(path, with_expectation(playable, replay))
        return True


def _claimed(replay: Replay) -> list[str]:
    """The fields to remove from a generated replay that a person makes their own, so that it is never replaced."""
    return ["made_by"] if replay.is_generated else []
