"""Filtering and sorting the table, and searching the project."""

from dataclasses import replace

import pytest

from arkadia.edits.campaign import with_board
from arkadia.edits.table.columns import ID, POINTS, Column, columns_of
from arkadia.edits.table.rows import all_rows, with_fields
from arkadia.errors import InputError
from arkadia.model.board import Item, Placement
from arkadia.pipeline.revising.filtering import RowFilter, in_order, row_text
from arkadia.pipeline.revising.search import SearchIndex


def passing(project, typed, *more):
    columns = (*columns_of(project), *more)
    chosen = RowFilter(typed, columns)
    return [row.id for row in all_rows(project) if chosen.passes(row, lambda row: row_text(row, columns))]


def test_rows_follow_a_changed_level_which_keeps_nothing_cached(project):
    level = next(row.board for row in all_rows(project) if row.id == "2-6")
    assert level.items_in_play
    emptied = with_fields(level, items=())
    assert emptied == replace(level, items=()) and emptied.identity is level.identity and not emptied.items_in_play
    assert next(row.board for row in all_rows(with_board(project, emptied)) if row.id == "2-6") is emptied


def test_a_filter_takes_words_and_comparisons(project):
    assert passing(project, "ICE  trap") == ["2-6/adventure-2", "2-6/adventure-3"]
    assert passing(project, "kind=trap Points >= 2,5") == ["2-6/adventure-2"]
    assert passing(project, "token-radius>1") == passing(project, "kind=stage points>") == ["special-1"]
    with pytest.raises(InputError, match="Points holds numbers"):
        passing(project, "points>many")


def test_a_figure_that_is_not_known_keeps_its_row_in_view_and_sorts_last(project):
    figure = Column("Problems", lambda row: {"1-1": "unknown", "2-6": 2}.get(row.board.id, 0), is_number=True)
    assert passing(project, "kind=level problems>0", figure) == ["1-1", "2-6"]
    levels = [row for row in all_rows(project) if row.noun == "level"]
    assert [row.id for row in in_order(levels, figure, is_falling=True)] == ["2-6", "6-1", "1-1"]


def test_sorting_counts_numbers_in_text_and_puts_empty_cells_last(project):
    project = with_board(project, replace(project.boards["1-1"], id="10-1", missions=(), adventures=()))
    rows = list(all_rows(project))
    assert [row.id for row in in_order(rows, ID, is_falling=True)][:2] == ["special-1", "10-1"]
    assert [POINTS.read(row) for row in in_order(rows, POINTS, is_falling=False)][::14] == [1, None]


def test_search_finds_families_sprites_scenery_words_and_translations(project):
    level = project.boards["1-1"]
    scenery = Item("ship-1", Placement("ice/ship", (9, 9)), scenery=True)
    index = SearchIndex(with_board(project, replace(level, note="Żółta łódź", items=(*level.items, scenery))))

    def found(typed):
        return [(hit.what, hit.board) for hit in index.find(typed)]

    first = index.find("BAT")[0]
    assert (first.what, [ref.id for ref in first.refs]) == (
        "Family: 4 items, 1 adventure",
        [f"bat-{n}" for n in "1234"],
    )
    assert found("ice/ship") == [("Scenery", "1-1"), ("Sprite", "2-6"), ("The sprite itself", "")]
    assert found("ledges swing") == [("Hint", "2-6")]
    assert found("ŻÓŁTA") == found("zołta") == [("Note for translators", "1-1")]
    assert ("Family: 1 item, 1 mission", "6-1") in found("batteries")
    (polish,) = index.find("słaba bateria")
    assert (polish.locale, polish.key) == ("pl", "level.6-1.title")
    excerpt = index.find("clear rings")[0].excerpt("rings")
    assert excerpt.startswith("…") and excerpt.endswith(" clear of your rings.") and len(excerpt) < 40
    assert not found("zzzz") and not found(" ")
