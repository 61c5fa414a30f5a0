"""The time limit on the board."""

import pytest

from arkadia.render.elements import clock_text


@pytest.mark.parametrize(("seconds", "text"), [(6, "0:06"), (7.5, "0:07.5"), (45, "0:45"), (600, "10:00")])
def test_a_limit_reads_as_on_a_stopwatch(seconds, text):
    assert clock_text(seconds) == text


def test_only_an_unusual_limit_is_shown_and_it_can_be_moved(editor):
    def corner():
        return [editor.color_at((x, 40)).rgb() for x in range(870, 985, 3)]

    plain = corner()
    editor.fill("Seconds", "20")
    twenty = corner()
    editor.fill("Seconds", "45")
    assert len({tuple(each) for each in (plain, twenty, corner())}) == 3
    editor.drag((930, 40), (930, 140))
    assert editor.board.layout.clock.rect.y > 100
    editor.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert corner() == plain
