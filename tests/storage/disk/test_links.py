"""A link within a project is written through, and its target outlives it."""

import os
import shutil

import pytest

from arkadia.edits.campaign import delete_board, rename_board
from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.disk.journal import Journal
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, retitled, tree_of

LEVEL, REPLAYS, POLISH = "levels/jungle/1-1.yaml", "levels/jungle/1-1.replays", "assets/text/pl.po"


def link(path, target):
    try:
        path.symlink_to(os.path.relpath(target, path.parent))
    except OSError:
        pytest.skip("this account can't make links")


@pytest.fixture
def share(campaign_root, monkeypatch):
    """Moves a file to the project's folder shared/, and leaves a link in its place."""
    monkeypatch.chdir(campaign_root)
    (campaign_root / "shared").mkdir()

    def move(name):
        target = (campaign_root / name).rename(campaign_root / "shared" / name.rpartition("/")[2])
        link(campaign_root / name, target)
        return target

    return move


def test_imported_text_goes_through_a_link(campaign_root, share, arkadia):
    target = share(POLISH)
    (campaign_root / "new.csv").write_text("key,pl\nlevel.1-1.title,Obiad\n")
    assert arkadia("text", "import", "new.csv")[0] == 0
    assert (campaign_root / POLISH).is_symlink()
    assert b'"Obiad"' in target.read_bytes()


def test_updated_replays_go_through_a_link(campaign_root, share, arkadia):
    target = share(f"{REPLAYS}/safe.json")
    before = target.read_bytes()
    replace_in(target, '"total": ', '"total": 9')
    arkadia("replay", "--update")
    assert (campaign_root / REPLAYS / "safe.json").is_symlink()
    assert target.read_bytes() == before


def test_a_save_of_several_files_goes_through_links_and_is_taken_back_through_them(campaign_root, share, monkeypatch):
    names = [LEVEL, "levels/campaign.yaml"]
    level, campaign, *_ = map(share, [*names, "levels/ice/2-6.yaml", "levels/ice/2-6.replays"])
    before, store, rename, cuts = tree_of(campaign_root), ProjectStore(campaign_root), files.rename, []

    def watched(source, target):
        rename(source, target)
        cuts.append(shutil.copytree(campaign_root, campaign_root.with_name(f"cut-{len(cuts)}"), symlinks=True))

    with monkeypatch.context() as patch:
        patch.setattr(files, "rename", watched)
        store.save(rename_board(retitled(store.saved, "Lunch"), "2-6", "boss"))
    assert all((campaign_root / name).is_symlink() for name in names)
    assert (b"Lunch" in level.read_bytes(), b"2-6" in campaign.read_bytes()) == (True, False)
    assert len(cuts) > 4
    for cut in cuts:
        ProjectStore(cut)
        assert tree_of(cut) == before
        assert all((cut / name).is_symlink() for name in [*names, "levels/ice/2-6.yaml", "levels/ice/2-6.replays"])


@pytest.mark.parametrize("name", [LEVEL, REPLAYS, f"{REPLAYS}/safe.json"])
@pytest.mark.parametrize("edit", [delete_board, lambda project, board: rename_board(project, board, "lunch")])
def test_deleting_or_renaming_takes_only_the_link(campaign_root, share, name, edit):
    share(name)
    shared, store = tree_of(campaign_root / "shared"), ProjectStore(campaign_root)
    store.save(project := edit(store.saved, "1-1"))
    assert tree_of(campaign_root / "shared") == shared
    assert not os.path.lexists(campaign_root / name)
    assert ProjectStore(campaign_root).saved.boards == project.boards
    assert (campaign_root / "levels/jungle/lunch.replays/safe.json").exists() == ("lunch" in project.boards)


def test_the_target_of_a_link_that_stays_is_not_removed(campaign_root):
    link(campaign_root / "levels/ice/2-6.replays/same.json", target := campaign_root / REPLAYS / "safe.json")
    before, store = tree_of(campaign_root), ProjectStore(campaign_root)
    for remove in (lambda: store.save(delete_board(store.saved, "1-1")), lambda: files.remove_file(target)):
        with pytest.raises(InputError, match=r"while the link levels/ice/2-6\.replays/same\.json leads to it"):
            remove()
    assert tree_of(campaign_root) == before


def test_two_names_of_one_file_cannot_get_different_contents(tmp_path):
    (target := tmp_path / "pt.po").write_bytes(b"old")
    link(alias := tmp_path / "pt-BR.po", target)
    with pytest.raises(InputError, match=r"is the same file as pt\.po"):
        Journal(tmp_path).apply({target: b"one", alias: b"two"})
    Journal(tmp_path).apply({target: b"new", alias: b"new", tmp_path / "de.po": b"new"})
    assert (alias.is_symlink(), target.read_bytes()) == (True, b"new")


@pytest.mark.parametrize(
    "command",
    [
        "render 1-1 --size 32 --out a.png",
        "text export --locale pl --out a.csv",
        "replay --junit a.xml",
        "export --world jungle --locale en --size 16 --out a.zip",
    ],
)
def test_an_output_goes_through_a_link(campaign_root, share, arkadia, command):
    name = command.split()[-1]
    link(campaign_root / name, target := campaign_root / "shared" / name)
    assert arkadia(*command.split())[0] == 0
    assert (campaign_root / name).is_symlink()
    assert target.stat().st_size


@pytest.mark.parametrize(
    ("target", "cause"),
    [(".git/config", "not a file"), ("shared", "not a file")],
)
def test_an_output_does_not_follow_a_link_elsewhere(campaign_root, share, arkadia, target, cause):
    link(campaign_root / "a.csv", campaign_root / target)
    status, _, errors = arkadia("text", "export", "--locale", "pl", "--out", "a.csv")
    assert (status, cause in errors) == (2, True)
    assert (campaign_root / "a.csv").is_symlink()
    assert not (campaign_root / target).is_file()


def test_an_output_replaces_a_link_that_leads_out_of_the_project(campaign_root, share, arkadia):
    link(campaign_root / "a.csv", campaign_root / "../mine.csv")
    assert arkadia("text", "export", "--locale", "pl", "--out", "a.csv")[0] == 0
    assert not (campaign_root / "a.csv").is_symlink() and not (campaign_root / "../mine.csv").exists()
