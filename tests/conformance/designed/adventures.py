"""Steps 7 to 9. Items stand in rows, and most strokes run along one."""

from tests.builders import box
from tests.conformance.sheet import LevelSheet, frame, mark, move, path, rect, ring

HERO = 40
"""A line that begins at this x fulfils the move."""


def row(y, start=100, end=900):
    return path(start, y, end, y)


def spoiled(y):
    """A line along a row, and a dot that makes it invalid."""
    return [row(y), path(850, y)], "invalid line, invalid dot"


def level(name):
    sheet = LevelSheet(name, move("hero", 3, 2), ring("hero", 1, 2), mark("hero", 2, 2))
    sheet.item("hero", rect(20, 20, 60, 980))
    sheet.adventure("lava", "skull")
    return sheet


def adventures():
    sheet = level("adventures")
    for family, effect, points in (("coin", "gain", 3), ("thorn", "trap", 2), ("pit", "trap", 5)):
        sheet.adventure(family, effect, points)
    for name, x, y in (
        *(("coin-1", 200, 100), ("coin-2", 400, 100), ("bush", 200, 200)),
        *(("thorn-1", 200, 300), ("thorn-2", 400, 300), ("pit", 600, 300)),
        *(("coin-3", 200, 400), ("thorn-3", 400, 400), ("lava-1", 600, 400)),
    ):
        sheet.item(name, box(x, y, 80))

    case = sheet.rule("adventure.gain")
    case("with no mission fulfilled", [row(100, end=300)], "line", gains=3)
    case("once for each item", [row(100)], "line", gains=6)
    case("two drawings on one item", [row(80, end=300), row(120, end=300)], "line, line", gains=3)
    case("a dot", [path(200, 100)], "dot", gains=3)
    case("a loop", [frame(200, 100, 300, 140)], "loop", gains=3)
    case("a family that nothing names is scenery", [row(200)], "line")

    case = sheet.rule("adventure.trap")
    case("one item", [row(300, end=300)], "line", traps=2)
    case("each item", [row(300)], "line", traps=9)
    case("each drawing", [row(280, end=300), row(320, end=300), path(200, 300)], "line, line, dot", traps=6)
    case("one drawing in and out twice", [path(100, 280, 300, 280, 300, 320, 220, 320)], "line", traps=2)

    thrice = [row(275, end=300), row(300), row(325, end=300)]
    case = sheet.rule("adventure.shield")
    case("the costliest item", [row(300)], "line", play={"shields": 1}, traps=4)
    case("one item each, not a family", [row(300)], "line", play={"shields": 2}, traps=2)
    case("costliest by its whole loss: 6 before 5", thrice, "line, line, line", play={"shields": 1}, traps=7)
    case("more Shields than traps", [row(300, HERO)], "line", play={"shields": 9}, missions=2)
    case("no Shields spent", [row(300)], "line", play={"shields": 0}, traps=9)

    case = sheet.rule("adventure.skull")
    case("only the total is 0", [row(400, HERO)], "line", missions=2, gains=3, traps=2, skull=True)
    case("a loss becomes 0 too", [row(300), path(600, 400)], "line, dot", traps=9, skull=True)
    case("Shields do not help", [row(400)], "line", play={"shields": 2}, gains=3, skull=True)

    case = sheet.rule("adventure.valid-only")
    case("no gain", *spoiled(100))
    case("no trap", *spoiled(300))
    case("no skull", *spoiled(400))
    crossed = [row(280, end=300), path(130, 240, 130, 290), row(320, end=300)]
    case("only the valid one of two is trapped", crossed, "invalid line, invalid line, line", traps=2)

    sheet.item("key", box(200, 500), "key")
    sheet.item("cage-1", box(400, 500), "cage", points=7)
    sheet.item("cage-2", box(600, 500), "cage", points=11)
    sheet.item("key-2", box(200, 600), "key")
    sheet.item("key-3", box(300, 600), "key")
    sheet.item("cage-3", box(310, 600, 100, 60), "cage", points=7)
    case = sheet.rule("adventure.cage")
    case("the key, then the cage", [row(500, end=450)], "line", cages=7)
    case("the cage, then the key", [path(100, 550, 400, 550, 400, 470, 220, 470)], "line", cages=7)
    case("no key", [row(500, 300)], "line")
    case("a key opens any number", [row(500)], "line", cages=18)
    case("the key on another line", [row(500, end=250), row(500, 300)], "line, line")
    case("two lines open it once", [row(485, end=450), row(515, end=450)], "line, line", cages=7)
    case("the second of two lines has the key", [row(485, 300, 450), row(515, end=450)], "line, line", cages=7)
    case("two keys open it once", [row(600)], "line", cages=7)
    case("a dot on both", [path(300, 600)], "dot")
    case("a loop through both", [frame(200, 500, 400, 550)], "loop")
    sheet.case("adventure.valid-only", "no cage", *spoiled(500))

    for y, key, cage in ((700, "red", "red"), (770, "red", "blue"), (840, "red", None), (910, None, "red")):
        sheet.item(f"key-{y}", box(200, y, 40), "key", **({"color": key} if key else {}))
        sheet.item(f"cage-{y}", box(400, y, 40), "cage", points=4, **({"color": cage} if cage else {}))
        name = f"a {key or 'plain'} key and a {cage or 'plain'} cage"
        sheet.case("adventure.key-colour", name, [row(y)], "line", cages=4 if key == cage else 0)
    sheet.item("button", box(300, 910, 40), "button", color="red")

    case = sheet.rule("total")
    everything = [row(100, HERO), row(300, end=500), row(500, end=450)]
    case("2 + 6 + 7 - 4", everything, "line, line, line", missions=2, gains=6, cages=7, traps=4, total=11)
    case("below 0", [row(300, HERO)], "line", missions=2, traps=9, total=-7)
    return sheet


def symbols():
    sheet = level("symbols")
    sheet.item("lava", box(500, 900))
    surplus = [path(x, 700) for x in (200, 300, 400)]
    for y, role, field in ((100, "reward", "rewards"), (300, "goblin", "goblins"), (500, "penalty", "penalties")):
        sheet.item(f"{role}-1", box(200, y), role)
        sheet.item(f"{role}-2", box(400, y), role)
        if_invalid = {field: 2} if role == "penalty" else {}
        case = sheet.rule(f"symbol.{role}")
        case(f"each {role} counts", [row(y)], "line", **{field: 2})
        case(f"a {role} touched twice", [row(y - 15, end=300), path(200, y + 15)], "line, dot", **{field: 1})
        case(f"a {role} after a skull", [row(y), path(500, 900)], "line, dot", skull=True, **{field: 2})
        case(f"a {role} under invalid ink", *spoiled(y), **if_invalid)
        void = "invalid line" + ", invalid dot" * 3
        case(f"a {role} on a void screen", [row(y), *surplus], void, void="too-many", **if_invalid)
    return sheet


def sheets():
    return [adventures(), symbols()]
