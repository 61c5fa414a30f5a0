"""Works the web player as a user does: in Chromium, with mouse, touch, pen and key events."""

import itertools
import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PLAIN_HOST = "playtest.test"
"""It stands for 127.0.0.1, but a page from it is no secure context, as on a local network."""
_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--disable-gpu", "--no-first-run", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Each new window would load the address bar's pop-ups, which takes as long as the game does.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,OptimizationHints,PaintHolding,Translate",
]
_PATIENCE_MS = 30_000
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}


@contextmanager
def chromium():
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class Player:
    def __init__(self, browser, address, **options):
        self.context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", "locale": "en-GB", **options})
        self.context.set_default_timeout(_PATIENCE_MS)
        self.address, self.errors, self.requests = address, [], []
        self._use(self.context.new_page())
        # Only `wait` lets time pass, so a busy computer never runs out of it.
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.size, self.turns = (1000, 1000), 0
        """Of the board in view, as the test expects it."""

    def open(self, place="", size=(1000, 1000), turns=0):
        self.size, self.turns = size, turns
        self.page.goto(f"{self.address}#{place}")
        self.page.wait_for_selector("#game:not([aria-busy])", state="attached")
        return self

    def open_in_new_tab(self, place):
        """Goes on in a new tab of the same browser, and gives the one that it left."""
        left = self.page
        self._use(self.context.new_page())
        self.open(place, self.size, self.turns)
        return left

    def _use(self, page):
        self.page, self.input = page, self.context.new_cdp_session(page)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def wait(self, seconds):
        self.page.clock.fast_forward(round(1000 * seconds))

    def find(self, selector):
        return self.page.locator(selector)

    def control(self, name):
        by_role = self.page.get_by_role
        return by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True))

    def press(self, *names):
        """The mouse comes from elsewhere each time, so that none is taken for a double click."""
        for name in names:
            self.page.mouse.move(0, 0)
            self.control(name).click()

    def tap(self, *names):
        """Each a second after the last, so that none is taken for a double tap."""
        for name in names:
            self.control(name).wait_for()
            self.wait(1)
            self.control(name).tap()

    def box(self, selector):
        return self.find(selector).bounding_box()

    def pixels(self, points, sheet=".screen"):
        """Where these points of the board are in the window."""
        box, found = self.box(sheet), []
        for x, y in points:
            x, y = x / self.size[0], y / self.size[1]
            across, down = [(x, y), (1 - y, x), (1 - x, 1 - y), (y, 1 - x)][self.turns]
            found.append((box["x"] + across * box["width"], box["y"] + down * box["height"]))
        return found

    def draw(self, *points, lift=True, sheet=".screen"):
        first, *rest = self.pixels(points, sheet)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel)
        if lift:
            self.page.mouse.up()

    def touch(self, kind, *fingers, sheet=".screen"):
        """Start, Move, End or Cancel, with the point of each finger that is down."""
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(self.pixels(fingers, sheet))]
        self.input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def swipe(self, first, *rest, sheet=".screen"):
        self.touch("Start", first, sheet=sheet)
        for point in rest:
            self.touch("Move", point, sheet=sheet)
        self.touch("End", sheet=sheet)

    def draw_with_pen(self, *points):
        kinds = ["mousePressed", *itertools.repeat("mouseMoved", len(points) - 1), "mouseReleased"]
        for kind, (x, y) in zip(kinds, self.pixels([*points, points[-1]]), strict=True):
            buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
            self.input.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "pointerType": "pen", **buttons})

    def play(self, *strokes):
        """From the briefing to the verdict, whose total it gives."""
        self.press("Start")
        for stroke in strokes:
            self.draw(*stroke)
        self.press("Done", *[] if strokes else ["Hand it in"])
        return self.total

    @property
    def total(self):
        return self.number(".total")

    def number(self, selector):
        return int(self.find(f"{selector} .number").inner_text().replace("−", "-"))

    @property
    def lines(self):
        self.find(".panel").wait_for()
        return [" ".join(text.split()) for text in self.find(".panel .line").all_text_contents()]

    def download(self):
        """The file, which lasts as long as this player."""
        self.page.mouse.move(0, 0)
        with self.page.expect_download() as download:
            self.find(".actions button:has(.icon-download)").click()
        return download.value

    @property
    def replay(self):
        return json.loads(self.download().path().read_text())
