"""The library, as C# programs use it."""

import hashlib
import json
import math
import random
import re
import shutil
import struct
from decimal import Decimal, localcontext

import pytest

from arkadia.__main__ import main
from tests.builders import REPOSITORY, replay_data
from tests.csharp.programs import PACKAGE, program
from tests.fuzzing.mutations import change_json
from tests.runtime.node import in_node, run

PROJECTS = REPOSITORY / "tests" / "projects"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    out = tmp_path_factory.mktemp("exported") / "build"
    project = shutil.copytree(PROJECTS / "format-1-properties", out.with_name("project"))
    everything = ["--pictures", "both", "--demonstrations", "--token-pictures", "--release", "Beta 2"]
    assert main(["export", "--project", str(project), "--out", str(out), "--size", "64", *everything]) == 0
    return out


def test_the_unit_tests_pass(exported):
    status, output, errors = run(*program(PACKAGE / "Tests~" / "Unit"), exported, PROJECTS / "bundle-1")
    assert (status, errors) == (0, ""), output
    assert re.fullmatch(r"\d\d+ passed, 0 failed\n", output)


def test_the_manuals_samples_print_what_they_say(exported, arkadia, tmp_path):
    page = (REPOSITORY / "docs" / "csharp.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"```csharp\n(.*?)```", page, re.DOTALL))
    usings = re.compile(r"^using .*;\n", re.MULTILINE)
    (samples := tmp_path / "Samples").mkdir()
    (samples / "Program.cs").write_text(
        f"{''.join(usings.findall(code))}"
        "static class Program { static void Main() => Run().Wait();"
        f"static async Task Run() {{ {usings.sub('', code)} }} }}"
    )
    shutil.copytree(exported, tmp_path / "build")
    status, output, errors = run(*program(samples), cwd=tmp_path)
    assert (status, errors) == (0, "")
    assert output.splitlines() == re.findall(r"Console.WriteLine.*; // (.*)", code)

    written = json.loads((tmp_path / "attempt.json").read_bytes())
    scored = arkadia("score", exported / "levels" / "lawn.json", tmp_path / "attempt.json", "--json")
    assert (scored[0], json.loads(scored[1])) == (0, written["expect"])

    text = tmp_path / "build" / "text"
    text.symlink_to(text.rename(tmp_path / "outside"))
    assert "build/text: is a link, which may leave the bundle" in run(*program(samples), cwd=tmp_path)[2]


READ_BUNDLES = """return Promise.all(given.folders.map((folder) => refusal(async () => {
  const bundle = await loadBundle(folder);
  for (const [id, board] of Object.entries(bundle.manifest.boards)) {
    for (const part of ["scene", "demonstration"]) if (typeof board[part] === "string") await bundle[part](id);
    await bundle.level(id);
  }
  for (const language of bundle.manifest.languages) await bundle.text(language);
})));"""


def spoiled_copy(files, folder, chance):
    """One file is spoiled and keeps a true hash, so that it is its reader that must notice."""
    name = chance.choice(["manifest.json", "manifest.json", "scenes/lawn.json", "text/en.json"])
    content = change_json(files[name], chance)
    manifest = json.loads(files["manifest.json"])
    manifest["files"][name] = hashlib.sha256(content).hexdigest()
    for path, written in (files | {"manifest.json": json.dumps(manifest).encode()} | {name: content}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(written)
    return folder


def test_it_refuses_the_bundles_that_javascript_does(exported, tmp_path):
    paths = set(exported.rglob("*.json")) - set(exported.glob("schema/*"))
    files = {path.relative_to(exported).as_posix(): path.read_bytes() for path in paths}
    folders = [spoiled_copy(files, tmp_path / str(seed), random.Random(seed)) for seed in range(120)]
    status, output, errors = run(*program(PACKAGE / "Tests~" / "ReadBundles"), *folders)
    assert (status, errors) == (0, "")
    read = [line == "read" for line in output.split("\n")[:-1]]
    assert read == [message == "not refused" for message in in_node(READ_BUNDLES, folders=folders)]
    assert 20 < sum(read) < 100


def hard_numbers(chance):
    """Doubles as programs print them, and decimals on and beside the halfway point to the next."""
    any_size = struct.unpack("d", struct.pack("Q", chance.randrange(0x4300_0000_0000_0000)))[0]
    for number in (chance.uniform(-1000, 1000), any_size, 2.0 ** chance.randrange(-1074, 49), any_size * 1e-308):
        half = (Decimal(number) + Decimal(math.nextafter(number, chance.choice((0, 1e15))))) / 2
        yield from (repr(number), f"{number:.{chance.randrange(20)}f}", f"{half:.{chance.randrange(14, 25)}E}")
        yield from map(str, (half, half.next_plus(), half.next_minus()))


def test_numbers_are_read_and_written_as_python_does(tmp_path):
    chance = random.Random(1)
    with localcontext(prec=1000):
        numbers = [number for _ in range(150) for number in hard_numbers(chance)]
    stroke = ", ".join(f"[{number}, 0]" for number in numbers)
    (tmp_path / "replay.json").write_text(json.dumps(replay_data([["here"]])).replace('"here"', stroke))
    status, output, errors = run(*program(PACKAGE / "Tests~" / "Rewrite"), tmp_path / "replay.json")
    assert (status, errors) == (0, "")
    assert [x for x, _ in json.loads(output)["strokes"][0]] == list(map(float, numbers))
