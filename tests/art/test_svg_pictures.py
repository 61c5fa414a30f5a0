"""A picture inside an SVG looks as it does alone, and what is not drawn is named."""

import gzip
import io
import textwrap
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from arkadia.art.pictures import load_with_notes
from arkadia.art.svg import drawing, self_contained
from tests.art.picture_files import (
    BLUE,
    COLORS,
    FILES,
    LINEAR,
    LINEAR_BLUE,
    animated,
    data_uri,
    flat,
    saved,
    star_font,
    turned,
)
from tests.builders import svg
from tests.player.browser import CHROMIUM, chromium

PICTURE = flat(icc_profile=LINEAR)
_BASE64 = data_uri(PICTURE).partition(",")[2]
_WRAPPED = "\n ".join(textwrap.wrap(_BASE64, 60))


def image(link, attributes='width="100" height="100"'):
    return f'<image href="{link}" {attributes}/>'


INNER = svg(image(data_uri(PICTURE, "img/png")))
WAYS = {
    **{
        f"called {header!r}": image(data_uri(PICTURE, header))
        for header in ("img/png", "image/jpeg", "image/PNG", "", "application/octet-stream", "image/png;x=1")
    },
    "in capitals": image(f"DATA:image/png;BASE64,{_BASE64}"),
    "with white space": image(f" data:image/png; base64,\n{_WRAPPED} "),
    "without padding": image(data_uri(PICTURE + bytes(4 - len(PICTURE) % 3)).rstrip("=")),
    "percent-encoded": image(f"data:image/png,{quote(PICTURE)}"),
    "percent-encoded base64": image(f"data:image/png;base64,{quote(_WRAPPED, safe='')}"),
    "with both kinds of href": image(
        data_uri(PICTURE),
        f'xmlns:x="http://www.w3.org/1999/xlink" x:href="{data_uri(flat())}" width="100" height="100"',
    ),
    "in a filter": f'<filter id="f"><feImage href="{data_uri(PICTURE, "img/png")}"/></filter>'
    '<rect width="100" height="100" filter="url(#f)"/>',
    "in a pattern": f'<pattern id="p" width="1" height="1">{image(data_uri(PICTURE, "img/png"))}</pattern>'
    '<rect width="100" height="100" fill="url(#p)"/>',
    "in an inner SVG": image(data_uri(INNER.encode(), "image/svg+xml")),
    "in an inner SVG as text": image(f"data:image/svg+xml;utf8,{quote(INNER)}"),
}


@pytest.fixture
def draw(tmp_path):
    def run(body, fonts=()):
        (tmp_path / "a.svg").write_text(svg(body), encoding="utf-8")
        return load_with_notes(tmp_path / "a.svg", 100, tmp_path, fonts)

    return run


def middle(loaded):
    return pytest.approx(loaded.image.getpixel((50, 50)), abs=1)


@pytest.mark.parametrize("way", WAYS)
def test_it_does_not_matter_how_a_picture_is_embedded(draw, way):
    loaded = draw(WAYS[way])
    assert (middle(loaded), loaded.notes) == ((*LINEAR_BLUE, 255), ())


@pytest.mark.parametrize("name", COLORS)
def test_a_linked_picture_has_its_own_colours(draw, tmp_path, name):
    (tmp_path / "b.dat").write_bytes(COLORS[name][0])
    assert middle(draw(image("b.dat"))) == (*COLORS[name][1], 255)


def stripes(side, period):
    values = np.full((side, side), 255, np.uint8)
    values[:, ::period] = 0
    return data_uri(saved(Image.fromarray(values)))


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}" width="100" height="100"/>',
        '<g transform="scale(.125)"><image href="{}"/></g>',
        '<rect width="100" height="100" fill="url(#p)"/><defs><image id="a" href="{}" width="800" height="800"/>'
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use href="#a" transform="scale(.00125)"/></pattern></defs>',
    ],
    ids=["sized", "scaled", "as Figma writes it"],
)
def test_fine_lines_shrink_to_an_even_tone_and_the_picture_keeps_its_place(draw, body):
    pixels = np.array(draw(body.format(stripes(800, 3))).image)
    assert np.abs(pixels[:, 5:95, 0] - 170.0).max() < 6 and pixels[..., 3].min() == 255


@pytest.mark.parametrize(
    "enlarged",
    [
        '<use href="#a" transform="scale(10)"/>',
        '<mask id="m"><use href="#a" transform="scale(10)"/></mask><rect width="100" height="100" mask="url(#m)"/>',
        '<style>.b{transform:scale(10)}</style><use class="b" href="#a"/>',
    ],
    ids=["a clone", "a mask", "a style"],
)
def test_a_picture_that_is_also_shown_large_keeps_its_detail(draw, enlarged):
    loaded = draw(image(stripes(100, 2), 'id="a" width="10" height="10"') + enlarged)
    assert np.abs(np.subtract(*(loaded.image.getpixel((x, 50)) for x in (50, 51)))).max() > 150


