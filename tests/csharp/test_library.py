"""The library, as C# programs use it."""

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
from tests.runtime.node import run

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
