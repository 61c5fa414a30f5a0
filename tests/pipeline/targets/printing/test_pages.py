"""The PDF, rendered, measures right."""

import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from tests.builders import replace_in, svg
from tests.pipeline.targets.printing.table import BLUE, GROUND, RED, Printed, bookmarks, runs

CLOSE = 0.2
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.mark.parametrize(("paper", "size", "bleed"), [("a4", 180, 3), ("letter", 191.9, 3), ("a4", 100, 6.5)])
def test_a_board_has_its_true_size_between_the_crop_marks(print_, out, paper, size, bleed):
    print_("dock", "--paper", paper, "--size", size, "--bleed", bleed)
    page = Printed(out)
    left, top, right, bottom = marks = page.crop_marks()
    assert page.size == approx(PAPERS[paper], abs=0.001)
    assert (right - left, bottom - top) == approx((size, size), abs=CLOSE)
    assert page.trim_box == approx(marks, abs=CLOSE)
    assert np.subtract(page.bleed_box, page.trim_box) == approx((-bleed, -bleed, bleed, bleed), abs=0.001)
    crate = page.extent(page.is_color(RED), within=(left, top, right, top + size / 2))
    assert crate == approx(np.array([250, 200, 350, 300]) * size / 1000 + (left, top, left, top), abs=CLOSE)
    assert min(page.extent(page.is_inked)[:2]) >= 5 - CLOSE
    assert f"dock · World 1, level 2 · English (en) · {size} × {size} mm" in " ".join(page.text.split())


def test_the_bleed_mirrors_the_picture_and_the_marks_stay_outside_it(print_, out):
    print_("dock", "--size", 150, "--bleed", 5)
    page = Printed(out)
    left, top, right, bottom = page.crop_marks()
    assert page.alpha[page.index(left - 4.8, top - 4.8, right + 4.8, bottom + 4.8)].min() == 255
    assert page.is_color(GROUND)[page.index(left - 4.8, top - 4.8, right + 4.8, top + 1)].all()
    assert page.extent(page.is_color(GROUND))[:3] == approx((left - 5, top - 5, right + 5), abs=CLOSE)
    assert page.extent(page.is_color(BLUE), (0, 0, left, bottom))[::2] == approx((left - 3, left - 1.5), abs=0.3)
    # The strip goes on, with no mirror image of its boxes, and no line of the art beneath it.
    strip = page.color_at(right - 20, bottom - 5)
    assert page.is_color(strip, 3)[page.index(left - 4.8, bottom - 1, right + 4.8, bottom + 4.8)].all()
    assert not page.is_inked[page.index(left - 5.8, 0, left - 5.2, bottom + 5)].any()


def test_without_bleed_the_picture_ends_at_the_marks(print_, out):
    print_("wall", "--bleed", 0, "--size", 120)
    page = Printed(out)
    assert page.extent(page.is_color(GROUND)) == approx(page.crop_marks(), abs=CLOSE)


def test_the_ruler_has_a_tick_each_millimetre(print_, out):
    print_("dock", "--size", 60)
    page = Printed(out)
    base = page.extent(page.is_inked, (0, 0, 110, 297))[3]
    ticks = runs(page.is_inked[page.index(0, base - 0.8, 117, base - 0.5)].any(axis=0)).mean(axis=1) / page.PER_MM
    assert ticks - ticks[0] == approx(range(101), abs=CLOSE)


@pytest.mark.parametrize(("size", "paper"), [(180, (210, 297)), (270, (297, 210))])
def test_the_page_turns_only_for_a_board_that_needs_it(print_, out, size, paper):
    print_("ridge", "--size", size)
    for page in (Printed(out, 0), Printed(out, 1)):
        left, top, right, bottom = page.crop_marks()
        assert page.size == approx(paper, abs=0.001)
        assert (right - left, bottom - top) == approx((size, size * 0.6), abs=CLOSE)
        assert page.extent(page.is_inked)[3] <= paper[1] - 5 + CLOSE


