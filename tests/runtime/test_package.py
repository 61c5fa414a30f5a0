import json
import re
import shutil

import pytest

import arkadia
from tests.builders import CASES, REPOSITORY, replace_in, write_json
from tests.conformance.running import RUNTIME
from tests.runtime.node import run

TSC = RUNTIME.parent / "node_modules" / "typescript" / "bin" / "tsc"
NPM = shutil.which("npm") or "npm"

GAME = """
import * as runtime from "arkadia-runtime";
import type { Level, Replay } from "arkadia-runtime";

const level: Level = LEVEL;
const replay: Replay = REPLAY;
const missions: number = runtime.score(level, replay).missions;
// @ts-expect-error A level's verdict is not a stage's.
runtime.score(level, replay).off_board;
// @ts-expect-error No such role.
level.items[0].role = "boss";
const declared: Record<keyof typeof runtime, 1> = { InputError: 1, explain: 1, loadBundle: 1, score: 1 };
console.log(missions, String(Object.keys(runtime)) === String(Object.keys(declared)));
"""


@pytest.mark.skipif(not TSC.exists(), reason="./run test installs TypeScript")
def test_the_package_installs_and_works_in_a_typed_program(tmp_path):
    status, output, errors = run(NPM, "pack", "--json", RUNTIME, cwd=tmp_path)
    assert status == 0, errors
    (packed,) = json.loads(output)
    assert packed["version"] == arkadia.__version__
    write_json(tmp_path / "package.json", {"type": "module"})
    assert run(NPM, "install", "--offline", "--no-audit", packed["filename"], cwd=tmp_path)[0] == 0
    assert [each.name for each in (tmp_path / "node_modules").glob("[!.]*")] == ["arkadia-runtime"]

    example = json.loads((CASES / "link.json").read_bytes())
    level, replay = example["level"], example["cases"][1]["replay"]
    (tmp_path / "game.ts").write_text(GAME.replace("LEVEL", json.dumps(level)).replace("REPLAY", json.dumps(replay)))
    options = ["--strict", "--module", "nodenext", "--skipDefaultLibCheck"]
    assert run("node", TSC, *options, "game.ts", cwd=tmp_path) == (0, "", "")
    assert run("node", "game.js", cwd=tmp_path) == (0, "4 true\n", "")
    files = write_json(tmp_path / "level.json", level), write_json(tmp_path / "replay.json", replay)
    assert json.loads(run(tmp_path / "node_modules" / ".bin" / "arkadia-score", *files)[1])["total"] == 4


def test_a_browser_loads_no_module_of_node():
    loaded, waiting = set(), [RUNTIME / "index.mjs"]
    while waiting:
        loaded.add(file := waiting.pop())
        names = re.findall(r'^(?:import|export|}) .*from "(.+)";', file.read_text(encoding="utf-8"), re.MULTILINE)
        assert all(name.startswith("./") for name in names), file
        waiting += {file.parent / name for name in names} - loaded
    assert {file.name for file in set((RUNTIME / "src").iterdir()) - loaded} == {"disk.mjs"}


def test_generated_files_follow_the_schemas(tmp_path):
    shutil.copytree(REPOSITORY / "schema", tmp_path / "schema")
    generate = shutil.copytree(RUNTIME, tmp_path / "export" / "runtime") / "tools" / "generate.mjs"
    assert run("node", generate, "--check") == (0, "", "")
    replace_in(tmp_path / "schema" / "stage.v1.schema.json", '"highest"', '"lowest"')
    status, _, errors = run("node", generate, "--check")
    assert (status, errors.count("is out of date")) == (1, 2)
    assert run("node", generate)[0] == 0
    assert 'scoring: "lowest" | "sum";' in (tmp_path / "export/runtime/formats.d.mts").read_text(encoding="utf-8")
