"""The ink that each shipped theme takes in print: ./run benchmark ink [LEVEL...]."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pypdfium2

from arkadia.model.theme import SHIPPED
from arkadia.pipeline.targets.driver import export_project
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.pipeline.targets.printing.target import PrintTarget
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY


def coverage(page):
    """The sum of cyan, magenta, yellow and black within the trim, where 1 is one ink over all of it.

    Black replaces all that the three colours have in common.
    """
    (left, bottom, right, top), (width, height) = page.get_trimbox(), page.get_size()
    picture = page.render(scale=1.5, crop=(left, bottom, width - right, height - top)).to_pil().convert("RGB")
    inks = 1 - np.asarray(picture) / 255
    return float((inks.sum(axis=2) - 2 * inks.min(axis=2)).mean())


def coverages(project, theme, boards, folder):
    options = PrintOptions(boards=tuple(boards), screens=0, theme=theme)
    report = export_project(project, PrintTarget(options), out := Path(folder) / f"{theme}.pdf")
    assert not report.errors, report.errors
    with pypdfium2.PdfDocument(out) as document:
        return np.array([coverage(page) for page in document])


def main():
    project = ProjectStore(REPOSITORY).saved
    with tempfile.TemporaryDirectory() as folder:
        found = {name: coverages(project, name, sys.argv[1:], folder) for name in SHIPPED}
    print("| Theme | Mean coverage | Saved in all | Saved on a board |\n| --- | --- | --- | --- |")
    for name, each in found.items():
        saved, in_all = 1 - each / found["classic"], 1 - each.sum() / found["classic"].sum()
        print(f"| {SHIPPED[name].name} | {each.mean():.0%} | {in_all:.0%} | {saved.min():.0%} to {saved.max():.0%} |")


if __name__ == "__main__":
    main()
