"""The folder as Unity and other compilers take it, and its build."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builders import REPOSITORY, box, item, level_data, replay_data, write_json
from tests.csharp.programs import PACKAGE
from tests.runtime.node import run


def test_everything_that_unity_sees_has_its_meta_file():
    meta = runpy.run_path(str(PACKAGE / "Tools~" / "meta.py"))
    assert meta["present"]() == meta["wanted"](), "python3 export/csharp/Tools~/meta.py"
    seen = {path.relative_to(PACKAGE).parts[0] for path in meta["seen_by_unity"](PACKAGE) if path.suffix == ".cs"}
    assert seen == {"Runtime"}


def test_both_packages_have_one_version():
    version = json.loads((PACKAGE / "package.json").read_bytes())["version"]
    assert f"<Version>{version}</Version>" in (PACKAGE / "Arkadia.csproj").read_text(encoding="utf-8")


def test_the_library_uses_nothing_newer_than_net_standard_2_0(tmp_path):
    # .NET Framework 4.7.1 is the first that holds all of the standard, and has none of what came later.
    references = [f"-r:System{name}.dll" for name in ("", ".Core", ".Numerics")]
    mcs = ["mcs", "-sdk:4.7.1", "-noconfig", *references, "-target:library", f"-out:{tmp_path / 'Arkadia.dll'}"]
    assert run(*mcs, *PACKAGE.glob("Runtime/**/*.cs")) == (0, "", "")
    (tmp_path / "Newer.cs").write_text("class Newer { int Clamped = System.Math.Clamp(1, 2, 3); }")
    assert "does not contain a definition for `Clamp'" in run(*mcs, tmp_path / "Newer.cs")[2]


@pytest.mark.skipif(sys.platform == "win32", reason="./run needs a shebang")
def test_the_command_builds_when_it_must_and_prints_only_verdicts(tmp_path):
    root = tmp_path / "a clone, fresh"
    package = shutil.copytree(PACKAGE, root / "export" / "csharp", ignore=shutil.ignore_patterns(".build"))
    csharp = [shutil.copy(REPOSITORY / "run", root), "csharp"]
    mission = {"type": "mark", "target": "ship", "times": 1, "points": 2}
    write_json(tmp_path / "level.json", level_data([item("ship", box(200, 200))], [mission]))
    write_json(tmp_path / "żółw.json", replay_data([[[200, 200]]], level="other"))

    command = [*csharp, "level.json", "żółw.json", "absent.json", ".", "żółw.json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    for process in [subprocess.Popen(command, cwd=tmp_path, **pipes) for _ in range(2)]:
        output, errors = process.communicate()
        assert ([json.loads(line)["total"] for line in output.splitlines()], process.returncode) == ([2, 2], 2)
        assert errors.splitlines() == [
            warning := "warning: żółw.json was recorded on other, not on test",
            "arkadia: absent.json: can't be read: no such file or directory",
            "arkadia: .: can't be read: is a directory",
            warning,
        ]
    built = {path: path.stat().st_mtime_ns for path in (package / ".build").rglob("*")}
    assert run(*csharp, "level.json")[:2] == run(*csharp, "--fast", "a", "b")[:2] == (2, "")
    assert {path: path.stat().st_mtime_ns for path in (package / ".build").rglob("*")} == built

    if sys.platform == "linux":
        with Path("/dev/full").open("w") as full:
            result = subprocess.run(command, cwd=tmp_path, **pipes | {"stdout": full}, check=False)
        assert (result.returncode, result.stderr.rpartition(": ")[0]) == (2, "arkadia: the verdicts can't be written")

    (package / "Runtime" / "Careless.cs").write_text("class Careless { void Run() { int unused; } }")
    status, output, errors = run(*command, cwd=tmp_path)
    assert (status, output) == (2, "")
    assert "CS0168" in errors
