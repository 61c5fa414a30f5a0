import itertools

import pytest

from arkadia.model.missions import MissionType
from arkadia.model.roles import LEVEL_ROLES
from arkadia.storage.schemas import FieldError, validate
from tests.builders import REPOSITORY
from tests.conformance.tables import COMMAND, table_files
from tests.runtime.node import in_node

SOURCE = {"format": 1, "id": "a"}
EXPORTED = {
    "format": "arkadia.level",
    "version": 1,
    "id": "a",
    "board": {"width": 99, "height": 99},
    "pen": 8,
    "seconds": 30,
    "memory": False,
    "items": [],
    "missions": [],
    "adventures": [],
}
SHAPE = [[[[0, 0], [50, 0], [50, 50]]]]
ITEM_FIELDS = {"family": "fish", "color": "red", "points": 2}
FAMILY_FIELDS = {name: "fish" for kind in MissionType for name in kind.facts.family_fields}


def test_the_files_that_follow_from_the_tables_are_current():
    stale = [path for path, text in table_files().items() if (REPOSITORY / path).read_text(encoding="utf-8") != text]
    assert stale == [], f"run: {COMMAND}"


def accepted(schema, level, list_name, entry, fields):
    """The sets of these fields with which the schema accepts the entry."""
    found = []
    for names in (names for size in range(len(fields) + 1) for names in itertools.combinations(fields, size)):
        try:
            validate(level | {list_name: [entry | {name: fields[name] for name in names}]}, schema)
        except FieldError:
            continue
        found.append(set(names))
    return found


@pytest.mark.parametrize("role", LEVEL_ROLES)
def test_the_schemas_allow_and_require_what_a_role_has(role):
    entry = {"id": "a", "role": role.value}
    allowed = accepted("source-level", SOURCE, "items", entry | {"contour": "M0 0 9 0 9 9Z"}, ITEM_FIELDS)[-1]
    required = accepted("level", EXPORTED, "items", entry | {"shape": SHAPE}, ITEM_FIELDS)[0]
    assert [name in allowed for name in ITEM_FIELDS] == [role.has_family, role.takes_color, role.has_points]
    assert [name in required for name in ITEM_FIELDS] == [role.has_family, role.needs_color, role.has_points]


@pytest.mark.parametrize("kind", MissionType)
def test_the_schemas_allow_and_require_the_families_of_a_mission_type(kind):
    entry = {"type": kind.value, "times": 1, "points": 1}
    assert accepted("source-level", SOURCE, "missions", entry, FAMILY_FIELDS)[-1] == set(kind.facts.family_fields)
    assert accepted("level", EXPORTED, "missions", entry, FAMILY_FIELDS)[0] == set(kind.facts.family_fields)


@pytest.mark.parametrize(("role", "mission"), [("portal", "mark"), ("reward", "swipe")])
def test_javascript_refuses_to_score_what_is_in_its_tables_but_has_no_rule(role, mission):
    body = """
        const load = (name) => import(`${given.source}/${name}.mjs`);
        const [{ MEANINGS, MISSION_TYPES }, { LevelIndex }, { explainLevel }] = await Promise.all(
            ["tables", "level-index", "level"].map(load));
        [MEANINGS.portal, MISSION_TYPES.swipe] = [MEANINGS.reward, MISSION_TYPES.mark];
        try {
            return explainLevel(new LevelIndex(given.level), [[[40, 10]]], 0).verdict;
        } catch (error) {
            return error.message;
        }
    """
    level = EXPORTED | {
        "items": [{"id": "a", "role": role, "shape": SHAPE}],
        "missions": [{"type": mission, "target": "fish", "times": 1, "points": 1}],
    }
    message = in_node(body, source=(REPOSITORY / "export/runtime/src").as_uri(), level=level)
    assert message == f"There is no rule for {'portal' if role == 'portal' else 'swipe'}"
