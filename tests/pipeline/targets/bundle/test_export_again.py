"""The export's options, and what a second export rebuilds."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from dataclasses import replace
from itertools import takewhile

import pytest
from PIL import Image

from arkadia.geometry.contour import Contour
from arkadia.model.board import Item, Placement, Stage
from arkadia.model.project import Sprite, World
from arkadia.model.roles import Role
from arkadia.pipeline.targets import checking
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.disk.scratch import Scratch
from tests.builders import REPOSITORY, replace_in, svg, tree_of
from tests.text.projects import TITLE, change, edited, in_polish, loaded, saved, translated, with_mission

SMALL = BundleTarget(BundleOptions((64,)))
PICTURES = {f"{folder}/{locale}/dock.png" for folder in ("boards", "thumbnails") for locale in ("en", "pl")}


@pytest.fixture
def root(tmp_path):
    """Two worlds of one level each, and a stage. Only the dock has art: an SVG that links to a PNG, and a sprite."""
    project = in_polish(tmp_path / "harbour")
    (project.assets / "sprites").mkdir(parents=True)
    Image.new("RGB", (8, 8), "navy").save(project.assets / "sea.png")
    (project.assets / "dock.svg").write_text(svg('<image href="sea.png" width="100" height="100"/>'))
    (project.assets / "sprites/buoy.svg").write_text(svg('<rect width="100" height="100" fill="red"/>'))
    buoy = Sprite("buoy", "sprites/buoy.svg", 100, 100, Contour("M0 0 100 0 100 100 0 100Z"))
    dock = project.boards["dock"]
    area = Item("top", Contour("M0 0 1000 0 1000 200Z"), Role.AREA, points=3)
    boards = {
        "dock": replace(
            dock, art="dock.svg", items=(*dock.items, Item("buoy", Placement("buoy", (800, 750)), family="buoy"))
        ),
        "cave": replace(dock, id="cave", identity=object()),
        "wall": Stage("wall", items=(area,)),
    }
    worlds = (*project.campaign.worlds, World("rock", "Rocks", ("cave",)))
    campaign = replace(project.campaign, worlds=worlds, stages=("wall",))
    return saved(replace(project, boards=boards, campaign=campaign, sprites={"buoy": buoy}))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site" / "out"


@pytest.fixture
def run(arkadia, root, out):
    return lambda *options, out=out: arkadia("export", "--project", root, "--out", out, *options, "--size", 64)


def stamps(folder):
    return {name: ((folder / name).stat().st_ino, (folder / name).stat().st_mtime_ns) for name in tree_of(folder)}


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize(
    ("edit", "rewritten"),
    [
        (lambda root: None, set()),
        (lambda root: change(root, edited, note="For translators"), set()),
        (lambda root: change(root, edited, hint="Other"), {"text/en.json", "text/pl.json"}),
        (
            lambda root: change(root, translated, "pl", {TITLE: "Inna"}),
            {"text/pl.json", "boards/pl/dock.png", "thumbnails/pl/dock.png"},
        ),
        (lambda root: change(root, with_mission, points=4), {"levels/dock.json", *PICTURES}),
        (lambda root: replace_in(root / "assets/sprites/buoy.svg", "red", "tan"), {"levels/dock.json", *PICTURES}),
        (lambda root: replace_in(root / "assets/sprites/buoy.yaml", "M0 0", "M5 5"), {"levels/dock.json", *PICTURES}),
        (lambda root: Image.new("RGB", (8, 8), "teal").save(root / "assets/sea.png"), {"levels/dock.json", *PICTURES}),
    ],
)
def test_only_what_changed_is_rewritten_and_the_result_is_a_fresh_exports(root, out, edit, rewritten, is_shared):
    export_project(loaded(root), SMALL, out)
    if is_shared:
        (out / "mine.txt").write_text("mine")
    before = stamps(out)
    edit(root)
    report = export_project(loaded(root), SMALL, out)
    changed = {name for name, stamp in stamps(out).items() if stamp != before[name]}
    assert changed == (rewritten and {"manifest.json", *rewritten})
    assert ("Rebuilt 1 board; 2 had" if rewritten & PICTURES else "Rebuilt 0 boards; 3 had") in report.summary
    assert list(out.parent.iterdir()) == [out]
    export_project(loaded(root), SMALL, fresh := root / "fresh")
    assert tree_of(out) == tree_of(fresh) | ({"mine.txt": b"mine"} if is_shared else {})


def test_a_damaged_or_missing_file_is_made_again_and_force_remakes_all(run, out):
    run()
    whole = tree_of(out)
    (out / "boards/pl/cave.png").write_bytes(b"junk")
    (out / "text/en.json").unlink()
    assert "Rebuilt 1 board; 2 had not changed" in run()[1]
    assert tree_of(out) == whole
    assert "had not changed" not in run("--force")[1]


def test_unchanged_boards_are_not_checked_again(run, root, monkeypatch):
    run()
    change(root, edited, title="Other")
    checked = []
    monkeypatch.setattr(checking, "check_board", lambda _, board: checked.append(board.id) or [])
    run()
    assert checked == ["dock"]


def test_a_change_to_the_program_rebuilds_every_board(root, out, tmp_path):
    shutil.copytree(REPOSITORY / "editor", copy := tmp_path / "program/editor")
    shutil.copytree(REPOSITORY / "schema", copy.parent / "schema")
    command = [sys.executable, "-m", "arkadia", "export", "--project", root, "--out", out, "--size", "64"]
    export_project(loaded(root), SMALL, out)
    assert b"Rebuilt 0 boards" in subprocess.check_output(command, cwd=copy)
    with (copy / "arkadia/text/locales.py").open("a") as file:
        file.write("# changed")
    assert b"had not changed" not in subprocess.check_output(command, cwd=copy)


def test_workers_give_the_same_bytes_as_one_process(run, out, root, monkeypatch):
    assert "Painting boards: 3 of 3" in run()[2]
    monkeypatch.setenv("ARKADIA_CORES", "2")
    run(out=root / "parallel")
    assert tree_of(root / "parallel") == tree_of(out)


def test_sizes_and_thumbnails(run, out):
    run("--size", "400,100")
    entry = json.loads((out / "manifest.json").read_text())["boards"]["dock"]
    named = {side: paths["pl"] for side, paths in entry["sizes"].items()} | {"320": entry["thumbnails"]["pl"]}
    assert set(named) == {"64", "100", "320", "400"} and entry["pictures"] == entry["sizes"]["400"]
    for side, name in named.items():
        with Image.open(out / name) as picture:
            assert picture.size == (int(side),) * 2
            assert picture.getpixel((int(side) * 8 // 10, int(side) * 3 // 4)) == (255, 0, 0)
    run()
    assert not (out / "boards-100").exists()


def test_chosen_worlds_and_languages_are_not_stopped_by_faults_in_others(run, root, out):
    change(root, translated, "de", {TITLE: "Boot"})
    replace_in(root / "assets/text/de.po", 'msgstr "Boot"', 'msgstr "Boot')
    replace_in(root / "levels/rock/cave.yaml", "missions:", "missions: [")
    assert run("--world", "sea")[0] == run("--locale", "pl")[0] == 1
    assert run("--world", "Sea", "--locale", "PL")[0] == 0
    manifest = json.loads((out / "manifest.json").read_text())
    assert (list(manifest["boards"]), manifest["languages"]) == (["dock", "wall"], ["pl"])
    assert not [name for name in tree_of(out) if "/en" in name]
    assert "world.rock.name" not in (out / "text/pl.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("flag", "message"), [("--world", "only sea, rock"), ("--locale", "has no language fr")])
def test_an_unknown_choice_is_refused(run, out, flag, message):
    status, _, errors = run(flag, "fr")
    assert status == 2 and message in errors and not out.exists()


def test_a_zip_holds_the_folders_files_and_its_bytes_do_not_depend_on_its_history(run, root, out):
    packed = out.with_suffix(".zip")
    run("--zip")
    assert list(out.parent.iterdir()) == [packed]
    change(root, edited, title="Other")
    assert "Rebuilt 1 board" in run("--zip")[1]
    run(out=root / "fresh.zip")
    assert packed.read_bytes() == (root / "fresh.zip").read_bytes()
    run()
    with zipfile.ZipFile(packed) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == tree_of(out)


@pytest.mark.parametrize("was_exported", [False, True])
def test_a_zip_with_other_files_is_not_replaced(run, root, was_exported):
    if was_exported:
        run(out=root / "game.zip")
    with zipfile.ZipFile(root / "game.zip", "a") as archive:
        archive.writestr("mine.txt", "mine")
    before = (root / "game.zip").read_bytes()
    assert run("--force", out=root / "game.zip")[0] == 2
    assert (root / "game.zip").read_bytes() == before


@pytest.mark.parametrize("name", ["out", "out.zip"])
def test_an_interrupted_export_leaves_the_last_one_and_nothing_else(root, out, name):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    export_project(loaded(root), SMALL, out.parent / name)
    before = tree_of(out.parent)
    with pytest.raises(KeyboardInterrupt):
        export_project(edited(loaded(root), title="Other"), SMALL, out.parent / name, interrupt)
    assert tree_of(out.parent) == before


def test_what_a_killed_export_left_is_cleared_but_not_a_running_ones_work(run, out):
    running = Scratch(out.parent, "out")
    code = "from arkadia.storage.disk.scratch import *; left = Scratch(Path.cwd(), 'out'); os._exit(0)"
    subprocess.run([sys.executable, "-c", code], cwd=out.parent, check=True)
    assert len(list(out.parent.iterdir())) == 2
    run()
    assert set(out.parent.iterdir()) == {out, running.path}
    running.close()


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_watch_follows_saves_and_outlives_an_error(root, out):
    command = [sys.executable, "-m", "arkadia", "export", "--project", root, "--out", out, "--watch", "--size", "32"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **streams, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as watch:

        def said():
            return "".join(takewhile(lambda line: not line.startswith("Watching"), watch.stdout))

        try:
            assert "Exported 2 levels" in said()
            replace_in(root / "levels/campaign.yaml", "worlds:", "worlds: [")
            assert "Nothing was exported" in said()
            replace_in(root / "levels/campaign.yaml", "worlds: [", "worlds:")
            assert "Rebuilt 0 boards" in said()
            change(root, edited, title="Watched")
            assert "Rebuilt 1 board" in said()
            assert "Watched" in (out / "text/en.json").read_text()
        finally:
            watch.send_signal(signal.SIGINT)
    assert watch.returncode == 0
