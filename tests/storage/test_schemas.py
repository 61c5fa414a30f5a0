import json

import jsonschema
import pytest

from arkadia.storage.schemas import FieldError, validate
from tests.builders import REPOSITORY
from tests.runtime.node import run

SCHEMAS = sorted((REPOSITORY / "schema").glob("*.json"))


def undescribed(schema):
    """Conditions under if, then and else only restate fields, so they are not entered."""
    for name, field in schema.get("properties", {}).items():
        if "description" not in field:
            yield name
    children = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), schema.get("items")]
    children += schema.get("anyOf", ())
    for child in children:
        if isinstance(child, dict):
            yield from undescribed(child)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.name)
def test_a_schema_is_sound_and_describes_every_field(path):
    schema = json.loads(path.read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    assert not list(undescribed(schema))


def test_every_schema_compiles_under_ajv_in_strict_mode():
    script = """
        const Ajv = require("ajv/dist/2020");
        const ajv = new Ajv({ strict: true });
        for (const file of process.argv.slice(1)) {
          try {
            ajv.compile(require(file));
            console.log("compiled");
          } catch (error) {
            console.log(`${file}: ${error.message}`);
          }
        }
    """
    paths = sorted((REPOSITORY / "schema").rglob("*.json"))
    assert run("node", "-e", script, *paths, cwd=REPOSITORY / "export") == (0, "compiled\n" * len(paths), "")


def test_a_schemas_own_keywords_are_not_offered_as_fields():
    with pytest.raises(FieldError) as refusal:
        validate({"format": 1, "worlds": [], "brief": ""}, "source-campaign")
    assert str(refusal.value) == "brief: is not a field here"
