import json

import pytest

from arkadia.api import InputError, Scorer
from tests.builders import CASES, replay_data, write_json

LEVEL = json.loads((CASES / "link.json").read_text())["level"]
REPLAY = replay_data([[[100, 500], [900, 500]]], "link")


def test_files_and_data_score_as_the_command_does(arkadia, tmp_path):
    level, replay = write_json(tmp_path / "level.json", LEVEL), write_json(tmp_path / "replay.json", REPLAY)
    assert Scorer(LEVEL).score(REPLAY) == json.loads(arkadia("score", level, replay, "--json")[1])
    printed = arkadia("score", level, replay, "--json", "--reasons")[1]
    assert Scorer(level).score(str(replay), reasons=True) == json.loads(printed)


@pytest.mark.parametrize("point", [[1], [float("nan"), 0], [float("inf"), 0], ["1", 2], object()])
def test_bad_data_raises_the_public_error(point):
    with pytest.raises(InputError):
        Scorer(LEVEL).score(replay_data([[point]]))
