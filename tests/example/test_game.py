"""The example game in Chromium, beside the flat pictures and Python's verdict."""

import json

import pytest
from PIL import Image

from arkadia.__main__ import main
from arkadia.api import Bundle
from tests.builders import replay_data
from tests.example.game import BAT, EXPORT, SECOND_FISH, STROKES, copy_the_ship, difference

ALIKE, UNLIKE = 25, 60


def around(point, reach):
    return point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    root = copy_the_ship(tmp_path_factory.mktemp("example") / "game")
    options = ["--pictures", "both", "--size", "1000"]
    assert main(["export", "--project", str(root), "--out", str(root / "build"), *options]) == 0
    return root / "build"


def test_the_game_is_under_200_lines():
    sources = [*EXPORT.glob("example/*.mjs"), EXPORT / "example/index.html"]
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in sources) < 200


def test_a_level_is_shown_in_each_language_and_played(bundle, new_game):
    game = new_game(bundle)
    assert game.open("lang=xx").message == 'the bundle has no language "xx"; it has en, pl'
    for query, locale, other in (("level=2-6&lang=pl", "pl", "en"), ("", "en", "pl")):
        before = game.open(query).picture()
        assert difference(before, Image.open(bundle / f"boards/{locale}/2-6.png")) < ALIKE
        assert difference(before, Image.open(bundle / f"boards/{other}/2-6.png")) > UNLIKE

    game.draw(*STROKES[0], sheet="canvas")
    game.page.mouse.click(*SECOND_FISH, button="right")
    game.swipe(*STROKES[1], sheet="canvas")
    drawn = game.picture()
    assert difference(before, drawn, around(BAT, 2)) > ALIKE
    after = game.finish()

    verdict = Bundle(bundle).score(replay_data(STROKES, "2-6"))
    assert (verdict["missions"], verdict["gains"], verdict["traps"]) == (4, 4, 1)
    assert game.message == f"Score: {verdict['total']}"
    assert difference(before, after, around(SECOND_FISH, 15)) == 0
    assert difference(drawn, after, around(BAT, 30)) == 0
    # Beside the star and the ink, the bare background shows where each touched fish was.
    background = Image.open(bundle / json.loads((bundle / "scenes/2-6.json").read_text())["pieces"][0]["picture"])
    for spot in (around((62, 340), 5), around((902, 462), 5)):
        assert difference(drawn, background, spot) > UNLIKE
        assert difference(after, background, spot) < ALIKE
