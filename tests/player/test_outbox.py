"""The browser's side of a playtest: the tester's name, sending each play once, and the file of all plays."""

import json
import time

import pytest
from playwright.sync_api import expect

from arkadia.pipeline.collecting import inbox
from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.pipeline.collecting.server import CollectingServer
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from tests.player.browser import DESKTOP, PLAIN_HOST
from tests.player.legibility import ILLEGIBLE
from tests.player.playtest import (
    ALL_SENT,
    LONGEST_PAUSE,
    OVER_THE_THORN,
    PAST_THE_REWARD,
    facts,
    plays_in,
)
from tests.player.project import MARKUP, STRAIGHT, WIDE

# It leaves room for runs and attempts, as the page itself does.
FILL_STORAGE = """() => {
    localStorage.spare = "x".repeat(50000);
    for (let size = 2 ** 22; size > 100; size /= 2) try { localStorage[size] = "x".repeat(size) } catch {}
    localStorage.removeItem("spare");
}"""


class Playtest:
    def __init__(self, bundle, folder):
        self.bundle, self.folder = bundle, folder
        self.start()

    def start(self):
        self.server = CollectingServer(self.bundle, Inbox(self.folder), name=PLAIN_HOST)

    def plays(self, *fields):
        return facts(plays_in(self.folder), *fields)


@pytest.fixture
def playtest(shared_bundle, tmp_path):
    started = Playtest(shared_bundle, tmp_path / "plays")
    yield started
    started.server.stop()


def test_a_tester_is_told_and_named_and_hands_the_phone_on(playtest, new_tester, shared_bundle):
    tester = new_tester(playtest.server.address(), locale="pl").open("world=meadow")
    secure = "[isSecureContext, crypto.subtle, crypto.randomUUID, navigator.serviceWorker, navigator.locks]"
    assert tester.page.evaluate(secure) == [False, None, None, None, None]
    expect(tester.find(".naming")).to_contain_text("tylko na komputer osoby, która prowadzi te testy")
    assert tester.page.evaluate(ILLEGIBLE) == []
    tester.page.get_by_label("Język").select_option(label="English")
    tester.page.get_by_label("Choose a name").fill(" \u200b ")
    tester.tap("Agree and play")
    expect(tester.page.get_by_role("alert")).to_have_text("Type a name first.")
    assert tester.give_name(f"  {MARKUP} ").attempt(PAST_THE_REWARD) == 3

    # The play waits for the choice of a Shield, also in the menu.
    tester.tap("Continue")
    assert tester.attempt([(300, 300)], WIDE, turns=1) == -5
    tester.tap("Menu")
    tester.is_told("Plays waiting to be sent: 1 You can still use a Shield")
    expect(tester.find(".tester")).to_have_text(MARKUP)
    tester.tap("Resume", "Use a Shield", "Menu")
    tester.is_told(ALL_SENT)
    assert len(tester.posts) == 2 and not tester.find("img[src=x]").count()

    tester.tap("Next tester")
    tester.give_name("Tester B").tap("A Walk")
    tester.attempt(STRAIGHT)
    tester.tap("Menu")
    expect(tester.control("Play")).to_have_count(2)
    tester.tap("Next tester")
    tester.give_name(MARKUP.upper()).control("Resume").wait_for()
    tester.open("level=walk").attempt(OVER_THE_THORN)
    tester.open("level=beach").flick()
    tester.open().is_told(ALL_SENT)
    assert playtest.plays("tester", "level", "attempt", "shields") == [
        *((MARKUP, "beach", 1, None), (MARKUP, "walk", 1, 0), (MARKUP, "walk", 2, 0), (MARKUP, "wide", 1, 1)),
        ("Tester B", "walk", 1, 0),
    ]
    boards = json.loads((shared_bundle / "manifest.json").read_text())["boards"]
    for level, *rest in playtest.plays("level", "recorded_on", "device", "pointer"):
        assert rest == [boards[level]["fingerprint"], "phone", "finger"]
    told = {"play_id", "tester", "attempt", "device", "pointer", "recorded_on", "shields", "strokes", "expect"}
    assert tester.posts[0].post_data_json.keys() == {"format", "version", "level", *told}

    # The bundle's hashes are checked here too.
    changed = (shared_bundle / "levels/vault.json").read_text(encoding="utf-8") + " "
    tester.context.route("**/levels/vault.json", lambda route: route.fulfill(body=changed))
    tester.open("level=vault").page.reload()
    expect(tester.page.get_by_role("alert")).to_contain_text("does not match its SHA-256")


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_play_that_waits_for_a_shield_arrives_once_when_the_page_is_left(playtest, new_tester, is_offline):
    tester = new_tester(playtest.server.address()).open("world=meadow").give_name("Tester A")
    tester.attempt(PAST_THE_REWARD)
    tester.tap("Continue")
    tester.attempt([(300, 300)], WIDE, turns=1)
    tester.control("Use a Shield").wait_for()
    assert ("wide",) not in playtest.plays("level")

    tester.context.set_offline(is_offline)
    tester.page.goto("about:blank")
    both = [("walk", 0), ("wide", 0)]
    deadline = time.monotonic() + 30
    while not is_offline and playtest.plays("level", "shields") != both:
        assert time.monotonic() < deadline
        time.sleep(0.02)

    # The next visit sends what is left, and a Shield that is spent then makes no second play.
    tester.context.set_offline(False)
    tester.open().tap("Resume", "Use a Shield", "Menu")
    tester.waits_until_all_is_sent()
    assert playtest.plays("level", "shields") == both


