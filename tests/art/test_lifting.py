from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image

from arkadia.art.lifting.cutting import cut_out
from arkadia.art.lifting.ground import Ground
from arkadia.art.patches import patches_of
from arkadia.checks.project import check_board
from arkadia.checks.unseen import pixels_of
from arkadia.compile import compile_board
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import ArtPlace, Item, Level
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.render.image import render_image
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import BoardText
from tests.builders import SMALL_CAMPAIGN

YS, XS = np.indices((180, 180))
RADIUS = np.hypot(XS - 90, YS - 90)
NOBODY = np.zeros((180, 180), bool)


def two_tone(mask):
    return np.where(mask[..., None], (90.0, 170, 80), (150.0, 200, 240))


GROUNDS = {
    "flat": two_tone(NOBODY),
    "gradient": np.dstack([60 + XS * 0.6, 100 + YS * 0.7, 220 - XS * 0.3]),
    "checks": two_tone((XS // 9 + YS // 9) % 2 == 0),
    "slope": two_tone(YS > 60 + XS * 0.35),
}


def painted(ground, shadow=NOBODY):
    """A red disc whose dark outline lies outside its contour."""
    picture = ground * np.where(shadow, 0.7, 1)[..., None]
    picture[RADIUS < 27] = (30, 20, 40)
    picture[RADIUS < 24] = (220, 40, 40)
    return picture.round().astype(np.uint8)


def over(under, layer):
    return under + layer[..., 3:] / 255 * (layer[..., :3] - under.astype(float))


@pytest.mark.parametrize("name", GROUNDS)
def test_the_ground_comes_back_and_the_figure_takes_only_its_outline(name):
    picture = painted(GROUNDS[name])
    cut = cut_out(picture, RADIUS < 24, NOBODY, 1)
    misses = np.abs(over(picture, cut.ground) - GROUNDS[name]).max(axis=2)
    assert (misses > 12).sum() <= 30
    assert cut.figure[RADIUS < 25.5, 3].min() == 255
    assert np.count_nonzero(cut.figure[RADIUS > 28.5, 3]) <= 3


@pytest.mark.parametrize("shadow", [np.hypot(XS - 96, YS - 97) < 27, np.hypot(XS - 90, 4 * (YS - 117)) < 30])
def test_a_shadow_goes_with_its_figure_unless_it_is_to_stay(shadow):
    picture, seen = painted(GROUNDS["gradient"], shadow), shadow & (RADIUS > 32)
    cut = cut_out(picture, RADIUS < 24, NOBODY, 1)
    assert np.abs(over(picture, cut.ground) - GROUNDS["gradient"]).max() < 6
    assert np.median(cut.figure[seen, 3]) == pytest.approx(0.3 * 255, abs=8)
    assert not cut_out(picture, RADIUS < 24, NOBODY, 1, with_shadow=False).figure[seen, 3].any()


def test_a_shadow_on_a_narrow_path_is_known_by_its_edge():
    ground = np.where(
        (abs(YS - 117) < 12)[..., None] & (abs(XS - 90) < 45)[..., None], (235.0, 205, 150), (90, 170, 80)
    )
    shadow = np.hypot(XS - 90, 4 * (YS - 117)) < 28
    cut = cut_out(painted(ground, shadow), RADIUS < 27, NOBODY, 1)
    assert cut.ground[shadow, 3].min() == 255


def test_a_whisker_goes_with_its_figure_but_an_edge_of_the_ground_stays():
    pond = (1 - (np.hypot(XS - 90, YS - 105) - 22) / 2).clip(0, 1)[..., None]
    picture = painted(np.where((YS < 55)[..., None], 250, 40 + 210 * pond * np.ones(3)))
    picture[89:91, 117:125] = (200, 0, 200)
    alpha = cut_out(picture, RADIUS < 27, NOBODY, 1).figure[..., 3]
    assert alpha[89:91, 117:124].min() > 200 and not alpha[122:].any()


def test_a_neighbour_is_neither_covered_nor_smeared_nor_taken():
    picture, neighbour = painted(GROUNDS["flat"]), (XS > 117) & (XS < 150) & (abs(YS - 90) < 20)
    picture[neighbour] = (250, 220, 0)
    cut = cut_out(picture, RADIUS < 27, neighbour, 1)
    assert not (cut.ground[neighbour, 3].any() or cut.figure[neighbour, 3].any())
    assert np.abs(over(picture, cut.ground) - GROUNDS["flat"])[~neighbour].max() < 3


def test_a_figure_is_cut_from_the_artwork_as_it_lies(tmp_path):
    (assets := tmp_path / "assets").mkdir()
    picture = painted(GROUNDS["flat"])
    picture[85:95, 70:80] = 255
    Image.fromarray(picture).save(assets / "art.png")
    board = Level("a", art="art.png", art_place=ArtPlace(Rect(100, 200, 360, 360), flip=True))
    ground = Ground(assets, board, {}, "white")
    figure = ground.lift(shapely.Point(279, 381).buffer(54), []).figure
    assert figure.rect.centre == pytest.approx((279, 381), abs=1)
    middle = figure.pixels.shape[0] // 2
    assert figure.pixels[middle, [middle - 15, middle + 15]].tolist() == [[220, 40, 40, 255], [255] * 4]
    assert ground.lift(shapely.Point(279, 381).buffer(54), []) is None
    assert ground.lift(shapely.Point(800, 800).buffer(54), []) is None


def test_a_contour_over_a_patch_has_no_figure():
    project = ProjectStore(SMALL_CAMPAIGN.with_name("format-1-scenery")).saved
    lawn, ghost = project.boards["lawn"], Item("ghost", Contour("M200 200h80v80h-80Z"), family="crate")
    for items, codes in ((lawn.items, ["unseen-item"]), (lawn.items[1:], [])):
        assert [each.code for each in check_board(project, replace(lawn, items=(*items, ghost)))] == codes


@pytest.mark.parametrize("pose", [Pose.MIRRORED, Pose.TURNED_RIGHT])
def test_a_patch_follows_its_artwork_for_the_painter_and_for_the_checks(qapp, pose):
    project = ProjectStore(SMALL_CAMPAIGN.with_name("format-1-scenery")).saved
    board = turned(compile_board(project.boards["lawn"], project.sprites), pose).board

    def reddest(board):
        """The painted crate is the only red in the artwork."""
        bare = compile_board(replace(board, items=board.patches), project.sprites)
        image = render_image(replace(bare, boxes={}), BoardText(), project.assets, 100)
        shown = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, 2::-1]
        judged = pixels_of(project.assets, board, patches_of(board, project.sprites, project.assets))
        return [bool((each[..., 0].astype(int) - each[..., 1]).max() > 50) for each in (shown, judged)]

    assert board.patches[0].figure.at != (240, 240)
    assert (reddest(board), reddest(replace(board, items=()))) == ([False, False], [True, True])
