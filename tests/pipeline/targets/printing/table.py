"""A small project to print, and a ruler for the pages."""

import numpy as np
import pypdfium2
from PIL import Image

MM = 72 / 25.4
GROUND, RED, BLUE = (40, 160, 90), (230, 20, 20), (20, 40, 220)

CAMPAIGN = """format: 1
title: Table
language: en
worlds:
  - {id: sea, name: Sea, levels: [pier, dock, sketch]}
  - {id: hills, name: Hills, levels: [ridge]}
stages: [wall]
"""
LEVEL = """format: 1
id: {id}
title: The {id}
brief: Mark the crate.
art: boards/ground.png
items:
  - {{id: crate, family: crate, sprite: crate, at: [300, 250]}}
missions:
  - {{id: mark, type: mark, target: crate, times: 1, points: 2}}
"""
STAGE = """format: 1
kind: stage
id: wall
art: boards/ground.png
scoring: highest
start: [500, 880]
token_radius: 50
areas:
  - {id: top, points: 5, contour: M100 100 900 100 900 300 100 300Z}
"""
POLISH = """msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "level.dock.title"
msgid "The dock"
msgstr "Żółta przystań"
"""


def make_project(root):
    """Green boards with a blue band near the left edge, and a red crate of 100 units at (300, 250)."""
    files = {
        "levels/campaign.yaml": CAMPAIGN,
        "levels/pier.yaml": LEVEL.format(id="pier"),
        "levels/dock.yaml": LEVEL.format(id="dock"),
        "levels/sketch.yaml": LEVEL.format(id="sketch") + "draft: true\n",
        "levels/ridge.yaml": LEVEL.format(id="ridge") + "size: [1000, 600]\n",
        "levels/wall.yaml": STAGE,
        "assets/sprites/crate.yaml": "format: 1\nart: crate.png\nsize: [100, 100]\ncontour: M0 0H100V100H0Z\n",
        "assets/text/pl.po": POLISH,
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    (root / "assets/boards").mkdir()
    ground = Image.new("RGB", (600, 600), GROUND)
    ground.paste(BLUE, (6, 300, 12, 400))
    ground.save(root / "assets/boards/ground.png")
    Image.new("RGB", (300, 300), RED).save(root / "assets/sprites/crate.png")
    return root


def runs(mask):
    """The start and end of each stretch of true values."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


class Printed:
    """One page as pdfium shows it. Lengths are in millimetres, from its top left."""

    PER_MM = 8

    def __init__(self, path, number=0):
        with pypdfium2.PdfDocument(path) as document:
            page = document[number]
            self.size = tuple(side / MM for side in page.get_size())
            self.text = page.get_textpage().get_text_range()
            self.trim_box, self.bleed_box = (self._from_pdf(box) for box in (page.get_trimbox(), page.get_bleedbox()))
            bitmap = page.render(scale=self.PER_MM / MM, fill_color=(255, 255, 255, 0), rev_byteorder=True)
            film = bitmap.to_pil().convert("RGBA")
            images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
            self.dpi = [self._dpi(image) for image in images]
        self.alpha = np.asarray(film)[..., 3]
        self.image = Image.new("RGB", film.size, "white")
        self.image.paste(film, mask=film)
        self.pixels = np.asarray(self.image).astype(np.int16)
        self._step = np.divide(self.size, film.size)

    @staticmethod
    def _dpi(image):
        matrix = image.get_matrix()
        return min(np.divide(image.get_px_size(), np.hypot((matrix.a, matrix.c), (matrix.b, matrix.d))) * 72)

    def _from_pdf(self, box):
        return box[0] / MM, self.size[1] - box[3] / MM, box[2] / MM, self.size[1] - box[1] / MM

    def index(self, left, top, right, bottom):
        (x0, y0), (x1, y1) = (
            np.round(np.divide(each, self._step)).astype(int) for each in ((left, top), (right, bottom))
        )
        return np.s_[y0:y1, x0:x1]

    def is_color(self, color, tolerance=24):
        return np.logical_and.reduce([abs(self.pixels[..., n] - color[n]) <= tolerance for n in range(3)])

    def color_at(self, x, y):
        return tuple(self.pixels[int(y / self._step[1]), int(x / self._step[0])])

    def extent(self, mask, within=None):
        """Left, top, right and bottom."""
        index = self.index(*(within or (0, 0, *self.size)))
        xs, ys = (np.flatnonzero(mask[index].any(axis)) + index[1 - axis].start for axis in (0, 1))
        return tuple(np.array([xs[0], ys[0], xs[-1] + 1, ys[-1] + 1]) * np.tile(self._step, 2))

    @property
    def is_inked(self):
        return self.alpha > 60

    def crop_marks(self):
        """The rectangle that the marks at the top and at the left point to."""
        left, top, _, _ = self.extent(self.is_inked, (0, 0, self.size[0], 40))
        xs = runs(self.is_inked[int((top + 1) / self._step[1])]).mean(axis=1) * self._step[0]
        ys = runs(self.is_inked[:, int((left + 1) / self._step[0])]).mean(axis=1) * self._step[1]
        assert len(xs) == 2
        return xs[0], ys[0], xs[1], ys[1]


class Glance(Printed):
    """A coarser and quicker look."""

    PER_MM = 4

    @staticmethod
    def from_behind(mask, turn):
        """Where a back's ink lies as seen through the front, once the upright sheet is turned on that edge."""
        return np.flip(mask, axis=1 if turn == "long" else 0)


def page_names(path):
    """Each page's bookmark, or nothing."""
    with pypdfium2.PdfDocument(path) as document:
        names = {mark.get_dest().get_index(): mark.get_title() for mark in document.get_toc()}
        return [names.get(number, "") for number in range(len(document))]


def bookmarks(path):
    """With a check that each leads to its own page."""
    with pypdfium2.PdfDocument(path) as document:
        marks = list(document.get_toc())
        assert [mark.get_dest().get_index() for mark in marks] == list(range(len(document)))
        return [mark.get_title() for mark in marks]
