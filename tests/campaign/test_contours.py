"""Contours against the figures as they are drawn: a sprite's group `figure`, or a board's group with the item's id."""

import io
import math
from functools import cache
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from arkadia.art import svg_worker
from arkadia.model.board import Placement
from arkadia.model.roles import Role
from tests.campaign.bundled import PROJECT, every_board

HALF_A_PEN = 4
_SHARED = ("defs", "clipPath")


def group_alone(art, name, side, *, what_covers_it=False):
    root = ElementTree.parse(PROJECT.assets / art).getroot()
    alone = ElementTree.Element(root.tag, root.attrib)
    alone.extend(each for each in root.iter() if each.tag.endswith(_SHARED))
    number = [each.get("id") for each in root].index(name)
    alone.extend(root[number + 1 :] if what_covers_it else [root[number]])
    png = svg_worker.draw(ElementTree.tostring(alone, encoding="unicode"), side)
    return np.asarray(Image.open(io.BytesIO(png)).getchannel("A")) > 127


def farthest_apart(drawn, contour, pixels_per_unit, hidden=np.False_):
    """The greatest distance from a point of either to the other, in units. What is hidden may be left out."""
    inside = np.zeros_like(drawn)
    for ring in contour.rings:
        mask = Image.new("1", drawn.shape[::-1])
        ImageDraw.Draw(mask).polygon((ring * pixels_per_unit).ravel().tolist(), fill=1)
        inside ^= np.asarray(mask)
    gaps = (
        cv2.distanceTransform((~one).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)[other].max()
        for one, other in ((drawn, inside), (inside, drawn & ~hidden))
    )
    return max(gaps) / pixels_per_unit


@cache
def sprite_error(name):
    sprite = PROJECT.sprites[name]
    longer = max(sprite.width, sprite.height)
    side = min(1000, math.ceil(2 * longer))
    return farthest_apart(group_alone(sprite.art, "figure", side), sprite.contour, side / longer)


def error(board, item):
    if isinstance(item.figure, Placement):
        return sprite_error(item.figure.sprite) * item.figure.scale
    drawn = group_alone(board.art, item.id, 1000)
    if (found := farthest_apart(drawn, item.figure, 1)) <= HALF_A_PEN:
        return found
    return farthest_apart(drawn, item.figure, 1, group_alone(board.art, item.id, 1000, what_covers_it=True))


@every_board
def test_contours_follow_the_figures_and_leave_out_shadows(name):
    board = PROJECT.boards[name]
    # The painter draws a zone from its contour, and a ledge is a part of one wall.
    figures = [item for item in board.items if item.role is not Role.ZONE and not item.id.startswith("ledge-")]
    assert {item.id: found for item in figures if (found := error(board, item)) > HALF_A_PEN} == {}


def test_a_contour_that_is_off_is_noticed():
    sprite = PROJECT.sprites["symbols/reward"]
    drawn = group_alone(sprite.art, "figure", round(2 * max(sprite.width, sprite.height)))
    assert farthest_apart(drawn, sprite.contour.moved(-6, 0), 2) == pytest.approx(6, abs=1)
