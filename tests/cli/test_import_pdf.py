from dataclasses import replace

import pytest
from PIL import Image

from arkadia.edits.campaign import rename_board, with_board
from arkadia.geometry.contour import Contour
from arkadia.model.board import Item, Mission, Stage
from arkadia.model.missions import MissionType
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, tree_of
from tests.pdfs import BLUE, board, pdf, stream

A, B, C, D = map(board, range(4))
TRACED = {
    "items": (Item("crab", Contour("M145 50 245 50 245 175 145 175Z"), family="crab"),),
    "missions": (Mission("ring", MissionType.RING, "crab"),),
}


@pytest.fixture
def run(arkadia, empty_root, tmp_path):
    def run(pages, *options, name="Sea boards.pdf"):
        (tmp_path / name).write_bytes(pdf(*pages))
        return arkadia("import", tmp_path / name, "--project", empty_root, "--id", *options)

    return run


def saved(root):
    return ProjectStore(root).saved


def pages_of(root):
    return [(each.id, each.page) for each in saved(root).boards_in_order]


def trace(root, board_id):
    store = ProjectStore(root)
    store.save(with_board(store.saved, replace(store.saved.boards[board_id], **TRACED)))


def test_every_page_becomes_a_level_and_the_same_file_changes_nothing(run, empty_root):
    before = tree_of(empty_root)
    status, output, _ = run([A, B, ""], "sea", "--new-world", "The Sea", "--dry-run")
    assert (status, tree_of(empty_root)) == (0, before)
    assert output.splitlines()[-3:] == [
        "3     141 by 35 mm  sea-3  new",
        "Note: Page 3: The page is blank.",
        "Nothing was written.",
    ]
    assert run([A, B], "sea", "--new-world", "The Sea")[0] == 0
    world, level = saved(empty_root).campaign.worlds[-1], saved(empty_root).boards["sea-2"]
    assert (world.name, world.levels) == ("The Sea", ("sea-1", "sea-2"))
    assert (level.width, level.height, level.draft, level.art) == (1000, 250, True, "boards/sea-boards-p2.png")
    assert Image.open(empty_root / "assets" / level.art).getpixel((390, 220)) == (255, 0, 0)
    before = tree_of(empty_root)
    assert run([A, B], "sea", "--update")[1].count("unchanged") == 2
    assert tree_of(empty_root) == before


def test_one_page_keeps_the_id_and_is_remembered(run, empty_root):
    assert run([A], "alone", "--stage", name="art.ai")[0] == 0
    assert run([A, B, C], "cove", "--page", 2)[0] == 0
    assert pages_of(empty_root) == [("cove", 2), ("alone", 1)]
    assert isinstance(saved(empty_root).boards["alone"], Stage)
    trace(empty_root, "cove")
    status, output, _ = run([A, (f"{BLUE} 0 0 400 200 re f", "/MediaBox [0 0 400 200]"), C], "cove", "--update")
    level = saved(empty_root).boards["cove"]
    assert (status, level.page, level.height, level.missions) == (0, 2, 500, TRACED["missions"])
    assert level.item("crab").figure.shape.bounds == (145, 100, 100, 250)
    assert "stretched to fit: cove" in output


def test_the_next_proof_keeps_the_work_with_its_pages(run, empty_root):
    assert run([A, B, C], "sea")[0] == 0
    trace(empty_root, "sea-2")
    store = ProjectStore(empty_root)
    store.save(rename_board(store.saved, "sea-2", "cove"))
    status, output, _ = run([A, D, f"{B} {BLUE} 300 40 9 9 re f"], "sea", "--update", name="proof 2.pdf")
    assert (status, pages_of(empty_root)) == (0, [("sea-1", 1), ("sea-2", 2), ("cove", 3), ("sea-3", 0)])
    level = saved(empty_root).boards["cove"]
    assert (level.items, level.missions, level.art) == (*TRACED.values(), "boards/proof-2-p3.png")
    assert all(words in output for words in ("No page is left for sea-3", "cove (2 to 3)", "new artwork: cove"))
    assert "choose one of its 2 pages with --page" in run([A, D], "cove", "--update")[2]
    assert run([board(1, BLUE)], "cove", "--update", name="correction.pdf")[0] == 0
    level = saved(empty_root).boards["cove"]
    assert (level.source, level.page, level.art) == ("proof 2.pdf", 3, "boards/correction-p1.png")


@pytest.mark.parametrize(
    ("pages", "options", "message"),
    [
        ([A, B], ["sea", "--page", 3], "has no page 3: it has 2 pages"),
        ([A, B], ["sea", "--page", 0], "has no page 0"),
        ([A, B], ["sea", "--update"], "has no level with the id 'sea'"),
        ([A, B], ["sea", "--new-world", "Sea", "--stage"], "--new-world can't go with"),
        ([A, B], ["x" * 63], "can't be an id"),
        ([A, stream("spoilt", "/Filter /FlateDecode")], ["sea"], "Sea boards.pdf: page 2: is damaged"),
    ],
)
def test_a_refused_pdf_writes_nothing(run, empty_root, pages, options, message):
    before = tree_of(empty_root)
    status, _, errors = run(pages, *options)
    assert (status, message in errors, tree_of(empty_root)) == (2, True, before)


def test_only_a_pdf_has_pages(arkadia, empty_root, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    status, _, errors = arkadia("import", tmp_path / "a.png", "--id", "a", "--page", 1, "--project", empty_root)
    assert (status, "a.png: is not a PDF" in errors) == (2, True)


def test_stored_pages_are_read():
    assert pages_of(SMALL_CAMPAIGN.with_name("format-1-pdf-pages")) == [("sea", 2), ("beach", 1)]
