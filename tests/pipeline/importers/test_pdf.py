"""What a page of a PDF looks like, what is said about it, and which files are refused."""

import base64
import io
import zlib

import pytest
from PIL import Image
from pypdf import PdfWriter

from arkadia.errors import InputError
from arkadia.pipeline.importers.pdf import is_pdf, pdf_file, worker
from arkadia.pipeline.importers.pdf.pdf_file import PdfFile
from arkadia.work.process import WorkerProcess
from arkadia.work.progress import CancelledError
from tests.pdfs import BLUE, GREEN, HELVETICA, RED, board, endless, image, pdf, stream

COLORS = {(255, 0, 0): "r", (0, 255, 0): "g", (0, 0, 255): "b", (0, 0, 0): "k", (255, 255, 255): "w"}
# The quarters of the box from (100, 50) to (300, 150), on a yellow page.
QUARTERS = (
    f"1 1 0 rg -999 -999 2000 2000 re f {RED} 100 100 100 50 re f {GREEN} 200 100 100 50 re f "
    f"{BLUE} 100 50 100 50 re f 0 g 200 50 100 50 re f"
)
MEDIA, TRIM = "/MediaBox [0 0 400 300]", "/TrimBox [100 50 300 150]"
SHOW_IMAGE = ("q 400 0 0 100 0 0 cm /I Do Q", "/Resources <</XObject <</I 3 0 R>> >>")


@pytest.fixture
def draw(tmp_path):
    """Draws in this process, which spares starting one for each case."""

    def draw(content, number=1, side=200, name="a.pdf"):
        (tmp_path / name).write_bytes(content)
        try:
            return worker.draw_page(tmp_path / name, number, side)
        finally:
            worker._renderer.cache_clear()

    return draw


def picture_of(page):
    return Image.open(io.BytesIO(page.picture))


def corners(page):
    """The colours of the very corners, in reading order."""
    picture = picture_of(page)
    return "".join(COLORS.get(picture.getpixel((x, y)), "?") for y in (0, -1) for x in (0, -1))


def jpeg(mode="RGB"):
    Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50).convert(mode).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def encrypted(user_password):
    writer = PdfWriter(clone_from=io.BytesIO(pdf((QUARTERS, f"{TRIM} /UserUnit 2"), shared=MEDIA)))
    writer.encrypt(user_password, "owner", permissions_flag=0, algorithm="RC4-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("shared", "own", "expected"),
    [
        (MEDIA, TRIM, "rgbk"),
        (MEDIA, "/TrimBox [300 150 100 50]", "rgbk"),
        (MEDIA, "/TrimBox [100 150 300 50]", "rgbk"),
        (f"{MEDIA} {TRIM}", "", "rgbk"),
        ("/MediaBox [-50 20 400 300]", f"{TRIM} /BleedBox [90 40 310 160] /ArtBox [0 0 9 9]", "rgbk"),
        (MEDIA, f"{TRIM} /CropBox [150 70 400 300]", "rgbk"),
        (f"{MEDIA} /CropBox [100 50 300 150]", "", "rgbk"),
        (MEDIA, "/MediaBox [300 150 100 50]", "rgbk"),
        (MEDIA, f"{TRIM} /Rotate 90", "brkg"),
        (f"{MEDIA} /Rotate 180", TRIM, "kbgr"),
        (f"{MEDIA} /Rotate 180", f"{TRIM} /Rotate -90", "gkrb"),
        (MEDIA, f"{TRIM} /Rotate 450", "brkg"),
    ],
)
def test_a_page_is_cut_and_turned(draw, shared, own, expected):
    page = draw(pdf((QUARTERS, own), shared=shared))
    assert (corners(page), page.notes) == (expected, ())
    assert page.board_size == ((1000, 500) if expected in ("rgbk", "kbgr") else (500, 1000))


@pytest.mark.parametrize(
    ("box", "note"),
    [
        ("/TrimBox [0 0 900 900]", "reaches beyond the page"),
        ("/TrimBox [500 500 900 900]", "off the page"),
        ("/TrimBox [120 60 120 90]", "is empty"),
        ("/TrimBox (wide)", "is empty"),
        ("/BleedBox [110 60 290 140]", "no TrimBox"),
    ],
)
def test_a_trim_box_of_no_use_is_named(draw, box, note):
    page = draw(pdf((QUARTERS, box), shared="/MediaBox [100 50 300 150]"))
    assert (corners(page), [note in each for each in page.notes]) == ("rgbk", [True])


@pytest.mark.parametrize(
    ("entries", "pixels", "notes"),
    [
        ("/MediaBox [0 0 720 72]", (3000, 300), ()),
        ("/MediaBox [0 0 72 7.2] /UserUnit 10", (3000, 300), ()),
        ("/MediaBox [0 0 7.2 72]", (200, 2000), ()),
        (
            "/MediaBox [0 0 7200 72]",
            (8192, 82),
            ("The picture has 81 dpi and not 300, since it is kept to 8,192 px a side.",),
        ),
    ],
)
def test_a_page_has_300_dpi_within_bounds(draw, entries, pixels, notes):
    page = draw(pdf(("0 0 5 5 re f", entries)), side=None)
    assert (picture_of(page).size, page.notes) == (pixels, notes)


