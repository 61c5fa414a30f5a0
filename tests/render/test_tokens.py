from pypdf import PdfReader
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from arkadia.geometry.rect import Rect
from arkadia.model.match import Pile, Token
from arkadia.render.fonts import load_fonts
from arkadia.render.tokens import paint_token_side


def test_the_rim_goes_on_into_the_bleed():
    image = QImage(120, 120, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        paint_token_side(painter, Token.CLAW, Rect(10, 10, 100, 100), bleed=6)
    assert [image.pixelColor(60, y).name() for y in (2, 6, 11)] == ["#ffffff", "#54418a", "#54418a"]


def test_tokens_print_as_shapes_without_pixels_or_words(tmp_path):
    load_fonts()
    with QPainter(writer := QPdfWriter(str(tmp_path / "tokens.pdf"))) as painter:
        for number, side in enumerate([*Token, *Pile]):
            paint_token_side(painter, side, Rect(0, 1000 * number, 900, 900))
    del writer
    page = PdfReader(tmp_path / "tokens.pdf").pages[0]
    assert (len(page.images), page.extract_text()) == (0, "")
    assert page.get_contents().get_data().count(b" c\n") > 500
