"""What scores must be seen: contours without figures, and things that lie beneath others."""

from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from arkadia.checks import unseen
from arkadia.checks.fixes import fix_for
from arkadia.checks.project import check_board, check_project
from arkadia.edits import arrange, campaign, items, shapes
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import (
    Acceptance,
    Adventure,
    ArtPlace,
    Box,
    Item,
    Layout,
    Level,
    Mission,
    Part,
    Placement,
    Ref,
    Stage,
)
from arkadia.model.catalog import Catalog, Translation
from arkadia.model.missions import MissionType
from arkadia.model.project import Campaign, Project, Sprite, World
from arkadia.model.roles import Role
from arkadia.pipeline.project.locate import open_store
from tests.builders import REPOSITORY
from tests.checks.artwork import paint_figures

SIGHT = ("unseen-item", "item-hidden", "start-hidden")
BOLT = Contour("M400 300 520 320 470 360 540 430 420 390 440 350Z")
TRAP, MARK = Item("trap-1", BOLT, family="trap"), Mission("mark", MissionType.MARK, "star")


def square(x, y, side):
    return Contour.from_rect(Rect.around((x, y), side, side))


def placed(name, sprite, x, y, scale=1, **fields):
    return Item(name, Placement(sprite, (x, y), scale, **fields), family=name.rsplit("-", 1)[0])


@pytest.fixture
def make(tmp_path):
    """Makes a project of one board. Its artwork shows the items that are `shown`, or else all contours."""
    (assets := tmp_path / "assets").mkdir()
    pictures = {name: Image.new("RGBA", (100, 100)) for name in ("block", "bars", "glass", "clear", "hair", "corner")}
    pictures["block"].paste("brown", (0, 0, 100, 100))
    pictures["glass"].paste((200, 200, 255, 150), (0, 0, 100, 100))
    pictures["corner"].paste("brown", (0, 0, 50, 50))
    pictures["hair"].putpixel((1, 1), (0, 0, 0, 255))
    for x in range(0, 100, 20):
        ImageDraw.Draw(pictures["bars"]).rectangle((x, 0, x + 6, 100), "black")
    for name, picture in pictures.items():
        picture.save(assets / f"{name}.png")
    sprites = {name: Sprite(name, f"{name}.png", 100, 100, square(50, 50, 100)) for name in pictures}

    def project(*things, shown=None, kind=Level, **fields):
        if kind is Level:
            things = (placed("star-1", "block", 850, 600), *things)
            fields |= {"missions": (MARK,), "adventures": (Adventure("a", "trap"),)}
        board = kind("a", items=things, **{"art": paint_figures(assets, things if shown is None else shown)} | fields)
        order = Campaign(stages=("a",)) if kind is Stage else Campaign(worlds=(World("w", levels=("a",)),))
        return Project(tmp_path, order, {"a": board}, sprites=sprites)

    return project


@pytest.fixture(scope="module")
def bundled():
    return open_store(REPOSITORY).saved


def problems(project, board=None):
    found = check_board(project, project.boards[board]) if board else check_project(project)
    return [each for each in found if each.code in SIGHT]


def mended(project, message, label, board=None):
    """The project after the fix for its one problem, which must leave none."""
    (problem,) = problems(project, board)
    fix = fix_for(project, problem)
    assert (problem.is_error, fix.label) == (False, label)
    assert problem.message.startswith(message)
    result = fix.apply()
    assert problems(result, board) == []
    return result


def gap(first, second):
    return first.figure.shape.region.hausdorff_distance(second.figure.shape.region)


@pytest.mark.parametrize(
    "contour", [BOLT.moved(40, 0), BOLT.moved(-20, 15), BOLT.moved(-300, 400), BOLT.scaled(1, -1).moved(0, 1000)]
)
def test_a_contour_that_has_slid_is_snapped_back(make, contour):
    project = make(replace(TRAP, figure=contour), shown=[TRAP])
    assert gap(mended(project, "trap-1 has slid off", "Snap it back").boards["a"].item("trap-1"), TRAP) < 2


def test_a_wide_board_with_small_artwork_is_measured_in_its_own_units(make):
    fields = {"width": 2000, "height": 1000}
    wide = replace(TRAP, figure=BOLT.scaled(2, 1))
    assert problems(make(wide, shown=[TRAP], **fields)) == []
    project = make(replace(wide, figure=wide.figure.moved(80, 30)), shown=[TRAP], **fields)
    assert gap(mended(project, "trap-1 has slid off", "Snap it back").boards["a"].item("trap-1"), wide) < 4


def test_a_figure_that_the_crop_goes_through_is_named(make):
    assert problems(make(TRAP, art_place=ArtPlace(crop=Rect(0, 0, 0.55, 1)))) == []
    project = make(TRAP, art_place=ArtPlace(crop=Rect(0, 0, 0.49, 1)))
    (problem,) = problems(project)
    assert problem.message.startswith("trap-1 reaches past the edge") and fix_for(project, problem) is None