@pytest.mark.parametrize(
    ("inks", "in_poppler"),
    [((1, 0, 0, 0), (0, 173, 239)), ((0, 1, 1, 0), (237, 28, 36)), ((0, 0, 0, 1), (35, 31, 32))],
)
def test_cmyk_looks_as_in_a_viewer(draw, inks, in_poppler):
    numbers = " ".join(map(str, inks))
    spot = f"[/Separation /Spot /DeviceCMYK <</FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{numbers}]>>]"
    content = pdf(
        f"{numbers} k 0 0 400 100 re f",
        SHOW_IMAGE,
        (SHOW_IMAGE[0], f"{SHOW_IMAGE[1]} /Group <</S /Transparency /CS /DeviceCMYK>>"),
        ("/S cs 1 scn 0 0 400 100 re f", f"/Resources <</ColorSpace <</S {spot}>> >>"),
        objects=[image(bytes(255 * ink for ink in inks), 1, 1, "/ColorSpace /DeviceCMYK")],
    )
    for number in range(1, 5):
        assert picture_of(draw(content, number)).getpixel((9, 9)) == pytest.approx(in_poppler, abs=4)


def test_hidden_layers_and_comments_are_left_out_and_named(draw):
    layers = ["<</Type /OCG /Name (Art)>>", "<</Type /OCG /Name (Die line)>>"]
    drawing = f"/OC /A BDC {GREEN} 0 0 400 100 re f EMC /OC /B BDC {RED} 0 0 400 100 re f EMC"
    comments = "<</Subtype /Square /Rect [0 0 400 100] /IC [0 0 1] /F 4>> <</Subtype /Link /Rect [0 0 9 9]>>"
    entries = f"/Resources <</Properties <</A 3 0 R /B 4 0 R>> >> /Annots [{comments}]"
    catalog = "/OCProperties <</OCGs [3 0 R 4 0 R] /D <</OFF [4 0 R]>> >>"
    page = draw(pdf((drawing, entries), objects=layers, catalog=catalog))
    assert picture_of(page).getcolors() == [(200 * 50, (0, 255, 0))]
    assert page.notes == (
        "Hidden layers are left out: “Die line”.",
        "Comments and other annotations are left out: 1 Square.",
    )


def test_only_the_fonts_that_a_page_uses_and_lacks_are_named(draw):
    fonts = "/A <</Type /Font /Subtype /TrueType /BaseFont /Futura>> /B <</Type /Font /Subtype /Type1 /BaseFont /Idle>>"
    form = stream(
        "BT /A 40 Tf 9 9 Td (Hi) Tj ET", f"/Subtype /Form /BBox [0 0 400 100] /Resources <</Font <<{fonts}>> >>"
    )
    (note,) = draw(pdf(("/I Do", SHOW_IMAGE[1]), objects=[form])).notes
    assert note.endswith("not embedded, so their text is in another font or missing: “Futura”.")


@pytest.mark.parametrize(
    "picture",
    [
        image(b"no JPEG", 200, 200, "/ColorSpace /DeviceRGB /Filter /DCTDecode"),
        image(jpeg()[:1500], 200, 200, "/ColorSpace /DeviceRGB /Filter /DCTDecode"),
        image(b"no JPEG 2000", 200, 200, "/Filter /JPXDecode"),
        image(zlib.compress(jpeg())[:900], 20, 20, "/ColorSpace /DeviceRGB /Filter /FlateDecode"),
        image(bytes(500), 20, 20, packed=True),
    ],
    ids=["no JPEG", "half a JPEG", "no JPEG 2000", "half unpacked", "too few pixels"],
)
def test_a_damaged_picture_is_named_on_the_page_that_shows_it(draw, picture):
    content = pdf(SHOW_IMAGE[0], board(0), shared=f"/MediaBox [0 0 400 100] {SHOW_IMAGE[1]}", objects=[picture])
    assert draw(content).notes[0].startswith("1 picture can't be decoded")
    assert draw(content, 2).notes == ()


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_sound_picture_gets_no_note(draw, mode):
    picture = image(jpeg(mode), 200, 200, f"/ColorSpace /Device{mode} /Filter /DCTDecode")
    assert draw(pdf(SHOW_IMAGE, objects=[picture])).notes == ()


def test_a_missing_picture_a_blank_page_and_a_rebuilt_index_are_named(draw):
    missing, blank = draw(pdf((SHOW_IMAGE[0], "/Resources <</XObject <</I 99 0 R>> >>"))).notes
    assert ("is not in the file" in missing, blank) == (True, "The page is blank.")
    assert "index is damaged" in draw(pdf(board(0)).replace(b"startxref\n", b"startxref\n1")).notes[0]


