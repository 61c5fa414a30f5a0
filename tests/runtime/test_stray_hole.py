import pytest

from arkadia.errors import InputError
from arkadia.storage.bundle.playable_file import read_playable
from tests.builders import box, item, level_data, replay_data, write_json
from tests.runtime.node import in_node


def test_both_engines_refuse_a_hole_that_comes_before_its_outer_ring(tmp_path):
    shape = [[box(500, 500, 20)[0][0], box(500, 500, 200)[0][0]]]
    level = level_data([item("a-1", shape)], [{"id": "m", "type": "move", "from": "a", "times": 1, "points": 1}])
    with pytest.raises(InputError, match="has a hole beyond") as refusal:
        read_playable(write_json(tmp_path / "a.json", level))
    theirs = in_node("return refusal(() => score(given.level, given.replay));", level=level, replay=replay_data([]))
    assert theirs == f"level: items[0].shape: {refusal.value.cause}"
