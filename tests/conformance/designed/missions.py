"""Step 6: missions."""

from tests.builders import box
from tests.conformance.sheet import LevelSheet, frame, link, mark, mouth, move, path, rect, ring


def lines():
    links = (
        link("plug", "socket", 2, 3),
        link("gem", "gem", 2, 5),
        link("stone", "ship", 2, 7),
        link("moon", "moon", 1, 9),
    )
    sheet = LevelSheet("lines", *links, move("hero", 2, 2), move("ant", 2, 11))
    for n in (1, 2, 3):
        sheet.item(f"plug-{n}", box(100, 100 * n))
        sheet.item(f"socket-{n}", box(400, 100 * n))
    for n in (1, 2, 3, 4):
        sheet.item(f"gem-{n}", box(100 * n, 450))
    for n in (1, 2):
        sheet.item(f"stone-{n}", box(600, 100 * n))
        sheet.item(f"ant-{n}", box(600, 500 + 100 * n))
    sheet.item("ship", box(900, 150, 60, 200))
    sheet.item("moon", box(200, 650, 200, 60))
    sheet.item("hero", box(100, 850))
    first, second, third = (path(100, y, 400, y) for y in (100, 200, 300))

    case = sheet.rule("mission.link")
    case("from one family to the other", [first], "line", missions=3)
    case("drawn from the far end", [first[::-1]], "line", missions=3)
    # Step 3 turns most links round, but not one whose to end is on a start item too.
    sheet.item("gem-5", box(400, 300))
    case("read from the far end", [third[::-1]], "line", missions=3)
    case("both ends only touch", [path(134, 100, 366, 100)], "line", missions=3)
    case("one end a hair short", [path(134, 100, 365.99, 100)], "line")
    case("passing through the to item", [path(100, 100, 470, 100)], "line")
    case("passing through the from item", [path(30, 100, 400, 100)], "line")
    case("two from items", [path(100, 100, 100, 200)], "line")
    case("two missions' families", [path(400, 100, 600, 100)], "line")
    case = sheet.rule("mission.link-different")
    case("two members of one family", [path(100, 450, 200, 450)], "line", missions=5)
    case("both ends on one member", [path(80, 450, 120, 450)], "line")
    case("both ends on a family's only member", [path(120, 650, 280, 650)], "line")

    case = sheet.rule("mission.move")
    case("from the item to anywhere", [path(100, 850, 300, 850)], "line", missions=2)
    case("from anywhere to the item", [path(300, 850, 100, 850)], "line", missions=2)
    case("from another start item to the item", [path(200, 650, 100, 850)], "line", missions=2)
    case("an end that only touches", [path(134, 850, 300, 850)], "line", missions=2)
    case("passing through the item", [path(30, 850, 300, 850)], "line")
    case("wholly inside the item", [path(80, 850, 120, 850)], "line", missions=2)

    case = sheet.rule("mission.times")
    case("as often as it says", [first, second], "line, line", missions=6)
    case("and no more", [first, second, third], "line, line, line", missions=6)

    case = sheet.rule("mission.items")
    case("one from item twice", [path(100, 85, 400, 85), path(100, 115, 400, 200)], "line, line", missions=3)
    case("one to item twice", [path(100, 85, 400, 85), path(100, 200, 400, 115)], "line, line", missions=3)
    case("one item as to, then as from", [path(100, 450, 185, 450), path(215, 450, 300, 450)], "line, line", missions=5)
    case("four members, two links", [path(100, 450, 200, 450), path(300, 450, 400, 450)], "line, line", missions=10)
    case("two moves from one member", [path(600, 585, 800, 585), path(600, 615, 800, 615)], "line, line", missions=11)
    case("a move uses only one end", [path(590, 600, 590, 700), path(610, 600, 800, 600)], "line, line", missions=22)
    case = sheet.rule("mission.only-member")
    case("two links to it", [path(600, 100, 900, 100), path(600, 200, 900, 200)], "line, line", missions=14)
    case("two moves from it", [path(100, 835, 300, 835), path(100, 865, 300, 865)], "line, line", missions=4)
    case("the other family's limit holds", [path(600, 85, 900, 85), path(600, 115, 900, 115)], "line, line", missions=7)

    case = sheet.rule("mission.valid-only")
    case("crossed links", [path(100, 100, 400, 200), path(100, 200, 400, 100)], "invalid line, invalid line")
    spoiled = [path(100, 85, 400, 85), path(250, 20, 250, 90), path(100, 115, 400, 115)]
    case("an invalid line uses up no item", spoiled, "invalid line, invalid line, line", missions=3)
    return sheet