def test_a_contour_whose_figure_was_repainted_is_traced_again(make):
    figure = replace(TRAP, figure=square(545, 365, 70))
    project = make(replace(TRAP, figure=Contour("M440 340 530 350 450 400Z")), shown=[figure])
    assert gap(mended(project, "trap-1 has no figure", "Trace it again").boards["a"].item("trap-1"), figure) < 4


def test_tracing_again_says_so_when_it_finds_nothing(make):
    horizon = Item("ground", Contour.from_rect(Rect(-10, 360, 1020, 700)))
    project = make(TRAP, shown=[horizon])
    with pytest.raises(InputError, match="No figure stands out near trap-1"):
        fix_for(project, *problems(project)).apply()


def test_a_traced_trap_that_is_copied_into_the_sky_is_deleted(bundled):
    board = bundled.boards["1-1"]
    trap = next(item for item in board.items if board.adventure_of(item.family))
    board, (copy,) = arrange.duplicate(board, [Ref(Part.ITEM, trap.id)], 0)
    x, y = trap.figure.shape.bounds.centre
    project = campaign.with_board(bundled, arrange.move(board, [copy], 500 - x, 170 - y, {}))
    assert mended(project, f"{copy.id} has no figure", "Delete it", "1-1").boards["1-1"] == bundled.boards["1-1"]


def test_the_cracks_of_a_flipped_level_go_back_to_their_figures(bundled):
    board, names = bundled.boards["2-1"], ["crack-1", "crack-2"]
    for name in names:
        board = shapes.with_contour(board, name, board.item(name).figure.scaled(-1, 1).moved(1000, 0))
    project = campaign.with_board(bundled, board)
    assert [(each.code, each.about) for each in problems(project, "2-1")] == [("unseen-item", name) for name in names]
    for name in names:
        project = fix_for(project, problems(project, "2-1")[0]).apply()
        assert gap(project.boards["2-1"].item(name), bundled.boards["2-1"].item(name)) < 3


def test_a_large_figure_is_not_seen_merely_because_its_contour_still_covers_most_of_it(bundled):
    board = bundled.boards["4-1"]
    slid = campaign.with_board(bundled, arrange.move(board, [Ref(Part.ITEM, "pit-2")], -28, 28, {}))
    snapped = mended(slid, "pit-2 has slid off", "Snap it back", "4-1").boards["4-1"]
    assert gap(snapped.item("pit-2"), board.item("pit-2")) < 3


@pytest.mark.parametrize("art", [{}, {"art": ""}])
def test_a_painted_symbol_that_the_artwork_lacks_is_drawn(make, art):
    project = make(Item("reward-1", BOLT, Role.REWARD, painted=True), shown=[], **art)
    assert not mended(project, "reward-1 is marked as painted", "Draw its symbol").boards["a"].items[1].painted


def test_a_painted_start_that_the_artwork_lacks_is_drawn(make):
    assert problems(make(kind=Stage, start_painted=True, shown=[Item("", square(500, 900, 20))])) == []
    mended(make(kind=Stage, start_painted=True), "The start is marked as painted", "Draw the start")


def test_a_transparent_sprite_is_unseen_if_it_scores(make):
    project = make(
        placed("mist-1", "clear", 200, 200), placed("trap-1", "clear", 400, 400), placed("trap-2", "hair", 600, 400)
    )
    (problem,) = problems(project)
    assert (problem.code, problem.about, fix_for(project, problem)) == ("unseen-item", "trap-1", None)


def test_no_artwork_is_examined_for_scenery_sprites_and_symbols_that_are_drawn(make, monkeypatch):
    monkeypatch.setattr(unseen, "load_art", None)
    zone = Item("zone-1", square(200, 200, 99), Role.ZONE, color="blue")
    assert problems(make(replace(TRAP, family="bush"), zone, placed("trap-2", "block", 700, 300), shown=[])) == []
    assert problems(make(TRAP, art="")) == []


def test_a_contour_round_a_sprite_of_the_scenery_has_that_for_its_figure(make):
    assert (
        problems(make(placed("ship-1", "block", 400, 400), replace(TRAP, figure=square(400, 400, 90)), shown=[])) == []
    )


def test_a_judgement_is_kept_until_the_picture_changes(make, monkeypatch):
    project = make(TRAP)
    assert problems(project) == []
    unseen._kept.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(unseen, "_judgement", None)
        assert problems(project) == []
    Image.new("RGB", (500, 500), "white").save(project.assets / project.boards["a"].art)
    mended(project, "trap-1 has no figure", "Delete it")


