"""Getting ink onto the screen: the devices, the tools and the clock."""

import re

import pytest
from playwright.sync_api import expect

from tests.player.browser import PHONE
from tests.player.project import PAST_THE_APPLE, STRAIGHT, WIDE

SET_HIDDEN = """value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def strokes_handed_in(player):
    player.press("Done")
    return player.replay["strokes"]


def places(strokes):
    """To the nearest ten units, which is coarser than any pixel here."""
    return [[(round(x, -1), round(y, -1)) for x, y, _ in stroke] for stroke in strokes]


@pytest.fixture
def phone(new_player):
    player = new_player(**PHONE).open("level=walk")
    player.control("Start").tap()
    return player


def test_undo_eraser_and_clear_leave_only_the_ink_that_is_shown_with_its_times(player):
    player.open("level=walk").press("Start")
    player.draw((100, 100), (200, 100))
    player.press("Clear")
    player.wait(2)
    player.draw((100, 400), lift=False)
    player.wait(8)
    player.page.mouse.move(*player.pixels([(900, 400)])[0])
    player.page.mouse.up()
    player.draw((100, 700), (900, 700))
    player.press("Undo", "Eraser")
    player.draw((500, 300), (500, 500))
    player.draw((150, 300), (150, 500), (700, 500), (700, 300))
    player.page.keyboard.press("Control+z")
    player.draw((860, 300), (860, 500))
    first, second = strokes_handed_in(player)
    # The crumb beyond 860 went too.
    assert first[0][:2] == pytest.approx([100, 400], abs=2) and first[0][2] == 2000
    assert 460 < first[-1][0] < 490 and 510 < second[0][0] < 540 and 820 < second[-1][0] < 850
    for x, _, time in (*first, *second):
        assert time == pytest.approx(2000 + 10 * (x - 100), abs=30)


def test_the_clock_runs_only_in_sight_after_start_and_takes_the_screen_in_mid_stroke(player):
    player.open("level=walk")
    player.wait(100)
    player.press("Start")
    expect(timer := player.page.get_by_role("timer")).to_have_text("30")
    # A headless page is never out of sight by itself.
    player.page.evaluate(SET_HIDDEN, True)
    player.wait(100)
    player.page.evaluate(SET_HIDDEN, False)
    player.wait(26)
    expect(timer).to_have_text("4")
    expect(player.find("#announcer")).not_to_have_text("Time is up!")
    player.draw(*PAST_THE_APPLE[:2], lift=False)
    player.wait(4)
    expect(player.find("#announcer")).to_have_text("Time is up!")
    player.draw(PAST_THE_APPLE[2])
    assert player.total == 2
    assert places(player.replay["strokes"]) == [PAST_THE_APPLE[:2]]


def test_a_finger_draws_and_a_second_one_neither_draws_nor_zooms(phone):
    before = phone.box(".screen")
    phone.touch("Start", (100, 400))
    phone.touch("Start", (100, 400), (300, 500))
    phone.touch("Move", (500, 200), (100, 900))
    phone.touch("Move", (900, 400), (0, 1000))
    phone.touch("End")
    assert phone.box(".screen") == before
    assert phone.page.evaluate("[visualViewport.scale, visualViewport.pageTop]") == [1, 0]
    assert places(strokes_handed_in(phone)) == [PAST_THE_APPLE]


def test_a_cancelled_touch_leaves_no_ink(phone):
    phone.touch("Start", (200, 700))
    phone.touch("Move", (600, 700))
    expect(phone.control("Clear")).to_be_enabled()
    phone.touch("Cancel")
    phone.swipe(*STRAIGHT)
    assert places(strokes_handed_in(phone)) == [STRAIGHT]


def test_a_pen_draws_and_the_hand_that_rests_beside_it_does_not(phone):
    phone.touch("Start", (700, 800))
    phone.draw_with_pen(*PAST_THE_APPLE)
    phone.touch("End")
    phone.swipe((600, 800), (800, 800))
    assert places(strokes_handed_in(phone)) == [PAST_THE_APPLE]


def press_fingers(player, kind, fingers, radius=10):
    """`fingers` gives each one's point by its number. An End names those that lift."""
    pixels = zip(fingers, player.pixels(fingers.values()), strict=True)
    points = [{"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius} for finger, (x, y) in pixels]
    player.input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_resting_thumb_or_palm_leaves_no_ink_and_locks_nothing(phone):
    ink, thumb = phone.find(".screen .ink"), (50, 900)
    phone.touch("Start", thumb)
    expect(ink).to_have_count(1)
    phone.wait(2)
    expect(ink).to_have_count(0)
    phone.touch("End")
    expect(phone.find(".remark")).to_contain_text("A resting finger leaves no ink")
    for radius, way in ((35, [thumb]), (60, [thumb, (400, 900)])):
        for kind, point in zip(("Start", "Move"), way, strict=False):
            press_fingers(phone, kind, {0: point}, radius)
        phone.touch("End")
    # This thumb lands first and slides as it settles, and it is still there when Done is tapped.
    phone.touch("Start", thumb)
    phone.touch("Move", thumb := (160, 900))
    for kind, point in zip(("Start", "Move", "Move"), PAST_THE_APPLE, strict=True):
        phone.touch(kind, thumb, point)
    press_fingers(phone, "End", {1: PAST_THE_APPLE[-1]})
    phone.touch("Move", thumb := (400, 900))
    done, screen = phone.box(".main"), phone.box(".screen")
    button = tuple(1000 * (done[axis] + 20 - screen[axis]) / screen["width"] for axis in "xy")
    phone.touch("Start", thumb, button)
    press_fingers(phone, "End", {1: button})
    assert phone.total == 5
    phone.touch("End")
    assert places(phone.replay["strokes"]) == [PAST_THE_APPLE]


def test_a_tap_beside_a_thumb_a_careful_dot_and_a_line_after_a_pause_all_count(new_player):
    phone, thumb = new_player(**PHONE).open("level=wide", WIDE), (50, 500)
    phone.press("Start")
    phone.touch("Start", thumb)
    phone.touch("Start", thumb, (800, 150))
    press_fingers(phone, "End", {1: (800, 150)})
    phone.touch("End")
    press_fingers(phone, "Start", {0: (500, 100)}, radius=35)
    phone.wait(1)
    phone.touch("End")
    phone.touch("Start", (100, 100))
    phone.wait(3)
    phone.touch("Move", (300, 100))
    phone.touch("End")
    phone.touch("Start", thumb)
    phone.page.keyboard.press("Enter")
    phone.touch("End")
    strokes = phone.replay["strokes"]
    assert places(strokes) == [[(800, 150)], [(500, 100)], [(100, 100), (300, 100)]]
    assert [time for *_, time in strokes[-1]] == [1000, 4000]


def test_turning_the_phone_ends_the_stroke_where_it_was(phone):
    phone.touch("Start", (100, 400))
    phone.touch("Move", (500, 400))
    expect(phone.find(".screen .ink")).to_have_attribute("d", re.compile("L"))
    phone.page.set_viewport_size({"width": 667, "height": 375})
    expect(phone.find(".halves.stacked")).to_have_count(0)
    phone.touch("Move", (900, 900))
    phone.touch("End")
    phone.swipe((100, 700), (500, 700))
    assert places(strokes_handed_in(phone)) == [[(100, 400), (500, 400)], [(100, 700), (500, 700)]]


def test_a_mouse_may_leave_the_screen_and_only_its_main_button_draws(player):
    player.open("level=walk").control("Start").dblclick()
    player.page.mouse.click(*player.pixels([(500, 800)])[0], button="right")
    player.draw((500, 300), (-300, 300), sheet=".screen")
    player.draw((200, 800), (800, 800), sheet=".board")
    expect(player.find(".remark")).to_have_text("Draw on the blank screen, not on the board.")
    assert places(strokes_handed_in(player)) == [[(500, 300), (0, 300)]]


def test_a_level_is_played_with_the_keyboard_alone(player):
    keys = player.open("level=walk").page.keyboard
    keys.press("Enter")
    expect(player.page.get_by_role("application", name="Drawing screen")).to_be_focused()
    expect(player.page.get_by_text("Space puts the pen down")).to_be_visible()
    for clear in ("Delete", "Backspace"):
        for key in ("Space", "ArrowDown", "ArrowUp", "Space", clear):
            keys.press(key)
        expect(player.find(".screen .ink")).to_have_count(0)
    for key in (*["ArrowUp"] * 4, *["ArrowLeft"] * 16, "Space"):
        keys.press(key)
    for key in (*["ArrowRight"] * 32, "Space", "Enter"):
        keys.press(key)
    assert player.total == 3
    expect(player.control("Continue")).to_be_focused()
    expect(player.control("Continue")).to_have_accessible_description(re.compile("Points 3 Link the mouse"))
    player.wait(1)
    keys.press("Enter")
    expect(player.page.get_by_role("link", name="A Walk")).to_be_focused()
