"""Build a C# program and the library with Mono's compiler, unless they are built already, and start it.

    build.py FOLDER [ARGUMENT...]

The program is every .cs file under FOLDER.
"""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
BUILDS = PACKAGE / ".build" / "mono"
# mcs knows no 7.3 by name.
OPTIONS = ("-langversion:7.2", "-warn:4", "-warnaserror+", "-optimize+", "-codepage:utf8", "-noconfig")
REFERENCES = ("-r:System.dll", "-r:System.Core.dll", "-r:System.Numerics.dll")
SECONDS_KEPT = 3600


def build(name: str, folder: Path, options: Sequence[str], libraries: Sequence[Path] = ()) -> Path:
    """Compile `folder` into a file called `name`, with its libraries beside it.

    A build's folder is named after all that it is made from and appears whole, so builds can't disturb each other.
    """
    sources = sorted(folder.rglob("*.cs"))
    # By name alone, because mcs takes a comma in a path for a separator.
    options = [*OPTIONS, *REFERENCES, *options, *(f"-r:{library.name}" for library in libraries)]
    made_from = repr([options, libraries, [(source.name, source.read_bytes()) for source in sources]])
    built = BUILDS / f"{name}-{hashlib.sha256(made_from.encode()).hexdigest()[:16]}" / name
    if built.exists():
        return built
    BUILDS.mkdir(parents=True, exist_ok=True)
    for old in BUILDS.glob(f"{name}-*"):
        # A recent one may be about to start.
        with contextlib.suppress(FileNotFoundError):
            if time.time() - old.stat().st_mtime > SECONDS_KEPT:
                shutil.rmtree(old)
    with tempfile.TemporaryDirectory(prefix=f"{name}-", dir=BUILDS) as aside:
        out = Path(aside, "out")
        out.mkdir()
        for library in libraries:
            shutil.copy(library, out)
        command = [shutil.which("mcs") or "mcs", *options, f"-out:{name}", *map(str, sources)]
        compiler = subprocess.run(command, cwd=out, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
        if compiler.returncode:
            print(f"{compiler.stderr}{compiler.stdout}Could not build {name}.", file=sys.stderr)
            sys.exit(2)
        try:
            out.rename(built.parent)
        except OSError:
            if not built.exists():
                raise
    return built


def library() -> Path:
    # With -doc, a public member that has no documentation is an error.
    return build("Arkadia.dll", PACKAGE / "Runtime", ["-target:library", "-doc:Arkadia.xml"])


def program(folder: Path) -> list[str]:
    """The command that starts the program in `folder`."""
    name = f"Arkadia.{folder.name.rstrip('~')}.exe"
    return [shutil.which("mono") or "mono", str(build(name, folder, [], [library()]))]


if __name__ == "__main__":
    try:
        start = [*program(Path(sys.argv[1]).resolve()), *sys.argv[2:]]
    except OSError as error:
        print(f"Could not build the C# runtime: {error}", file=sys.stderr)
        sys.exit(2)
    if os.name != "nt":
        os.execv(start[0], start)
    sys.exit(subprocess.call(start))