@pytest.mark.parametrize(
    ("at", "fields", "cover"),
    [
        ((500, 37), {"title": "The Long Way Home"}, "the title"),
        ((500, 864), {"brief": "Put a dot on the star."}, "the brief"),
        ((70, 32), {}, "the label"),
        ((956, 40), {"memory": True}, "the hourglass"),
        ((920, 40), {"seconds": 12}, "the clock"),
    ],
)
def test_a_small_trap_under_a_fixture_is_uncovered(make, at, fields, cover):
    message = f"trap-1 is hidden by {cover}."
    mended(make(placed("trap-1", "block", *at, 0.24), **fields), message, "Move it into view")
    painted = replace(TRAP, figure=square(*at, 24))
    assert mended(make(painted, **fields), message, f"Move {cover}").boards["a"].item("trap-1") == painted


@pytest.mark.parametrize(
    ("thing", "fields"),
    [
        (placed("trap-1", "block", 290, 37, 0.24), {"title": "Home"}),
        (placed("trap-1", "block", 500, 37, 0.24), {}),
        (placed("trap-1", "block", 500, 37, 0.24), {"title": "Home", "layout": Layout(title=Box(painted=True))}),
        (placed("trap-1", "block", 500, 90), {"title": "Home"}),
        (placed("bush-1", "block", 500, 37, 0.24), {"title": "Home"}),
        (placed("trap-1", "block", 500, 950, 0.24), {}),
    ],
    ids=["beside the plaque", "no title", "painted title", "peeping out", "scenery", "told by item-under-strip"],
)
def test_what_a_caption_does_not_hide(make, thing, fields):
    assert problems(make(thing, **fields)) == []


def test_a_longer_translation_hides_more(make):
    def with_title(project, title):
        entries = {"level.a.title": Translation(("Home",), (title,))}
        return replace(project, catalogs={"pl": Catalog("pl", entries=entries)})

    project = make(placed("trap-1", "block", 330, 37, 0.24), title="Home")
    assert problems(with_title(project, "Dom")) == []
    project = with_title(project, "Bardzo długa droga do domu")
    mended(project, "trap-1 is hidden by the title in Polish.", "Move it into view")
    accepted = replace(project.boards["a"], accepted=(Acceptance("item-hidden", "trap-1", "It lurks."),))
    assert problems(campaign.with_board(project, accepted)) == []


def test_the_brief_is_moved_off_the_start_of_a_wide_stage(make):
    stage = make(kind=Stage, brief="Flick your token far.")
    assert problems(stage) == []
    wide = campaign.with_board(stage, arrange.set_art(stage.boards["a"], stage.boards["a"].art, (1000, 562)))
    moved = mended(wide, "The start is partly hidden by the brief.", "Move the brief").boards["a"]
    assert (moved.start, moved.layout.brief.rect.centre[0]) == (wide.boards["a"].start, pytest.approx(500, abs=1))


def test_a_sprite_hides_what_is_drawn_before_it(make):
    fish, ship = placed("trap-1", "block", 400, 400, 0.4), placed("ship-1", "block", 400, 400, 2)
    assert problems(make(ship, fish)) == []
    assert (
        mended(make(fish, ship), "trap-1 is hidden by ship-1.", "Bring it to the front").boards["a"].items[-1] == fish
    )
    mended(make(ship, TRAP), "trap-1 is mostly hidden by ship-1.", "Move ship-1 aside")


def test_sprites_hide_together_what_none_hides_alone(make):
    fish, left, right = (
        placed(*each)
        for each in (("trap-1", "block", 400, 400, 0.6), ("a", "block", 350, 400), ("b", "block", 450, 400))
    )
    assert [len(problems(make(fish, *covers))) for covers in ([left], [right], [left, right])] == [0, 0, 1]


@pytest.mark.parametrize(
    ("sprite", "pose", "hides"),
    [
        ("bars", {}, False),
        ("glass", {}, False),
        ("corner", {}, False),
        ("corner", {"flip": True}, True),
        ("corner", {"turn": 90}, True),
        ("corner", {"turn": -90}, False),
        ("corner", {"turn": 90, "flip": True}, False),
    ],
)
def test_only_the_opaque_pixels_of_a_sprite_hide(make, sprite, pose, hides):
    project = make(placed("trap-1", "block", 450, 350, 0.6), placed("cover-1", sprite, 400, 400, 2, **pose))
    assert len(problems(project)) == hides


def test_a_symbol_hides_and_a_zone_does_not(make):
    project = make(TRAP, Item("over", square(470, 370, 200), Role.ZONE, color="blue"), shown=[TRAP])
    assert problems(project) == []
    project = campaign.with_board(project, items.set_role(project.boards["a"], ["over"], Role.REWARD))
    assert [(each.code, each.about) for each in problems(project)] == [("item-hidden", "trap-1")]
