import json

import jsonschema
import pytest

from tests.builders import REPOSITORY

SCHEMAS = sorted((REPOSITORY / "schema").glob("*.json"))


def undescribed(schema):
    """Conditions under if, then and else only restate fields, so they are not entered."""
    for name, field in schema.get("properties", {}).items():
        if "description" not in field:
            yield name
    children = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), schema.get("items")]
    for child in children:
        if isinstance(child, dict):
            yield from undescribed(child)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.name)
def test_a_schema_is_sound_and_describes_every_field(path):
    schema = json.loads(path.read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    assert not list(undescribed(schema))
