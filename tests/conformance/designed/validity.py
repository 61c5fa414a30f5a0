"""Steps 4 and 5: invalid ink and void screens."""

from tests.conformance.sheet import LevelSheet, frame, link, mark, mouth, move, path, rect, ring

CROSSING = path(100, 700, 500, 700, 500, 750, 450, 750, 450, 650)
"""A line that crosses itself."""


def overlapping():
    sheet = LevelSheet("overlapping", move("hero", 3, 2), ring("hero", 2, 2), mark("hero", 2, 2))
    sheet.item("hero", rect(900, 900, 960, 960))

    case = sheet.rule("overlap.line")
    case("a line that crosses itself", [CROSSING], "invalid line")
    case("a hairpin w wide, 16 samples round", [path(100, 100, 500, 100, 500, 108, 472, 108)], "line")
    case("a hairpin w wide, 17 samples round", [path(100, 100, 502, 100, 502, 108, 472, 108)], "invalid line")
    case("a long hairpin a hair wider", [path(100, 100, 500, 100, 500, 108.01, 400, 108.01)], "line")
    case("under w wide, but its samples are staggered", [path(100, 100, 501, 100, 501, 107.9, 401.9, 107.9)], "line")
    case("a tiny knot", [path(100, 100, 308, 100, 308, 92, 300, 92, 300, 200)], "line")

    case = sheet.rule("overlap.loop")
    case("the two ends of an outline may meet", [frame(100, 100, 300, 300)], "loop")
    case("a figure of eight", [path(100, 100, 300, 200, 300, 100, 100, 200, 100, 100)], "invalid loop")
    # The two long sides are w apart; the pair that decides is 18 steps apart one way round.
    case("35 steps, so 17 the other way", [frame(100, 100, 160, 108)], "invalid loop")
    case("34 steps, so 16 the other way", [path(100, 100, 160, 100, 160, 108, 100, 108, 100, 104)], "loop")
    case("a long loop a hair wider than w", [frame(100, 100, 400, 108.01)], "loop")
    case("a tail may run over the outline", [[*frame(100, 100, 300, 300), [260, 100]]], "loop")

    box = frame(100, 100, 300, 300)
    case = sheet.rule("overlap.tail")
    case("the last tail reaches 5w", [[*box, [100, 60]]], "loop")
    case("a hair further", [[*box, [100, 59.99]]], "invalid loop")
    case("the first tail reaches 5w", [[[60, 100], *box]], "loop")
    case("one sample further", [[[56, 100], *box]], "invalid loop")
    case("a long tail that stays near", [[*box, [100, 80], [280, 80]]], "loop")
    case("a tail that strays and comes back", [[*box, [100, 40], [130, 40], [130, 80]]], "invalid loop")
    case("a tail deep inside", [[*box, [160, 160]]], "invalid loop")
    case("a tail near only the closing segment", [[*mouth(100, 100, 200, 200, 60), [60, 230], [60, 220]]], "loop")

    line, both = path(100, 100, 500, 100), "invalid line, invalid line"
    case = sheet.rule("overlap.pair")
    case("two lines w apart", [line, path(200, 108, 600, 108)], both)
    case("two lines a hair further apart", [line, path(200, 108.01, 600, 108.01)], "line, line")
    case("crossing far from their points", [line, path(300, 20, 300, 300)], both)
    case("w from a place between samples", [line, path(302, 300, 302, 108)], both)
    case("a dot w from a line", [line, path(300, 108)], "invalid line, invalid dot")
    case("two lines on one slant", [path(100.1, 100.3, 200.2, 400.6), path(233.3, 499.9, 300.7, 702.1)], "line, line")
    case("a line across a loop", [box, path(200, 200, 400, 200)], "invalid loop, invalid line")
    case("a line inside a loop", [box, path(150, 200, 250, 200)], "loop, line")
    case(
        "a third stands", [line, path(100, 400, 500, 400), path(300, 20, 300, 300)], "invalid line, line, invalid line"
    )
    case = sheet.rule("overlap.invalid")
    case("an invalid line spoils a later one", [CROSSING, path(200, 600, 200, 800)], both)
    case("and an earlier one", [path(200, 600, 200, 800), CROSSING], both)
    case("one line across two", [line, path(200, 20, 200, 300), path(400, 20, 400, 300)], f"{both}, invalid line")
    return sheet


def void():
    sheet = LevelSheet("void", link("hero", "door", 1, 3), move("hero", 2, 2), mark("door", 1, 1))
    sheet.item("hero", rect(20, 80, 60, 120))
    sheet.item("door", rect(900, 900, 960, 960))
    sheet.probe("coin", rect(140, 90, 160, 110))
    lines = [path(100, y, 300, y) for y in (200, 250, 300, 350)]
    dots, loop = [path(600, 100), path(700, 100)], frame(600, 300, 700, 400)

    def invalid(*kinds):
        return ", ".join(f"invalid {kind}" for kind in kinds)

    case = sheet.rule("void.wrong-kind")
    case("a loop where none is asked for", [loop], "invalid loop", void="wrong-kind")
    case("an invalid loop", [[*loop, [600, 240]]], "invalid loop", void="wrong-kind")
    case("before too many", [*dots, loop], invalid("dot", "dot", "loop"), void="wrong-kind")
    case("whichever came first", [loop, *dots], invalid("loop", "dot", "dot"), void="wrong-kind")

    case = sheet.rule("void.too-many")
    case("links and moves add up", [*lines[:3], dots[0]], "line, line, line, dot")
    case("one line more", lines, invalid(*["line"] * 4), void="too-many")
    case("each kind has its own limit", dots, invalid("dot", "dot"), void="too-many")
    case("an invalid line counts", [*lines[:3], CROSSING], invalid(*["line"] * 4), void="too-many")
    case("joined and empty strokes do not", [*lines[:3], path(304, 300, 400, 300), []], "line, line, line, none, none")

    case = sheet.rule("void.all-invalid")
    case("the screen without the surplus", [path(40, 100, 300, 100), dots[0]], "line, dot", missions=2, gains=1)
    case("nothing pays", [path(40, 100, 300, 100), *dots], invalid("line", "dot", "dot"), void="too-many")
    return sheet


def only_rings():
    sheet = LevelSheet("void-rings", ring("crate", 1, 2))
    sheet.item("crate", rect(900, 900, 960, 960))
    sheet.item("zone", rect(400, 400, 500, 500), "zone", color="red")
    case = sheet.rule("void.wrong-kind")
    case("a line where only rings are asked for", [path(100, 100, 300, 100)], "invalid line", void="wrong-kind")
    case("a dot where only rings are asked for", [path(100, 100)], "invalid dot", void="wrong-kind")
    loops = [frame(100, 100, 200, 200), frame(100, 300, 200, 400)]
    sheet.case("void.too-many", "one loop more", loops, "invalid loop, invalid loop", void="too-many")
    sheet.case("laser.direction", "with no start items, as drawn", [path(450, 450, 800, 450)], "cut none")
    return sheet


def sheets():
    return [overlapping(), void(), only_rings()]
