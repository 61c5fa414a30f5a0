"""Special stages, on a board of 800 by 600 with a token of radius 25."""

from tests.conformance.sheet import StageSheet, rect


def stage(scoring):
    sheet = StageSheet(f"stage-{scoring}", scoring, radius=25)
    sheet.area("low", rect(100, 100, 200, 200), points=2)
    sheet.area("high", rect(200, 100, 300, 200), points=5)
    sheet.area("middling", rect(300, 100, 400, 200), points=3, deadly=False)
    sheet.area("plant", rect(400, 100, 500, 200), deadly=True)
    sheet.area("swamp", rect(100, 300, 200, 400), points=-4)
    sheet.area("bog", rect(200, 300, 300, 400), points=-1)
    sheet.area("moat", [rect(400, 280, 600, 480)[0] + rect(440, 320, 560, 440)[0], *rect(640, 280, 660, 480)], points=7)
    sheet.area("overhang", rect(780, 100, 900, 200), points=9)
    sheet.area("cliff", rect(780, 300, 900, 400), deadly=True)
    return sheet


def highest():
    sheet = stage("highest")
    case = sheet.rule("stage.off-board")
    for side, on, off in (
        ("left", [-25, 500], [-25.01, 500]),
        ("top", [600, -25], [600, -25.01]),
        ("right", [825, 500], [825.01, 500]),
        ("bottom", [300, 625], [300, 625.01]),
        ("corner", [-15, -20], [-20, -20]),
    ):
        case(f"its rim on the board's {side}", on, 0)
        case(f"clear of the board's {side}", off, 0, off_board=True)
    case("hanging over the edge, it scores", [820, 150], 9)
    case("an area off the board does not pay", [850, 150], 0, off_board=True)
    case("nor is one deadly", [850, 350], 0, off_board=True)

    case = sheet.rule("stage.touch")
    case("on no area", [700, 550], 0)
    case("deep inside an area", [150, 150], 2)
    case("its rim on an edge", [75, 150], 2)
    case("a hair further", [74.99, 150], 0)
    case("its rim on a corner", [85, 80], 2)
    case("within the radius on each axis, but not of the corner", [80, 80], 0)
    case("in a hole", [500, 380], 0)
    case("on an area's second part", [680, 380], 7)

    case = sheet.rule("stage.deadly")
    case("on a deadly area", [450, 150], 0, deadly=True)
    case("its rim on one", [375, 150], 0, deadly=True)
    case("a hair clear of it, on an area marked not deadly", [374.99, 150], 3)

    case = sheet.rule("stage.highest")
    case("the better area is listed later", [190, 150], 5)
    case("the better area is listed earlier", [310, 150], 5)
    case("the best of two losses", [190, 350], -1)
    return sheet


def summed():
    sheet = stage("sum")
    case = sheet.rule("stage.sum")
    case("two areas", [190, 150], 7)
    case("two losses", [190, 350], -5)
    case("two parts of one area", [620, 380], 7)
    sheet.case("stage.deadly", "nothing is added up", [390, 150], 0, deadly=True)
    return sheet


def sheets():
    return [highest(), summed()]
