"""How well a picture is found in its next version, and how often in another: ./run benchmark matching [BOARDS]."""

import sys
import time
from itertools import pairwise

import numpy as np

from arkadia.art.matching import find_match
from arkadia.art.matching_contours import find_contours
from arkadia.art.pictures import load_picture
from arkadia.pipeline.artwork.revision import figures_of
from arkadia.storage.project.store import ProjectStore
from tests.art.next_versions import error_of, next_version
from tests.builders import REPOSITORY, SAMPLES

CHANGES = {
    "Padded": ((0.02, 0.25), {}),
    "Cropped": ((-0.2, -0.02), {}),
    "Shifted, at half to twice the resolution": ((-0.15, 0.15), {"scale": (0.5, 2)}),
    "The same, a quarter repainted, as JPEG 60": ((-0.15, 0.15), {"scale": (0.5, 2), "repainted": 0.25, "quality": 60}),
}


def changed(picture, margins, options, random):
    options = options | {"scale": 2 ** random.uniform(*np.log2(options.get("scale", (1, 1))))}
    return next_version(picture, random.uniform(*margins, 4), **options, random=random)


def row(name, errors, started):
    found = [each for each in errors if each is not None]
    figures = f"{np.median(found):.2f} | {max(found):.2f}" if found else " | "
    seconds = (time.process_time() - started) / len(errors)
    print(f"| {name} | {len(found)} of {len(errors)} | {figures} | {seconds:.2f} |", flush=True)


def by_pictures(group, pictures, random):
    for name, (margins, options) in CHANGES.items():
        versions = [changed(picture, margins, options, random) for picture in pictures]
        errors, started = [], time.process_time()
        for picture, (new, truth) in zip(pictures, versions, strict=True):
            match = find_match(picture, new)
            errors.append(match and error_of(match.old_in_new, truth, picture))
        row(f"{group}: {name}", errors, started)
    # Neighbours are of one world, and so are the likeliest to be confused.
    false = [number for number, pair in enumerate(pairwise(pictures)) if find_match(*pair)]
    print(f"| {group}: another picture | {len(false)} of {len(pictures) - 1} {false or ''} | | | |", flush=True)


def by_contours(boards, pictures, random):
    painted = [(board, picture) for board, picture in zip(boards, pictures, strict=True) if len(figures_of(board)) > 1]
    errors, started = [], time.process_time()
    for margins, options in list(CHANGES.values())[:3]:
        for board, picture in painted:
            new, truth = changed(picture, margins, options, random)
            found = find_contours(list(figures_of(board).values()), board.rect[2:], new)
            errors.append(found and error_of(found, truth, picture))
    row("By contours alone: padded, cropped or shifted", errors, started)
    others = [(board, other) for board, own in painted for other in pictures[::11] if other is not own]
    false = sum(bool(find_contours(list(figures_of(board).values()), board.rect[2:], each)) for board, each in others)
    print(f"| By contours alone: another picture | {false} of {len(others)} | | | |")


def main():
    project, random = ProjectStore(REPOSITORY).saved, np.random.default_rng(17)
    boards = project.boards_in_order[: int(sys.argv[1]) if sys.argv[1:] else None]
    pictures = [load_picture(project.assets / board.art, 1200, REPOSITORY) for board in boards]
    print("| Pictures | Matched | Median error | Worst error | CPU seconds each |\n| --- | --- | --- | --- | --- |")
    by_pictures("Campaign", pictures, random)
    by_contours(boards, pictures, random)
    files = [*sorted(SAMPLES.glob("backgrounds/*.png")), *sorted(SAMPLES.glob("pictures/*.*"))]
    if files:
        by_pictures("Samples", [load_picture(path, 1200, SAMPLES) for path in files], random)


if __name__ == "__main__":
    main()
