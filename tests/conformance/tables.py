"""The files that follow from the tables of roles and mission types: JavaScript's constants and the schemas' lists."""

import json
import re

from arkadia.model.missions import MissionType
from arkadia.model.roles import LASER_ROLES, LEVEL_ROLES, MEANINGS, Effect, Role
from arkadia.model.verdict import EntrySource
from tests.builders import REPOSITORY

COMMAND = "./run conformance generate"
_LIST = re.compile(r'("(?:role|type|effect|source)": \{[^{}]*?"enum": )(\[[^\]]*\])')


def _constant(name, rows):
    lines = "".join(f"  {word}: {json.dumps(facts)},\n" for word, facts in rows.items())
    return f"\nexport const {name} = /** @type {{const}} */ ({{\n{lines}}});\n"


def _javascript():
    meanings = {
        meaning: {
            "hasFamily": meaning.has_family,
            "isLaser": meaning in LASER_ROLES,
            "countsInvalidInk": meaning.facts.counts_invalid_ink,
            "verdictField": meaning.facts.verdict_field,
        }
        for meaning in MEANINGS
    }
    missions = {kind: {"drawing": kind.facts.drawing, "familyFields": kind.facts.family_fields} for kind in MissionType}
    header = f"// Generated from model/roles.py and model/missions.py by `{COMMAND}`. Do not edit.\n"
    return header + _constant("MEANINGS", meanings) + _constant("MISSION_TYPES", missions)


def _lists_by_schema():
    """Each schema's lists of roles, mission types and effects, in the order in which its text has them."""
    with_family, with_points, taking_color, needing_color = (
        [role for role in LEVEL_ROLES if getattr(role, fact)]
        for fact in ("has_family", "has_points", "takes_color", "needs_color")
    )
    by_fields = {}
    for kind in MissionType:
        by_fields.setdefault(kind.facts.family_fields, []).append(kind)
    missions = [list(MissionType), *by_fields.values()]
    paying, pointless = ([effect for effect in Effect if effect.has_points is wanted] for wanted in (True, False))
    in_sums = [*EntrySource, Role.AREA, *(meaning for meaning in MEANINGS if meaning.facts.verdict_field)]
    return {
        "level": [LEVEL_ROLES, with_family, with_points, needing_color, *missions, list(Effect), paying, pointless],
        "source-level": [LEVEL_ROLES, with_family, taking_color, with_points, *missions, list(Effect), pointless],
        "source-sprite": [LEVEL_ROLES],
        "verdict": [in_sums],
    }


def _with_lists(path, lists):
    """The schema's text with these lists. Words keep their places, and new ones come last."""
    text = (REPOSITORY / path).read_text(encoding="utf-8")
    assert len(_LIST.findall(text)) == len(lists), (
        f'{path} needs one "if" under its missions for each set of family_fields in model/missions.py, in their order'
    )
    waiting = iter(lists)

    def updated(found):
        wanted = next(waiting)
        words = dict.fromkeys([*(word for word in json.loads(found[2]) if word in wanted), *wanted])
        return found[1] + json.dumps(list(words))

    return _LIST.sub(updated, text)


def table_files():
    """The text of each file, by its path in the repository."""
    schemas = {f"schema/{name}.v1.schema.json": lists for name, lists in _lists_by_schema().items()}
    files = {path: _with_lists(path, lists) for path, lists in schemas.items()}
    return files | {"export/runtime/src/tables.mjs": _javascript()}
