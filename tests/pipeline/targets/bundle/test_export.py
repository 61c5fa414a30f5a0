import hashlib
import json

import jsonschema
import pytest
from PIL import Image

from arkadia.errors import InputError
from arkadia.pipeline.targets.bundle import destination
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.disk import files
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of


@pytest.fixture
def run(arkadia, campaign_root, tmp_path):
    return lambda out=tmp_path / "out": arkadia("export", "--project", campaign_root, "--out", out, "--size", 100)


def test_every_file_is_listed_valid_and_the_same_each_time(with_workers, run, tmp_path):
    assert run()[0] == run(tmp_path / "again")[0] == 0
    bundle = tree_of(tmp_path / "out")
    assert bundle == tree_of(tmp_path / "again")
    manifest = json.loads(bundle["manifest.json"])
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in bundle.items() if name != "manifest.json"}
    assert manifest["files"] == hashes
    for name in ("manifest.json", "text/en.json", *(board["file"] for board in manifest["boards"].values())):
        data = json.loads(bundle[name])
        jsonschema.validate(
            data, json.loads(bundle[f"schema/{data['format'].removeprefix('arkadia.')}.v1.schema.json"])
        )
    strings, level = json.loads(bundle["text/en.json"])["strings"], json.loads(bundle["levels/2-6.json"])
    assert strings[level["text"]["title"]] == "The Penguin Ship"
    assert level["missions"][0]["box"] == [14, 902, 330, 86]
    with Image.open(tmp_path / "out" / manifest["boards"]["2-6"]["pictures"]["en"]) as picture:
        assert picture.size == (100, 100)


def test_the_campaigns_replays_score_as_expected_in_source_and_export(run, arkadia, campaign_root, tmp_path):
    run()
    replays = list(campaign_root.glob("levels/*/*.replays/*.json"))
    assert len(replays) >= 11
    for path in replays:
        replay = json.loads(path.read_text())
        for level in (replay["level"], tmp_path / "out" / "levels" / f"{replay['level']}.json"):
            verdict = json.loads(arkadia("score", level, path, "--json", "--project", campaign_root)[1])
            assert {field: verdict[field] for field in replay["expect"]} == replay["expect"], path


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("to: battery", "to: socket", "names the family socket, which has no items"),
        ("role: button, color: blue", "role: button, color: orange", "blue-zone is a zone with no blue button"),
        ("1000 578 1000 622", "1000 622 1000 578", "orange-zone crosses itself"),
        ("art: boards/6-1.svg", "art: boards/gone.svg", "assets/boards/gone.svg: is missing"),
        ("missions:", "missions: [", "6-1.yaml: error: line"),
    ],
)
def test_an_error_leaves_the_last_export_as_it_was(run, campaign_root, tmp_path, old, new, message):
    run()
    before = tree_of(tmp_path / "out")
    replace_in(campaign_root / "levels/mechanical/6-1.yaml", old, new)
    status, output, errors = run()
    assert (status, output) == (1, "")
    assert message in errors
    assert tree_of(tmp_path / "out") == before


def test_a_draft_is_skipped_and_listed_and_others_files_stay(run, campaign_root, tmp_path):
    run()
    (tmp_path / "out/levels/notes.txt").write_text("mine")
    replace_in(campaign_root / "levels/mechanical/6-1.yaml", "missions:\n  - {id: mission-1", "draft: true\n# ")
    status, output, _ = run()
    assert status == 0 and "Skipped 1 draft: 6-1" in output.splitlines()
    assert set(tree_of(tmp_path / "out/levels")) == {"1-1.json", "2-6.json", "special-1.json", "notes.txt"}


def test_a_file_that_no_export_wrote_is_not_replaced(run, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/manifest.json").write_text("{}")
    assert run()[0] == 2
    assert tree_of(tmp_path / "out") == {"manifest.json": b"{}"}


@pytest.mark.parametrize(("is_shared", "failing_rename"), [(False, 1), (False, 2), (True, 1), (True, 3), (True, 7)])
def test_a_failed_swap_is_taken_back(run, campaign_root, tmp_path, monkeypatch, is_shared, failing_rename):
    run()
    if is_shared:
        (tmp_path / "out/notes.txt").write_text("mine")
    before, rename, calls = tree_of(tmp_path / "out"), destination.rename, []

    def flaky(source, target):
        calls.append(source)
        if len(calls) == failing_rename:
            raise OSError("unplugged")
        rename(source, target)

    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Lunch")
    for module in (destination, files):
        monkeypatch.setattr(module, "rename", flaky)
    monkeypatch.setattr(destination, "swap_folders", lambda *_: False)
    with pytest.raises(InputError, match="unplugged"):
        export_project(ProjectStore(campaign_root).saved, BundleTarget(BundleOptions((100,))), tmp_path / "out")
    assert tree_of(tmp_path / "out") == before
