"""Works the example game in Chromium, served as its README serves it."""

import io
import shutil
import threading
import time
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from PIL import Image, ImageFilter

from tests.builders import REPOSITORY, copy_small_campaign, replace_in
from tests.player.browser import Player

EXPORT = REPOSITORY / "export"
_PATIENCE_SECONDS = 60

FIRST_FISH, SECOND_FISH, THIRD_FISH, BAT = (96, 346), (160, 522), (868, 462), (768, 366)
PAST_THE_FIRST_FISH = [(170, 182), FIRST_FISH, (220, 470), (400, 760)]
PAST_THE_BAT_AND_THE_THIRD_FISH = [(826, 182), BAT, THIRD_FISH, (620, 740)]
STROKES = [PAST_THE_FIRST_FISH, PAST_THE_BAT_AND_THE_THIRD_FISH]


def copy_the_ship(root):
    """The small campaign with only its 2-6, which has turned and mirrored sprites. Its fish are gains."""
    campaign = copy_small_campaign(root) / "levels/campaign.yaml"
    for folder, listed in (("jungle", "[1-1]"), ("mechanical", "[6-1]"), ("stages", "[special-1]")):
        shutil.rmtree(root / "levels" / folder)
        replace_in(campaign, listed, "[]")
    return root


@contextmanager
def serving(bundle):
    """The address of export/, with the bundle in place of its build/."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            self.directory = str(bundle if path.startswith("/build/") else EXPORT)
            return super().translate_path(path.removeprefix("/build"))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Game(Player):
    """The window shows a square board at one pixel to the unit. Phaser draws a frame only on `wait`."""

    def __init__(self, browser, address):
        super().__init__(browser, address, viewport={"width": 1000, "height": 1080}, has_touch=True)

    def open(self, query):
        self.page.goto(f"{self.address}example/?{query}")
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self.find("#done").is_disabled() and not self.message:
            assert time.monotonic() < deadline, self.errors
            self.wait(0.02)
            time.sleep(0.05)
        return self

    @property
    def message(self):
        return self.find("output").inner_text()

    def finish(self):
        """The picture after Done, once everything has stopped moving."""
        self.press("Done")
        self.wait(0.3)
        self.wait(0.3)
        return self.picture()

    def picture(self):
        self.wait(0.3)
        return Image.open(io.BytesIO(self.page.screenshot(clip=self.box("canvas")))).convert("RGB")


def difference(one, other, box=None):
    """The largest in any channel, from 0 to 255, after a blur that forgives how edges are smoothed."""
    one, other = (
        np.asarray(each.convert("RGB").filter(ImageFilter.GaussianBlur(3)).crop(box), int) for each in (one, other)
    )
    return np.abs(one - other).max()
