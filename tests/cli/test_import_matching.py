"""`import --update` with a picture that has moved, and on a board whose artwork is placed."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from arkadia.compile import compile_board
from arkadia.edits.campaign import with_board
from arkadia.geometry.contour import Contour
from arkadia.model.artwork import art_bounds
from arkadia.model.board import Item
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.storage.project.store import ProjectStore
from tests.art.next_versions import next_version
from tests.builders import tree_of
from tests.layered import block, write_ora
from tests.pdfs import image, pdf

CRAB = Item("crab", Contour("M100 100 200 100 200 200 100 200Z"), family="crab")


def scene(seed):
    random, picture = np.random.default_rng(seed), Image.new("RGB", (400, 160), "skyblue")
    draw = ImageDraw.Draw(picture)
    for corner in random.random((40, 2)) * picture.size:
        draw.polygon(
            (corner + random.random((4, 2)) * 50).ravel().tolist(), tuple(random.integers(256, size=3).tolist())
        )
    draw.rectangle((40, 40, 79, 79), "red")
    return picture


@pytest.fixture
def take(arkadia, empty_root, tmp_path):
    def run(picture, *options, name="cave.png"):
        picture.save(tmp_path / name) if isinstance(picture, Image.Image) else (tmp_path / name).write_bytes(picture)
        return arkadia("import", tmp_path / name, "--project", empty_root, "--id", "cave", *options)

    return run


def change(root, how):
    store = ProjectStore(root)
    project = store.saved
    for board in store.saved.boards.values():
        project = with_board(project, how(board))
    store.save(project)


def test_a_plain_picture_is_matched_only_on_request_and_only_when_sure(take, empty_root):
    take(scene(1))
    change(empty_root, lambda board: replace(board, items=(CRAB,)))
    before, padded = tree_of(empty_root), next_version(scene(1), (0.1, 0, -0.2, 0), scale=1.5)[0]
    assert "--match keeps them on" in take(padded, "--update", "--dry-run")[1]
    status, output, _ = take(scene(2), "--update", "--match")
    assert (status, "no sure match" in output, tree_of(empty_root)) == (1, True, before)
    assert take(padded, "--match")[0] == 2
    ImageDraw.Draw(padded).rectangle((110, 50, 190, 130), "skyblue")
    status, output, _ = take(padded, "--update", "--fit-board")
    board = ProjectStore(empty_root).saved.boards["cave"]
    assert (status, "padded and cropped" in output, "check their contours: crab." in output) == (0, True, True)
    assert board.rect == pytest.approx((0, 0, 900, 400), abs=1)
    assert board.items[0].figure.shape.bounds == pytest.approx((200, 100, 100, 100), abs=1)


def test_each_page_of_a_proof_is_matched_or_left_alone(take, empty_root):
    def proof(*pictures):
        entries = "/MediaBox [0 0 {0} 40] /Resources <</XObject <</P {1} 0 R>>>>"
        pages = [
            (f"{each.width / 4} 0 0 40 0 0 cm /P Do", entries.format(each.width / 4, number))
            for number, each in enumerate(pictures, 3)
        ]
        return pdf(*pages, objects=[image(each.tobytes(), *each.size) for each in pictures])

    take(proof(scene(1), scene(2)), name="one.pdf")
    change(empty_root, lambda board: replace(board, items=(CRAB,)))
    second = proof(next_version(scene(1), (0.1, 0, 0, 0))[0], scene(3))
    status, output, _ = take(second, "--update", "--match", name="two.pdf")
    matched, left = ProjectStore(empty_root).saved.boards_in_order
    assert (status, "cave-2: no sure match" in output, "stretched" in output) == (1, True, False)
    assert (matched.art, matched.items, matched.width) == ("boards/two-p1.png", (CRAB,), 1000)
    assert art_bounds(matched)[::2] == pytest.approx((-100, 1100), abs=1.5)
    assert (left.art, left.source, (empty_root / "assets/boards/two-p2.png").exists()) == (
        "boards/one-p2.png",
        "two.pdf",
        False,
    )


def test_layers_land_where_the_board_has_turned_its_picture(arkadia, empty_root, tmp_path):
    def take(x, *options):
        layers = [("fish", block(10), (x, 10)), ("trap:spikes", block(20, 10), (60, 30))]
        write_ora(tmp_path / "cave.ora", (100, 50), [("background", block(100, 50, "blue")), *layers])
        return arkadia("import", tmp_path / "cave.ora", "--project", empty_root, "--id", "cave", *options)[1]

    take(10)
    change(empty_root, lambda board: turned(compile_board(board, {}), Pose.TURNED_RIGHT).board)
    before = ProjectStore(empty_root).saved.boards["cave"]
    output = take(30, "--update")
    after = ProjectStore(empty_root).saved.boards["cave"]
    assert (output.count("follows the new art"), output.count("unchanged")) == (1, 1)
    assert (after.rect, after.art_place, after.items[1]) == (before.rect, before.art_place, before.items[1])
    assert after.items[0].figure.shape.bounds == pytest.approx((300, 300, 100, 100), abs=2)
