"""Every step fits every size of window."""

import pytest

from tests.player.browser import PHONE
from tests.player.legibility import ILLEGIBLE
from tests.player.project import WIDE

SIZES = ((320, 568), (390, 844), (667, 330), (844, 390), (768, 1024), (1920, 1000))
PARTS = ".sheet:not(.laid), .panel, .table .button:not(.more), .aside .lines, .timer, .score"
BOXES = "parts => parts.map(part => ({name: part.className, ...part.getBoundingClientRect().toJSON()}))"
SPILLING = "parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.className)"
WIDTHS = "parts => parts.map(part => part.clientWidth)"
LAID_OUT = "new Promise(done => new ResizeObserver(() => done()).observe(document.body))"


def assert_fits(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(LAID_OUT)
        boxes = player.find(PARTS).evaluate_all(BOXES)
        for number, box in enumerate(boxes):
            where = (width, height, box["name"])
            assert box["left"] >= 0 and box["top"] >= 0 and box["right"] <= width and box["bottom"] <= height, where
            assert min(box["width"], box["height"]) >= (44 if "button" in box["name"] else 14), where
            for other in boxes[:number]:
                across = min(box["right"], other["right"]) - max(box["left"], other["left"])
                down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
                assert min(across, down) <= 0, (*where, other["name"])
        sheets = [(box["width"], box["height"]) for box in boxes if "sheet" in box["name"]]
        assert len(set(sheets)) == 1 and max(sheets[0]) > 0.35 * min(width, height)
        assert player.find(".panel, .table .button:not(.more)").evaluate_all(SPILLING) == []
        # In a larger window a long title ends in an ellipsis, since the panel gives it in full.
        assert min(width, height) > 400 or player.page.evaluate(ILLEGIBLE) == [], (width, height)
        assert all(width > 20 for width in player.find(".actions > .button .label").evaluate_all(WIDTHS))


@pytest.mark.parametrize(("place", "size", "turns"), [("world=meadow", (1000, 1000), 0), ("level=wide", WIDE, 1)])
def test_nothing_is_clipped_or_covered(new_player, place, size, turns):
    player = new_player(**PHONE | {"device_scale_factor": 1}).open(f"{place}&turn={turns}&lang=pl", size, turns)
    for step in ("Start", "Gotowe", "Oddaj", "Dalej"):
        player.control(step).wait_for()
        assert_fits(player)
        player.press(step)
