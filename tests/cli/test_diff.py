import json
import os
import shutil
from dataclasses import replace

import jsonschema
import pytest
from PIL import Image

from arkadia.compile import compile_board
from arkadia.edits.campaign import rename_board, with_board
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.storage.git.repository import Repository
from arkadia.storage.project.store import ProjectStore
from arkadia.work.git import git
from tests.builders import REPOSITORY, copy_small_campaign, replace_in, svg, tree_of

SCHEMA = json.loads((REPOSITORY / "schema/output/diff.v1.schema.json").read_bytes())
SHIP = "levels/ice/2-6.yaml"


@pytest.fixture(autouse=True)
def _git_apart(monkeypatch, tmp_path):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pair(tmp_path):
    return copy_small_campaign(tmp_path / "old"), copy_small_campaign(tmp_path / "new")


@pytest.fixture
def diff(arkadia):
    def run(*arguments, status=0):
        found, output, errors = arkadia("diff", *arguments, "--json")
        assert found == status, errors
        jsonschema.Draft202012Validator(SCHEMA).validate(changes := json.loads(output))
        return changes

    return run


def commit(root, subject="Edit"):
    git(root, "add", "--all")
    git(root, "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", subject)


def link_artwork(root):
    (root / "art").mkdir()
    Image.new("RGB", (4, 4), "red").save(root / "art/sky.png")
    (root / "assets/boards/1-1.svg").write_text(svg('<image href="../../art/sky.png" width="100" height="100"/>'))


def brief(changes):
    return [(each["level"], each["subject"], each["action"]) for each in changes]


def test_revisions_of_a_project_in_a_subfolder(arkadia, diff, tmp_path, monkeypatch):
    top = tmp_path / "top"
    link_artwork(root := copy_small_campaign(top / "my game"))
    git(top, "init", "--initial-branch=main")
    monkeypatch.chdir(root)
    assert "has no commit yet" in arkadia("diff")[2]
    commit(top, "First")
    git(top, "checkout", "-b", "levels")
    replace_in(root / SHIP, "title: ", "# A comment.\ntitle:   New ")
    commit(top)
    Image.new("RGB", (4, 4), "blue").save(root / "art/sky.png")
    before = tree_of(top)
    assert brief(diff("--quick")) == [("1-1", "artwork", "changed")]
    assert brief(diff("main...levels", "--quick")) == [("2-6", "text", "changed")]
    repository = Repository.of(root)
    assert repository.changed_files() == {"art/sky.png"}
    assert [each.subject for each in repository.commits(SHIP)] == ["Edit", "First"]
    status, output, errors = arkadia("diff", "--", "--output=stray")
    assert (status, output, "no commit, branch or tag" in errors) == (2, "", True)
    assert tree_of(top) == before

    shutil.copytree(root, tmp_path / "main")
    monkeypatch.chdir(tmp_path)
    status, output, errors = arkadia("diff", "main", "--project", root)
    assert output == "No changes from the folder main to the files on disk.\n"
    assert "write main~0" in errors


def test_folders_need_no_git(arkadia, pair, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    replace_in(pair[1] / SHIP, "times: 3", "times: 2")
    status, output, _ = arkadia("diff", *pair, "--no-consequences")
    assert status == 0
    assert "Changed the count of the mission “link stalactite to ship” from 3 to 2." in output
    assert "The consequences were left out" in output
    status, _, errors = arkadia("diff", "--project", pair[1])
    assert (status, "git, which is not installed" in errors) == (2, True)


def test_a_shared_picture_has_an_entry_for_each_level(diff, pair):
    for root in pair:
        replace_in(root / "levels/jungle/1-1.yaml", "items:\n", "items:\n  - {id: x, sprite: ice/ship, at: [9, 9]}\n")
    replace_in(pair[1] / "assets/sprites/ice/ship.svg", "</svg>", "<g/></svg>")
    changes = diff(*pair, "--quick")
    assert brief(changes) == [("1-1", "sprite", "changed"), ("2-6", "sprite", "changed")]
    assert all(each["bounds"]["new"] for each in changes)


def test_replays_that_follow_their_level_are_no_change(diff, pair):
    store = ProjectStore(pair[1])
    board = turned(compile_board(store.saved.boards["2-6"], store.saved.sprites), Pose.MIRRORED).board
    store.save(rename_board(with_board(store.saved, board), "2-6", "ship"))
    next(pair[1].glob("levels/jungle/1-1.replays/*.json")).unlink()
    expected = [("ship", "level", "renamed"), ("ship", "level", "moved"), ("1-1", "replay", "removed")]
    assert brief(diff(*pair, "--quick")) == expected


@pytest.mark.parametrize("file", [SHIP, "levels/campaign.yaml", "assets/sprites/ice/ship.yaml", "assets/text/pl.po"])
def test_an_unreadable_file_is_named_on_either_side(diff, pair, file):
    (pair[1] / file).write_text("<<<<<<< ours\n")
    for sides in (pair, pair[::-1]):
        (change,) = diff(*sides, "--quick", status=1)
        assert (change["action"], change["shared"]) == ("unreadable", file)


def test_consequences_and_the_report(arkadia, diff, tmp_path):
    old, new = (shutil.copytree(REPOSITORY / "tests/projects/format-1-every-field", tmp_path / n) for n in ("a", "b"))
    store = ProjectStore(new)
    beach = store.saved.boards["beach"]
    items = tuple(replace(item, points=2 * item.points) for item in beach.items)
    dock = replace(store.saved.boards["dock"], title="<b>*A*</b> [x](y) @all\n# é\x1b")
    store.save(with_board(with_board(store.saved, replace(beach, items=items, art="gone.png")), dock))
    changes = diff(old, new, "--plays", 3, "--report", out := tmp_path / "out")
    found = {each["level"]: each["consequences"] for each in changes}
    assert (found["beach"]["old"]["best"], found["beach"]["new"]["best"]) == (5, 10)
    assert any("gone.png" in each["message"] for each in found["beach"]["new_problems"])
    assert found["beach"]["verdicts"]
    assert all(each["new_total"] == 2 * each["old_total"] and each["fails"] for each in found["beach"]["verdicts"])
    assert (found["dock"]["plays_otherwise"], found["dock"]["new"]) == (False, None)
    assert found["dock"]["translations"] == [{"locale": "pl", "key": "level.quay.title", "state": "stale"}]

    page, markdown = ((out / name).read_text(encoding="utf-8") for name in ("index.html", "summary.md"))
    assert "&lt;b&gt;*A*" in page and "<b>*A*" not in page
    assert "\\<b\\>\\*A\\*\\</b\\> \\[x\\](y) \\@\u2060all↵\\# é\\\\x1b" in markdown
    assert "Best score found: 5 → 10" in markdown
    assert len(list(out.glob("board-*.jpg"))) == 4
    assert arkadia("diff", old, old, "--report", out)[0] == 0
    assert sorted(path.name for path in out.iterdir()) == ["index.html", "summary.md"]
    (out / "summary.md").write_text("Mine")
    assert arkadia("diff", old, new, "--report", out)[0] == 2
    assert (out / "summary.md").read_text() == "Mine"
