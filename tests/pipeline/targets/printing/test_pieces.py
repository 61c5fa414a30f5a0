"""The pieces, counted and measured on the rendered sheets."""

import json
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from pytest import approx
from scipy import ndimage

from arkadia.model.match import Pile, Token
from arkadia.render.tokens import token_image
from arkadia.rules.match.tokens import PENALTY_PILE, REWARD_PILE
from arkadia.text.piece_words import PIECE_WORDS
from tests.builders import replace_in
from tests.pipeline.targets.printing.table import STAGE, Glance, page_names

CLOSE = 0.5
_THUMB = 20


def _page(out, name):
    return Glance(out, next(number for number, each in enumerate(page_names(out)) if each.startswith(name)))


def _blobs(page, mask, least=5):
    """The left, top, width and height of each solid patch. Thin marks and notes are left out."""
    labels, _ = ndimage.label(ndimage.binary_opening(mask, np.ones((4, 4))))
    step = np.tile(np.divide(page.size, mask.shape[::-1]), 2)
    boxes = (
        np.array([x.start, y.start, x.stop - x.start, y.stop - y.start]) * step for y, x in ndimage.find_objects(labels)
    )
    return [box for box in boxes if min(box[2:]) > least]


def _thumb(image, turned=False):
    """The middle of a token, which is clear of the cut."""
    side = image.width
    small = image.resize(
        (_THUMB, _THUMB), Image.Resampling.BOX, (side * 0.2, side * 0.2, side * 0.8, image.height * 0.8)
    )
    return np.asarray(small.rotate(180 * turned).convert("RGB"), float)


def _shown(page, box, known, turned=False):
    left, top, width, height = box
    thumb = _thumb(
        Image.fromarray(page.pixels[page.index(left, top, left + width, top + height)].astype("uint8")), turned
    )
    return min(known, key=lambda side: abs(known[side] - thumb).mean())


@pytest.mark.parametrize(("paper", "turn"), [("a4", "long"), ("letter", "short")])
def test_every_token_is_there_at_its_size_with_its_back_behind_it(print_, out, paper, turn):
    said, warned = print_("--pieces", "--paper", paper, "--turn", turn, "--size", 150, "--bleed", 0)
    images = {side: token_image(side, 200) for side in (*Token, *Pile)}
    known = {
        side: _thumb(Image.frombytes("RGBA", (200, 200), bytes(each.constBits()), "raw", "BGRA"))
        for side, each in images.items()
    }
    faces, sizes = Counter(), Counter()
    for number in [number for number, name in enumerate(page_names(out)) if name.startswith("Tokens")][::2]:
        front, back = Glance(out, number), Glance(out, number + 1)
        behind = _blobs(back, back.from_behind(back.is_inked, turn))
        boxes = _blobs(front, front.is_inked)
        assert len(boxes) == len(behind)
        assert min(front.extent(front.is_inked)[:2]) > 5 - CLOSE and "If this is not 100 mm" in front.text
        for box in boxes:
            assert min(abs(box - each).max() for each in behind) < CLOSE
            sizes[next(size for size in (30, 15, 12) if box[2:] == approx([size, size], abs=CLOSE))] += 1
            if box[2] > 20:
                left, top, width, height = box
                place = (back.size[0] - left - width, top) if turn == "long" else (left, back.size[1] - top - height)
                faces[face := _shown(front, box, known)] += 1
                assert _shown(back, (*place, width, height), known, turn == "short") is face.pile
    assert faces == Counter(REWARD_PILE + PENALTY_PILE)
    assert sizes == {30: 52, 15: 5, 12: 5}
    assert "28 reward tokens of 30 mm, 24 penalty tokens of 30 mm, 5 characters of 15 mm" in said
    assert "On ridge, a Banana should be 18 mm across, and not 30" in warned


