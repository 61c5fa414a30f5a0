"""What differs on Windows and macOS, as far as it can be staged on any system."""

import os
import subprocess
import sys

import pytest

from arkadia.api import Bundle, InputError
from arkadia.edits.campaign import rename_board
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of
from tests.runtime.node import in_node
from tests.text.projects import in_polish, saved


def as_git_does_on_windows(folder):
    for name, content in tree_of(folder).items():
        if b"\0" not in content:
            (folder / name).write_bytes(content.replace(b"\n", b"\r\n"))


def test_piped_output_is_utf_8_whatever_the_systems_encoding(campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "art: boards/2-6.svg", "art: boards/2-6.svg\nżółw: 1")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    command = [sys.executable, "-m", "arkadia", "check", "--quick"]
    root = campaign_root.rename(campaign_root.with_name("game"))
    assert "żółw".encode() in subprocess.run(command, cwd=root, env=environment, capture_output=True).stdout


@pytest.mark.parametrize("name", ["CON", "nul.1", "Com1.boss", "end."])
def test_no_level_gets_an_id_that_windows_refuses(campaign_root, name):
    with pytest.raises(InputError, match="can't be an id"):
        rename_board(ProjectStore(campaign_root).saved, "1-1", name)


def test_an_id_that_only_begins_like_a_device_is_fine(campaign_root):
    assert "cone.1" in rename_board(ProjectStore(campaign_root).saved, "1-1", "cone.1").boards


def test_an_id_can_change_its_letter_case_alone(arkadia, tmp_path):
    root, out = saved(in_polish(tmp_path / "harbour")), tmp_path / "out"
    export = ("export", "--project", root, "--out", out, "--size", 32)
    assert arkadia(*export)[0] == 0
    store = ProjectStore(root)
    # One file under both names, as where case does not count.
    for path in (*root.rglob("dock.yaml"), *out.rglob("dock.*")):
        if not (twin := path.with_stem("Dock")).exists():
            os.link(path, twin)
    store.save(rename_board(store.saved, "dock", "Dock"))
    (file,) = root.rglob("[D]ock.yaml")
    assert "id: Dock" in file.read_text(encoding="utf-8")
    if not (old := file.with_stem("dock")).samefile(file):
        old.unlink()
    assert arkadia(*export)[0] == 0
    assert Bundle(out).level("Dock")["id"] == "Dock"


def test_a_checkout_with_crlf_exports_the_same_bytes(arkadia, campaign_root, tmp_path):
    export = ("export", "--project", campaign_root, "--world", "training,ice", "--size", 32, "--out", tmp_path / "out")
    assert arkadia(*export)[0] == 0
    before = tree_of(tmp_path / "out")
    as_git_does_on_windows(campaign_root)
    assert arkadia(*export)[0] == 0
    assert tree_of(tmp_path / "out") == before


def test_a_bundle_that_git_has_converted_says_so(arkadia, tmp_path):
    out = tmp_path / "out"
    assert arkadia("export", "--project", saved(in_polish(tmp_path / "harbour")), "--out", out, "--size", 32)[0] == 0
    as_git_does_on_windows(out)
    with pytest.raises(InputError, match="line ends became CRLF"):
        Bundle(out)
    body = "return refusal(async () => (await loadBundle(given.folder)).level('dock'));"
    assert "line ends became CRLF" in in_node(body, folder=out)
