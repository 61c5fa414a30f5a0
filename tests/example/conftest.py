from contextlib import ExitStack

import pytest

from tests.example.game import Game, serving
from tests.player.conftest import browser  # noqa: F401


@pytest.fixture
def new_game(browser):  # noqa: F811
    """Each must end with no error on its console, and must have asked nothing of any other server."""
    started = []
    with ExitStack() as stack:

        def start(bundle):
            started.append(game := Game(browser, stack.enter_context(serving(bundle))))
            stack.callback(game.context.close)
            return game

        yield start
    for game in started:
        assert game.errors == []
        assert [url for url in game.requests if not url.removeprefix("blob:").startswith(game.address)] == []