def test_the_track_holds_the_markers_the_backing_fits_the_screen_and_ink_can_be_saved(print_, out):
    names, inks = ("Tokens 1", "Rules card", "Score track", "Vortex"), []
    for theme in ("ink-saver", "classic"):
        print_("ridge", "--pieces", "--size", 100, "--screens", 2, "--theme", theme)
        pages = [_page(out, name) for name in names]
        inks.append(np.array([(255 - page.pixels).mean() for page in pages]))
    assert (inks[0] < inks[1] * 0.6).all(), inks
    tokens, card, track, vortex = pages
    assert _blobs(tokens, tokens.is_inked)[0][2] == approx(20 * 0.6 + 2 * 3, abs=CLOSE)
    for page in (card, track):
        assert page.extent(page.alpha == 255, tuple(np.add(page.trim_box, (-3.7, -3.7, 3.7, 3.7)))) == approx(
            np.add(page.trim_box, (-3, -3, 3, 3)), abs=CLOSE
        )
    spaces = _blobs(track, track.pixels.max(axis=2) > 200, 11)
    assert sum(min(box[2:]) > 12.5 and max(box[2:]) < 14 for box in spaces) == 100
    assert sum(box[2] > 5 * 13 and 13 < box[3] < 20 for box in spaces) == 1
    assert vortex.crop_marks() == approx(_page(out, "Screen").crop_marks(), abs=0.01)
    assert sum(name.startswith("Vortex") for name in page_names(out)) == 2
    for page in (card, track, vortex):
        assert page.crop_marks() == approx(page.trim_box, abs=CLOSE)


def test_each_size_of_stage_token_gets_its_characters(print_, root):
    for name, radius in (("beach", 30), ("moon", 700)):
        stage = STAGE.replace("wall", name).replace("radius: 50", f"radius: {radius}")
        (root / f"levels/{name}.yaml").write_text(stage)
    replace_in(root / "levels/campaign.yaml", "[wall]", "[wall, beach, moon]")
    said, warned = print_("--pieces", "--bleed", 6, "--size", 150)
    assert "5 characters of 15 mm, 5 characters of 9 mm, 5 markers" in said and "of 9 mm on beach" in said
    assert "only 5 mm of bleed" in said
    assert "The character tokens for moon are larger than the paper" in warned


def test_a_project_without_boards_has_pieces_and_a_backing_must_fit(arkadia, print_, empty_root, out):
    assert "the largest size that does is 186 mm" in print_("--pieces", "--size", 190, status=2)[1]
    status, said, _ = arkadia("print", "--project", empty_root, "--out", out, "--pieces", "--size", 50)
    assert status == 0 and "5 characters of 4 mm" in said


def _translate(root, locale, texts):
    sources = {source.key: source.texts[0] for source in PIECE_WORDS}
    entries = (f'msgctxt "{key}"\nmsgid "{sources[key]}"\nmsgstr "{text}"\n' for key, text in texts.items())
    header = f'msgid ""\nmsgstr ""\n"Language: {locale}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
    (root / f"assets/text/{locale}.po").write_text("\n".join([header, *entries]), encoding="utf-8")


@pytest.mark.parametrize("locale", ["pseudo", "pl"])
def test_long_text_stays_in_its_column(print_, root, out, locale):
    _translate(
        root, "pl", {"pieces.goal": "Bardzo długo. " * 300 + "Koniec.", "pieces.flick": "Nierozdzielne" * 6 + "."}
    )
    said, warned = print_("--pieces", "--locale", locale, "--size", 20, "--theme", "ink-saver")
    assert ("under 6 points" in warned) == ("fell back" in said) == (locale == "pl")
    for page in (_page(out, "Rules card"), _page(out, "Rules card: back")):
        left, top, right, bottom = page.trim_box
        text = page.extent(page.is_inked, (left, top + 26, right, bottom))
        assert text[0] > left + 7 and text[2] < right - 7 and top + 180 < text[3] < bottom - 7
        assert not page.is_inked[page.index(left + 87, top + 26, right - 87, bottom)].any()


def test_a_right_to_left_language_mirrors_the_track(print_, root, out):
    _translate(root, "he", {})
    replace_in(root / "levels/campaign.yaml", "title: Table", "title: שולחן")
    _, warned = print_("--pieces", "--locale", "he", "--size", 20)
    assert "campaign.yaml: warning: In the title on the pieces: The font lacks" in warned
    track = _page(out, "Score track")
    (start,) = (box for box in _blobs(track, track.pixels.max(axis=2) > 200, 11) if 65 < box[2] < 120)
    assert start[0] + start[2] == approx(track.trim_box[2] - 6.5, abs=1)


def test_no_bundle_holds_the_pieces_words(arkadia, root, tmp_path):
    assert arkadia("export", "--project", root, "--out", tmp_path / "bundle")[0] == 0
    text = json.dumps(json.loads((tmp_path / "bundle/text/en.json").read_text()))
    assert "token.broom.name" in text and "pieces." not in text
