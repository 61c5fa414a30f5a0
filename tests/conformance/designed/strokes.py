"""Step 1: cleaning and joining."""

from tests.conformance.sheet import LevelSheet, link, mark, move, needle, path, rect


def cleaning():
    board = {"width": 600, "height": 400}
    sheet = LevelSheet("cleaning", move("hero", 1, 2), mark("hero", 1, 2), board=board, seconds=12.5)
    sheet.item("hero", rect(400, 320, 440, 360))

    sheet.probe("coin", rect(280, 80, 320, 120))
    case = sheet.rule("clean.late")
    case("a point at the last instant", [[[100, 100, 0], [300, 100, 12500]]], "line", gains=1)
    case("a point just after it", [[[100, 100, 0], [200, 100, 12000], [300, 100, 12501]]], "line")
    case("no point is made up for the last instant", [[[290, 200, 0], [290, 20, 12600]]], "dot")
    case("the clock runs from the screen's start", [[[100, 100, 13000], [300, 100, 13100]]], "none")
    case("a late point among early ones", [[[100, 200, 0], [300, 100, 13000], [500, 200, 5000]]], "line")
    case("a point with no time", [[[100, 100, 12000], [200, 200, 13000], [300, 100]]], "line", gains=1)

    sheet.probe("left", rect(0, 180, 10, 220), 2)
    sheet.probe("top", rect(180, 0, 220, 10), 3)
    sheet.probe("right", rect(590, 180, 600, 220), 4)
    sheet.probe("bottom", rect(180, 390, 220, 400), 5)
    sheet.probe("inland", rect(545, 195, 555, 205), 6)
    case = sheet.rule("clean.clamp")
    case("left of the board", [path(-50, 150, -50, 250)], "line", gains=2)
    case("above the board", [path(150, -50, 250, -50)], "line", gains=3)
    case("right of the board", [path(900, 150, 900, 250)], "line", gains=4)
    case("below a board that is wider than tall", [path(150, 500, 250, 500)], "line", gains=5)
    case("points are clamped, not segments clipped", [path(500, 300, 700, 100)], "line", gains=6)
    case("beyond a corner, all is one point", [path(-100, -100, -10, -50)], "dot")

    sheet.probe("ledge", rect(90, 280, 110, 293))
    case = sheet.rule("clean.thin")
    case("a point under r from the last is dropped", [path(100, 300, 100, 296.01, 200, 300)], "line")
    case("a point r from the last is kept", [path(100, 300, 100, 296, 200, 300)], "line", gains=1)
    case("measured from the last point kept", [path(100, 300, 100, 297.5, 100, 295, 200, 300)], "line", gains=1)
    case("a resting pen leaves no length", [path(100, 350, *(200, 350, 201, 352) * 30, 300, 350)], "line")
    case = sheet.rule("clean.final")
    case("the final point is kept however near", [path(100, 350, 100, 300, 100, 297)], "line", gains=1)
    case("the final point turns a dot into a line", [path(200, 250, 223, 250, 225, 250)], "line")
    case("the final point in time", [[[100, 350, 0], [100, 300, 1], [100, 297, 2], [0, 0, 13000]]], "line", gains=1)

    case = sheet.rule("clean.empty")
    case("no strokes", [], "")
    case("a stroke with no points", [[]], "none")
    case("empty strokes keep their place", [[], path(300, 100), [[9, 9, 13000]]], "none, dot, none", gains=1)
    return sheet


def joining():
    sheet = LevelSheet("joining", link("plug", "socket", 2, 3), move("hero", 2, 2), mark("pin", 3, 1))
    host = path(100, 100, 300, 100)

    sheet.probe("bridge", needle(304, 204))
    case = sheet.rule("join.near")
    case("begun w from the path", [host, path(308, 100, 400, 100)], "line, none")
    case("begun a hair further", [host, path(308.01, 100, 400, 100)], "line, line")
    case("near the path, though not its points", [host, path(284, 108, 284, 160)], "line, none")
    case("only the first point joins", [host, path(400, 100, 304, 100)], "invalid line, invalid line")
    case("a tap at a line's end", [host, path(304, 100)], "line, none")
    case("a double tap", [path(500, 100), path(504, 100)], "dot, none")
    case("taps add up to a line", [path(x, 100) for x in range(500, 540, 8)], "line, none, none, none, none")
    case("the join is ink", [path(100, 200, 300, 200), path(308, 200, 400, 200)], "line, none", gains=1)

    case = sheet.rule("join.end")
    case("3w from the last end", [host, path(276, 100, 276, 160)], "line, none")
    case("a hair further from it", [host, path(275.99, 100, 275.99, 160)], "invalid line, invalid line")
    case("3w from the first end", [host, path(124, 100, 124, 160)], "line, none")
    case(
        "a joined path's old end is no end",
        [host, path(304, 100, 400, 100), path(300, 104, 300, 160)],
        "invalid line, none, invalid line",
    )

    case = sheet.rule("join.items")
    for y, family, what in (
        (300, "plug", "a link's from item"),
        (400, "socket", "a link's to item"),
        (500, "hero", "a move's from item"),
        (600, "pin", "a mark's target"),
    ):
        sheet.item(family, rect(308, y - 20, 340, y + 20))
        drawings = "line, none" if family == "pin" else "invalid line, invalid line"
        case(f"begun touching {what}", [path(100, y, 300, y), path(304, y, 400, y)], drawings)
    case("begun a hair off the item", [path(100, 300, 300, 300), path(303.99, 300, 400, 300)], "line, none")

    line, onward = path(500, 700, 312, 700), path(304, 700, 304, 760)
    case = sheet.rule("join.latest")
    case("the later path, though it is further", [path(300, 700), line, onward], "invalid dot, invalid line, none")
    case("the later path, when it is the tap", [line, path(300, 700), onward], "invalid line, invalid line, none")
    case("another stroke in between", [host, line, path(304, 100, 400, 100)], "line, line, none")
    case(
        "a path is as old as its first stroke",
        [path(296, 700), line, path(300, 700), onward],
        "invalid dot, invalid line, none, none",
    )

    sheet.item("hero-2", rect(180, 790, 198, 810))
    case = sheet.rule("join.side")
    case("at the first end the path is reversed", [host[::-1], path(304, 100, 400, 100)], "line, none")
    case("at each end in turn", [host, path(96, 100, 40, 100), path(304, 100, 400, 100)], "line, none, none")
    # The end that is not joined stays an end, and here it is on the hero.
    case("a tie goes to the last end", [path(200, 800, 240, 800), path(220, 800, 220, 900)], "line, none", missions=2)
    case("so the hero's end may be lost", [path(240, 800, 200, 800), path(220, 800, 220, 900)], "line, none")
    return sheet


def sheets():
    return [cleaning(), joining()]
