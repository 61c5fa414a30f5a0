"""The collecting server, on loopback."""

import errno
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from arkadia.errors import InputError
from arkadia.pipeline.collecting import inbox, limits
from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.pipeline.collecting.server import CollectingServer, PortTakenError
from tests.builders import replace_in, tree_of
from tests.pipeline.collecting.testers import VERSION, ask, play, send, stored

KEPT, KEPT_BEFORE, WRONG_LINK = (201, True, False), (200, True, False), (403, False, True)
NO_ROOM = (507, False, True)


def news_of(server):
    return [server.news.get() for _ in range(server.news.qsize())]


def test_a_play_is_scored_by_us_and_kept_with_nothing_else(server, folder):
    extras = {"expect": {"total": 99}, "note": "x", "pinned": True, "made_by": "cover", "email": "a@example.org"}
    assert send(server.address(), play(**extras), User_Agent="Browser 1") == KEPT
    (kept,) = stored(folder)
    assert kept.pop("expect")["total"] == 2
    assert kept == play()
    assert [(each.tester, each.level, each.total) for each in news_of(server)] == [("Tester A", "hoard", 2)]


def test_a_play_is_kept_once_also_after_a_restart_on_the_same_link(hoard_bundle, folder):
    with CollectingServer(hoard_bundle, Inbox(folder)) as first:
        link = first.address()
        assert [send(link, play()), send(link, play())] == [KEPT, KEPT_BEFORE]
        with pytest.raises(PortTakenError):
            CollectingServer(hoard_bundle, Inbox(folder))
    before = tree_of(folder)
    with pytest.raises(ConnectionRefusedError):
        send(link, play(2))
    with CollectingServer(hoard_bundle, Inbox(folder)) as second:
        assert send(link, play(tester="Tester B")) == KEPT_BEFORE
        assert send(link, play(shields=1)) == (409, False, False)
        assert tree_of(folder) == before
        assert send(link, play(2)) == KEPT
        second.make_new_link()
        new_link = second.address()
        assert [send(link, play(3)), send(new_link, play(3))] == [WRONG_LINK, KEPT]
    with CollectingServer(hoard_bundle, Inbox(folder)) as third:
        assert (third.address(), third.port) == (new_link, first.port)
    assert not any(third.link.secret.encode() in content for content in tree_of(folder).values())
    with CollectingServer(hoard_bundle, Inbox(folder), 0) as moved:
        assert "address has changed" in news_of(moved)[0]


def test_nothing_is_read_or_written_without_the_secret_or_for_another_site(server, folder):
    link, bare = server.address(), f"http://127.0.0.1:{server.port}/"
    for start in (bare, f"{bare}{'a' * 20}/", f"{link[:-2]}/", f"{bare}%C5%BC%FF/"):
        assert [ask(start + name)[0] for name in ("", "manifest.json", "player/start.js")] == [403] * 3
        assert server.link.secret.encode() not in ask(start)[2]
        assert send(start, play()) == WRONG_LINK
    for header in ({"Origin": "http://other.example"}, {"Sec_Fetch_Site": "cross-site"}, {"Host": "other.example"}):
        assert send(link, play(), **header) == WRONG_LINK
    assert send(link, play(), Content_Type="text/plain") == (415, False, False)
    assert "Access-Control-Allow-Origin" not in ask(f"{link}plays", "OPTIONS")[1]
    assert stored(folder) == []
    assert send(link, play(), Origin=bare[:-1], Sec_Fetch_Site="same-origin") == KEPT
    assert [ask(link + name)[0] for name in ("plays", f"{1:032x}.json", "../manifest.json")] == [404] * 3
    assert b'<meta name="arkadia-collect" content="plays">' in ask(link)[2]
    assert ask(link[:-1])[1]["Location"] == server.root


def test_the_link_may_name_another_host(hoard_bundle, folder):
    with CollectingServer(hoard_bundle, Inbox(folder), name="playtest.test") as server:
        host = f"playtest.test:{server.port}"
        assert (server.address(), server.server_address[0]) == (f"http://{host}/{server.link.secret}/", "127.0.0.1")
        assert send(server.address(), play(), Host=host, Origin=f"http://{host}") == KEPT


def test_what_is_no_play_is_refused_for_good(server, folder):
    stage_play = {name: value for name, value in play(token=[1, 2]).items() if name != "strokes"}
    bad = [b"", b"{", b"[" * 100_000, b"\xff\xfe\0", [], stage_play, play(version=2), play(strokes=[[[1]]])]
    bad += [play(play_id=name) for name in ("../" + "a" * 29, "A" * 32, "a" * 32 + "\n", 7)]
    bad += [play(level="../up"), play(level="\x1b[2J"), play(recorded_on="../x"), play(strokes=[[[float("nan"), 0]]])]
    assert [send(server.address(), each) for each in bad] == [(400, False, False)] * len(bad)
    assert send(server.address(), play(note="x" * limits.MOST_PLAY_BYTES)) == (413, False, False)
    assert send(server.address(), b"", Content_Length="-1") == (411, False, False)
    assert stored(folder) == []
    assert all("was refused" in line and line.isprintable() for line in news_of(server))


