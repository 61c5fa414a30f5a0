"""A run is saved at every step, and outlasts whatever happens to the page, the storage or the export."""

import json

from playwright.sync_api import expect

from tests.builders import circle
from tests.player.browser import PHONE
from tests.player.project import PAST_THE_APPLE, STRAIGHT, WIDE, export_again

SMALL_PHONE = PHONE | {"device_scale_factor": 1}
PAST_A_GOBLIN_AND_THE_REWARD = [(100, 400), (200, 110), (400, 110), (400, 780), (900, 400)]
REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})"


def go_home_and_resume(player):
    player.tap("Menu", "Resume")


def go_back_and_resume(player):
    player.page.go_back()
    player.tap("Resume")


def shows(player, selector, text):
    expect(player.find(selector)).to_have_text(text)


def test_no_way_of_leaving_loses_or_repeats_a_step(new_player):
    player = new_player(**SMALL_PHONE).open()
    player.control("Play").first.tap()
    player.tap("Start")
    player.swipe(*PAST_A_GOBLIN_AND_THE_REWARD)
    player.wait(9)
    go_home_and_resume(player)
    shows(player, ".timer", "20")
    assert player.lines[0].startswith("You have started already")
    player.tap("Start", "Done")
    verdict = player.lines
    player.page.reload()
    assert (player.lines, player.total) == (verdict, 3) and not player.control("Try again").count()
    assert player.box(".screen") == player.box(".board") and player.find(".ink").count()

    player.tap("Continue")
    go_back_and_resume(player)
    player.tap("The Beach")
    player.find(".aiming").wait_for()
    player.wait(1)
    player.swipe((400, 700), (400, 440), sheet=".board")
    assert player.total == 4
    go_home_and_resume(player)
    assert (player.total, player.number(".score")) == (4, 7)

    player.tap("Continue", "Start")
    player.size, player.turns = WIDE, 1
    player.swipe((300, 300))
    player.tap("Done")
    assert player.total == -5
    go_back_and_resume(player)
    player.tap("Use a Shield")
    shows(player, ".total .number", "0")
    player.open_in_new_tab("world=meadow").close()
    assert player.total == 0 and not player.find(".shields, .tempting").count()

    # A memory level is not shown again once it has been hidden.
    player.tap("Continue", "Start", "Draw now")
    go_home_and_resume(player)
    player.tap("Start")
    expect(player.find(".board")).to_contain_text("The board is hidden")
    player.size, player.turns = (1000, 1000), 2
    player.swipe(*circle(300, 300, 150, steps=10))
    player.tap("Done", "Menu")
    shows(player, ".shelf > header .best", "Best 12")
    player.tap("Resume", "Continue")
    shows(player, ".end > .best", "A new best score!")
    player.tap("Menu")
    expect(player.control("Play")).to_have_count(2)
    player.page.go_back()
    shows(player, ".earned", ["+3", "+4", "0", "+5"])


def test_an_attempt_stands_before_its_slide_ends_and_is_undone_only_by_starting_again(new_player):
    player = new_player(reduced_motion="no-preference").open("world=meadow")
    player.press("Start")
    player.draw(*PAST_A_GOBLIN_AND_THE_REWARD)
    player.input.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.press("Done", "Menu", "Start again")
    shows(player, ".losses li", ["Levels played 1/3", "Score 3", "Shields 1", "Special stages 1"])
    player.press("Keep my game", "Start again")
    player.page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    shows(player, ".score", "Score 0")
    expect(player.page).to_have_title("A Walk")

    # A second tab takes the run over, and the first gets no attempt of its own.
    player.press("Start")
    first = player.open_in_new_tab("world=meadow")
    assert player.play(STRAIGHT) == 3
    expect(first.get_by_role("heading")).to_have_text("This world is being played in another tab")
    first.get_by_role("button", name="Play on here").click()
    expect(first.locator(".total .number")).to_have_text("3")
    expect(player.control("Play on here")).to_be_visible()


def test_after_a_new_export_points_stay_and_set_no_record_on_other_levels(new_player, bundle):
    player = new_player(bundle)
    assert player.open("world=meadow").play(PAST_THE_APPLE) == 5
    export_again(
        bundle, "walk", lambda level: level["missions"][0].update(points=9), levels=["vault", "walk"], boss=None
    )
    player.page.reload()
    shows(player, "[role=alert] h1", "The game has changed since you last played")
    player.press("Continue")
    expect(player.page).to_have_title("The Vault")
    assert player.play() == 0
    player.press("Continue")
    assert player.number(".final-score") == 5 and not player.find(".end > .best").count()
    expect(player.find(".end")).to_contain_text("they set no best score")


def test_old_best_scores_are_read_and_damaged_or_refused_storage_is_named(player, shared_bundle):
    files = json.loads((shared_bundle / "manifest.json").read_text())["files"]
    walk, vault = (files[f"levels/{name}.json"][:12] for name in ("walk", "vault"))
    player.open("world=meadow").press("Start", "Menu")
    player.page.evaluate(
        """values => {
            const name = "arkadia.run./meadow";
            localStorage[name] = localStorage[name].replace('"shields":0', '"shields":"x"');
            Object.assign(localStorage, values);
        }""",
        {f"arkadia.best.world.{vault}": "7", f"arkadia.best.board.{walk}": "4", f"arkadia.best.board.{vault}": "1e999"},
    )
    player.page.reload()
    shows(player, ".best", ["Best 4", "Best 7"])
    shows(player, ".warning", "Your saved game could not be read, so this world starts again.")

    player.page.add_init_script(REFUSE_STORAGE)
    player.page.reload()
    expect(player.find(".warning")).to_contain_text("until you close this tab")
    assert player.open("world=meadow").play(STRAIGHT) == 3
    player.press("Menu")
    player.control("Resume").wait_for()
    player.page.reload()
    player.page.go_back()
    assert player.total == 3


def test_language_and_sound_change_in_mid_drawing_and_on_a_verdict_with_nothing_lost(new_player):
    player = new_player(**SMALL_PHONE).open("lang=en")
    player.tap("A Walk", "Turn the board", "Start")
    player.turns = 1
    player.swipe(*STRAIGHT)
    player.tap("Language and sound", "Sound")
    player.wait(60)
    player.page.get_by_label("Language", exact=True).select_option("pl")
    expect(player.control("Dźwięk")).to_have_attribute("aria-pressed", "false")
    player.tap("Zamknij")
    shows(player, ".timer", "29")
    assert player.find(".table").evaluate("table => table.style.getPropertyValue('--turns')") == "1"
    player.tap("Gotowe", "Język i dźwięk")
    assert player.total == 3
    player.page.get_by_label("Język", exact=True).select_option("ar")
    expect(player.find("html")).to_have_attribute("dir", "rtl")
    assert player.total == 3
    player.page.go_back()
    expect(player.find(".menu select")).to_have_value("ar")
    expect(player.find("dialog")).to_have_count(0)
