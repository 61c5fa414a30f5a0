"""A playtest as scripted testers meet it: on a phone, by plain HTTP, under a host name that no browser trusts."""

import json
from contextlib import suppress

from playwright.sync_api import expect

from tests.player.browser import Player

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
OVER_THE_THORN = [(100, 400), (500, 600), (900, 400)]
PAST_THE_REWARD = [(100, 400), (400, 780), (900, 400)]
ALL_SENT = "Nothing is waiting to be sent."
LONGEST_PAUSE = 62
"""In seconds, between two tries at sending."""


class ScriptedTester(Player):
    def __init__(self, browser, address, **options):
        super().__init__(browser, address, **PHONE | options)
        self.posts = []
        self.context.on("request", lambda request: request.method == "POST" and self.posts.append(request))

    def give_name(self, name, button="Agree and play"):
        self.page.get_by_label("Choose a name").fill(name)
        self.tap(button)
        self.find(".naming").wait_for(state="detached")
        return self

    def attempt(self, stroke, size=(1000, 1000), turns=0):
        """From the briefing to the verdict, whose total it gives."""
        self.size, self.turns = size, turns
        self.tap("Start")
        self.wait(1)
        self.swipe(*stroke)
        self.tap("Done")
        return self.total

    def flick(self):
        self.size, self.turns = (1000, 1000), 0
        self.find(".aiming").wait_for()
        self.wait(1)
        self.swipe((400, 700), (400, 440), sheet=".board")
        return self.total

    def is_told(self, text, timeout=None):
        expect(self.find(".plays .status, .plays-note:visible .status")).to_contain_text(text, timeout=timeout)

    def waits_until_all_is_sent(self):
        """A jump of the clock times out a request that is under way, and only a further jump brings the next try."""
        for _ in range(3):
            self.wait(LONGEST_PAUSE)
            with suppress(AssertionError):
                self.is_told(ALL_SENT, timeout=3000)
                return
        self.wait(LONGEST_PAUSE)
        self.is_told(ALL_SENT)

    def saved_plays(self, folder):
        with self.page.expect_download() as download:
            self.tap("Save plays")
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path, json.loads(path.read_text(encoding="utf-8"))["plays"]

    def leave(self):
        """Only failed connections may have left errors, and nothing may have been asked of another host."""
        self.context.close()
        host = "/".join(self.address.split("/")[:3])
        assert [error for error in self.errors if not error.startswith("Failed to load resource")] == []
        assert [url for url in self.requests if not url.removeprefix("blob:").startswith(f"{host}/")] == []


def plays_in(folder):
    plays = [json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.json")]
    return sorted(plays, key=lambda play: (play["tester"], play["level"], play["attempt"]))


def facts(plays, *fields):
    return [tuple(play.get(field) for field in fields) for play in plays]
