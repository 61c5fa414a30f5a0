from arkadia.storage.bundle.replay_file import read_replay, replay_data, replay_from
from tests.builders import SMALL_CAMPAIGN

FROZEN = SMALL_CAMPAIGN.with_name("format-1-marked-replays") / "levels/yard/hoard.replays"


def test_marks_are_read_and_written_and_values_of_another_type_are_ignored():
    replays = {path.stem: read_replay(path) for path in FROZEN.iterdir()}
    assert {name: (each.pinned, each.known_bug, each.made_by) for name, each in replays.items()} == {
        "pinned": (True, "", ""),
        "known": (False, "The crab is in the way.", ""),
        "generated": (False, "", "cover"),
        "foreign": (False, "", ""),
    }
    assert all(replay_from(replay_data(each)) == each for each in replays.values())