def test_screens_are_clear_and_match_each_size_of_board(print_, out):
    said, _ = print_("--screens", 2, "--size", 100)
    assert [name.split()[-2] for name in bookmarks(out)[4:]] == ["100", "100", "60", "60"]
    assert "pages 5 to 8" in said
    for board, screen in ((Printed(out, 0), Printed(out, 5)), (Printed(out, 2), Printed(out, 6))):
        left, top, right, bottom = board.crop_marks()
        assert screen.extent(screen.is_inked, (left - 3, top - 3, right + 3, bottom + 3)) == approx(
            (left, top, right, bottom), abs=CLOSE
        )
        assert not screen.alpha[screen.index(left + 1, top + 6, right - 1, bottom - 1)].any()
        corners = [screen.color_at(x, y) for y in (top + 1.3, bottom - 1.3) for x in (left + 1.3, right - 1.3)]
        assert [color == (0, 0, 0) for color in corners] == [True, False, False, False]


def test_polish_changes_the_title_and_says_what_fell_back(print_, out):
    print_("dock", "--size", 100)
    english = Printed(out)
    said, _ = print_("dock", "--size", 100, "--locale", "pl")
    polish = Printed(out)
    left, top, right, bottom = polish.trim_box
    changed = polish.extent((english.pixels != polish.pixels).any(axis=2), polish.trim_box)
    assert left + 25 < changed[0] and changed[2] < right - 25 and changed[3] < top + 7
    assert "pl: 3 strings, of which 2 fell back (2 to en)" in said
    assert "Polish (pl)" in polish.text
    assert bookmarks(out)[0] == "dock Żółta przystań"
    print_("dock", "--size", 100, "--locale", "pseudo")
    brief = polish.index(left, bottom - 16, right, bottom - 11)
    assert (Printed(out).pixels[brief] != english.pixels[brief]).any()


def test_a_stage_brings_its_token_at_true_size(print_, out):
    print_("wall")
    page = Printed(out)
    assert "The token, 18 mm across" in page.text
    left, top, right, bottom = page.extent(page.is_color((255, 203, 61)), (0, page.trim_box[3] + 5, *page.size))
    cut = page.extent(page.pixels[..., 0] < 160, (left, top, right, bottom))
    assert (cut[2] - cut[0], cut[3] - cut[1]) == approx((18, 18), abs=0.3)


def test_a_token_or_legend_without_room_gets_a_page_of_its_own(print_, root, out):
    replace_in(root / "levels/wall.yaml", "token_radius: 50", "token_radius: 50\nsize: [700, 1000]")
    print_("wall", "--size", 260, "--proof")
    assert bookmarks(out) == ["wall", "wall: token", "wall: proof", "wall: legend"]
    assert "26 mm across" in Printed(out, 1).text
    assert "Area (1)" in Printed(out, 3).text
    replace_in(root / "levels/wall.yaml", "token_radius: 50", "token_radius: 900")
    assert "The token is larger than the paper" in print_("wall")[1]


def test_the_proof_shows_contours_in_black_with_their_roles(print_, root, out):
    spikes = "  - {id: spikes, family: spikes, contour: M500 500 800 500 800 700 500 700Z}\nmissions:"
    replace_in(root / "levels/dock.yaml", "missions:", spikes)
    with (root / "levels/dock.yaml").open("a") as file:
        file.write("adventures:\n  - {id: ouch, family: spikes, effect: trap, points: 2}\npen: 20\n")
    print_("dock", "--proof", "--size", 150)
    page = Printed(out, 1)
    left, top, _, _ = page.crop_marks()
    for words in ("Item (1)", "Trap (1)", "spikes −2", "The pen, 3 mm wide"):
        assert words in " ".join(page.text.split())
    is_black = page.pixels.max(axis=2) < 60
    assert page.extent(is_black, (left + 74, top + 74, left + 121, top + 106)) == approx(
        (left + 75, top + 75, left + 120, top + 105), abs=0.3
    )
    solid, dashed = (page.index(left + x, top + y - 0.3, left + x + 13, top + y + 0.3) for x, y in ((38, 30), (80, 75)))
    assert len(runs(is_black[solid].any(axis=0))) == 1
    assert len(runs(is_black[dashed].any(axis=0))) > 3
    reach = page.extent(page.pixels.max(axis=2) < 160, (left + 70, top + 70, left + 125, top + 110))
    assert reach == approx((left + 73.5, top + 73.5, left + 121.5, top + 106.5), abs=CLOSE)


