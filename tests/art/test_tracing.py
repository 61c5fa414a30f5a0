from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import shapely

from arkadia.art.silhouette import silhouette
from arkadia.art.tracing import Correction, find_alike, trace, wand
from arkadia.geometry.rect import Rect
from tests.art import scenes
from tests.art.scenes import mask_of, overlap
from tests.builders import needs_samples

SAND, RED, BLUE, INK = (225, 205, 160), (210, 50, 40), (40, 90, 210), (30, 25, 40)
BOX = Rect(80, 80, 140, 140)
BODY = shapely.Point(150, 150).buffer(50)


def painted(*layers, ground=SAND, side=300):
    picture = np.full((side, side, len(ground)), ground, np.uint8)
    for region, colour in layers:
        picture[mask_of(region, picture.shape)] = colour
    return picture


def stroke(is_figure, *points, radius=3):
    return Correction(np.array(points, float).reshape(-1, 2), is_figure, radius)


def agreement(one, other):
    return one.intersection(other).area / one.union(other).area


@pytest.mark.parametrize("blur", [0.5, 6])
def test_leaves_the_shadow(blur):
    shadow = mask_of(shapely.affinity.translate(BODY, 10, 12), (300, 300)).astype(np.float32)
    picture = (painted() * (1 - 0.4 * cv2.GaussianBlur(shadow, (0, 0), blur))[..., None]).astype(np.uint8)
    picture[mask_of(BODY, picture.shape)] = RED
    assert agreement(trace(picture, BOX), BODY) > 0.97


def test_keeps_outline_thin_limb_and_hole():
    limb, hole = shapely.box(148, 86, 152, 105), shapely.Point(150, 150).buffer(18)
    region = trace(painted((limb, INK), (BODY, INK), (BODY.buffer(-4), RED), (hole, SAND)), BOX)
    assert agreement(region, (BODY | limb) - hole) > 0.97
    assert region.contains(shapely.Point(150, 90))


def test_leaves_a_neighbour_that_pokes_in():
    assert agreement(trace(painted((BODY, RED), (shapely.box(205, 60, 280, 130), RED)), BOX), BODY) > 0.97


def test_places_edges_on_the_borders_of_pixels():
    square = shapely.box(110, 120, 190, 180)
    assert trace(painted((square, BLUE)), BOX).bounds == pytest.approx(square.bounds, abs=0.5)


@pytest.mark.parametrize("box", [Rect(0, 0, 300, 300), Rect(-50, 80, 150, 140)])
def test_finds_a_figure_on_the_pictures_edge(box):
    figure = shapely.Point(30, 150).buffer(50) & shapely.box(0, 0, 300, 300)
    assert agreement(trace(painted((figure, RED)), box), figure) > 0.95


def test_alpha_decides_on_a_clear_picture():
    shadow, neighbour = shapely.affinity.translate(BODY, 10, 12), shapely.box(205, 60, 280, 110)
    picture = painted((shadow, (0, 0, 0, 90)), (BODY, (0, 0, 0, 255)), (neighbour, (*RED, 255)), ground=(0, 0, 0, 0))
    assert agreement(trace(picture, BOX), BODY) > 0.98
    assert agreement(trace(picture, BOX, [stroke(True, 240, 80)]), BODY | neighbour) > 0.97


def test_not_this_takes_a_colour_from_a_figure_on_a_clear_picture():
    cap = BODY & shapely.box(0, 0, 300, 130)
    picture = painted((BODY, (*RED, 255)), (cap, (*BLUE, 255)), ground=(0, 0, 0, 0))
    assert agreement(trace(picture, BOX, [stroke(False, 150, 115)]), BODY - cap) > 0.96


@pytest.mark.parametrize("box", [BOX, Rect(0, 0, 300, 300), Rect(400, 0, 50, 50), Rect(9, 9, 1, 1), Rect(9, 9, 0, 0)])
@pytest.mark.parametrize("ground", [SAND, (0, 0, 0), (*SAND, 255), (0, 0, 0, 0)])
def test_finds_nothing_on_flat_colour(box, ground):
    assert trace(painted(ground=ground), box).is_empty


@pytest.mark.parametrize("shape", [(1, 1, 3), (1, 90, 4), (70, 2, 3), (40, 40, 4), (60, 60, 3)])
def test_gives_a_valid_region_for_any_input(shape):
    random = np.random.default_rng(1)
    picture = random.integers(0, 256, shape, np.uint8)
    picture.flags.writeable = False
    strokes = [stroke(True), stroke(True, np.nan, 1), stroke(False, 5, 5, 5, 5, radius=0), stroke(True, -9, 0, 1e7, 9)]
    for box in (Rect(0, 0, 1, 1), Rect(30, 30, -40, -40), Rect(-1e9, -1e9, 2e9, 2e9), Rect(np.nan, 0, 5, 5)):
        for region in (trace(picture, box), trace(picture, box, strokes), wand(picture, box[:2], 0.5)):
            assert region.is_valid
            assert region.geom_type in ("Polygon", "MultiPolygon")
    assert all(member.is_valid for member in find_alike(picture, shapely.box(-2, -2, 30, 30)))


