"""A world in order: the turning board, tokens, memory levels, special stages and the end."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from arkadia.analysis.flick import TokenSlide
from tests.builders import circle
from tests.player.project import CHEESE_COLOUR, PAST_THE_GOBLINS, PAST_THE_TOKENS, STRAIGHT, WIDE


def colour_at(player, point):
    [(x, y)] = player.pixels([point], ".board")
    with Image.open(io.BytesIO(player.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1}))) as picture:
        return picture.convert("RGB").getpixel((0, 0))


def flick(player, dx, dy):
    player.find(".aiming").wait_for()
    player.draw((400, 700), (400 + dx, 700 + dy), sheet=".board")
    return player.total


def test_a_world_is_played_in_order_to_its_end(player):
    player.open().page.get_by_role("link", name="Play", exact=True).first.click()
    assert player.play(PAST_THE_TOKENS) == 3
    assert player.lines[1:] == ["Reward: a Shield", "Penalty"]
    assert not player.control("Try again").count()
    player.press("Continue")

    player.size, player.turns = WIDE, 1
    expect(player.find(".shields")).to_have_text("Shield 1")
    penalty, *_, shield = player.find(".token-name").all_inner_texts()
    assert penalty in ("Cyclops", "Cramp", "Switch", "Claw", "Vortex") and shield == "Shield"
    player.page.reload()
    assert player.number(".score") == 3
    assert player.play([(300, 300)]) == -5 and player.number(".score") == 3
    player.press("Use a Shield")
    expect(player.find(".total .number")).to_have_text("0")
    assert player.replay["shields"] == 1 and not player.control("Use a Shield").count()
    player.press("Continue")

    player.size, player.turns = (1000, 1000), 2
    expect(player.page).to_have_title("Recall")
    assert not player.find(".shields, .token-name").count()
    player.press("Start", "Draw now")
    player.draw(*circle(300, 300, 150, steps=10))
    player.press("Done")
    assert (player.total, player.number(".score")) == (5, 8)
    player.press("Continue")

    expect(player.page.get_by_text("A new best score!")).to_be_visible()
    assert player.number(".final-score") == 8
    assert player.find(".earned").all_inner_texts() == ["+3", "0", "+5"]
    player.press("Next world")
    expect(player.page).to_have_title("The Vault")
    assert player.number(".score") == 0
    player.press("Menu")
    expect(player.find(".shelf > header .best")).to_have_text("Best 8")


def test_a_wide_board_turns_and_strokes_stay_in_its_own_coordinates(player):
    player.open("level=wide", WIDE)
    for player.turns in range(4):
        board = player.box(".board")
        assert board["width"] / board["height"] == pytest.approx((5 / 3, 3 / 5)[player.turns % 2], abs=0.01)
        assert colour_at(player, (800, 150)) == CHEESE_COLOUR
        assert player.play([(800, 150)]) == 4
        assert player.replay["strokes"][0][0][:2] == pytest.approx([800, 150], abs=3)
        player.press("Try again", "Turn the board")
    assert player.open("level=wide&turn=3", WIDE, 3).play([(800, 150)]) == 4


def test_a_memory_level_is_seen_only_while_it_is_studied(player):
    player.open()
    expect(card := player.page.get_by_role("link", name="Recall")).to_contain_text("Memory level")
    expect(player.find(".card img")).to_have_count(5)
    assert not [url for url in player.requests if "recall.png" in url]
    card.click()
    expect(player.control("Start")).to_be_visible()
    assert colour_at(player, (300, 300)) != CHEESE_COLOUR
    player.press("Start")
    player.draw((100, 100), (800, 800))
    player.wait(19)
    assert colour_at(player, (300, 300)) == CHEESE_COLOUR
    player.wait(1)
    expect(player.page.get_by_role("timer")).to_have_text("20")
    assert colour_at(player, (300, 300)) != CHEESE_COLOUR
    player.wait(3)
    player.draw(*circle(300, 300, 150, steps=10))
    player.wait(17)
    assert player.total == 5
    assert [{time for *_, time in stroke} for stroke in player.replay["strokes"]] == [{3000}]
    expect(player.page.get_by_role("img", name="Board")).to_be_visible()


def test_each_goblin_gives_a_stage_of_the_players_choice(player, arkadia, shared_bundle):
    assert player.open("world=meadow").play(PAST_THE_GOBLINS) == 3
    assert player.lines[-1] == "Goblin: a special stage 2×"
    player.press("Continue", "The Beach")
    assert flick(player, 0, -260) == 1 + 3
    replay = player.replay
    assert replay["token"] == pytest.approx(TokenSlide((500, 900), (0, -260), 1000).rest, abs=8)
    verdict = arkadia("score", shared_bundle / "levels/beach.json", player.download().path(), "--json")[1]
    assert json.loads(verdict) == replay["expect"] == {"off_board": False, "deadly": False, "total": 4}
    player.press("Continue", "The Wall")
    assert flick(player, 0, -260) == 5
    player.press("Continue")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("World 1, level 2")
    assert player.number(".score") == 3 + 4 + 5


def test_a_stage_can_be_lost_and_a_tap_is_no_flick(player):
    player.open("level=wall")
    for drag, why in (((140, -240), "deadly"), ((0, -420), "off the board"), ((0, -100), "nothing pays")):
        player.draw((500, 900), sheet=".board")
        assert flick(player, *drag) == 0 and why in player.lines[0]
        player.press("Try again")
    for key in ("Space", *["ArrowUp"] * 11, "Space"):
        player.page.keyboard.press(key)
    assert player.total == 5


def test_leaving_a_level_stops_its_clock(player):
    player.open("level=walk").press("Start")
    player.draw(*STRAIGHT)
    player.press("Menu")
    expect(player.page).to_have_title("Mice")
    player.wait(40)
    expect(player.find(".menu")).to_be_visible()
    assert not player.find(".best").count() and not player.find("#announcer").text_content()
