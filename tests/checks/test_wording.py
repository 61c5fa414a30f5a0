import pytest

from arkadia.checks.content import check_content
from arkadia.compile import compile_board
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item, Level
from arkadia.model.roles import Role


@pytest.mark.parametrize(
    ("cage", "keys", "message"),
    [
        ("", [], "fence is a cage, but the level has no key."),
        ("", ["red"], "fence has no colour, but every key has one (red), so none goes with it."),
        ("red", ["blue"], "fence is a cage with no red key."),
        ("red", [""], "fence is a cage with no red key. A key needs the same colour to go with it."),
    ],
)
def test_a_missing_partner_is_put_in_plain_words(cage, keys, message):
    square = Contour.from_rect(Rect(100, 100, 50, 50))
    items = (
        Item("fence", square, Role.CAGE, color=cage),
        *(Item("key", square, Role.KEY, color=each) for each in keys),
    )
    problems = check_content(compile_board(Level("test", items=items), {}))
    assert [each.message for each in problems if each.code == "cage-without-key"] == [message]
