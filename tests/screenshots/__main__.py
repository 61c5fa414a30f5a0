"""Retakes docs/pictures: ./run screenshots [NAME...]."""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.campaign.pictures import picture_campaign
from tests.player.picture import shoot_player
from tests.screenshots import designing, merging, playing, printing, translating
from tests.screenshots.camera import PICTURES, Camera

# Each scene starts from a fresh project, so a picture is the same whichever others are taken.
SCENES = {
    ("design",): designing.design,
    ("tracing", "mission", "problem", "solved"): designing.first_level,
    ("theme",): designing.theme,
    ("balance",): designing.balance,
    ("people",): designing.people,
    ("as-a-player", "playtest", "review", "report"): playing.broken_replays,
    ("playtests",): playing.playtest,
    ("match",): playing.match,
    ("translate",): translating.polish,
    ("translating", "plurals", "variants", "stale"): translating.new_language,
    ("player",): lambda camera: shoot_player(camera.scratch),
    ("conflict",): merging.clash,
    ("pieces",): printing.pieces,
    ("table",): designing.table,
    ("properties",): designing.properties,
    ("campaign",): designing.campaign,
    ("boards", "curve"): lambda camera: picture_campaign(camera.scratch, PICTURES),
}
NAMES = [name for names in SCENES for name in names]


def main():
    parser = argparse.ArgumentParser(
        prog="./run screenshots",
        description="Retake the pictures in docs/pictures.",
        epilog="campaign, boards and curve take minutes; the last two are made together.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all, which are {', '.join(NAMES)}")
    wanted = set(parser.parse_args().names or NAMES)
    if unknown := sorted(wanted.difference(NAMES)):
        parser.error(f"no picture is called {', '.join(unknown)}; there are {', '.join(NAMES)}")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    for names, scene in SCENES.items():
        if taken := [name for name in names if name in wanted]:
            print("Taking", ", ".join(taken), flush=True)
            with tempfile.TemporaryDirectory() as folder:
                scene(Camera(Path(folder), taken))


if __name__ == "__main__":
    main()
