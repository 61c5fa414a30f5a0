"""Step 2: dots, loops and lines. Probes in a loop's mouth show where its closing segment runs."""

from tests.conformance.sheet import LevelSheet, frame, link, mark, mouth, move, path, rect, ring


def with_rings():
    missions = ring("crate", 2, 4), move("hero", 2, 2), link("plug", "socket", 1, 3), mark("crate", 2, 1)
    sheet = LevelSheet("kinds", *missions)
    sheet.item("crate", rect(940, 940, 960, 960))

    case = sheet.rule("dot.size")
    case("3w wide", [path(40, 40, 64, 40)], "dot")
    case("a hair wider", [path(40, 40, 64.01, 40)], "line")
    case("a hair taller", [path(40, 40, 40, 64.01)], "line")
    case("the box's side counts, not its diagonal", [path(40, 40, 64, 64)], "dot")
    case("a scribble of any length", [path(*(40, 40, 64, 44, 40, 64, 60, 60) * 8)], "dot")
    case("a tiny closed box", [frame(40, 40, 64, 64)], "dot")

    sheet.probe("centre", rect(111, 51, 113, 53))
    sheet.probe("corner", rect(123, 39, 125, 41), 2)
    case = sheet.rule("dot.centre")
    case("only the box's centre is ink", [path(100, 40, 124, 40, 124, 64)], "dot", gains=1)
    case("fat dots meet only by their centres", [path(200, 20, 224, 20), path(250, 24, 226, 24)], "dot, dot")

    case = sheet.rule("loop.apart")
    case("closed after 16 samples", [frame(40, 100, 66, 106)], "line")
    case("closed after 17 samples", [frame(40, 100, 66, 108)], "loop")

    case = sheet.rule("loop.gap")
    case("n is 100, so the gap is 40", [mouth(40, 400, 110, 110, 40)], "loop")
    case("a hair more than that gap", [mouth(40, 400, 110, 110, 40.01)], "line")
    case("n times r counts, not the length of 397", [mouth(40, 400, 108.5, 110, 40)], "loop")
    case("the gap is at most 8w", [mouth(40, 400, 300, 300, 64)], "loop")
    case("a hair more than 8w", [mouth(40, 400, 300, 300, 64.01)], "line")
    case("the gap is at least w", [mouth(40, 400, 26, 14, 8)], "loop")
    case("a hair more than w", [mouth(40, 400, 26, 14, 8.01)], "line")
    sheet.case(
        "clean.samples", "a length of 400 ends at sample 100, not 101", [mouth(40, 400, 110.1, 110, 40.2)], "line"
    )

    # Each mouth below has its first end 35 under its top, and its last end 75 under.
    sheet.item("hero-1", rect(380, 430, 396, 436))
    sheet.item("hero-2", rect(580, 474, 596, 480))
    sheet.item("plug", rect(780, 430, 796, 436))
    sheet.item("socket", rect(380, 630, 396, 636))
    sheet.item("hero-3", rect(700, 640, 720, 660))
    case = sheet.rule("loop.gap-at-start")
    case("the first end touches a start item", [mouth(400, 400, 110, 110, 40)], "line", missions=2)
    case("the last end touches a start item", [mouth(600, 400, 110, 110, 40)], "line", missions=2)
    case("a link's start item", [mouth(800, 400, 110, 110, 40)], "line")
    case("a to item is no start item", [mouth(400, 600, 110, 110, 40)], "loop")
    case("the middle touches a start item", [mouth(600, 600, 110, 110, 40)], "loop")
    case("a gap of w still closes", [mouth(400, 384, 110, 110, 8)], "loop")

    for name, x, points in (("first", 300, 1), ("last", 332, 2), ("higher", 706, 4), ("end", 714, 8)):
        sheet.probe(f"at-{name}", rect(x - 1, 89, x + 1, 91), points)
    case = sheet.rule("loop.closest")
    # The ends run side by side, 20 apart, from x = 300 to 332.
    case("on a tie the lowest i", [path(300, 100, 440, 100, 440, 300, 200, 300, 200, 80, 332, 80)], "loop", gains=1)
    # Sample 0 is at x = 700, and the last stretch has samples at 698 and 702.
    case("then the highest j", [path(700, 100, 700, 300, 501, 300, 501, 80, 722, 80)], "loop", gains=4)
    case("the crossing, not the ends", [path(764, 140, 960, 140, 960, 300, 800, 300, 800, 104)], "loop")
    sheet.probe("between-ends", rect(780, 120, 784, 124), 16)

    sheet.probe("in-mouth", rect(38, 853, 42, 857))
    sheet.probe("at-tail", rect(398, 770, 402, 774), 2)
    sheet.probe("inside", rect(640, 840, 660, 860), 4)
    case = sheet.rule("loop.ink")
    case("the closing segment touches", [mouth(40, 800, 110, 110, 40)], "loop", gains=1)
    case(
        "the closing segment meets a dot", [mouth(200, 800, 110, 110, 40), path(200, 855)], "invalid loop, invalid dot"
    )
    case("a tail touches", [path(400, 800, 500, 800, 500, 900, 400, 900, 400, 772)], "loop", gains=2)
    case("the inside is not ink", [frame(600, 800, 700, 900)], "loop")
    case("a line has no closing segment", [mouth(40, 800, 110, 110, 48)], "line")
    return sheet


def without_rings():
    """A loop shows here as a void screen."""
    sheet = LevelSheet("kinds-no-ring", move("hero", 1, 2))
    sheet.item("hero", rect(900, 900, 960, 960))
    loop = {"drawings": "invalid loop", "void": "wrong-kind"}

    case = sheet.rule("loop.gap-without-rings")
    case("a gap of w", [mouth(100, 100, 110, 110, 8)], **loop)
    case("a hair more", [mouth(100, 100, 110, 110, 8.01)], "line")

    def nine(stem):
        """A stem, then a box of 108 whose end is w from where the stem ends."""
        return path(200 - stem, 200, 229, 200, 229, 229, 200, 229, 200, 208)

    case = sheet.rule("loop.quarters")
    case("i is 9 and n is 36", [nine(36)], **loop)
    case("i is 10 and n is 37", [nine(40)], "invalid line")
    case("j is 27 and n is 36", [nine(36)[::-1]], **loop)
    case("j is 27 and n is 37", [nine(40)[::-1]], "invalid line")
    return sheet


def sheets():
    return [with_rings(), without_rings()]
