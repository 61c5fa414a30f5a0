import pytest

from arkadia.model.verdict import ReasonCode
from arkadia.rules import score_level
from tests.builders import case_level, circle


def reasons(level, strokes, code, stroke=0):
    return [each for each in score_level(case_level(level), strokes).drawings[stroke].reasons if each.code is code]


@pytest.mark.parametrize(
    ("level", "strokes", "code", "text", "at"),
    [
        (
            "link",
            [[[100, 500], [860, 500]]],
            ReasonCode.MISSED,
            "No link: its other end is 6.0 units from door.",
            (860, 500),
        ),
        (
            "link",
            [[[200, 500], [400, 500]]],
            ReasonCode.MISSED,
            "No link: its nearer end is 66.0 units from hero.",
            (200, 500),
        ),
        ("link", [[[100, 500], [900, 500]]], ReasonCode.FULFILLED, "Links hero to door.", None),
        (
            "link",
            [[[100, 600], [500, 600], [500, 650], [400, 650], [400, 550], [900, 550]]],
            ReasonCode.SELF_OVERLAP,
            "The line runs into itself.",
            (400, 603),
        ),
        (
            "link",
            [[[100, 500, 0], [600, 500, 29000], [900, 500, 30001]]],
            ReasonCode.LATE,
            "The 30 seconds ran out; the rest does not count.",
            (600, 500),
        ),
        (
            "link",
            [[[300, 100]]],
            ReasonCode.VOID,
            "The screen is void: stroke 1 is a dot, and no mission asks for one.",
            (300, 100),
        ),
        (
            "lasers",
            [[[100, 500], [900, 500]]],
            ReasonCode.CUT,
            "Cut by orange-zone: the orange button is not pressed by this line.",
            (296, 500),
        ),
        (
            "lasers",
            [[[100, 500], [350, 500], [200, 200]]],
            ReasonCode.CUT,
            "Cut by orange-zone: the orange button is pressed only after it by this line.",
            (296, 500),
        ),
        (
            "stalactites",
            [[[230, 100], [500, 700]], [[500, 100], [230, 700]]],
            ReasonCode.OVERLAP,
            "Its ink meets stroke 2.",
            (365, 400),
        ),
        ("rings", [circle(500, 200, 40)], ReasonCode.MISSED, "No ring: its ink touches crate-2.", None),
        (
            "rings",
            [circle(500, 200, 80), circle(500, 200, 55)],
            ReasonCode.MISSED,
            "No ring: the loop of stroke 2 lies inside it.",
            (555, 200),
        ),
        (
            "rings",
            [[*circle(200, 200, 70), [390, 200]]],
            ReasonCode.LONG_TAIL,
            "A tail strays more than 40 units from the loop.",
            (312, 200),
        ),
        ("marks", [[[500, 200]]], ReasonCode.MISSED, "No mark: the dot is 46.0 units from warrior-3.", (500, 200)),
        ("pairs", [[[160, 200], [240, 200]]], ReasonCode.MISSED, "No link: both ends are on the same item.", None),
        (
            "cages",
            [[[100, 500], [700, 200]]],
            ReasonCode.LOCKED,
            "cage stays shut: one line must touch both it and a key with no colour.",
            None,
        ),
    ],
)
def test_a_reason_says_why_and_where(level, strokes, code, text, at):
    places = {reason.text: reason.at for reason in reasons(level, strokes, code)}
    assert places[text] == (pytest.approx(at, abs=3) if at else None)


def test_the_loser_of_an_item_is_told_so():
    strokes = [[[230, 100], [230, 750]], [[270, 100], [270, 750]]]
    assert [each.text for each in reasons("stalactites", strokes, ReasonCode.MISSED, 1)] == [
        "No link: another drawing has used the same item."
    ]


def test_cut_ink_is_kept_apart():
    drawing = score_level(case_level("lasers"), [[[900, 500], [100, 500]]]).drawings[0]
    assert drawing.ink.tolist() == [[100, 500], [292, 500]]
    assert drawing.cut_off.tolist() == [[292, 500], [900, 500]]


def test_the_sum_is_itemised():
    verdict = score_level(case_level("link"), [[[100, 500], [300, 300], [300, 700], [700, 700], [900, 500]]], shields=1)
    assert [(entry.text, entry.points) for entry in verdict.entries] == [
        ("Stroke 1 links hero to door", 4),
        ("Gain: coin-1", 1),
        ("Trap: spikes-1, by stroke 1", -3),
        ("Trap: spikes-2, by stroke 1", -3),
        ("Shield against spikes-1", 3),
    ]
