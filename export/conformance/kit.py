"""The kit's rules and cases, and how a verdict is compared with what a case expects."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

KIT = Path(__file__).resolve().parent
UNTAGGED = "untagged"


class UnusableError(Exception):
    """The call, the cases or the engine cannot be used."""


class Case(NamedTuple):
    file: str
    number: int
    """The case's place in its file, from 1."""
    name: str
    rule: str
    level: dict[str, Any]
    replay: dict[str, Any]
    expect: dict[str, Any] | None
    """The expected verdict, or None if the engine must refuse the replay."""


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise UnusableError(f"{path} is not JSON: {error}") from error


def read_rules() -> dict[str, str]:
    """What each rule says, by id, in the order of scoring."""
    return {rule["id"]: rule["says"] for rule in _read_json(KIT / "rules.json")}


def read_cases(folder: Path) -> list[Case]:
    # The worked examples carry no tag of their own.
    rule_of = {example: rule["id"] for rule in _read_json(KIT / "rules.json") for example in rule["examples"]}
    cases = []
    for path in sorted(folder.glob("*.json")):
        data = _read_json(path)
        try:
            for number, case in enumerate(data["cases"], 1):
                rule = case.get("rule") or rule_of.get(f"{path.stem}: {case['name']}", UNTAGGED)
                expect = None if case.get("refused") else dict(case["replay"]["expect"])
                cases.append(Case(path.stem, number, case["name"], rule, data["level"], dict(case["replay"]), expect))
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            needs = "a level and cases, each with a name and a replay that has an expect"
            raise UnusableError(f"{path} is not a file of cases: it needs {needs}") from error
    if not cases:
        raise UnusableError(f"{folder} holds no cases")
    return cases


def write_files(folder: Path, cases: list[Case], *, with_expect: bool = False) -> list[Path]:
    """Write the level that these cases share, and then their replays."""
    contents = {"level.json": cases[0].level}
    for case in cases:
        name = "replay.json" if len(cases) == 1 else f"{case.number}.json"
        contents[name] = {field: value for field, value in case.replay.items() if with_expect or field != "expect"}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return [folder / name for name in contents]


def shortened(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:197]}..."


def differences(expected: Any, found: Any, place: str = "") -> Iterator[str]:
    """Describe each difference. Fields that are not expected are ignored; 2.0 equals 2, but 1 does not equal true."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for name, value in expected.items():
            inner = f"{place}.{name}".lstrip(".")
            if name in found:
                yield from differences(value, found[name], inner)
            else:
                yield f"{inner}: expected {shortened(json.dumps(value))}, but it is missing"
    elif isinstance(expected, list) and isinstance(found, list):
        if len(expected) != len(found):
            yield f"{place}: expected {len(expected)} entries, got {len(found)}"
        else:
            for number, value in enumerate(expected):
                yield from differences(value, found[number], f"{place}[{number}]")
    elif expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield f"{place}: expected {shortened(json.dumps(expected))}, got {shortened(json.dumps(found))}"
