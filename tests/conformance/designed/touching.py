"""What it means to touch. Here and in the other files w is 8 and r is 4, unless a level says otherwise."""

from tests.conformance.sheet import LevelSheet, mark, mouth, move, needle, path, rect, ring


def touching():
    sheet = LevelSheet("touching", move("hero", 2, 2), mark("hero", 2, 2))
    sheet.item("hero", rect(900, 900, 960, 960))

    sheet.probe("block", rect(100, 100, 200, 200))
    case = sheet.rule("touch.reach")
    case("r from an edge", [path(50, 96, 250, 96)], "line", gains=1)
    case("a hair further from the edge", [path(50, 95.99, 250, 95.99)], "line")
    case("a line's end r from an edge", [path(280, 150, 204, 150)], "line", gains=1)
    case("a line's end a hair further", [path(280, 150, 204.01, 150)], "line")
    case("r from a corner, which a buffered polygon cuts off", [path(202.4, 203.2)], "dot", gains=1)
    case("within r on each axis, but not of the corner", [path(203, 203)], "dot")

    sheet.probe("needle", needle(402, 504))
    sheet.probe("wire", rect(600, 400, 602, 600))
    case = sheet.rule("touch.centre-line")
    case("touched between two samples", [path(300, 500, 500, 500)], "line", gains=1)
    case("crossed far from any point or vertex", [path(550, 500, 650, 500)], "line", gains=1)
    case("a line that only points at an item", [path(450, 500, 590, 500)], "line")

    sheet.probe("diamond", [[path(150, 350, 200, 400, 150, 450, 100, 400)]])
    sheet.probe("anticlockwise", [[path(100, 600, 100, 700, 200, 700, 200, 600)]])
    sheet.probe("cup", [[path(300, 600, 320, 600, 320, 680, 380, 680, 380, 600, 400, 600, 400, 700, 300, 700)]])
    case = sheet.rule("touch.filled")
    case("a dot deep inside", [path(150, 150)], "dot", gains=1)
    case("a line wholly inside", [path(120, 150, 180, 150)], "line", gains=1)
    case("inside, level with a vertex", [path(150, 400)], "dot", gains=1)
    case("outside, level with a vertex", [path(110, 350)], "dot")
    case("inside a ring of the other winding", [path(150, 650)], "dot", gains=1)
    case("in a hollow", [path(350, 630)], "dot")
    case("near the edge from the last vertex to the first", [path(96, 150)], "dot", gains=1)

    holes = rect(340, 140, 400, 260)[0] + [path(420, 140, 420, 260, 480, 260, 480, 140)]
    sheet.probe("window", [rect(300, 100, 520, 300)[0] + holes])
    case = sheet.rule("touch.holes")
    case("in a hole wound like the outer ring", [path(370, 200)], "dot")
    case("in a second hole, wound the other way", [path(450, 160, 450, 240)], "line")
    case("r from a hole's edge", [path(344, 200)], "dot", gains=1)
    case("between two holes", [path(410, 200)], "dot", gains=1)

    sheet.probe("twins", rect(600, 100, 640, 140) + rect(700, 100, 740, 140))
    sheet.probe("atoll", [rect(600, 200, 760, 360)[0] + rect(620, 220, 740, 340)[0], *rect(660, 260, 700, 300)])
    case = sheet.rule("touch.parts")
    case("the second part", [path(720, 120)], "dot", gains=1)
    case("between the parts", [path(670, 120)], "dot")
    case("both parts are one item", [path(620, 120, 720, 120)], "line", gains=1)
    case("a part in another part's hole", [path(680, 280)], "dot", gains=1)

    case = sheet.rule("touch.ties")
    for name, more, is_tie in (("5e-10 more is equal", 5e-10, True), ("1e-8 more is not", 1e-8, False)):
        case(f"touching: {name}", [path(50, 96 - more, 250, 96 - more)], "line", gains=int(is_tie))
        case(f"a dot's size: {name}", [path(500, 800, 524 + more, 800)], "dot" if is_tie else "line")
        pair = [path(100, 800, 400, 800), path(200, 808 + more, 500, 808 + more)]
        case(f"two lines: {name}", pair, "invalid line, invalid line" if is_tie else "line, line")
    case(
        "8 apart in decimals, but not in doubles",
        [path(300, 8.1, 700, 8.1), path(400, 16.1, 800, 16.1)],
        "invalid line, invalid line",
    )
    return sheet


def _with_pen(pen):
    sheet = LevelSheet(f"pen-{pen}", move("hero", 2, 2), mark("hero", 2, 2), ring("hero", 1, 2), pen=pen)
    sheet.item("hero", rect(940, 940, 960, 960))
    sheet.probe("block", rect(100, 100, 200, 200))
    case = sheet.rule("touch.pen")
    for name, more in (("just", 0), ("not", 0.01)):
        case(f"{name} within r of an item", [path(200 + pen / 2 + more, 150)], "dot", gains=int(not more))
        case(f"{name} a dot", [path(300, 300, 300 + 3 * pen + more, 300)], "line" if more else "dot")
        broken = [path(300, 300, 500, 300), path(500 + pen + more, 300, 800, 300)]
        case(f"{name} joined", broken, "line, line" if more else "line, none")
        pair = [path(100, 400, 600, 400), path(300, 400 + pen + more, 800, 400 + pen + more)]
        case(f"{name} overlapping", pair, "line, line" if more else "invalid line, invalid line")
        case(f"{name} closed", [mouth(300, 300, 500, 500, 8 * pen + more)], "line" if more else "loop")
        tailed = path(300, 300, 800, 300, 800, 800, 300, 800, 300, 300 - 5 * pen - more)
        case(f"a tail {name} forgiven", [tailed], "invalid loop" if more else "loop")
    return sheet


def sheets():
    return [touching(), _with_pen(5), _with_pen(20)]
