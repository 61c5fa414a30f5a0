"""Retakes the web player's picture in docs/."""

import io

from PIL import Image

from arkadia.pipeline.project.new_project import create_project
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY
from tests.player.browser import PHONE, Player, chromium

_HEIGHT, _GAP = 700, 16


def _drawn(browser, server, strokes, width, **device):
    player = Player(browser, server.address(), **device | {"viewport": {"width": width, "height": _HEIGHT}})
    player.open("level=2-6").press("Start")
    for stroke in strokes:
        player.draw(*(point[:2] for point in stroke))
    player.wait(12)
    return player


def _shot(player):
    player.page.mouse.move(0, 0)
    return Image.open(io.BytesIO(player.page.screenshot(scale="css")))


def shoot_player(scratch, out=REPOSITORY / "docs" / "pictures" / "player.png"):
    """A phone in mid-drawing beside a desktop's verdict, made in the folder `scratch`."""
    create_project(root := scratch / "player-campaign", empty=False)
    options = BundleOptions(worlds=("ice",), locales=("en",), player=True)
    export_project(ProjectStore(root).saved, BundleTarget(options), bundle := scratch / "player-bundle")
    strokes = read_replay(root / "levels/ice/2-6.replays/mistake.json").strokes
    with chromium() as browser, PlayerServer(bundle, port=0) as server:
        phone = _shot(_drawn(browser, server, strokes, 360, **PHONE))
        desktop = _drawn(browser, server, strokes, 1120)
        desktop.press("Done")
        desktop.control("Continue").wait_for()
        verdict = _shot(desktop)
    picture = Image.new("RGB", (phone.width + _GAP + verdict.width, _HEIGHT), "white")
    picture.paste(phone)
    picture.paste(verdict, (phone.width + _GAP, 0))
    picture.save(out, optimize=True)
