"""Pictures that are dropped on a level."""

import pytest
from PIL import Image

from tests.builders import svg


@pytest.mark.parametrize("ending", ["png", "jpg", "webp", "tif", "avif", "gif", "bmp", "svg"])
def test_dropped_artwork_is_copied_and_shown(blank, tmp_path, ending):
    path = tmp_path / f"Czerwona żaba.{ending}"
    if ending == "svg":
        path.write_text(svg('<path d="M0 0h4v3H0z" fill="red"/>', 4, 3))
    else:
        Image.new("RGB", (400, 300), "red").save(path)
    blank.drop(path)
    assert (blank.board.art, blank.board.width, blank.board.height) == (f"boards/czerwona-zaba.{ending}", 1000, 750)
    assert blank.color_at((500, 300)).getRgb()[:3] == pytest.approx((255, 0, 0), abs=4)


def test_a_file_that_is_no_picture_changes_nothing(editor, tmp_path):
    (path := tmp_path / "notes.png").write_text("hello")
    editor.drop(path)
    assert "notes.png: is not a PNG" in editor.dialogs.told[0]
    assert not editor.document.is_modified


def test_a_board_of_8192_pixels_is_shown(blank, tmp_path):
    picture = Image.new("P", (8192, 8192))
    picture.putpalette([0, 90, 0, 250, 250, 0])
    picture.paste(1, (4096, 0, 8192, 8192))
    picture.save(tmp_path / "vast.png", compress_level=1)
    blank.drop(tmp_path / "vast.png")
    assert [blank.color_at((x, 400)).name() for x in (490, 510)] == ["#005a00", "#fafa00"]