BUSY = """format: 1
id: dock
title: The dock
memory: true
art: boards/busy.svg
items:
  - {id: beam, role: zone, color: orange, contour: M0 400 1000 400 1000 560 0 560Z M100 440 200 440 200 520 100 520Z}
  - {id: ray, role: zone, color: blue, contour: M700 80 860 80 860 800 700 800Z}
  - {id: knob, role: button, color: orange, contour: M60 620 200 620 200 760 60 760Z}
  - {id: dial, role: button, color: blue, contour: M240 620 380 620 380 760 240 760Z}
  - {id: mist, family: mist, sprite: mist, at: [540, 680], scale: 1.4, turn: 30, flip: true}
  - {id: gem, family: gem, contour: M300 200 330 230 300 260 270 230Z}
missions:
  - {id: link, type: link, from: gem, to: mist, times: 1, points: 2}
"""


@pytest.fixture
def busy(root):
    """Stripes, translucency, a turned sprite, and a field that enlarges a cut-out of the artwork."""
    (root / "levels/dock.yaml").write_text(BUSY)
    art = '<path d="M0 0H100V100H0Z" fill="#ddd"/><path d="M0 0H30V23H0Z"/><circle cx="32" cy="24" r="2" fill="red"/>'
    (root / "assets/boards/busy.svg").write_text(svg(art))
    (root / "assets/sprites/mist.svg").write_text(svg('<path d="M0 0H100L0 100Z" fill="#00f" opacity="0.6"/>'))
    (root / "assets/sprites/mist.yaml").write_text(
        "format: 1\nart: mist.svg\nsize: [100, 100]\ncontour: M0 0H100L0 100Z"
    )


def _by_poppler(out):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler is not installed")
    command = ["pdftoppm", "-r", str(Printed.PER_MM * 25.4), "-singlefile", out, out.with_suffix("")]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    with Image.open(out.with_suffix(".ppm")) as image:
        return image.convert("RGB")


@pytest.mark.parametrize("viewer", [lambda out: Printed(out).image, _by_poppler], ids=["pdfium", "poppler"])
def test_the_board_looks_as_it_does_in_a_png(print_, arkadia, root, busy, out, viewer):
    print_("dock", "--size", 120)
    arkadia("render", "dock", "--project", root, "--out", png := out.with_name("dock.png"), "--size", 960)
    printed = viewer(out).resize((120, 120), Image.Resampling.BOX, np.multiply(Printed(out).trim_box, 8).tolist())
    with Image.open(png) as rendered:
        difference = abs(np.asarray(printed, int) - np.asarray(rendered.reduce(8), int)).max(axis=2)
    assert difference.max() < 60
    assert difference[48:67].mean() < 4, "the striped beam"


def test_svg_art_comes_out_at_300_dpi_also_stretched_and_in_fields(print_, root, busy, out):
    replace_in(root / "assets/boards/busy.svg", "0 0 100 100", "0 0 100 70")
    assert "dpi" not in print_("dock", "--size", 60)[1]
    resolutions = Printed(out).dpi
    assert len(resolutions) == 8, "the art, the sprite, two fields and the bleed; all else is vector"
    assert min(resolutions) >= 300


def test_needlessly_fine_art_is_scaled_down_and_shared_art_is_stored_once(print_, root, out):
    noise = np.random.default_rng(1).integers(0, 255, (1500, 1500, 3), np.uint8)
    Image.fromarray(noise).save(root / "assets/boards/ground.png", compress_level=0)
    print_("dock", "--size", 40, "--bleed", 0)
    alone = out.stat().st_size
    assert 300 <= Printed(out).dpi[0] < 460
    print_("dock", "pier", "--size", 40, "--bleed", 0, "--proof")
    assert out.stat().st_size < 1.2 * alone


def test_artwork_that_reaches_off_the_board_is_its_bleed_and_counts_at_its_size(print_, root, out):
    replace_in(root / "levels/dock.yaml", "items:", "art_place: {rect: [-50, -600, 2000, 2000]}\nitems:")
    said = "".join(print_("dock", "--size", 150, "--bleed", 5))
    page = Printed(out)
    left, _, _, bottom = page.crop_marks()
    assert page.extent(page.is_color(BLUE), (0, 0, left, bottom))[::2] == approx((left - 4.5, left - 1.5), abs=0.3)
    assert "50 dpi at 300 × 300 mm" in said
