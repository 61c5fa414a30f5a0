"""The kit's generated files: rules.json and generated/."""

import json

from tests.builders import CASES
from tests.conformance.agreement import random_sheets
from tests.conformance.designed import adventures, inputs, kinds, lasers, missions, stages, strokes, touching, validity
from tests.conformance.rules import EXAMPLES, RULES

KIT = CASES.parent
_MODULES = (touching, strokes, kinds, lasers, validity, missions, adventures, stages, inputs)


def designed_sheets():
    return [sheet for module in _MODULES for sheet in module.sheets()]


def _lines(entries):
    return ",\n".join(json.dumps(entry, ensure_ascii=False, separators=(",", ":")) for entry in entries)


def case_file(sheet):
    """A case a line, so that versions compare well."""
    return f'{{"level":{_lines([sheet.level])},\n"cases":[\n{_lines(sheet.cases)}\n]}}\n'.encode()


def _rules_file():
    examples = {rule: [] for rule in RULES}
    for name, rules in EXAMPLES.items():
        for case, rule in zip(json.loads((CASES / f"{name}.json").read_bytes())["cases"], rules, strict=True):
            examples[rule].append(f"{name}: {case['name']}")
    return f"[\n{_lines({'id': rule, 'says': says, 'examples': examples[rule]} for rule, says in RULES.items())}\n]\n"


def generated_files():
    """By path in the kit."""
    sheets = [*designed_sheets(), *random_sheets(range(8), 15)]
    files = {f"generated/{sheet.level['id']}.json": case_file(sheet) for sheet in sheets}
    return files | {"rules.json": _rules_file().encode()}


def write_kit():
    files = generated_files()
    (KIT / "generated").mkdir(exist_ok=True)
    for old in (KIT / "generated").glob("*.json"):
        old.unlink()
    for name, content in files.items():
        (KIT / name).write_bytes(content)
