import base64
import io

import pytest
from PIL import ExifTags, Image

from tests.builders import replace_in, svg


def _warnings(print_, *arguments):
    """At 50.8 mm, 300 dpi is 600 pixels."""
    return [line for line in print_(*arguments, "--size", 50.8, "--bleed", 0)[1].splitlines() if "dpi" in line]


def test_board_art_is_warned_of_just_under_300_dpi(print_, root):
    assert _warnings(print_, "dock", "pier") == []
    Image.new("RGB", (600, 599)).save(root / "assets/boards/ground.png")
    assert _warnings(print_, "dock", "pier", "ridge") == [
        "assets/boards/ground.png: warning: On pier, dock, it prints at 299 dpi at 50.8 × 50.8 mm. "
        "It has 600 × 599 pixels, and 300 dpi needs 600 × 600."
    ]


def test_a_sprite_counts_at_its_largest_scale(print_, root):
    larger = "  - {id: big, family: crate, sprite: crate, at: [600, 550], scale: 5, turn: 40}\nmissions:"
    replace_in(root / "levels/dock.yaml", "missions:", larger)
    assert _warnings(print_, "dock") == []
    replace_in(root / "levels/dock.yaml", "scale: 5", "scale: 6")
    (warning,) = _warnings(print_, "dock", "pier")
    assert warning.startswith("assets/sprites/crate.png: warning: On dock, it prints at 250 dpi")
    assert warning.endswith("needs 360 × 360.")


@pytest.mark.parametrize("ending", ["jpg", "tif"])
def test_a_photograph_is_measured_upright(print_, root, ending):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (360, 600)).save(root / f"assets/boards/turned.{ending}", exif=exif)
    replace_in(root / "levels/ridge.yaml", "ground.png", f"turned.{ending}")
    assert _warnings(print_, "ridge") == []


HALF_THE_BOARD = {
    "plain": '<image href="{}" width="50" height="50"/>',
    "fitted": '<image href="{}" width="90%" height="50%"/>',
    "sliced": '<image href="{}" width="10" height="50" preserveAspectRatio="xMidYMid slice"/>',
    "transformed": '<g transform="rotate(30) scale(2)"><image href="{}" width="25" height="25"/></g>',
    "nested": '<svg width="50" height="50" viewBox="0 0 5 5"><image href="{}" width="5" height="5"/></svg>',
    "used": '<defs><image id="i" href="{}" width="5" height="5"/></defs><use href="#i"/>'
    '<use href="#i" transform="scale(10)"/><use href="#i" transform="scale(20)" display="none"/>',
    "fill": '<circle cx="50" cy="50" r="25" fill="url(#p)"/><pattern id="p" width="1" height="1" '
    'patternContentUnits="objectBoundingBox"><image href="{}" width="1" height="1"/></pattern>',
}


@pytest.mark.parametrize("markup", HALF_THE_BOARD.values(), ids=list(HALF_THE_BOARD))
def test_a_picture_embedded_in_an_svg_counts_at_the_size_it_is_shown(print_, root, markup):
    replace_in(root / "levels/dock.yaml", "ground.png", "mixed.svg")
    found = []
    for side in (300, 298):
        Image.new("RGB", (side, side)).save(png := io.BytesIO(), "PNG")
        link = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
        (root / "assets/boards/mixed.svg").write_text(svg(markup.format(link)))
        found.append(_warnings(print_, "dock"))
    fine, (coarse,) = found
    assert fine == []
    assert "mixed.svg: warning: On dock, its embedded picture" in coarse
    assert "298 dpi at 25.4 × 25.4 mm" in coarse


def test_a_linked_picture_is_named(print_, root):
    replace_in(root / "levels/dock.yaml", "ground.png", "mixed.svg")
    (root / "assets/boards/mixed.svg").write_text(svg('<image href="../sprites/crate.png" width="100" height="100"/>'))
    (warning,) = _warnings(print_, "dock")
    assert "its linked picture ../sprites/crate.png prints at 150 dpi" in warning
