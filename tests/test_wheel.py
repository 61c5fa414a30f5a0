"""The wheel, built from the sdist and installed apart from the checkout. Only its dependencies are borrowed."""

import json
import os
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from arkadia import __version__
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from tests.builders import REPOSITORY, tree_of
from tests.player.browser import CHROMIUM, Player, chromium

LITTER = (
    "editor/arkadia/__pycache__/a.pyc",
    "export/runtime/node_modules/a/index.mjs",
    "export/runtime/arkadia-runtime.tgz",
    "assets/boards/.DS_Store",
)
SHIPPED = ("assets", "docs", "levels", "schema", "export/example", "export/player", "export/runtime/src")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "ARKADIA_CORES")}
    environment["XDG_CONFIG_HOME"] = str(cwd / "settings")
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return done.stdout


def build_wheel(folder):
    build = (sys.executable, "-m", "hatchling", "build", "--directory", folder, "--target")
    subprocess.run([*build, "sdist"], cwd=REPOSITORY, check=True, capture_output=True)
    source = folder / f"arkadia-{__version__}"
    with tarfile.open(f"{source}.tar.gz") as sdist:
        assert [
            name for name in sdist.getnames() if {"node_modules", "__pycache__", ".venv"} & {*name.split("/")}
        ] == []
        sdist.extractall(folder, filter="data")
    for name in LITTER:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    run(*build, "wheel", cwd=source)
    (wheel,) = folder.glob("*.whl")
    return wheel


def install(wheel, home):
    """Gives the folders of its programs and its packages."""
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    programs, packages = Path(paths["scripts"]), Path(paths["purelib"])
    pip = (sys.executable, "-m", "pip", "--python", home, "--disable-pip-version-check")
    run(*pip, "install", "--no-deps", "--no-index", wheel, cwd=home)
    # The .pth files of a folder named like this are not read, and it is one of those that leads to the checkout.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return programs, packages


def names_under(folder):
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name for name in names if "__pycache__" not in name and "/." not in f"/{name}"}


def check_contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if not name.startswith(f"arkadia-{__version__}.dist-info/")}
    wanted = {f"arkadia/{name}" for name in names_under(REPOSITORY / "editor/arkadia")}
    wanted |= {f"arkadia/_bundled/{each}/{name}" for each in SHIPPED for name in names_under(REPOSITORY / each)}
    runtime = ("LICENSE", "package.json", "index.mjs", "score.mjs", "index.d.mts", "formats.d.mts")
    assert names == wanted | {f"arkadia/_bundled/export/runtime/{name}" for name in runtime}


def check_editor(programs, packages, game):
    script = Path(__file__).with_name("installed_editor.py")
    facts = json.loads(run(programs / "python", "-P", script, "edit", "0-1", cwd=game))
    assert [file for file in facts["modules"] if not Path(file).is_relative_to(packages)] == []
    assert (facts["help"], facts["help_colors"] > 5000) == ("Guide for designers · Arkadia Help", True)
    assert facts["title"].endswith("game · Arkadia[*]")
    assert (facts["fault"], facts["names"]) == ("", ["Arkadia", "arkadia"])
    with Image.open(game / "window.png") as window, Image.open(game / "icon.png") as icon:
        assert len(window.getcolors(10**7)) > 5000, "the board is blank"
        red, green, blue, alpha = icon.convert("RGBA").getpixel((8, 3))
        assert (red > 230, green > 180, blue < 160, alpha) == (True, True, True, 255), "the top of the golden A"


def check_player(site):
    if not CHROMIUM:
        pytest.skip("all else works, but there is no chromium on PATH")
    with PlayerServer(site, port=0) as server, chromium() as browser:
        player = Player(browser, server.address()).open("level=0-1")
        safe = json.loads((site.parent / "levels/training/0-1.replays/safe.json").read_bytes())
        strokes = [[point[:2] for point in stroke[::4] + stroke[-1:]] for stroke in safe["strokes"]]
        assert player.play(*strokes) == safe["expect"]["total"] > 0
        assert player.errors == []


# One test, or each of CI's processes would build and install its own.
def test_the_installed_wheel_makes_edits_prints_and_exports_a_project(tmp_path):
    wheel = build_wheel(tmp_path)
    check_contents(wheel)
    programs, packages = install(wheel, tmp_path / "środowisko 1")
    arkadia, game = programs / "arkadia", tmp_path / "game"
    assert run(arkadia, "--version", cwd=tmp_path) == f"arkadia {__version__}\n"

    run(arkadia, "new", "game", cwd=tmp_path)
    assert tree_of(game / "levels") == tree_of(packages / "arkadia/_bundled/levels")
    assert names_under(game / "assets") == names_under(REPOSITORY / "assets")
    check_editor(programs, packages, game)

    run(arkadia, "print", "0-1", "--size", "80", "--screens", "1", "--out", "board.pdf", cwd=game)
    with pypdfium2.PdfDocument(game / "board.pdf") as pdf:
        assert len(pdf) == 2
        assert len(pdf[0].render().to_pil().getcolors(10**7)) > 2000, "the board is blank"

    run(arkadia, "replay", "levels/training", "--report", "replays", cwd=game)
    assert "passed</li>" in (game / "replays/index.html").read_text(encoding="utf-8")

    run(arkadia, "export", "--out", "site", "--player", "--world", "training", "--size", "200", cwd=game)
    assert tree_of(game / "site/schema").items() <= tree_of(REPOSITORY / "schema").items()
    check_player(game / "site")