def test_a_turned_picture_has_its_upright_size(draw):
    assert draw(image(data_uri(turned("TIFF")), "")).image.getbbox() == (0, 0, 8, 16)


def test_a_linked_svg_brings_its_own_links_along_and_may_link_back(draw, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/sea.bmp").write_bytes(flat(kind="BMP"))
    (tmp_path / "parts/b.svgz").write_bytes(gzip.compress(svg(image("sea.bmp") + image("b.svgz", "")).encode()))
    assert middle(draw(image("parts/b.svgz"))) == (*BLUE, 255)
    (tmp_path / "a.svg").write_bytes(self_contained(tmp_path / "a.svg", tmp_path))
    (tmp_path / "parts/sea.bmp").unlink()
    assert middle(load_with_notes(tmp_path / "a.svg", 100, tmp_path)) == (*BLUE, 255)


@pytest.mark.parametrize(
    ("body", "note"),
    [
        (image(data_uri(PICTURE[:-40]), 'id="sky"'), "picture “sky” is not drawn, since it is damaged"),
        (image(data_uri(PICTURE)) + image("data:;base64,AAAAA"), "number 2 is not drawn, since it is not valid base64"),
        (image(data_uri(b"\xff\x0a")), "is a JPEG XL picture"),
        (image("data:,"), "is empty"),
        (image(data_uri(b"<svg")), "is not valid SVG"),
        (image(data_uri(svg(image("sea.png")).encode())), "“sea.png” in picture number 1 is not drawn"),
        (image(data_uri(svg("<foreignObject/>").encode())), "HTML content"),
        (image(data_uri(animated("GIF"))), "only its first frame"),
        ("<text>a ス<tspan>★</tspan>♥ →\u200d<title>出</title></text>", "boxes for ス, ★, ♥, unless"),
    ],
    ids=lambda value: "" if "<" in value else value,
)
def test_what_is_not_drawn_is_named(draw, body, note):
    (found,) = draw(body).notes
    assert note in found


def test_pictures_past_the_limit_are_named(draw, monkeypatch):
    monkeypatch.setattr(drawing, "MAX_EMBEDDED_PIXELS", 100)
    notes = draw("".join(image(data_uri(flat((red, 0, 0)))) for red in range(12))).notes
    assert "number 3 is not drawn, since it is past the limit" in notes[0] and "2 more" in notes[-1]


def test_a_gradient_may_share_its_id_with_a_group_unless_the_group_takes_its_place(draw):
    group, sky = '<g id="sky"/>', '<rect width="100" height="100" fill="url(#sky)"/>'
    gradient = '<linearGradient id="sky"><stop stop-color="blue"/></linearGradient>'
    drawn, lost = draw(group + gradient + sky), draw(gradient + group + sky)
    assert middle(drawn) == (0, 0, 255, 255) and not drawn.notes
    assert middle(lost) != (0, 0, 255, 255) and "repeated id" in lost.notes[0]


def test_hidden_text_lacks_nothing(draw):
    assert not draw('<g style="fill:red; display: none"><text>★</text></g>').notes


def test_text_in_an_inner_svg_is_drawn(draw):
    text = '<text y="60" font-size="50">Go</text>'
    alone, inner = draw(text), draw(image(data_uri(svg(text).encode())))
    assert alone.image.getbbox() and np.abs(np.array(alone.image, int) - inner.image).mean() < 1


def test_a_further_font_supplies_characters_and_a_file_that_is_no_font_does_no_harm(draw, tmp_path):
    (tmp_path / "bad.ttf").write_text("no font")
    fonts = [tmp_path / "bad.ttf", star_font(tmp_path / "star.ttf")]
    text = '<text y="60" font-size="50">{}</text>'
    loaded = draw(text.format("★"), fonts)
    assert not loaded.notes
    assert loaded.image == draw(text.format("A")).image != draw(text.format("★")).image


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_chromium_draws_the_same(tmp_path):
    bodies = [*WAYS.values(), *(image(data_uri(content)) for content, _ in COLORS.values())]
    bodies += [image(data_uri(turned(kind)), 'width="100" height="200"') for kind in ("PNG", "JPEG", "AVIF")]
    contents = [svg(body).encode() for body in bodies]
    contents += [(FILES / name).read_bytes() for name in ("photoshop-img-png.svg", "embedded-kinds.svg")]
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 100, "height": 100 * len(contents)})
        tags = (f'<img width=100 height=100 src="{data_uri(each, "image/svg+xml")}">' for each in contents)
        page.set_content(f'<body style="margin:0;display:grid">{"".join(tags)}')
        shown = np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int).reshape(-1, 100, 100, 3)
    for number, (content, theirs) in enumerate(zip(contents, shown, strict=True)):
        (tmp_path / "a.svg").write_bytes(content)
        ours, notes = load_with_notes(tmp_path / "a.svg", 100, tmp_path)
        difference = np.abs(
            np.array(Image.alpha_composite(Image.new("RGBA", ours.size, "white"), ours))[..., :3] - theirs
        )
        assert difference.mean() < 3 and not notes, (number, content[:200])
