"""What the page tells a player who does not know the game."""

from playwright.sync_api import expect

from tests.builders import circle
from tests.player.browser import PHONE
from tests.player.project import PAST_THE_GOBLINS, WIDE

REASONS = """async ([level, screens]) => {
    const [{explain}, {whyMissed}] = await Promise.all([import("./runtime/index.mjs"), import("./player/misses.mjs")]);
    return screens.map(([missions, strokes]) => {
        const board = {...level, missions};
        const {drawings} = explain(board, {format: "arkadia.replay", version: 1, level: level.id, strokes});
        return [...whyMissed(board, drawings).values()];
    });
}"""
PIXELS = "canvases => canvases.map(canvas => canvas.toDataURL())"


def news(player):
    return [line.split(" ", 1)[1][:15] for line in player.lines if line.startswith("New:")]


def test_a_briefing_explains_each_symbol_and_the_turn_and_marks_what_is_new(new_player):
    player = new_player(**PHONE).open("level=walk")
    assert news(player) == ["Touch a reward ", "Avoid the penal", "Touch a goblin "]
    assert len(set(player.find(".cuttings canvas").evaluate_all(PIXELS))) == 3
    player.find(".board").tap()
    expect(player.find(".remark")).to_have_text("Press Start, then draw on the blank screen.")
    more = player.control("More")
    while more.is_visible():
        more.dispatch_event("click")
    expect(player.page.get_by_text("This is practice")).to_be_in_viewport()

    expect(player.open("level=vault&turn=1").page).to_have_title("The Vault")
    assert news(player) == ["The board is tu", "A laser cuts yo", "A cage pays if "]
    assert player.find(".cuttings canvas").count() == 4
    expect(player.open("level=wide&turn=2", WIDE).find(".cuttings")).to_have_count(0)
    assert news(player) == [] and any(line.startswith("The board is turned") for line in player.lines)


def test_practice_says_so_and_adds_a_goblins_stage_to_its_level(player):
    expect(player.open().page.get_by_text("Pick a card for practice:")).to_have_count(3)
    assert player.open("level=walk").play(PAST_THE_GOBLINS) == 3
    expect(player.find(".practice")).to_have_text("Practice")
    player.press("Continue", "The Beach")
    player.find(".aiming").wait_for()
    player.draw((400, 700), (400, 440), sheet=".board")
    assert player.total == 4 and player.number(".practice") == 7
    assert player.lines[-1] == "This practice in all, with its level +7"


def test_every_way_to_miss_a_mission_has_its_own_reason(player):
    def square(x, y):
        return [[[x - 30, y - 30], [x + 30, y - 30], [x + 30, y + 30], [x - 30, y + 30]]]

    def mission(kind, times=1, **families):
        return {"type": kind, "times": times, "points": 1, **{name.strip("_"): each for name, each in families.items()}}

    shapes = {"a-1": [square(200, 200)], "a-2": [square(200, 800)], "b-1": [square(800, 200)]}
    shapes["c-1"] = [square(500, 500), square(850, 500)]
    items = [{"id": name, "role": "item", "family": name[0], "shape": shape} for name, shape in shapes.items()]
    link, move = mission("link", 2, from_="a", to="b"), mission("move", 2, from_="a")
    ring, mark = mission("ring", 2, target="a"), mission("mark", 2, target="a")
    cases = [
        ([link], [[(200, 180), (800, 180)], [(200, 220), (800, 220)]], "miss-taken"),
        ([link], [[(200, 200), (900, 200)]], "miss-ran-past"),
        ([link], [[(180, 180), (200, 100), (220, 180)]], "miss-same-item"),
        ([link], [[(800, 200), (400, 200)]], "miss-one-end"),
        ([link], [[(400, 100), (600, 100)]], "miss-no-end"),
        ([move], [[(100, 200), (400, 200)]], "miss-ran-past"),
        ([move], [[(400, 100), (600, 100)]], "miss-no-start"),
        ([move], [[(200, 180), (500, 180)], [(200, 220), (500, 220)]], "miss-taken"),
        ([mark], [[(500, 100)]], "miss-dot"),
        ([mark], [[(180, 180)], [(220, 220)]], "miss-taken"),
        ([ring], [circle(200, 200, 40)], "miss-grazed"),
        ([ring], [circle(500, 200, 80)], "miss-empty-ring"),
        ([ring], [circle(200, 200, 80), circle(200, 200, 150)], "miss-nested"),
        ([mission("ring", target="c")], [circle(500, 500, 80)], "miss-part"),
        ([mission("ring", target="b"), ring], [circle(200, 200, 40)], "miss-grazed"),
        ([link, ring], [circle(200, 200, 100, 0.86)], "open-ring"),
    ]
    level = player.page.request.get(f"{player.address}levels/walk.json").json() | {"items": items, "adventures": []}
    screens = [(missions, [[list(point) for point in stroke] for stroke in strokes]) for missions, strokes, _ in cases]
    assert player.open("level=recall").page.evaluate(REASONS, [level, screens]) == [
        [f"player.{reason}"] for *_, reason in cases
    ]
    player.press("Start", "Draw now")
    player.draw(*circle(400, 300, 100, steps=10))
    player.press("Done")
    assert player.lines[0] == "A drawing missed its mission. Your ring touches its target. Leave room all round it."
