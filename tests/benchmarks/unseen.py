"""How often `unseen-item` flags true contours, and those that slid 40 units: ./run benchmark unseen [BOARDS]."""

import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.art import scenes
from tests.art.outlined_scenes import Kind, judged
from tests.builders import REPOSITORY, SAMPLES

# The thresholds were chosen on lower seeds, and without the campaign's sprites or these boards.
FIRST_SEED = 5000
PAINTED_BOARDS = ("1-1", "2-1", "3-2", "4-1", "4-2", "4-6", "5-5", "6-6", "7-3", "special-1")


def trials(count):
    random, assets = np.random.default_rng(FIRST_SEED), REPOSITORY / "assets"
    sprites, grounds = scenes.sample_sprites(), scenes.sample_grounds()
    own = [scenes.load(path, 300) for path in sorted(assets.glob("sprites/*/*.svg"))[::6]]
    boards = [path for path in sorted(assets.glob("boards/*.svg")) if path.stem not in PAINTED_BOARDS]
    boards = [scenes.load(path) for path in random.permutation(np.array(boards))[:count]]
    return {
        "Sample sprites on their backgrounds": (sprites, grounds, Kind()),
        "The campaign's sprites on its boards": (own, boards, Kind()),
        "JPEG of quality 35": (sprites, grounds, Kind(quality=35)),
        "A picture of 320 px": (own, boards, Kind(pixels=320)),
        "A picture of 4096 px": (sprites, grounds, Kind(pixels=4096)),
        "Photographs as ground": (sprites, scenes.photographs(), Kind()),
        "Specks and grain as ground": (sprites, [scenes.made_up_ground(random) for _ in range(count)], Kind()),
        "Figures of 20 to 45 units": (own, boards, Kind(sizes=(20, 45))),
        "Figures of 280 to 410 units": (own, boards, Kind(sizes=(280, 410))),
        "Cut by the board's edge": (own, boards, Kind(is_cut=True)),
        "Partly covered": (own, boards, Kind(is_covered=True)),
        "Polygons drawn by hand": (own, boards, Kind(outline="by hand")),
        "Boxes": (own, boards, Kind(outline="box")),
        "Ellipses": (own, boards, Kind(outline="ellipse")),
        "Boxes on photographs": (sprites, scenes.photographs(), Kind(outline="box")),
    }


def main():
    if not SAMPLES.is_dir():
        sys.exit(f"The benchmark needs the sample pictures in {SAMPLES}.")
    count = int(sys.argv[1]) if sys.argv[1:] else 8
    print("| Scenes | Contours | True ones flagged | Slid ones flagged | Snapped to within 3 units | Within 15 |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, (sprites, grounds, kind)) in enumerate(trials(count).items()):
            seeds = range(FIRST_SEED + number * count, FIRST_SEED + (number + 1) * count)
            true, slid, errors = judged(sprites, grounds, seeds, kind, Path(folder), with_snaps=True)
            shares = (true, slid, np.less(errors, 3), np.less(errors, 15))
            print(f"| {name} | {len(true)} | {' | '.join(f'{np.mean(each):.0%}' for each in shares)} |", flush=True)


main()
