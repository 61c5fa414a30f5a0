"""The page's words, its languages, and text that looks like markup."""

import json
import re

from playwright.sync_api import expect

from arkadia.pipeline.targets.bundle.player import player_files
from arkadia.storage.project.store import ProjectStore
from arkadia.text.editing.listing import PLAYER, Listing
from arkadia.text.language import Language
from arkadia.text.player_words import PLAYER_WORDS
from tests.player.project import ARABIC_START, MARKUP, STRAIGHT, WIDE

KEYS = {source.key for source in PLAYER_WORDS}


def test_the_page_uses_every_word_and_no_other():
    code = b"".join(content for name, content in player_files().items() if name.endswith((".mjs", ".html"))).decode()
    assert set(re.findall(r"""["'`](player\.[^"'`]+)""", code)) == KEYS


def test_a_new_project_gets_every_word_in_polish(shared_bundle):
    text = json.loads((shared_bundle / "text/pl.json").read_text(encoding="utf-8"))
    assert text["strings"].keys() >= KEYS and KEYS.isdisjoint(text["fallbacks"])


def test_a_translator_can_list_the_words_alone(shared_project):
    assert set(Listing(Language(ProjectStore(shared_project).saved, "pl")).find(part=PLAYER)) == KEYS


def test_words_are_imported_by_their_wording_unless_the_file_is_another_programs(arkadia, project, tmp_path):
    ours = 'msgid ""\nmsgstr "Language: ar\\n"\n\nmsgid "Undo"\nmsgstr "Back"\n'
    for content, status in ((f'{ours}\nmsgid "Sign in"\nmsgstr "Enter"\n', 1), (ours, 0)):
        (path := tmp_path / "ar.po").write_text(content)
        assert arkadia("text", "import", "--project", project, path)[0] == status
        assert ('"Back"' in (project / "assets/text/ar.po").read_text(encoding="utf-8")) == (status == 0)


def test_the_language_comes_from_the_link_then_the_last_choice_then_the_browser(new_player):
    player = new_player(locale="pl-PL").open()
    expect(player.page.get_by_role("heading", name="Poziomy specjalne")).to_be_visible()
    player.page.get_by_label("Język").select_option(label="English")
    expect(player.page.get_by_label("Language")).to_be_visible()
    player.page.goto(player.address)
    expect(player.page.get_by_role("heading", name="Special stages")).to_be_visible()

    player.open("level=walk&lang=pl")
    expect(player.page).to_have_title("Spacer")
    assert "/pl/" in player.page.get_by_role("img", name="Plansza").get_attribute("src")
    expect(player.find(".brief bdi")).to_have_attribute("lang", "en")
    player.press("Podpowiedź")
    assert player.lines[0] == "Apples pay."
    player.press("Menu")
    expect(player.page.get_by_label("Język")).to_be_visible()


def test_a_right_to_left_language_mirrors_the_page_but_not_the_board(player):
    player.open("level=walk&lang=ar").press(ARABIC_START)
    assert player.box(".screen")["x"] < player.box(".board")["x"]
    player.draw(STRAIGHT[0], (500, 600))
    player.press("Done")
    assert player.total == -1 and player.box(".screen") == player.box(".board")
    assert player.replay["strokes"][0][0][0] < 110


def test_text_is_never_markup(player):
    expect(player.open().page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(player.find(".card-title").nth(1)).to_have_text(MARKUP)
    player.open("level=wide", WIDE).press("Hint")
    expect(player.page).to_have_title(MARKUP)
    expect(player.find("#game").get_by_text(MARKUP, exact=True)).to_have_count(4)
    assert not player.find("img[src=x]").count()
    # The page's policy refuses markup even from its own code.
    refusal = player.page.evaluate("() => { try { document.body.innerHTML = '<b>' } catch (e) { return e.message } }")
    assert "TrustedHTML" in refusal
    player.errors[:] = [error for error in player.errors if "TrustedHTML" not in error]
