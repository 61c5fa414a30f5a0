"""Double-sided boards, measured on the rendered sheets."""

import numpy as np
import pytest
from pypdf import PdfReader
from pytest import approx

from tests.builders import replace_in
from tests.pipeline.targets.printing.table import GROUND, LEVEL, RED, Glance, page_names

CLOSE = 0.4


def _add_levels(root, **sizes):
    for name, size in sizes.items():
        (root / f"levels/{name}.yaml").write_text(LEVEL.format(id=name) + f"size: {size}\n")
    replace_in(root / "levels/campaign.yaml", "[ridge]", f"[ridge, {', '.join(sizes)}]")


def test_levels_share_a_sheet_only_with_the_next_of_their_world_and_size(print_, root, out):
    _add_levels(root, peak=[1000, 1000], cave=[500, 500], tarn=[1000, 1000])
    said, _ = print_("pier", "dock", "sketch", "wall", "--world", "hills", "--double-sided", "--size", 20)
    names = [name.split(" ")[0] for name in page_names(out)]
    assert list(zip(names[::2], names[1::2], strict=True)) == [
        *(("pier", "dock"), ("sketch", ""), ("ridge", ""), ("peak", "cave"), ("tarn", "")),
        *(("wall", ""), ("Screen", ""), ("Screen", "")),
    ]
    assert "16 pages of A4, on both sides of 8 sheets" in said
    assert "is left: sketch, ridge, tarn" in said
    assert "film: pages 13 to 15" in said


def test_proofs_and_screens_stay_one_sided(print_, out):
    print_("--world", "sea", "--double-sided", "--proof", "--size", 20)
    assert [name[:11] for name in page_names(out)[2:]] == ["pier: proof", "", "dock: proof", "", "Screen 1 of", ""]
    assert [Glance(out, number).is_inked.any() for number in range(2, 8)] == [True, False] * 3


@pytest.mark.parametrize(
    ("paper", "turn", "size"),
    [("a4", "long", 60), ("letter", "short", 60), ("letter", "long", 220), ("a4", "short", 220)],
)
def test_a_back_lies_on_its_front_and_turns_like_a_book(print_, root, out, paper, turn, size):
    _add_levels(root, peak=[1000, 600])
    print_("--world", "hills", "--double-sided", "--screens", 0, "--paper", paper, "--turn", turn, "--size", size)
    assert PdfReader(out).viewer_preferences["/Duplex"] == f"/DuplexFlip{turn.title()}Edge"
    front, back = Glance(out, 0), Glance(out, 1)
    assert front.size == back.size and front.size[0] < front.size[1]
    assert front.extent(back.from_behind(back.is_color(GROUND), turn)) == approx(
        front.extent(front.is_color(GROUND)), abs=CLOSE
    )
    for page in (front, back):
        left, top, right, bottom = page.trim_box
        assert sorted((right - left, bottom - top)) == approx([size * 0.6, size], abs=0.01)
        assert page.alpha[page.index(left - 2.5, top - 2.5, right + 2.5, bottom + 2.5)].min() == 255
    # The crate lies left of the middle, so from behind it is as far to the right, and as near the board's top.
    mirrored = np.flip(front.is_color(RED), axis=1 if size < 200 else 0)
    if size > 200:
        # A landscape board lies across the sheet, and in the middle of its length.
        assert front.trim_box[1] == approx(front.size[1] - front.trim_box[3], abs=0.01)
    assert front.extent(back.from_behind(back.is_color(RED), turn)) == approx(front.extent(mirrored), abs=CLOSE)


def test_the_offset_moves_only_the_backs(print_, out):
    for turn, sign in (("long", 1), ("short", -1)):
        seen = []
        for offset in ((0, 0), (-1.5, 2)):
            print_("--world", "sea", "--double-sided", "--size", 30, "--turn", turn, "--back-offset", *offset)
            seen.append([page.extent(page.is_color(GROUND)) for page in (Glance(out, 0), Glance(out, 1))])
        moved = np.subtract(seen[1], seen[0])
        assert moved == approx(np.array([[0, 0, 0, 0], [-1.5, 2, -1.5, 2]]) * sign, abs=CLOSE)


def test_a_one_sided_print_asks_for_no_duplex_and_refuses_options_for_backs(print_, out):
    for option in (("--turn", "short"), ("--back-offset", 1, 0)):
        assert "need --double-sided or --pieces" in print_(*option, status=2)[1]
    print_("dock", "--size", 20)
    assert "/Duplex" not in PdfReader(out).viewer_preferences