def test_a_play_arrives_once_whatever_gets_in_its_way(playtest, new_tester):
    tester = new_tester(playtest.server.address()).open("level=walk").give_name("Tester A")

    # The server keeps the play, but its answer is lost.
    def lose_answer(route):
        playtest.server.receive(route.request.post_data_buffer)
        route.abort()

    tester.context.route("**/plays", lose_answer)
    tester.attempt(STRAIGHT)
    tester.is_told("Plays waiting to be sent: 1 Play on.")
    assert playtest.plays("attempt") == [(1,)]
    tester.context.unroute("**/plays")

    # Something else answers for the server, and then two tabs and a restarted server know of both plays.
    tester.context.route("**/plays", lambda route: route.fulfill(body="<h1>Log in to the Wi-Fi</h1>"))
    tester.tap("Try again")
    tester.attempt(OVER_THE_THORN)
    first_tab = tester.open_in_new_tab("")
    tester.is_told("Plays waiting to be sent: 2")
    playtest.server.stop()
    tester.context.unroute("**/plays")
    tester.tap("Send now")
    tester.is_told("Plays waiting to be sent: 2")
    playtest.start()
    tester.waits_until_all_is_sent()
    expect(first_tab.locator(".plays-note")).to_be_hidden()
    assert playtest.plays("attempt") == [(1,), (2,)]

    # A new link shuts the old one. Nothing goes to the new one before the tester has agreed again.
    tester.open("level=walk")
    tester.control("Start").wait_for()
    playtest.server.make_new_link()
    tester.attempt(STRAIGHT)
    tester.is_told("This address no longer works.")
    first_tab.close()
    tester.address = playtest.server.address()
    tester.open_in_new_tab("").close()
    expect(tester.page.get_by_label("Choose a name")).to_have_value("Tester A")
    tester.wait(LONGEST_PAUSE)
    assert not [post for post in tester.posts if post.url.startswith(tester.address)]
    tester.tap("Agree and play")
    tester.is_told(ALL_SENT)
    assert playtest.plays("attempt") == [(1,), (2,), (3,)]


def test_refusals_and_full_storage_are_told_and_the_file_has_the_plays(playtest, new_tester, monkeypatch, tmp_path):
    tester = new_tester(playtest.server.address(), viewport={"width": 1100, "height": 800}).open("level=walk")
    refusal = {"kept": False, "retry": False, "cause": MARKUP}
    tester.context.route("**/plays", lambda route: route.fulfill(status=400, json=refusal), times=1)
    tester.give_name("Tester A").attempt(STRAIGHT)
    tester.is_told(f"give the file to whoever runs the playtest. {MARKUP}")

    monkeypatch.setattr(inbox, "MOST_PLAYS", 0)
    tester.page.evaluate(FILL_STORAGE)
    tester.tap("Try again", "Start")
    tester.wait(1)
    tester.draw_with_pen(*OVER_THE_THORN)
    tester.tap("Done")
    tester.is_told("The playtest has no room")
    tester.is_told("This browser cannot store any more plays.")
    path, plays = tester.saved_plays(tmp_path)
    assert facts(plays, "attempt", "device", "pointer") == [(1, "tablet", "finger"), (2, "tablet", "pen")]

    monkeypatch.undo()
    tester.tap("Menu")
    tester.waits_until_all_is_sent()
    assert playtest.plays("attempt") == [(2,)]
    assert [post.post_data_json["attempt"] for post in tester.posts].count(1) == 1
    intake = playtest.server.inbox.take_files([path])
    assert (len(intake.new), intake.known, intake.refused) == (1, 1, [])


def test_on_a_static_host_plays_are_saved_as_one_file(new_tester, shared_bundle, shared_project, arkadia, tmp_path):
    with PlayerServer(shared_bundle, port=0) as server:
        tester = new_tester(server.address(), **DESKTOP, is_mobile=False, has_touch=False).open("level=walk")
        tester.tap = tester.press
        tester.play(OVER_THE_THORN)
        tester.open("world=cave").play(STRAIGHT)
        tester.press("Continue")
        tester.is_told("Plays kept in this browser: 2")
        tester.press("Add your name")
        expect(tester.find(".naming")).to_contain_text("It stays in this browser")
        tester.give_name("Tester A", "Continue").open("level=walk")
        tester.play(STRAIGHT)
        tester.press("Menu", "Forget plays", "Keep them")
        path, plays = tester.saved_plays(tmp_path)
        tester.press("Forget plays")
        tester.page.get_by_role("dialog").get_by_role("button", name="Forget plays").click()
        tester.page.reload()
        tester.is_told("Plays kept in this browser: 0")
    assert facts(plays, "level", "attempt") == [("walk", 1), ("vault", 1), ("walk", 2)]
    assert set(facts(plays, "tester", "device", "pointer")) == {("Tester A", "desktop", "mouse")}
    status, out, _ = arkadia("balance", "walk", "--project", shared_project, "--replays", path)
    assert status == 0 and "2 plays by 1 tester" in out
    assert not tester.posts

    # Nobody agreed to send what was played here, so a later playtest on this port does not.
    with PlayerServer(shared_bundle, port=server.port):
        tester.open("level=walk")
        tester.play(STRAIGHT)
    with CollectingServer(shared_bundle, Inbox(tmp_path / "plays"), server.port) as collecting:
        tester.address = collecting.address()
        tester.open().give_name("Tester A").is_told(ALL_SENT)
    assert not tester.posts
