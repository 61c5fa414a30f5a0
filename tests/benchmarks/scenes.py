"""The size of the campaign as scenes, and how well they match the flat pictures: ./run benchmark scenes."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import Language
from tests.builders import tree_of
from tests.pipeline.targets.bundle.scenes.compositor import Compositor, worst_spot
from tests.text.projects import translated

MOST_BYTES = 15_000_000


def export(root, out, *flags):
    command = [sys.executable, "-m", "arkadia", "export", "--project", root, "--out", out, *flags]
    subprocess.run(command, check=True, capture_output=True)
    return tree_of(out)


def measure_sizes(root, out):
    flags = ("--pictures", "layers", "--picture-format", "webp")
    two = export(root, out, *flags)
    size = sum(map(len, two.values()))
    print(f"| Scenes in WebP, two languages | {size / 1e6:.1f} MB | 15 MB{', MISSED' * (size >= MOST_BYTES)} |")
    store = ProjectStore(root)
    titles = {key: f"Die {each.texts[0]}" for key, each in Language(store.saved).sources.items() if ".title" in key}
    store.save(translated(store.saved, "de", titles))
    three = export(root, out, *flags)
    changed = sorted(name for name in three if three[name] != two.get(name))
    added = sum(map(len, three.values())) - size
    print(
        f"| A third language | {added / 1e3:.0f} kB more, in {' and '.join(changed)} | Its text and font |", flush=True
    )


def measure_match(name, scenes, flat):
    spots = {}
    for board in Compositor(flat).manifest["boards"]:
        bundle, picture = Compositor(scenes), Compositor(flat).flat(board, "pl")
        spots[board] = worst_spot(bundle.draw(bundle.scene(board), picture.size, "pl"), picture)
    worst, median = max(spots, key=spots.get), statistics.median(spots.values())
    print(f"| Worst spot, {name} | {spots[worst]:.0f} on {worst}; {median:.0f} on the median board | |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        root, webp, png = (Path(scratch) / name for name in ("project", "webp", "png"))
        create_project(root, empty=False)
        print("| What | Measured | Target |\n| --- | --- | --- |")
        measure_sizes(root, webp)
        export(root, png, "--pictures", "both", "--locale", "pl")
        measure_match("PNG", png, png)
        measure_match("WebP", webp, png)
