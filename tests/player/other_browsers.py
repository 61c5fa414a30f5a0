"""The player in Firefox and WebKit: ./run browsers. A missing browser fails. Screenshots go to dist/browsers."""

import base64
import json
import time
from dataclasses import replace

import pytest

from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from tests.builders import REPOSITORY
from tests.campaign.bundled import PROJECT, replay
from tests.player.legibility import ILLEGIBLE
from tests.player.test_campaign import corners_of, drag_to
from tests.player.webdriver import firefox, until, webkit

PICTURES = REPOSITORY / "dist" / "browsers"
BOX = "return document.querySelector(arguments[0])?.getBoundingClientRect().toJSON()"
# The clock's bar never rests, and neither does whatever throbs.
IS_STILL = """return document.getAnimations().every(
    each => each instanceof CSSTransition || each.effect.getTiming().iterations === Infinity
)"""
# The file is read where it is made, since the two browsers have no common way to hand over a download.
KEEP_DOWNLOADS = """
    URL.createObjectURL = blob => void blob.text().then(text => { document.body.dataset.saved = text });
    HTMLAnchorElement.prototype.click = () => {};
"""


class Visitor:
    def __init__(self, name, send, address):
        self.name, self.send, self.address = name, send, address

    def run(self, script, *arguments):
        return self.send("run", script=script, args=arguments)

    def box(self, selector):
        try:
            return until(lambda: self.run(BOX, selector))
        except AssertionError:
            pytest.fail(f"There is no {selector} on a page that says: {self.run('return document.body.innerText')}")

    def open(self, place, width, height):
        self.send("go", url="about:blank")
        self.send("resize", width=900, height=700)
        time.sleep(0.5)
        across, down = self.run("return [innerWidth, innerHeight]")
        self.send("resize", width=width + 900 - across, height=height + 700 - down)
        self.send("go", url=f"{self.address}#{place}")

    def drag(self, pixels, pointer="mouse"):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in pixels)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": steps}
        self.send("act", actions=[source])

    def press(self, icon):
        box = self.box(f".actions .button:has(.icon-{icon})")
        # Any sooner, it would be taken for the second half of a double click.
        time.sleep(1)
        self.drag([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])

    def draw(self, points, sheet=".screen", turns=0, pointer="mouse"):
        box = self.box(sheet)
        shown = [(1000 - y, x) if turns else (x, y) for x, y in points]
        self.drag(
            [(box["x"] + x * box["width"] / 1000, box["y"] + y * box["height"] / 1000) for x, y in shown], pointer
        )

    def look(self, selector, name):
        self.box(selector)
        until(lambda: self.run(IS_STILL))
        size = "x".join(map(str, self.run("return [innerWidth, innerHeight]")))
        PICTURES.mkdir(parents=True, exist_ok=True)
        (PICTURES / f"{self.name}-{size}-{name}.png").write_bytes(base64.b64decode(self.send("shoot")))
        assert self.run(f"return ({ILLEGIBLE})()") == []

    def assert_verdict_is_pythons(self, arkadia, bundle, folder, total):
        self.run(KEEP_DOWNLOADS)
        self.press("download")
        (file := folder / "play.json").write_text(until(lambda: self.run("return document.body.dataset.saved")))
        played = json.loads(file.read_text())
        verdict = json.loads(arkadia("score", bundle / f"levels/{played['level']}.json", file, "--json")[1])
        shown = self.run("return document.querySelector('.total .number').textContent")
        assert verdict == played["expect"]
        assert verdict["total"] == int(shown.replace("−", "-")) == total


@pytest.fixture(scope="module")
def ice(tmp_path_factory):
    # These browsers have real clocks, and a busy computer must not run out of time.
    project = replace(PROJECT, boards={**PROJECT.boards, "2-6": replace(PROJECT.boards["2-6"], seconds=180)})
    out = tmp_path_factory.mktemp("browsers") / "bundle"
    assert not export_project(
        project, BundleTarget(BundleOptions(worlds=("ice",), sizes=(600,), player=True)), out
    ).errors
    return out


@pytest.fixture(scope="module", params=[webkit, firefox])
def visitor(request, ice, tmp_path_factory):
    with PlayerServer(ice, port=0) as server, request.param(tmp_path_factory.mktemp("home")) as send:
        yield Visitor(request.param.__name__, send, server.address())


@pytest.mark.parametrize(
    ("size", "turns", "language"), [((1280, 720), 0, "en"), ((844, 390), 1, "pl"), ((500, 844), 0, "pl")]
)
def test_a_level_gets_pythons_verdict(visitor, ice, arkadia, tmp_path, size, turns, language):
    play = replay("2-6", "safe")
    visitor.open(f"level=2-6&turn={turns}&lang={language}", *size)
    visitor.look(".briefing", "briefing")
    visitor.press("play")
    # WebKitGTK's driver has no touch screen.
    pointer = "touch" if visitor.name == "firefox" and size[0] < 900 else "mouse"
    for stroke in play.strokes:
        visitor.draw(corners_of(stroke), turns=turns, pointer=pointer)
    visitor.look(".screen .ink", "drawing")
    visitor.press("done")
    visitor.look(".verdict", "verdict")
    visitor.assert_verdict_is_pythons(arkadia, ice, tmp_path, play.expect["total"])


def test_the_menu_shows_and_a_stage_gets_pythons_verdict(visitor, ice, arkadia, tmp_path):
    visitor.open("lang=pl", 844, 390)
    visitor.look(".card img", "menu")
    name = PROJECT.campaign.stages[0]
    best = replay(name, "best")
    visitor.open(f"level={name}&lang=en", 1280, 720)
    visitor.draw(drag_to(PROJECT.boards[name], best.token), ".aiming")
    visitor.look(".verdict", "stage")
    visitor.assert_verdict_is_pythons(arkadia, ice, tmp_path, best.expect["total"])
