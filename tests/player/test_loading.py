"""Bundles that are broken, old or out of reach."""

import json

import pytest
from playwright.sync_api import expect

from arkadia.storage.bundle.bundle_file import sha256
from tests.builders import write_json
from tests.player.browser import PHONE
from tests.player.project import STRAIGHT


def change_manifest(bundle, change):
    manifest = json.loads((bundle / "manifest.json").read_text())
    change(manifest)
    write_json(bundle / "manifest.json", manifest)


def forgive_missing_files(player):
    player.errors[:] = [error for error in player.errors if "404" not in error]


@pytest.mark.parametrize("kind", ["file", "pictures"])
def test_a_missing_file_is_named_and_the_rest_can_be_played(new_player, bundle, kind):
    name = json.loads((bundle / "manifest.json").read_text())["boards"]["vault"][kind]
    (bundle / (name := name if kind == "file" else name["pl"])).unlink()
    player = new_player(bundle).open("level=vault&lang=pl")
    expect(alert := player.page.get_by_role("alert")).to_contain_text("Nie udało się wczytać gry")
    expect(alert).to_contain_text(name)
    player.press("Menu", "Spacer", "Start")
    forgive_missing_files(player)


def test_a_card_whose_picture_does_not_come_shows_no_broken_one(player):
    def lose_pictures(route):
        route.fulfill(status=404) if route.request.resource_type == "image" else route.fallback()

    player.page.route("**/*", lose_pictures)
    card = player.open().control("A Walk")
    expect(card.locator(".icon-missed")).to_be_visible()
    assert not card.locator("img").count()
    player.context.close()
    forgive_missing_files(player)


def test_a_manifest_that_cannot_be_used_is_explained(player):
    player.page.route(
        "**/manifest.json", lambda route: route.fulfill(json={"format": "arkadia.manifest", "version": 2})
    )
    expect(alert := player.open().page.get_by_role("alert")).to_contain_text("The game could not be loaded")
    expect(alert).to_contain_text("manifest.json: version")
    player.page.unroute("**/manifest.json")
    player.press("Reload")
    expect(player.page).to_have_title("Mice")


def test_a_host_that_sends_modules_as_plain_files_is_told_so(player):
    player.page.route("**/main.mjs", lambda route: route.fulfill(body="", content_type="application/octet-stream"))
    expect(player.open().page.get_by_role("heading")).to_have_text("The game could not start")
    assert "MIME" in player.errors.pop()


def test_a_page_opened_from_disk_says_what_to_do(player, shared_bundle):
    player.address = f"{shared_bundle.as_uri()}/"
    player.page.goto(f"{player.address}index.html")
    expect(player.page.get_by_role("heading")).to_have_text("This game needs a web server")
    expect(player.page.get_by_text("arkadia play FOLDER")).to_be_visible()


def test_a_link_that_leads_nowhere_opens_the_menu(player):
    for place in ("level=constructor", "world=%3Cb%3E&lang=xx&turn=-"):
        player.page.goto("about:blank")
        expect(player.open(place).page.get_by_role("alert")).to_have_text("That level or world is not in this game.")


def test_a_bundle_with_no_player_no_words_and_no_thumbnails_is_played(new_player, bundle):
    text = json.loads((bundle / "text/en.json").read_text(encoding="utf-8"))
    text["strings"] = {key: each for key, each in text["strings"].items() if not key.startswith("player.")}
    write_json(bundle / "text/en.json", text)

    def strip(manifest):
        kept = {name: each for name, each in manifest["files"].items() if name.endswith((".json", ".png"))}
        manifest["files"] = kept | {"text/en.json": sha256((bundle / "text/en.json").read_bytes())}
        for board in manifest["boards"].values():
            del board["thumbnails"], board["sizes"]

    change_manifest(bundle, strip)
    player = new_player(bundle).open()
    player.press("A Walk")
    assert player.play(STRAIGHT) == 3


def test_the_picture_is_the_smallest_that_is_sharp(new_player, bundle):
    def offer_two_sizes(manifest):
        for board in manifest["boards"].values():
            board["sizes"] = {"500": board["thumbnails"], "2000": board["pictures"]}

    change_manifest(bundle, offer_two_sizes)
    for density, side in ((1, 320), (3, 400)):
        page = new_player(bundle, **PHONE | {"device_scale_factor": density}).open("level=walk").page
        assert page.get_by_role("img", name="Board").evaluate("image => image.naturalWidth") == side


def lose(player, pattern):
    player.page.route(pattern, lambda route: route.abort("internetdisconnected"))


def test_a_lost_connection_is_named_in_the_browsers_language_and_tried_again_at_no_cost(new_player):
    player = new_player(locale="pl-PL")
    for pattern, heading in (
        ("**/manifest.json", "Brak połączenia"),
        ("**/styles/table.css", "Nie udało się uruchomić gry"),
        ("**/*.mjs", "Nie udało się uruchomić gry"),
    ):
        lose(player, pattern)
        player.page.goto(player.address)
        expect(player.page.get_by_role("heading")).to_have_text(heading)
        player.page.unroute(pattern)
    lose(player, "**/*")
    player.press("Wczytaj ponownie")
    expect(player.page.get_by_role("heading")).to_have_text("Brak połączenia")
    player.page.unroute("**/*")
    player.press("Wczytaj ponownie")
    expect(player.page).to_have_title("Mice")

    lose(player, "**/wide*.png*")
    player.open("world=meadow").press("Start")
    player.draw(*STRAIGHT)
    player.press("Gotowe", "Dalej")
    expect(player.find("[role=alert] h1")).to_have_text("Brak połączenia")
    player.wait(100)
    player.page.unroute("**/wide*.png*")
    loads = player.requests.count(player.address)
    player.press("Wczytaj ponownie")
    expect(player.page.get_by_role("timer")).to_have_text("30")
    assert player.number(".score") == 3 and player.requests.count(player.address) == loads
    player.errors[:] = [error for error in player.errors if "ERR_INTERNET_DISCONNECTED" not in error]
