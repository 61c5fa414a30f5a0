"""Copies of many items get the first free ids, in one pass."""

from arkadia.edits import arrange
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item, Level, Part, Ref


def level_of(*ids):
    return Level("a", items=tuple(Item(name, Contour.from_rect(Rect(n, 0, 9, 9))) for n, name in enumerate(ids)))


def duplicate_all(level):
    return arrange.duplicate(level, [Ref(Part.ITEM, item.id) for item in level.items], 20)


def test_copies_fill_the_gaps_whatever_the_letter_case():
    _, copies = duplicate_all(level_of("bat-1", "Bat-3", "bat-5", "ship"))
    assert [ref.id for ref in copies] == ["bat-2", "Bat-4", "bat-6", "ship-1"]


def test_pasted_items_keep_their_ids_where_they_can():
    _, added = arrange.paste(level_of("bat-1"), level_of("bat-1", "bat-2", "bat-7"))
    assert [ref.id for ref in added] == ["bat-2", "bat-3", "bat-7"]


def test_copying_does_not_go_through_the_board_for_each_item():
    looks = []

    class WatchedId(str):
        def casefold(self):
            looks.append(self)
            return super().casefold()

    level = level_of(*(WatchedId(f"bat-{n}") for n in range(100)))
    duplicate_all(level)
    arrange.paste(level, level)
    assert 0 < len(looks) <= 300
