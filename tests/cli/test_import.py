import pytest
from PIL import Image

from arkadia.model.board import Stage
from arkadia.storage.project.store import ProjectStore
from tests.builders import SAMPLES, needs_samples, replace_in, tree_of
from tests.layered import block, write_ora

PICTURES = sorted(path for path in (SAMPLES / "pictures").rglob("*") if path.is_file())


@pytest.fixture
def run(arkadia, empty_root, tmp_path):
    def run(*options, x=10):
        names = ["shadow", "Fish", "trap:spikes", "zone:blue", "cage:3", "area:5"]
        layers = [(name, block(10), (x, 15 * number)) for number, name in enumerate(names)]
        return arkadia(
            "import", write_ora(tmp_path / "cave.ora", (100, 100), layers), "--project", empty_root, *options
        )

    return run


def test_a_dry_run_shows_the_mapping_and_writes_nothing(run, empty_root):
    before = tree_of(empty_root)
    status, output, _ = run("--id", "1-1", "--dry-run")
    assert (status, tree_of(empty_root)) == (0, before)
    assert output.splitlines()[:3] == [
        "Layer        Becomes      Outcome",
        "shadow       -            skipped: a shadow",
        "Fish         item:fish    new",
    ]
    assert "Note: Only a special stage has areas" in output


def test_update_follows_the_art_and_keeps_changes(run, empty_root):
    assert run("--id", "1-1")[0] == 0
    before = tree_of(empty_root)
    assert "--update" in run("--id", "1-1")[2]
    assert run("--id", "1-1", "--update")[0] == 0
    assert tree_of(empty_root) == before
    replace_in(empty_root / "levels/world-1/1-1.yaml", "family: fish", "family: cod")
    assert "follows the new art" in run("--id", "1-1", "--update", x=50)[1]
    board = ProjectStore(empty_root).saved.boards["1-1"]
    assert (board.item("fish").family, board.item("fish").figure.shape.bounds) == ("cod", (500, 150, 100, 100))
    assert board.art == "boards/cave-2.png"


def test_stage_makes_areas(run, empty_root):
    assert run("--id", "special-1", "--stage")[0] == 0
    project = ProjectStore(empty_root).saved
    assert project.campaign.stages == ("special-1",)
    assert isinstance(project.boards["special-1"], Stage)
    assert [item.points for item in project.boards["special-1"].items] == [1, 0, 1, 3, 5]


@pytest.mark.parametrize(
    ("options", "message"), [(["--update"], "has no level with the id '1-1'"), (["--world", "mars"], "has no world")]
)
def test_a_refused_import_writes_nothing(run, empty_root, options, message):
    before = tree_of(empty_root)
    status, _, errors = run("--id", "1-1", *options)
    assert (status, tree_of(empty_root)) == (2, before)
    assert message in errors


def test_a_dry_run_names_the_cages_that_have_no_points(arkadia, empty_root, tmp_path):
    layers = [(name, block(10), (0, 20 * number)) for number, name in enumerate(["cage:red", "cage:4", "key"])]
    call = ("import", write_ora(tmp_path / "a.ora", (100, 100), layers), "--project", empty_root, "--id", "1-1")
    assert "Note: No points are given for “cage:red”, so each pays 3." in arkadia(*call, "--dry-run")[1]
    assert arkadia(*call)[0] == 0
    assert ProjectStore(empty_root).saved.boards["1-1"].item("cage-red").points == 3
    assert "No points" not in arkadia(*call, "--update")[1]


def test_import_takes_the_pictures_proportions_and_a_free_id(arkadia, empty_root, tmp_path):
    Image.new("RGB", (300, 400)).save(tmp_path / "tall.png")
    call = ("import", tmp_path / "tall.png", "--project", empty_root, "--id")
    assert arkadia(*call, "1-1")[0] == 0
    board = ProjectStore(empty_root).saved.boards["1-1"]
    assert (board.width, board.height, board.draft) == (750, 1000, True)
    assert "already has a level" in arkadia(*call, "1-1")[2]
    assert "can't be an id" in arkadia(*call, "../x")[2]


@needs_samples
def test_every_sample_picture_imports_and_renders(arkadia, empty_root, tmp_path):
    for number, path in enumerate(PICTURES):
        assert arkadia("import", path, "--id", number, "--project", empty_root)[0] == 0, path
        status, _, errors = arkadia(
            "render", number, "--project", empty_root, "--out", tmp_path / "a.png", "--size", 50
        )
        assert (status, errors) == (0, ""), path
