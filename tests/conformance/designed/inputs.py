"""What an engine must accept, what it must refuse, and screens at the limits."""

from tests.builders import box
from tests.conformance.sheet import LevelSheet, link, mark, move, path, rect


def odd_fields():
    strays = move("ghost", 1, 1) | {"to": "toString", "later": [1]}, mark("ghost", 1, 1) | {"from": "toString"}
    sheet = LevelSheet("odd-fields", move("__proto__", 1, 2), mark("Żółw", 1, 3), *strays)
    sheet.item("ghost", box(900, 900))
    sheet.level["later"] = {"version": 9}
    sheet.item("__proto__", box(100, 100), later=True)
    sheet.item("constructor", box(100, 200))
    sheet.item("toString", box(300, 500))
    sheet.item("Żółw", box(500, 100))
    sheet.item("żółw", box(600, 100))
    sheet.adventure("constructor", "gain", 5)
    sheet.item("hasOwnProperty", box(300, 300), "zone", color="constructor")
    sheet.item("valueOf", box(500, 300), "reward", family="constructor")

    case = sheet.rule("input.names")
    case("a family called __proto__", [path(100, 100, 300, 100)], "line", missions=2)
    case("a family called constructor", [path(100, 200, 300, 200)], "line", gains=5)
    case("a colour called constructor", [path(100, 300, 400, 300)], "cut line")
    case("a name with accents", [path(500, 100)], "dot", missions=3)
    case("capitals matter", [path(600, 100)], "dot")

    case = sheet.rule("input.other-fields")
    case("fields of a later day", [path(100, 100, 300, 100)], "line", play={"later": {"a": None}}, missions=2)
    case("only an item has a family", [path(500, 300)], "dot", rewards=1)
    case("a move has no to, and a mark no from", [path(100, 500, 300, 500), path(304, 500, 400, 500)], "line, none")

    sheet.case("input.version", "version 1", [path(500, 100)], "dot", missions=3)
    sheet.add("input.version", "a newer replay", {"version": 2, "strokes": []}, None)
    return sheet


def large_screens():
    sheet = LevelSheet("large-screens", move("hero", 1, 2), pen=1)
    sheet.item("hero", rect(0, 0, 10, 1))
    dots = [path(30 * (n % 33), 20 + 30 * (n // 33)) for n in range(1001)]
    sheet.case("limit.strokes", "1,000 strokes", dots[:1000], "invalid dot," * 1000, void="wrong-kind")

    # 49 rows of 1000 and 49 steps of 2 leave 901.5 for the last row: 99,999 steps of r, and sample 0.
    rows = [[x, 2 * row] for row in range(49) for x in (0, 1000)[:: -1 if row % 2 else 1]] + [[1000, 98]]
    case = sheet.rule("limit.samples")
    case("100,000 samples that never meet", [[*rows, [98.5, 98]]], "line", missions=2)
    coil = path(100, 100, 200, 100, 200, 200, 100, 200) * 120
    case("a box drawn 120 times over", [coil], "invalid loop", void="wrong-kind")
    sheet.add("limit.samples", "100,001 samples", {"strokes": [[*rows, [98, 98]]]}, None)
    sheet.add("limit.samples", "the strokes add up", {"strokes": [rows, path(0, 500, 1000, 500)]}, None)
    sheet.add("limit.strokes", "1,001 strokes", {"strokes": dots}, None)
    return sheet


def many_choices():
    sheet = LevelSheet("many-choices", link("a", "b", 8, 3), link("b", "a", 3, 2), move("a", 1, 1))
    for family, count in (("a", 7), ("b", 30)):
        for n in range(count):
            sheet.item(f"{family}-{n}", box(500, 500, 990))
    lines = [path(100, 50 + 50 * n, 900, 50 + 50 * n) for n in range(12)]
    # Seven of the eight best links, for want of an eighth a; then three links back, and the move.
    sheet.case(
        "limit.assignment", "12 lines that each touch every item", lines, "line," * 12, missions=7 * 3 + 3 * 2 + 1
    )
    return sheet


def sheets():
    return [odd_fields(), large_screens(), many_choices()]
