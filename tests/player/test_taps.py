"""A second tap, click or key press never acts on the control that took the first one's place."""

import time

from playwright.sync_api import expect

from tests.player.browser import PHONE
from tests.player.project import PAST_THE_TOKENS, STRAIGHT, WIDE, export_again


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, name, then):
    """The second comes 450 ms later, when `then` is in sight."""
    player.control(name).first.wait_for()
    player.wait(1)
    place = middle_of(player.control(name).first)
    player.page.touchscreen.tap(*place)
    player.control(then).wait_for()
    player.wait(0.45)
    player.page.touchscreen.tap(*place)
    expect(player.control(then)).to_be_visible()
    return place


def test_a_second_tap_does_nothing_and_a_quick_player_is_not_held_up(new_player):
    player = new_player(**PHONE | {"device_scale_factor": 1}).open("world=meadow")
    place = tap_twice(player, "Start", "Done")
    assert not player.find("dialog").count()
    player.wait(0.25)
    player.page.touchscreen.tap(*place)
    # The dialog lay over the screen, where a second tap would leave a dot.
    tap_twice(player, "Keep drawing", "Done")
    assert not player.find(".ink").count()
    player.swipe(*STRAIGHT)
    tap_twice(player, "Done", "Continue")
    assert player.total == 3
    tap_twice(player, "Continue", "Start")
    # With no time between them, but a stroke.
    player.tap("Start")
    player.swipe((500, 500), (500, 700))
    player.control("Done").tap()
    player.tap("Continue", "Start", "Draw now")
    # A tap that was meant for Done comes just too late.
    place = middle_of(player.control("Done"))
    player.wait(20)
    player.control("Continue").wait_for()
    player.page.touchscreen.tap(*place)
    assert player.total == 0


def test_a_double_click_spends_one_shield_and_a_key_that_is_pressed_twice_or_held_moves_on_once(new_player, bundle):
    def double(kind):
        def change(level):
            item = next(item for item in level["items"] if item["id"] == kind)
            level["items"].append(item | {"id": "second"})

        return change

    export_again(bundle, "walk", double("reward"))
    export_again(bundle, "wide", double("thorn"))
    player = new_player(bundle).open("world=meadow")
    player.play(PAST_THE_TOKENS)
    player.press("Continue")
    player.size, player.turns = WIDE, 1
    assert player.play([(300, 300)]) == -10
    player.control("Use a Shield").dblclick()
    assert player.total == -5
    player.wait(0.7)
    player.control("Use a Shield").click()
    assert player.total == 0

    player.press("Menu", "Start again")
    player.page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    player.size, player.turns = (1000, 1000), 0
    player.press("Start")
    player.page.keyboard.press("Enter")
    expect(player.control("Keep drawing")).to_be_focused()
    player.page.keyboard.press("Escape")
    player.draw(*STRAIGHT)
    for key, then in (("Enter", "Continue"), ("Space", "Start")):
        player.page.keyboard.press(key)
        expect(player.control(then)).to_be_focused()
        player.wait(0.3)
        player.page.keyboard.press(key)
        expect(player.control(then)).to_be_focused()
        player.wait(1)
    for _ in range(4):
        player.page.keyboard.down("Enter")
        player.wait(1)
    player.page.keyboard.up("Enter")
    expect(player.control("Done")).to_be_visible()
    assert not player.find("dialog").count()


def test_a_tap_just_after_a_quick_stroke_counts(new_player):
    player = new_player(**PHONE | {"device_scale_factor": 1}).open("level=walk")
    player.tap("Start")
    player.wait(1)
    done, began = player.control("Done").bounding_box(), time.time()
    touches = [[{"x": x, "y": y}] for x, y in player.pixels([(x, 400) for x in range(100, 1000, 100)])]
    # The finger leaves the glass at speed, which is what makes a fling.
    for step, points in enumerate([*touches, []]):
        kind = "touchEnd" if not points else "touchMove" if step else "touchStart"
        event = {"type": kind, "touchPoints": points, "timestamp": began + step / 100}
        player.input.send("Input.dispatchTouchEvent", event)
    player.page.touchscreen.tap(done["x"] + 20, done["y"] + 20)
    assert player.total == 3
