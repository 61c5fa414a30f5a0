"""Step 3. Each group of cases has a row of the board. Needles show where a cut line ends."""

from tests.conformance.sheet import LevelSheet, frame, link, mark, move, needle, path, rect, ring


def sheets():
    sheet = LevelSheet(
        "laser-rows", move("hero", 1, 2), link("scout", "door", 1, 3), ring("pin", 1, 1), mark("pin", 1, 1)
    )
    sheet.item("pin", rect(960, 960, 980, 980))
    sheet.item("hero-1", rect(20, 50, 60, 950))
    sheet.item("scout", rect(900, 50, 960, 100))
    sheet.item("red-zone", rect(300, 50, 340, 950), "zone", color="red")
    sheet.item("blue-zone", rect(600, 50, 640, 950), "zone", color="blue")

    def red_button(x, y):
        sheet.item(f"button-{y}", rect(x, y - 10, x + 20, y + 10), "button", color="red")

    for x, points in ((292, 1), (294, 2), (296, 4)):
        sheet.probe(f"at-{x}", needle(x, 104), points)
    sheet.probe("at-corner", rect(204.4, 140, 210, 146.8), 8)
    case = sheet.rule("laser.cut")
    case("the line ends at the sample before", [path(100, 100, 400, 100)], "cut line", gains=1)
    case("it keeps its own corners", [path(100, 150, 202, 150, 202, 170, 400, 170)], "cut line", gains=8)
    case("a sample r from a zone", [path(100, 200, 296, 200)], "cut line")
    case("a sample a hair further", [path(100, 200, 295.99, 200)], "line")
    case("only the first zone matters", [path(100, 100, 700, 100)], "cut line", gains=1)

    case = sheet.rule("clean.samples")
    case("samples run on round a corner", [path(100, 90, 100, 100, 400, 100)], "cut line", gains=3)
    case("samples are r apart", [path(104, 100, 400, 100)], "cut line", gains=1)
    case("the end point is a sample", [path(101, 200, 296, 200)], "cut line")

    sheet.item("hero-2", rect(400, 240, 460, 260))
    red_button(140, 250)
    sheet.probe("near-scout", rect(790, 73, 810, 77), 16)
    sheet.item("door-1", rect(700, 880, 740, 920))
    sheet.probe("far-from-door", rect(540, 890, 560, 910), 32)
    case = sheet.rule("laser.direction")
    case("drawn towards the start item", [path(400, 200, 40, 200)], "cut line", missions=2)
    case("neither end touches a start item", [path(400, 100, 100, 100)], "cut line", gains=1)
    case("both ends inside: as drawn, button first", [path(58, 250, 430, 250)], "line", missions=2)
    case("both ends inside: as drawn, zone first", [path(430, 250, 58, 250)], "cut line", missions=2)
    case("inside is nearer than touching", [path(463, 250, 40, 250)], "line", missions=2)
    case("any mission's start item counts", [path(500, 75, 930, 75)], "cut line", gains=16)
    case("a to item does not", [path(720, 900, 500, 900)], "cut line", gains=32)
    case("a reversed line is sampled afresh", [path(402, 100, 100, 100)], "cut line", gains=1)

    red_button(140, 300)
    sheet.item("second-red-zone", rect(500, 280, 520, 320), "zone", color="red")
    red_button(360, 350)
    red_button(300, 400)
    red_button(304, 450)
    case = sheet.rule("laser.buttons")
    case("a button, then its zone", [path(100, 300, 400, 300)], "line")
    case("one button, two zones", [path(100, 300, 550, 300)], "line")
    case("a zone of another colour", [path(100, 300, 700, 300)], "cut line")
    case("a button after the zone", [path(100, 350, 400, 350)], "cut line")
    case("button and zone at one sample", [path(100, 400, 400, 400)], "line")
    case("the button one sample later", [path(100, 450, 400, 450)], "cut line")
    case = sheet.rule("laser.own-line")
    case("another line's button", [path(100, 300, 200, 300), path(100, 500, 400, 500)], "line, cut line")
    case("a dot on the button", [path(150, 300), path(100, 500, 400, 500)], "dot, cut line")
    case("a joined stroke is the same line", [path(100, 300, 200, 300), path(204, 300, 400, 300)], "line, none")

    sheet.item("zone-needle", needle(202, 554), "zone", color="red")
    sheet.item("button-needle", needle(202, 604), "button", color="red")
    case = sheet.rule("laser.samples")
    case("a zone grazed between samples", [path(100, 550, 250, 550)], "line")
    case("the same zone at a sample", [path(102, 550, 250, 550)], "cut line")
    case("a button grazed between samples", [path(100, 600, 400, 600)], "cut line")
    case("the same button at a sample", [path(102, 600, 400, 600)], "line")

    sheet.probe("at-stump", needle(292, 944))
    case = sheet.rule("laser.stays-a-line")
    case("cut to the size of a dot", [path(280, 500, 400, 500)], "cut line")
    case("cut to one point", [path(292, 500, 400, 500)], "cut line")
    case("one point still touches", [path(292, 940, 400, 940)], "cut line", gains=1)
    case("cut to the shape of a loop", [path(280, 800, 150, 800, 150, 780, 700, 780)], "cut line")

    sheet.item("bomb-1", rect(290, 645, 298, 655), "penalty")
    case = sheet.rule("laser.first-sample")
    case("begun touching a zone", [path(296, 500, 400, 500)], "cut none")
    case("it touches nothing", [path(296, 650, 400, 650)], "cut none")
    case(
        "it is not counted",
        [path(320, 650, 400, 650), path(100, 700, 200, 700), path(100, 750, 200, 750)],
        "cut none, line, line",
    )

    sheet.item("bomb-2", rect(380, 690, 400, 710), "penalty")
    sheet.item("door-2", rect(640, 88, 660, 98))
    sheet.item("door-3", rect(550, 55, 570, 65))
    case = sheet.rule("laser.gone")
    case("a penalty beyond the cut", [path(100, 700, 450, 700)], "cut line")
    case("another line beyond the cut", [path(100, 750, 450, 750), path(420, 720, 420, 800)], "cut line, line")
    case("a crossing beyond the cut", [path(100, 750, 500, 750, 500, 800, 450, 800, 450, 720)], "cut line")
    case("a link's end beyond the cut", [path(930, 60, 560, 60)], "cut line")
    case("the new end makes a link", [path(930, 90, 500, 90)], "cut line", missions=3)

    case = sheet.rule("laser.only-lines")
    case("a dot in a zone", [path(320, 500)], "dot")
    case("a loop across a zone", [frame(250, 820, 400, 870)], "loop")
    return [sheet]
