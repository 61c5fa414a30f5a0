"""Collected plays and testers' files, as the commands and the inbox read them."""

import json

from arkadia.model.replay import Device
from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.storage.bundle.plays_file import recorded_plays
from arkadia.storage.bundle.replay_file import read_replay, replay_from
from tests.builders import tree_of, write_json
from tests.pipeline.collecting.testers import FROZEN, play, stored


def file_of(path, *plays):
    write_json(path, {"format": "arkadia.plays", "version": 1, "plays": plays})
    return path


def test_the_frozen_plays_open_whole_and_each_counts_once():
    skipped = []
    plays = [each.replay for each in recorded_plays(FROZEN / "playtests", skipped.append)]
    assert [(each.play_id[0], each.tester, each.attempt, each.device) for each in plays] == [
        ("a", "Tester A", 1, Device.PHONE),
        ("b", "Tester B", 1, Device.TABLET),
        ("c", "Tester B", 2, Device.DESKTOP),
    ]
    assert skipped == []


def test_values_of_other_types_are_ignored():
    foreign = read_replay(FROZEN / "levels/yard/hoard.replays/foreign.json")
    assert foreign == foreign.without_tester()
    assert [replay_from(play(attempt=each)).attempt for each in (True, 0, 1.5, None, 10**400, 2.0)] == [0] * 5 + [2]


def test_balance_takes_a_testers_file_twice_without_doubling(arkadia, root, folder):
    folder.mkdir()
    for name in ("first.json", "again.json"):
        file_of(folder / name, play(1), play(2), play(1))
    for source in (folder, folder / "first.json"):
        status, output, _ = arkadia("balance", "--project", root, "--plays", 3, "--replays", source, "--json")
        assert (status, json.loads(output)[0]["players"]["recorded"]["plays"]) == (0, 2)


def test_a_bad_play_in_a_file_is_named_and_loses_no_other(folder, tmp_path):
    path = file_of(tmp_path / "plays.json", play(1), play(2, strokes=7), play(1, shields=1), "text", play(3))
    inbox = Inbox(folder)
    first, second = inbox.take_files([tmp_path / "absent.json", path]), inbox.take_files([path])
    assert (str(first), str(second)) == ("Took 2 new plays.", "Took 0 new plays. 2 were there already.")
    assert [error.place for error in first.refused] == ["", "plays[1].strokes", "plays[3]", f"play {1:032x}"]
    assert len(stored(folder)) == 2


def test_collected_plays_test_nothing_and_are_never_rewritten(arkadia, root):
    write_json(path := root / "playtests/wrong.json", play(expect={"total": 99}))
    before = tree_of(root)
    status, output, _ = arkadia("replay", root, "--update")
    assert (status, "Passed over 3 files" in output, "2 passed, 0 failed" in output) == (0, True, True)
    assert arkadia("replay", root / "playtests")[0] == 2
    assert "is never changed" in arkadia("mark", path, "--pin")[2]
    assert tree_of(root) == before
