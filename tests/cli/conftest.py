import json

import pytest

from tests.builders import CASES, write_json


@pytest.fixture
def link(tmp_path):
    return write_json(tmp_path / "link.json", json.loads((CASES / "link.json").read_text())["level"])
