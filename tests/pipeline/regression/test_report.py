import io

import pytest
from PIL import Image

from arkadia.pipeline.regression import report
from arkadia.render import verdict_svg
from tests.builders import replay_data, tree_of, write_json
from tests.gui.corridors import corridor, save_project
from tests.pipeline.pages import MARKUP, MARKUP_AS_SHOWN, Page
from tests.player.browser import CHROMIUM, chromium

THROUGH_THE_WALL = [[[x, 380] for x in range(140, 861, 4)]]


@pytest.fixture
def root(empty_root, monkeypatch):
    monkeypatch.chdir(empty_root)
    return save_project(empty_root, [corridor("gate", 100)])


def add_failure(root, name, **fields):
    write_json(root / f"levels/{name}.json", replay_data(THROUGH_THE_WALL, "gate", **{"expect": {"total": 3}} | fields))


def written(arkadia, root):
    assert arkadia("replay", "--report", "out")[0] == 1
    return Page(root / "out/index.html")


def test_the_report_is_bounded_and_paints_a_board_once(root, arkadia, monkeypatch):
    monkeypatch.setattr(report, "MOST_SHOWN", 3)
    for name in "abcd":
        add_failure(root, name)
    page = written(arkadia, root)
    assert (page.source.count("data:image/jpeg"), page.source.count("<figure>")) == (1, 3)
    assert "The first 3 of 4." in page.text and "<title>wall-1</title>" in page.source
    assert written(arkadia, root).source == page.source
    monkeypatch.setattr(verdict_svg, "_MOST_POINTS", 20)
    assert written(arkadia, root).source.count(",380") < page.source.count(",380") / 4


def test_the_users_text_is_never_markup(root, arkadia):
    name = "<b>x R&D \"'\x1b\udcff"
    add_failure(root, name, note=MARKUP, expect={MARKUP: MARKUP})
    (root / f"levels/{name} torn.json").write_text("{")
    with (root / "levels/campaign.yaml").open("w") as campaign:
        campaign.write("format: 1\ntitle: <b>x R&D\n")
    page = written(arkadia, root)
    assert not {"b>x", "script", "i"} & {tag for tag, _ in page.tags} and "<b>x" not in page.source
    assert page.text.startswith("<b>x R&D Replays")
    assert page.text.count("levels/<b>x R&D \"'\\x1b\\udcff") == 2
    assert page.text.count(MARKUP_AS_SHOWN) == 2


def test_the_report_replaces_only_its_own_page(root, arkadia):
    (root / "out").mkdir()
    (root / "out/mine.png").write_bytes(b"mine")
    # The first release began its page like this.
    (root / "out/index.html").write_text('<html lang="en">\n<head>\n<meta name="generator" content="arkadia replay">')
    assert [arkadia("replay", "--report", "out")[0] for _ in range(2)] == [0, 0]
    (root / "out/index.html").write_bytes(b"mine")
    assert arkadia("replay", "--report", "out")[0] == 2
    assert tree_of(root / "out") == {"mine.png": b"mine", "index.html": b"mine"}


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_a_lit_item_shines_beneath_the_title(root, arkadia):
    """The upper wall runs under the title."""
    add_failure(root, "a")
    written(arkadia, root)
    with chromium() as browser:
        tab = browser.new_page()
        tab.goto((root / "out/index.html").as_uri())
        lit = tab.locator(".board").screenshot()
        tab.add_style_tag(content="[mask] { display: none }")
        unlit = tab.locator(".board").screenshot()
    lit, unlit = (Image.open(io.BytesIO(png)).resize((1000, 1000), Image.Resampling.NEAREST) for png in (lit, unlit))
    wall, title = (500, 250), (500, 50)
    assert lit.getpixel(wall) != unlit.getpixel(wall)
    assert lit.getpixel(title) == unlit.getpixel(title)
