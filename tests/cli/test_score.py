import json

import pytest

from tests.builders import replay_data, write_json


def test_score_explains_and_needs_no_project(arkadia, link, tmp_path):
    replay = write_json(tmp_path / "play.json", replay_data([[[100, 500], [860, 500]]], "link", expect={"total": 9}))
    status, output, _ = arkadia("score", link, replay)
    assert status == 0
    assert "No link: its other end is 6.0 units from door. At (860, 500)." in output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ('{"format": "arkadia.replay",\n "version": 1,', "line 2, column 15: is not valid JSON"),
        (json.dumps(replay_data([[[float("nan"), 0]]])), "NaN is not a number"),
        (json.dumps(replay_data([[[1]]])), "strokes[0][0]: has 1 entries, but needs at least 2"),
        (json.dumps(replay_data([], version=2)), "version 2 is newer"),
        (json.dumps(replay_data([[[1, 1]]] * 1001)), "limit is 1,000"),
        ("[" * 100_000, "nested deeper"),
        ('{"a": [1,]}', "has a comma before a closing bracket"),
    ],
    ids=range(8),
)
def test_a_bad_replay_is_named_and_the_rest_are_scored(arkadia, link, tmp_path, text, message):
    (tmp_path / "bad.json").write_text(text)
    good = write_json(tmp_path / "good.json", replay_data([[[100, 500], [900, 500]]], "link"))
    status, output, errors = arkadia("score", link, tmp_path / "bad.json", good, "--json")
    assert (status, json.loads(output)["missions"]) == (2, 4)
    assert "bad.json: " in errors
    assert message in errors
