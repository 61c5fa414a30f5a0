import base64
import io
import re
from dataclasses import replace
from pathlib import Path

import font_source_sans_pro
import pypdf
import pytest
from PIL import Image

from arkadia.edits.campaign import with_board
from arkadia.model.board import Level
from arkadia.model.project import World
from arkadia.pipeline.translation.proof_rows import ProofRows
from arkadia.text import changes
from arkadia.text.language import Language
from tests.player.browser import CHROMIUM, chromium
from tests.text.projects import BRIEF, CRATE, HINT, RING, TITLE, change, edited, harbour, in_polish, saved, translated

FONT = font_source_sans_pro.font_files_ttf["SourceSansProBlackIt"]
MARKUP = '</style><script>alert("{{ 1 }}")</script>'


def reviewed(project, *keys):
    for key in keys:
        project = changes.set_reviewed(project, "pl", Language(project, "pl").sources[key], True)
    return project


def row(project, key, locale="pl"):
    language = Language(project, locale)
    return ProofRows(language).row(language.sources[key])


def with_a_second_world(project):
    project = with_board(project, Level("cave", "The Cave"))
    worlds = (World("sea", "Sea", ("dock",)), World("hills", "Hills", ("cave",)))
    return replace(project, campaign=replace(project.campaign, worlds=worlds))


def test_a_row_shows_what_ships_and_marks_what_to_look_at():
    project = reviewed(edited(in_polish(), brief="Ring them."), TITLE, "template.ring")
    assert (row(project, TITLE).is_reviewed, row(project, TITLE).is_marked) == (True, False)
    assert row(project, HINT).awaits_review
    stale = row(project, BRIEF)
    assert ([each.text for each in stale.wordings], stale.fallback) == (["Ring them."], "Falls back to English")
    assert [each.text for each in stale.unused] == ["Otocz skrzynie; uważaj na „kraby”."]
    assert [(each.numbers, each.text) for each in row(project, CRATE).wordings][1] == ("2, 3, 4", "skrzynie")
    assert row(project, RING).awaits_review, "the name in it is not reviewed"
    assert row(reviewed(project, f"{CRATE}:acc"), RING).is_reviewed
    assert "cut" in row(translated(project, "pl", {TITLE: "Bardzo długi tytuł " * 30 + "planszy"}), TITLE).warnings[0]
    regional = row(translated(project, "pl-PL", {}), HINT, "pl-PL")
    assert (regional.fallback, regional.awaits_review) == ("Falls back to Polish", True)


def test_a_sheet_has_the_chosen_worlds_and_replaces_only_its_own_files(arkadia, tmp_path):
    root, out = saved(with_a_second_world(in_polish(tmp_path / "harbour"))), tmp_path / "new/proof.html"

    def proof(*arguments, out=out):
        return arkadia("text", "proof", "--project", root, "--locale", "pl", "--out", out, *arguments)

    assert "2 boards in Polish" in proof()[1]
    page = out.read_text(encoding="utf-8")
    assert all(text in page for text in ("Krąg: otocz 5 skrzyń", "The Cave", "Przystań", "Miotła", "Cofnij"))
    pictures = re.findall(r'src="data:image/jpeg;base64,([^"]*)"', page)
    assert [Image.open(io.BytesIO(base64.b64decode(each))).width for each in pictures] == [1100, 1100]
    change(root, edited, art="lost.png")
    (root / "levels/broken.yaml").write_text("[")
    errors = proof("--world", "Sea")[2]
    assert ("broken.yaml" in errors, "dock is not shown as it will ship: assets/lost.png" in errors) == (True, True)
    page = out.read_text(encoding="utf-8")
    assert all(text in page for text in ("Żółta łódź", "Morze", "Krąg: otocz {count}", "skrzynię", "broken.yaml"))
    assert not any(text in page for text in ("The Cave", "Cofnij"))
    (other := tmp_path / "mine.html").write_text("mine")
    for (status, _, errors), cause in (
        (proof("--world", "moon"), "has no world 'moon'"),
        (proof("--locale", "de"), "has no language de"),
        (proof(out=tmp_path / "proof.pdf"), "must end in .html"),
        (proof(out=other), "will not be replaced"),
    ):
        assert (status, cause in errors) == (2, True)
    assert other.read_text() == "mine"


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_a_right_to_left_sheet_in_a_browser_and_on_paper(arkadia, tmp_path):
    project = translated(with_a_second_world(harbour(tmp_path / "harbour")), "ar", {TITLE: "القارب", HINT: MARKUP})
    root, out = saved(project), tmp_path / "proof.html"
    arkadia("text", "add", "ar", "--font", FONT, "--project", root)
    arkadia("text", "proof", "--project", root, "--locale", "ar", "--world", "sea,hills", "--out", out)
    assert base64.b64encode(Path(FONT).read_bytes()).decode() in out.read_text(encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page()
        page.goto(out.as_uri())

        def look(key):
            text = page.locator("tr", has_text=key).locator("td:last-child .text").first
            return text.evaluate("(e) => [e.textContent, getComputedStyle(e).direction]")

        assert [look(TITLE), look(BRIEF), look(HINT)] == [
            ["القارب", "rtl"],
            ["Circle the crates.", "ltr"],
            [MARKUP, "rtl"],
        ]
        assert page.evaluate("document.fonts.ready.then((all) => [...all].map((f) => f.status))") == ["loaded"] * 2
        sheets = [each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]
        assert ("dock" in sheets[0], "cave" in sheets[0], "cave" in sheets[1]) == (True, False, True)
        page.check("#faults")
        assert page.locator("tr", has_text=BRIEF).is_visible()
        assert not page.locator("article", has_text="The Cave").locator("tr:not(.fault) td").first.is_visible()
