import errno
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from arkadia.edits.arrange import move
from arkadia.edits.campaign import add_board, add_world, delete_board, with_board
from arkadia.errors import InputError
from arkadia.model.board import Level, Part, Ref
from arkadia.storage.disk import files
from arkadia.storage.disk.files import ChangedOnDiskError
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, retitled, tree_of

FILE = "levels/ice/2-6.yaml"


def test_saving_an_untouched_project_changes_no_byte(campaign_root):
    before = tree_of(campaign_root)
    store = ProjectStore(campaign_root)
    original = store.saved
    store.save(retitled(store.saved, "New", "2-6"))
    store.save(original)
    assert tree_of(campaign_root) == before


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_one_edit_changes_one_line(campaign_root, line_end):
    path = campaign_root / FILE
    path.write_bytes(before := path.read_bytes().replace(b"\n", line_end))
    store = ProjectStore(campaign_root)
    store.save(with_board(store.saved, move(store.saved.boards["2-6"], [Ref(Part.ITEM, "ship")], 5, 0, {})))
    assert path.read_bytes() == before.replace(b"[500, 630]", b"[505, 630]")


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (shutil, "copymode"), (Path, "replace")])
def test_a_failure_at_any_step_leaves_the_old_files_whole(campaign_root, monkeypatch, owner, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before, store = tree_of(campaign_root), ProjectStore(campaign_root)
    project = add_world(retitled(store.saved, "New", "2-6"), "More")[0]
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        with pytest.raises(InputError, match="can't be written: no space left"):
            store.save(project)
    assert tree_of(campaign_root) == before
    store.save(project)
    assert ProjectStore(campaign_root).saved == project


def test_a_rename_blocked_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusals, replace_file = [PermissionError(), PermissionError()], Path.replace

    def blocked(source, target):
        if refusals:
            raise refusals.pop()
        return replace_file(source, target)

    monkeypatch.setattr(Path, "replace", blocked)
    files.write_file(tmp_path / "a", b"new")
    assert tree_of(tmp_path) == {"a": b"new"}


def test_another_writer_is_never_overwritten_silently(campaign_root):
    ours, theirs = ProjectStore(campaign_root), ProjectStore(campaign_root)
    theirs.save(retitled(theirs.saved, "Theirs", "2-6"))
    with pytest.raises(ChangedOnDiskError, match=FILE):
        ours.save(retitled(ours.saved, "Ours", "2-6"))
    assert ProjectStore(campaign_root).saved.boards["2-6"].title == "Theirs"


def test_a_stray_copy_is_refused_and_the_original_opens(campaign_root):
    shutil.copy(campaign_root / FILE, campaign_root / "levels/ice/2-6 - Copy.yaml")
    project = ProjectStore(campaign_root).saved
    assert list(map(str, project.unreadable)) == [f"levels/ice/2-6 - Copy.yaml: id: '2-6' is already the id of {FILE}"]


def test_windows_separators_are_read_and_a_project_can_be_moved(campaign_root, tmp_path, arkadia):
    replace_in(campaign_root / FILE, "boards/2-6.svg", "boards\\2-6.svg")
    replace_in(campaign_root / FILE, "ice/ship", "ice\\ship")
    moved = campaign_root.rename(tmp_path / "déjà vu")
    assert arkadia("check", "--project", moved) == (0, "No problems (1 warning accepted)\n", "")


def test_replays_go_with_a_deleted_level_and_never_to_its_successor(campaign_root):
    before, store = tree_of(campaign_root), ProjectStore(campaign_root)
    original = store.saved
    emptied = delete_board(original, "2-6")
    store.save(add_board(emptied, Level("2-6"), emptied.campaign.world("ice")))
    assert set(tree_of(campaign_root / "levels/ice")) == {"2-6.yaml"}
    store.save(original)
    assert tree_of(campaign_root) == before


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_kill_in_mid_save_leaves_the_old_project(campaign_root, step):
    code = (
        f"import dataclasses, os, pathlib, sys; {step} = lambda *_: os._exit(9)\n"
        "from arkadia.storage.project.store import ProjectStore\n"
        "store = ProjectStore(pathlib.Path(sys.argv[1]))\n"
        "boards = {name: dataclasses.replace(each, title='New') for name, each in store.saved.boards.items()}\n"
        "store.save(dataclasses.replace(store.saved, boards=boards))"
    )
    before = ProjectStore(campaign_root).saved
    assert subprocess.run([sys.executable, "-c", code, campaign_root], check=False).returncode == 9
    assert ProjectStore(campaign_root).saved == before


def test_a_level_that_takes_the_place_of_its_twin_keeps_the_file(campaign_root):
    store = ProjectStore(campaign_root)
    project = with_board(store.saved, replace(store.saved.boards["2-6"], identity=object()))
    store.save(project)
    assert ProjectStore(campaign_root).saved == project
