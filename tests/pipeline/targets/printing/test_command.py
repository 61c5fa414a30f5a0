import os
import subprocess
import sys

import pytest

from arkadia.pipeline.targets.driver import export_project
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.pipeline.targets.printing.target import PrintTarget
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in
from tests.pipeline.targets.printing.table import bookmarks

SMALL = ("--size", 30, "--screens", 0)


def _ids(out):
    return [name.split()[0] for name in bookmarks(out)]


@pytest.mark.parametrize("paper", [(), ("--paper", "Letter")])
def test_by_default_every_ready_board_is_printed_in_order(print_, out, paper):
    said, progress = print_(*paper)
    assert _ids(out) == ["pier", "dock", "ridge", "wall", "Screen", "Screen"]
    assert "3 levels and 1 special stage at 180 mm, with 2 blank screens: 6 pages" in said
    assert "Skipped 1 draft: sketch" in said
    assert "6 of 6" in progress


def test_levels_and_worlds_can_be_chosen_and_a_draft_must_be_named(print_, root, out):
    print_("--world", "sea", *SMALL)
    assert _ids(out) == ["pier", "dock"]
    print_("wall", root / "levels/sketch.yaml", "--world", "hills", *SMALL)
    assert _ids(out) == ["sketch", "ridge", "wall"]


def test_errors_in_a_ready_level_leave_the_old_file(print_, root, out):
    print_("dock", *SMALL)
    before = out.read_bytes()
    for name in ("dock", "sketch"):
        replace_in(root / f"levels/{name}.yaml", "ground.png", "gone.png")
    _, errors = print_(*SMALL, status=1)
    assert "levels/dock.yaml: error: The artwork can't be used" in errors
    assert "Nothing was printed: 1 error." in errors
    assert out.read_bytes() == before
    assert "error in a draft" in print_("pier", "sketch", *SMALL)[1]
    assert _ids(out) == ["pier", "sketch"]


def test_an_unreadable_file_stops_only_the_prints_that_need_it(print_, root):
    (root / "assets/text/de.po").write_text('msgid "')
    print_(*SMALL)
    assert "de.po" in print_("--locale", "de", status=2)[1]
    (root / "levels/ridge.yaml").write_text("id: [")
    print_("--world", "sea", *SMALL)
    for choice in ((), ("--world", "hills")):
        assert "levels/ridge.yaml: error" in print_(*choice, status=1)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dock", "--size", 186.1], "the largest size that does is 186 mm"),
        (["--size", 200, "--paper", "letter", "--bleed", 0], "pier at 200 mm does not fit on Letter"),
        (["ridge", "--size", 300], "the largest size that does is 273 mm"),
        (["--bleed", 10], "172 mm"),
        (["dok"], "did you mean dock?"),
        (["--world", "see"], "has no world 'see', only sea"),
        (["--locale", "fr"], "has no language fr"),
        (["--out", "boards.png"], "must end in .pdf"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(print_, out, arguments, cause):
    assert cause in print_(*arguments, status=2)[1]
    assert not out.parent.exists()


@pytest.mark.parametrize("arguments", [("--size", "nan"), ("--size", 0), ("--bleed", -1), ("--screens", 1000)])
def test_numbers_out_of_range_are_refused(print_, capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        print_(*arguments)
    assert f"{arguments[0]}: must be" in capsys.readouterr().err


def test_an_empty_project_and_an_impossible_place_are_refused(arkadia, print_, empty_root, root, out):
    status, _, errors = arkadia("print", "--project", empty_root, "--out", out)
    assert status == 2 and "nothing to print" in errors
    assert "can't be written" in print_("--out", root / "levels/dock.yaml/boards.pdf", status=2)[1]
    out.mkdir(parents=True)
    assert "is a folder" in print_(status=2)[1]


@pytest.mark.parametrize("stop_at", [1, 2])
def test_a_cancelled_print_leaves_the_old_file(root, out, stop_at):
    def progress(done, total):
        if done == stop_at:
            raise KeyboardInterrupt

    out.parent.mkdir()
    out.write_bytes(b"earlier")
    with pytest.raises(KeyboardInterrupt):
        export_project(ProjectStore(root).saved, PrintTarget(PrintOptions(("dock",), size=30)), out, progress)
    assert [path.read_bytes() for path in out.parent.iterdir()] == [b"earlier"]


def test_another_process_in_another_time_zone_writes_the_same_bytes(print_, root, out):
    options = ["--size", "50", "--proof", "--locale", "pl"]
    print_(*options)
    again = out.with_name("again.pdf")
    command = [sys.executable, "-m", "arkadia", "print", "--out", again, *options]
    subprocess.run(command, cwd=root, env=os.environ | {"TZ": "Asia/Tokyo"}, check=True, capture_output=True)
    assert again.read_bytes() == out.read_bytes()
    assert b"Date" not in out.read_bytes()