def test_a_file_with_only_an_owners_password_opens(draw):
    page = draw(encrypted(""))
    assert (corners(page), page.print_size, page.notes) == ("rgbk", "141 by 71 mm", ())


def _notice(text):
    return pdf((f"BT /F 4 Tf 9 50 Td ({text}) Tj ET", f"/Resources <<{HELVETICA}>>"))


_SOUND, _PACKED = pdf(board(0), board(1)), zlib.compress(board(0).encode())
_REFUSED = {
    "password": ("a.pdf", encrypted("secret"), "is locked with a password"),
    "cut short": ("a.pdf", _SOUND[:-200], "is damaged or only half written"),
    "update cut short": ("a.pdf", _SOUND + b"4 0 obj\n<</Length 9", "is damaged or only half written"),
    "no objects": ("a.pdf", b"%PDF-1.4\nhello\n%%EOF", "is damaged: no page can be found"),
    "no pages": ("a.pdf", pdf(), "is damaged: no page can be found"),
    "page gone": ("a.pdf", _SOUND.replace(b"[3 0 R", b"[9 0 R"), "page 1: is damaged"),
    "drawing gone": ("a.pdf", _SOUND.replace(b"Contents 4", b"Contents 9"), "page 1: is damaged"),
    "drawing cut": ("a.pdf", pdf(stream(_PACKED[:30], "/Filter /FlateDecode")), "page 1: is damaged"),
    "drawing spoilt": ("a.pdf", pdf(stream(_PACKED[:-1] + b"?", "/Filter /FlateDecode")), "page 1: is damaged"),
    "drawing cut, as text": (
        "a.pdf",
        pdf(stream(base64.a85encode(_PACKED[:30]) + b"~>", "/Filter [/ASCII85Decode /FlateDecode]")),
        "page 1: is damaged",
    ),
    "drawing within itself": (
        "a.pdf",
        pdf(SHOW_IMAGE, objects=[stream("/I Do", f"/Subtype /Form /BBox [0 0 9 9] {SHOW_IMAGE[1]}")]),
        "page 1: is damaged: part of its drawing contains itself",
    ),
    "portfolio": ("a.pdf", pdf(board(0), catalog="/Collection <<>>"), "is a portfolio"),
    "old Illustrator": ("a.ai", b"%!PS-Adobe-3.0\n%%Creator: Adobe Illustrator(R) 8.0\n%%EOF", "is PostScript"),
    "EPS": ("a.eps", b"\xc5\xd0\xd3\xc6" + bytes(40), "is PostScript"),
    "notice": (
        "a.pdf",
        _notice("This is an Adobe Illustrator File that was saved without PDF Content."),
        "page 1: was saved without PDF content",
    ),
    "German notice": (
        "a.ai",
        _notice("Diese Adobe Illustrator-Datei wurde ohne PDF-Inhalt gespeichert."),
        "page 1: was saved without PDF content",
    ),
}


@pytest.mark.parametrize("kind", _REFUSED)
def test_a_refusal_gives_the_true_reason(tmp_path, draw, kind):
    name, content, cause = _REFUSED[kind]
    (path := tmp_path / name).write_bytes(content)
    assert is_pdf(path)
    with pytest.raises(InputError, match=f"{name}: (page 1: )?{cause}"), PdfFile(path):
        draw(content, name=name)


def test_a_page_that_takes_for_ever_is_refused_and_can_be_cancelled(tmp_path, monkeypatch):
    def cancel(done, total):
        raise CancelledError

    (path := tmp_path / "slow.pdf").write_bytes(endless())
    with pytest.raises(CancelledError), PdfFile(path) as file:
        file.draw([1], cancel)
    monkeypatch.setattr(pdf_file, "MAX_SECONDS", 1)
    with pytest.raises(InputError, match="page 1: takes longer than the limit of 1 seconds"), PdfFile(path) as file:
        file.draw([1])


def test_a_crash_of_the_renderer_is_a_refusal(tmp_path, monkeypatch):
    def crash(process, *arguments):
        process._running[0].kill()
        return exchange(process, *arguments)

    (path := tmp_path / "a.pdf").write_bytes(_SOUND)
    exchange = WorkerProcess._exchange
    monkeypatch.setattr(WorkerProcess, "_exchange", crash)
    with pytest.raises(InputError, match="page 2: stopped the renderer"), PdfFile(path) as file:
        file.draw([2])


def test_the_pictures_of_one_import_have_a_limit(tmp_path, monkeypatch):
    (path := tmp_path / "a.pdf").write_bytes(_SOUND)
    with PdfFile(path) as file:
        monkeypatch.setattr(pdf_file, "MAX_DRAWN_BYTES", len(file.draw([1])[0].picture) + 1)
        with pytest.raises(InputError, match="import fewer pages at a time"):
            file.draw([1, 2])
