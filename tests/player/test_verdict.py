"""The slide, and what a verdict says and shows."""

import math
import re

from playwright.sync_api import expect

from tests.builders import circle
from tests.player.project import PAST_THE_APPLE, STRAIGHT

LINK = "Link the mouse to the cheese"


def marks_near(player, selector, *points):
    """Whether there is one such mark at each of these points of the board, and no other."""
    boxes = [mark.bounding_box() for mark in player.find(selector).all()]
    middles = sorted((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
    wanted = sorted(player.pixels(points, ".board"))
    return len(middles) == len(wanted) and all(math.dist(*pair) < 12 for pair in zip(middles, wanted, strict=True))


def test_the_screen_slides_over_the_board_unless_less_motion_is_asked_for(new_player):
    player = new_player(reduced_motion="no-preference").open("level=walk")
    player.press("Start")
    beside, board = player.box(".screen"), player.box(".board")
    # Held at its first frame, however slow this computer is.
    player.input.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.press("Done", "Hand it in")
    expect(player.find(".screen.laid")).to_be_visible()
    assert player.box(".screen") == beside and not player.find(".verdict").count()
    player.input.send("Animation.setPlaybackRate", {"playbackRate": 20})
    assert player.total == 0 and player.box(".screen") == board
    assert player.lines[0] == "You drew nothing."

    player.press("Try again")
    player.page.emulate_media(reduced_motion="reduce")
    player.input.send("Animation.setPlaybackRate", {"playbackRate": 0})
    assert player.play() == 0


def test_the_verdict_lists_and_marks_what_was_touched(player):
    assert player.open("level=walk").play([(100, 400), (500, 200), (500, 600), (900, 400)]) == 4
    assert player.lines == [
        f"{LINK} 1/1 +3",
        "Each apple that you touch pays 2 points +2",
        "Each thorn costs 1 point for each drawing that touches it −1",
    ]
    assert marks_near(player, ".touched.good", (100, 400), (500, 200), (900, 400))
    assert marks_near(player, ".touched.bad", (500, 600))
    assert sorted(player.find(".badge").all_inner_texts()) == ["+2", "+3", "−1"]
    player.page.get_by_text("Each apple").hover()
    assert marks_near(player, ".touched:not(.dimmed)", (500, 200))


def test_an_invalid_drawing_is_told_why_and_shown_where(player):
    player.open("level=walk")
    knotted = [(100, 400), (400, 400), (400, 300), (300, 300), (300, 480), (900, 400)]
    for strokes, why, where in (
        ([knotted], "A drawing that runs into itself does not count.", [(300, 400)]),
        ([STRAIGHT, [(700, 700)]], "No mission here asks for a dot, so nothing counts.", None),
        ([PAST_THE_APPLE, [(300, 150), (300, 450)]], "Drawings that touch each other do not count.", [(300, 300)] * 2),
    ):
        assert player.play(*strokes) == 0
        assert why in player.lines and player.find(".ink.invalid").count() == len(strokes)
        assert marks_near(player, ".badge.bad", *where) if where else player.find(".badge.bad").count() == 1
        assert ("more drawings than" in player.lines[0]) == (where == [(300, 300)] * 2)
        player.press("Try again")


def test_an_open_ring_and_a_long_tail_are_explained(player):
    player.open("level=recall")
    for stroke, why in (
        (circle(300, 300, 150, 0.7, steps=8), "A ring must be closed."),
        ([(450, 150), *circle(300, 300, 150, steps=10)], "A ring with a long tail does not count."),
    ):
        player.press("Start", "Draw now")
        player.draw(*stroke)
        player.press("Done")
        assert why in player.lines
        player.press("Try again")


def test_lasers_cages_skulls_and_too_much_ink(player):
    assert player.open("level=vault").play(STRAIGHT) == 0
    assert player.lines == [
        "A laser cut your line. Touch its button first.",
        f"{LINK} 0/1 0",
        "The cage stays shut. One line must touch both it and its key.",
    ]
    assert marks_near(player, ".badge:has(.icon-laser)", (680, 400))
    way = [(300, 200), (450, 200), (580, 400), (900, 400)]
    player.press("Try again")
    assert player.play([(100, 400), *way]) == 7
    assert player.lines == [f"{LINK} 1/1 +3", "Cage opened +4"]
    player.press("Try again")
    assert player.play([(100, 400), (300, 700), *way]) == 0
    assert player.lines[0] == "Touch any saw and you score nothing"
    assert player.find(".line s").all_inner_texts() == ["+3", "+4"]
    player.press("Try again", "Start")
    player.draw(*[(20, 20), (980, 980)] * 20)
    player.press("Done")
    expect(player.find(".panel")).to_contain_text(re.compile("too much ink.*100,000"))
    player.press("Try again", "Start")
