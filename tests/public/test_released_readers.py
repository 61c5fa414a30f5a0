"""Games that were built on the first release keep its readers, which must read what is exported today."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from arkadia.api import Bundle
from tests.builders import REPOSITORY
from tests.runtime.node import in_node, run

RELEASE = "da0adb4"
_PYTHON_GAME = """
import json, sys
from arkadia import api
bundle, plays = api.Bundle(sys.argv[1]), json.load(sys.stdin)
print(json.dumps([api.__file__, [bundle.score(play) for play in plays], bundle.text(bundle.manifest["languages"][0])]))
"""
_JAVASCRIPT_GAME = """
const bundle = await (await import(given.runtime)).loadBundle(given.path);
const urls = given.plays.map((play) => bundle.pictureUrl(play.level));
return [await Promise.all(given.plays.map(bundle.score)), (await bundle.text()).strings, urls.length];
"""


@pytest.fixture
def release(tmp_path):
    archive = ["git", "archive", "--output", tmp_path / "release.zip", RELEASE, "editor", "schema", "export/runtime"]
    if subprocess.run(archive, cwd=REPOSITORY, capture_output=True, check=False).returncode:
        pytest.skip("this copy lacks the history that holds the first release")
    with zipfile.ZipFile(tmp_path / "release.zip") as files:
        files.extractall(tmp_path / "release")
    return tmp_path / "release"


def test_the_first_releases_readers_read_a_bundle_with_properties_and_extras(release, arkadia, frozen, tmp_path):
    out, extras = tmp_path / "out", ("--demonstrations", "--token-pictures", "--release", "1.2")
    assert arkadia("export", "--project", frozen("format-1-properties"), "--out", out, "--size", 32, *extras)[0] == 0
    bundle = Bundle(out)
    plays = [bundle.demonstration(name) for name in bundle.manifest["boards"]]
    verdicts, words = [play["expect"] for play in plays], bundle.text(bundle.manifest["languages"][0])
    environment = os.environ | {"PYTHONPATH": str(release / "editor")}
    status, output, errors = run(sys.executable, "-c", _PYTHON_GAME, out, input=json.dumps(plays), env=environment)
    assert status == 0, errors
    assert json.loads(output) == [str(release / "editor/arkadia/api.py"), verdicts, words]
    runtime = (release / "export/runtime/index.mjs").as_uri()
    assert in_node(_JAVASCRIPT_GAME, runtime=runtime, path=out, plays=plays) == [verdicts, words, len(plays)]
