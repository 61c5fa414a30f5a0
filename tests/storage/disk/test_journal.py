"""A save that is cut between its renames, and the lock."""

import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from arkadia.edits.campaign import delete_board, rename_board
from arkadia.errors import InputError
from arkadia.storage.disk import files, lock
from arkadia.storage.disk.files import ChangedOnDiskError
from arkadia.storage.disk.journal import JOURNAL
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, retitled, tree_of
from tests.safety.writers import campaign


@pytest.fixture
def root(tmp_path):
    campaign(tmp_path)
    return tmp_path / "game"


@pytest.fixture
def cut(root, tmp_path, monkeypatch):
    """Copies of the project as a kill after each rename would leave it."""
    copies, rename, store = [], files.rename, ProjectStore(root)

    def watched(source, target):
        rename(source, target)
        copies.append(shutil.copytree(root, tmp_path / f"cut-{len(copies)}"))

    before = tree_of(root)
    with monkeypatch.context() as patch:
        patch.setattr(files, "rename", watched)
        store.save(rename_board(retitled(store.saved, "Lunch"), "2-6", "boss"))
    return before, copies


def test_a_save_cut_after_any_rename_is_taken_back_on_opening(cut):
    before, copies = cut
    assert len(copies) == 10
    for copy in copies:
        ProjectStore(copy)
        assert tree_of(copy) == before
        assert not (copy / "levels/ice/boss.replays").exists()


def test_a_file_edited_since_the_cut_is_not_taken_back(cut):
    replace_in(cut[1][-1] / "levels/jungle/1-1.yaml", "Lunch", "By hand")
    project = ProjectStore(cut[1][-1]).saved
    assert (project.boards["1-1"].title, "2-6" in project.boards) == ("By hand", True)


@pytest.mark.parametrize("name", ["../mine", ".git/HEAD"])
def test_a_journal_cannot_reach_outside_the_project_or_into_git(root, name):
    (root / ".git").mkdir()
    (root / name).write_bytes(b"mine")
    (root / JOURNAL).write_text(json.dumps([[name, hashlib.sha256(b"mine").hexdigest(), False]]))
    ProjectStore(root)
    assert (root / name).exists() and not (root / JOURNAL).exists()


def test_a_journal_in_use_on_another_computer_is_left_alone(root):
    with (root / JOURNAL).open("wb") as journal:
        assert lock.try_lock(journal.fileno())
        store = ProjectStore(root)
        assert "another computer" in str(*store.saved.unreadable)
        with pytest.raises(InputError, match="another computer"):
            store.save(retitled(store.saved, "Mine"))


@pytest.mark.parametrize("can_lock_folders", [lock._CAN_LOCK_FOLDERS, False])
def test_a_held_lock_is_waited_for_and_adds_no_file(root, tmp_path, monkeypatch, can_lock_folders):
    monkeypatch.setattr(lock, "_CAN_LOCK_FOLDERS", can_lock_folders)
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    store, before = ProjectStore(root), tree_of(root)
    with lock.locked(root), ThreadPoolExecutor() as other:
        with pytest.raises(InputError, match="is busy"):
            other.submit(store.save, retitled(store.saved, "Mine")).result()
        assert tree_of(root) == before
    store.save(retitled(store.saved, "Mine"))
    assert tree_of(root).keys() == before.keys()


def test_a_level_that_another_has_deleted_comes_back_only_on_request(root):
    ours, theirs = ProjectStore(root), ProjectStore(root)
    theirs.save(delete_board(theirs.saved, "2-6"))
    ours.save(retitled(ours.saved, "Elsewhere"))
    assert "2-6" not in ProjectStore(root).saved.boards
    with pytest.raises(ChangedOnDiskError, match=r"2-6\.yaml: has been removed"):
        ours.save(mine := retitled(ours.saved, "Mine", "2-6"))
    ours.save(mine, set_aside=True)
    assert ProjectStore(root).saved.boards["2-6"].title == "Mine"
