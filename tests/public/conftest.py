import json
import shutil
from pathlib import Path

import jsonschema
import pytest

_TESTS = Path(__file__).parents[1]
_USUAL = jsonschema.Draft202012Validator
# JSON Schema takes 1.0 for an integer, but a script in a typed language does not.
_STRICT = jsonschema.validators.extend(
    _USUAL, type_checker=_USUAL.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
)


@pytest.fixture
def frozen(tmp_path):
    """The fixture gives a copy of the named frozen project."""
    return lambda name: shutil.copytree(_TESTS / "projects" / name, tmp_path / name, dirs_exist_ok=True)


@pytest.fixture
def printed(arkadia):
    """The fixture runs a command with --json, checks its status and schema, and gives each line's value."""

    def run(command, *arguments, status=0):
        schema = json.loads((_TESTS.parent / f"schema/output/{command.replace(' ', '-')}.v1.schema.json").read_bytes())
        _STRICT.check_schema(schema)
        found, output, errors = arkadia(*command.split(), *arguments, "--json")
        assert found == status, errors
        lines = [json.loads(line) for line in output.splitlines()]
        for line in lines:
            _STRICT(schema).validate(line)
        return lines

    return run