def test_a_name_is_one_plain_line_and_never_a_path(server, folder):
    names = {"../../x": "../../x", "\x1b[2J\u202eA\r\nB\ud800": "[2JA B", "<b>ż</b>": "<b>ż</b>", "n" * 999: "n" * 40}
    for number, name in enumerate(names):
        assert send(server.address(), play(number, tester=name)) == KEPT
    assert [each["tester"] for each in stored(folder)] == list(names.values())
    assert {path.name for path in folder.parent.rglob("*.json") if path.parent.name != ".versions"} == {
        f"{number:032x}.json" for number in range(len(names))
    }


def test_a_play_is_scored_on_the_version_that_was_played(arkadia, root, folder, tmp_path):
    def export(points):
        replace_in(root / "levels/yard/hoard.yaml", f"points: {points - 1}", f"points: {points}")
        assert arkadia("export", "--project", root, "--out", tmp_path / "out", "--size", 64)[0] == 0

    export(4)
    with CollectingServer(tmp_path / "out", Inbox(folder)) as server:
        first = server.versions["hoard"]
        export(5)
        second = json.loads(ask(f"{server.address()}manifest.json")[2])["boards"]["hoard"]["fingerprint"]
    export(6)
    with CollectingServer(tmp_path / "out", Inbox(folder)) as server:
        versions = [first, second, server.versions["hoard"], VERSION]
        for number, version in enumerate(versions):
            assert send(server.address(), play(number, recorded_on=version, expect={"total": 99})) == KEPT
    assert [each["recorded_on"] for each in stored(folder)] == versions
    assert [each.get("expect", {}).get("total") for each in stored(folder)] == [3, 4, 5, None]


def test_thirty_testers_at_once_lose_nothing(server, folder):
    # Each play is sent twice at the same time, as by a page that has been reloaded.
    plays = [play(3 * tester + turn, tester=f"Tester {tester}") for tester in range(30) for turn in range(3)]
    with ThreadPoolExecutor(60) as browsers:
        answers = list(browsers.map(lambda each: send(server.address(), each), [x for x in plays for _ in range(2)]))
    assert sorted(answers) == [KEPT_BEFORE] * 90 + [KEPT] * 90
    assert [(each["play_id"], each["tester"]) for each in stored(folder)] == [
        (x["play_id"], x["tester"]) for x in plays
    ]
    assert len(news_of(server)) == 90


def test_a_full_disk_is_reported_and_nothing_is_acknowledged(server, folder, monkeypatch):
    def fail(file, content):
        file.write(content[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    before = tree_of(folder)
    with monkeypatch.context() as patch:
        patch.setattr("arkadia.storage.disk.files.write_through", fail)
        assert [send(server.address(), play(number)) for number in (1, 2)] == [NO_ROOM] * 2
    assert tree_of(folder) == before
    (trouble,) = news_of(server)
    assert "no space left on device" in trouble
    assert send(server.address(), play()) == KEPT
    (folder / f"{1:032x}.json").write_text("{")
    assert send(server.address(), play()) == NO_ROOM


@pytest.mark.parametrize(("limit", "value"), [("MOST_PLAYS", 1), ("MOST_BYTES", 900)])
def test_the_total_is_limited_until_room_is_made(server, folder, monkeypatch, limit, value):
    monkeypatch.setattr(inbox, limit, value)
    assert [send(server.address(), play(number)) for number in (1, 2, 1)] == [KEPT, NO_ROOM, KEPT_BEFORE]
    (folder / f"{1:032x}.json").unlink()
    assert send(server.address(), play(2)) == KEPT


def test_the_rate_is_limited(server, monkeypatch):
    monkeypatch.setattr(limits, "PLAYS_AT_ONCE", 2)
    monkeypatch.setattr(limits, "PLAYS_A_SECOND", 0)
    assert send(f"http://127.0.0.1:{server.port}/", play()) == WRONG_LINK
    assert [send(server.address(), play(number)) for number in range(3)] == [KEPT, KEPT, (429, False, True)]
    monkeypatch.setattr(limits, "PLAYS_A_SECOND", 1e9)
    assert send(server.address(), play(2)) == KEPT


def test_connections_are_limited_and_idle_ones_are_cut(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 2)
    monkeypatch.setattr(limits, "SECONDS_TO_SHOW_SECRET", 1)
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30)) for _ in range(2)]
        assert send(server.address(), play()) == (503, False, True)
        assert [each.recv(1) for each in idle] == [b"", b""]
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)
    assert send(server.address(), play()) == KEPT


def test_a_folder_that_will_not_do_is_refused(root):
    for folder, cause in ((root / "levels/yard/plays", "outside levels/"), (root / "levels/../a.txt", "is a file")):
        (root / "a.txt").touch()
        with pytest.raises(InputError, match=cause):
            Inbox(folder)
