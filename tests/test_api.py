import json
import shutil
import subprocess
import sys

import pytest

from arkadia.api import Bundle, InputError, Scorer
from tests.builders import CASES, circle, replay_data, write_json
from tests.text.projects import in_polish, saved

LEVEL = json.loads((CASES / "link.json").read_text())["level"]
REPLAY = replay_data([[[100, 500], [900, 500]]], "link")


def test_files_and_data_score_as_the_command_does(arkadia, tmp_path):
    level, replay = write_json(tmp_path / "level.json", LEVEL), write_json(tmp_path / "replay.json", REPLAY)
    assert Scorer(LEVEL).score(REPLAY) == json.loads(arkadia("score", level, replay, "--json")[1])
    printed = arkadia("score", level, replay, "--json", "--reasons")[1]
    assert Scorer(level).score(str(replay), reasons=True) == json.loads(printed)


@pytest.mark.parametrize("point", [[1], [float("nan"), 0], [float("inf"), 0], ["1", 2], object()])
def test_bad_data_raises_the_public_error(point):
    with pytest.raises(InputError):
        Scorer(LEVEL).score(replay_data([[point]]))


@pytest.fixture
def bundle_path(arkadia, tmp_path):
    root = saved(in_polish(tmp_path / "harbour"))
    assert arkadia("export", "--project", root, "--out", tmp_path / "out", "--size", 32)[0] == 0
    return tmp_path / "out"


RING = replay_data([circle(135, 335, 70)], "dock")


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_bundle_gives_levels_text_and_verdicts(bundle_path, tmp_path, is_zipped):
    bundle = Bundle(shutil.make_archive(tmp_path / "sent", "zip", tmp_path, "out") if is_zipped else bundle_path)
    shutil.rmtree(bundle_path)
    assert bundle.manifest["worlds"][0]["levels"] == ["dock"]
    assert bundle.text("pl")[bundle.level("dock")["text"]["title"]] == "Żółta łódź"
    assert bundle.score(RING)["total"] == 1
    assert bundle.score(RING | {"level": "other"}, level="dock", reasons=True)["sum"]
    bundle.level("dock")["missions"].clear()
    assert bundle.level("dock")["missions"]
    for call in (lambda: bundle.score(REPLAY), lambda: bundle.level("link"), lambda: bundle.text("link")):
        with pytest.raises(InputError, match=r"has no \w+ 'link'"):
            call()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("levels/dock.json", '"points":1', '"points":9', "dock.json: has changed since the export"),
        ("manifest.json", '"rules": 1', '"rules": 2', "needs version 2 of the rules"),
        ("manifest.json", '"version": 1', '"version": 2', "version"),
        ("manifest.json", '"levels/dock.json"', '"../dock.json"', "outside the bundle"),
    ],
)
def test_a_bundle_that_cannot_be_trusted_is_refused(bundle_path, file, old, new, message):
    shutil.copy(bundle_path / "levels/dock.json", bundle_path.parent)
    (bundle_path / file).write_text((bundle_path / file).read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        Bundle(bundle_path)


def test_what_is_no_bundle_is_named(tmp_path):
    (tmp_path / "half.zip").write_bytes(b"PK\3\4")
    for path, message in ((tmp_path, "no manifest"), (tmp_path / "half.zip", "whole zip"), (tmp_path / "x", "read")):
        with pytest.raises(InputError, match=message):
            Bundle(path)


def test_a_server_needs_no_qt(bundle_path):
    code = "import sys; from arkadia.api import Bundle; Bundle(sys.argv[1]); sys.exit('PySide6' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code, bundle_path]) == 0
