"""The printed pieces."""

import pypdfium2
from PIL import Image

from arkadia.pipeline.targets.driver import export_project
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.pipeline.targets.printing.target import PrintTarget
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY

_PAGES = (0, 3, 4, 5, 6, 7, 8, 10)
_ACROSS, _GAP = 4, 8


def pieces(camera):
    out = camera.scratch / "pieces.pdf"
    export_project(ProjectStore(REPOSITORY).saved, PrintTarget(PrintOptions(pieces=True, paper="letter")), out)
    with pypdfium2.PdfDocument(out) as document:
        pages = [document[number].render(scale=1.8).to_pil().reduce(3) for number in _PAGES]
    width, height = (side + _GAP for side in pages[0].size)
    picture = Image.new("RGB", (_ACROSS * width + _GAP, len(pages) // _ACROSS * height + _GAP), "#8d8a96")
    for number, page in enumerate(pages):
        picture.paste(page, (_GAP + number % _ACROSS * width, _GAP + number // _ACROSS * height))
    camera.keep("pieces", picture)