def loops_and_dots():
    sheet = LevelSheet("loops-and-dots", ring("crate", 3, 4), mark("pin", 2, 3), move("hero", 1, 2))
    sheet.item("hero", box(900, 900))
    sheet.item("crate-1", rect(100, 100, 160, 160))
    sheet.item("crate-2", rect(300, 100, 360, 160))
    sheet.item("crate-3", rect(100, 400, 140, 440) + rect(240, 400, 280, 440))
    sheet.item("crate-4", [rect(500, 100, 800, 400)[0] + rect(540, 140, 760, 360)[0]])
    sheet.item("crate-5", rect(560, 740, 600, 780))
    sheet.item("pin-1", rect(100, 700, 160, 760))
    sheet.item("pin-2", rect(300, 700, 360, 760))
    tight = frame(80, 80, 180, 180)

    case = sheet.rule("mission.ring")
    case("round the target", [tight], "loop", missions=4)
    case("anticlockwise", [tight[::-1]], "loop", missions=4)
    open_left = mouth(80, 50, 110, 130, 40)
    case("its mouth left of the target", [open_left], "loop", missions=4)
    case("its mouth right of the target", [[[260 - x, y] for x, y in open_left]], "loop", missions=4)
    case("round nothing", [frame(400, 500, 500, 600)], "loop")
    case("round another family", [frame(80, 680, 180, 780)], "loop")
    case("in the target's hole", [frame(600, 200, 700, 300)], "loop")
    case(
        "the target in the loop's hollow",
        [path(500, 700, 540, 700, 540, 800, 620, 800, 620, 700, 660, 700, 660, 840, 500, 840, 500, 700)],
        "loop",
    )
    case("a line round the target", [mouth(60, 60, 140, 140, 100)], "line")
    case = sheet.rule("mission.ring-clear")
    case("ink r from the target", [frame(80, 80, 164, 180)], "loop")
    case("ink a hair further", [frame(80, 80, 164.01, 180)], "loop", missions=4)
    case("a tail touches the target", [[*tight, [100, 100]]], "loop")
    case("the closing segment touches it", [mouth(96, 70, 240, 120, 64)], "loop")
    case("touching one target, round another", [frame(80, 80, 330, 180)], "loop", missions=4)
    case = sheet.rule("mission.ring-parts")
    case("both parts", [frame(80, 380, 300, 460)], "loop", missions=4)
    case("only the first part", [frame(80, 380, 180, 460)], "loop")
    case("only the second part", [frame(200, 380, 300, 460)], "loop")
    wide = frame(40, 40, 420, 260)
    case = sheet.rule("mission.ring-nested")
    case("the outer ring pays nothing", [wide, tight], "loop, loop", missions=4)
    case("round an empty loop", [frame(200, 190, 250, 240), wide], "loop, loop")
    case("round an invalid loop", [wide, frame(200, 200, 300, 206)], "loop, invalid loop")
    case("round a dot and a line", [wide, path(230, 130), path(200, 220, 300, 220)], "loop, dot, line", missions=4)
    case("side by side", [tight, frame(280, 80, 380, 180)], "loop, loop", missions=8)

    case = sheet.rule("mission.mark")
    case("on the target", [path(130, 730)], "dot", missions=3)
    case("r from the target", [path(164, 730)], "dot", missions=3)
    case("a miss costs nothing", [path(164.01, 730), path(330, 730)], "dot, dot", missions=3)
    case("on another family", [path(130, 130)], "dot")
    case("a line on the target", [path(110, 730, 150, 730)], "line")
    sheet.case("mission.move", "a dot on the item", [path(900, 900)], "dot")
    sheet.case("mission.once", "one ring round two targets", [wide], "loop", missions=4)
    sheet.case("mission.items", "two dots on one member", [path(110, 730), path(150, 730)], "dot, dot", missions=3)
    return sheet


def choices():
    marks = mark("low", 1, 4), mark("high", 1, 5), mark("tile", 3, 1), mark("twice", 1, 7), mark("twice", 1, 11)
    sheet = LevelSheet("choices", *marks, link("plug", "socket", 2, 6), move("plug", 1, 1))
    sheet.item("low", rect(100, 100, 200, 140))
    sheet.item("high", rect(160, 100, 260, 140))
    only_low, on_both, only_high = path(120, 120), path(180, 120), path(240, 120)
    # Each tile overlaps the next.
    for n in range(3):
        sheet.item(f"tile-{n}", rect(100 + 60 * n, 200, 190 + 60 * n, 240))
    tiles = [path(235, 220), path(175, 220), path(120, 220)]
    sheet.item("twice-1", rect(100, 300, 200, 340))
    sheet.item("twice-2", rect(300, 300, 400, 340))
    # A plug and a socket lie on each other at each side, so a line between them is a link either way.
    sheet.item("plug-1", rect(100, 500, 160, 700))
    sheet.item("socket-1", rect(100, 500, 160, 560) + rect(100, 740, 160, 800))
    sheet.item("plug-2", rect(400, 500, 460, 560) + rect(400, 740, 460, 800))
    sheet.item("socket-2", rect(400, 500, 460, 700))
    either_way, rightwards, leftwards = (path(130, y, 430, y) for y in (530, 650, 770))

    case = sheet.rule("mission.once")
    case("a dot on two missions' targets", [on_both], "dot", missions=5)
    case("a dot on two members", [tiles[1]], "dot", missions=1)
    case("a link that is also a move", [rightwards], "line", missions=6)
    case("a link in both directions", [either_way], "line", missions=6)
    sheet.case(
        "mission.items", "each mission may use the item", [path(120, 320), path(180, 320)], "dot, dot", missions=18
    )

    case = sheet.rule("mission.best")
    case("the first dot yields the better mission", [on_both, only_high], "dot, dot", missions=9)
    case("the first dot yields the first mission", [on_both, only_low], "dot, dot", missions=9)
    case("the last dot yields", [only_high, on_both], "dot, dot", missions=9)
    case("each dot yields a member to the next", tiles, "dot, dot, dot", missions=3)
    case("the same dots in the other order", tiles[::-1], "dot, dot, dot", missions=3)
    case("a link must be read leftwards", [either_way, rightwards], "line, line", missions=12)
    case("a link must be read rightwards", [either_way, leftwards], "line, line", missions=12)
    case("a third line is left the move", [either_way, rightwards, leftwards], "line, line, line", missions=13)
    return sheet


def sheets():
    return [lines(), loops_and_dots(), choices()]