def test_is_the_same_on_every_thread():
    scene = scenes.painted_scenes(1)[0]
    with ThreadPoolExecutor(2) as pool:
        assert len({region.wkb for region in pool.map(lambda _: trace(scene.picture, scene.box), range(3))}) == 1


def test_a_dab_acts_on_its_whole_patch_and_the_later_one_wins():
    cap = BODY & shapely.box(0, 0, 300, 130)
    picture = painted((BODY, RED), (cap, BLUE))
    assert agreement(trace(picture, BOX, [stroke(False, 150, 115)]), BODY - cap) > 0.97
    assert agreement(trace(picture, BOX, [stroke(False, 150, 115), stroke(True, 150, 115)]), BODY) > 0.97


def test_a_stroke_is_obeyed_where_there_is_no_edge():
    keep, drop = stroke(True, 85, 85, 100, 95), stroke(False, 90, 80, 90, 100, radius=2)
    region = trace(painted((BODY, RED)), BOX, [keep, drop])
    assert (keep.footprint - drop.footprint - region).area < 1e-6
    assert (region & drop.footprint).area < 1e-6
    assert region.area < 1.15 * BODY.area


def test_a_stroke_that_grazes_the_figure_does_not_take_it_all():
    cap = BODY & shapely.box(0, 0, 300, 130)
    region = trace(painted((BODY, RED), (cap, BLUE)), BOX, [stroke(False, 125, 115, 170, 115, 170, 132)])
    assert agreement(region, BODY - cap) > 0.96


def test_a_stroke_outside_the_box_widens_it():
    tail = shapely.box(195, 140, 265, 160)
    region = trace(painted((tail, BLUE), (BODY, RED)), BOX, [stroke(True, 245, 150)])
    assert agreement(region, BODY | tail) > 0.97


def test_traces_the_painted_board():
    assert np.median([overlaps(scene)[0] for scene in scenes.painted_scenes(1)]) > 0.94


def overlaps(scene, corrections=0):
    strokes, masks = [], [mask_of(trace(scene.picture, scene.box), scene.truth.shape)]
    while len(strokes) < corrections and (correction := scenes.next_correction(masks[-1], scene.truth)):
        strokes.append(correction)
        masks.append(mask_of(trace(scene.picture, scene.box, strokes), scene.truth.shape))
    return overlap(masks[0], scene.truth), overlap(masks[-1], scene.truth)


@needs_samples
def test_meets_the_target_on_the_samples():
    sprites, grounds = scenes.sample_sprites(), scenes.sample_grounds()
    boxed, corrected = np.median([overlaps(scenes.scene(sprites, grounds, n), 3) for n in range(0, 30, 3)], axis=0)
    assert boxed > 0.90
    assert corrected > 0.95


def test_wand_takes_only_connected_like_colour():
    near, apart = shapely.box(200, 140, 240, 160), shapely.box(10, 10, 50, 50)
    picture = painted((near, (235, 70, 60)), (BODY, RED), (apart, RED))
    assert agreement(wand(picture, (150, 150), 0.02), BODY) > 0.98
    assert agreement(wand(picture, (150, 150), 0.15), BODY | near) > 0.98
    assert wand(picture, (150, 150), 1).area == pytest.approx(300**2, rel=0.001)
    assert wand(picture, (300, 150), 0.15).is_empty


def test_wand_tells_clear_from_solid_whatever_the_colour():
    picture = painted((BODY, (*RED, 255)), ground=(*RED, 0))
    assert agreement(wand(picture, (150, 150), 0.15), BODY) > 0.98


def test_wand_goes_round_a_small_figure_on_a_wide_ground():
    assert not wand(painted((shapely.box(50, 50, 80, 80), RED), side=1000), (5, 5), 0.15).contains(
        shapely.Point(65, 65)
    )


def test_finds_a_family_turned_scaled_and_mirrored():
    random = np.random.default_rng(2)
    sprites = [[scenes.made_up_sprite(random)] for _ in range(4)]
    picture, (first, *others) = scenes.family_board(sprites, scenes.made_up_ground(random), 0, side=700)
    offers = [mask_of(offer, picture.shape) for offer in find_alike(picture, silhouette(first * np.uint8(255)))]
    assert len(offers) == 3
    assert all(max(overlap(offer, other) for offer in offers) > 0.9 for other in others)


def test_offers_neither_what_is_taken_nor_another_family():
    picture, regions = scenes.painted_board()
    (offer,) = find_alike(picture, regions["pineapple-1"], [regions["pineapple-2"]])
    assert agreement(offer, regions["pineapple-3"]) > 0.9
    assert find_alike(picture, regions["monkey"]) == []
    assert find_alike(picture, shapely.MultiPolygon()) == []
