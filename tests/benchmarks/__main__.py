"""Prints every speed target beside what this machine measures: ./run benchmark. Needs Xvfb, and Tiled to compare.

./run benchmark NAME runs only the module of that name.
"""

import runpy
import shutil
import subprocess
import sys

PARTS = {
    "Beside Tiled": ["peer"],
    "The editor": ["editor"],
    "Translating": ["text"],
    "Revising 440 levels": ["revising"],
    "Marks of uncommitted changes": ["history"],
    "Export": ["export"],
    "Scenes": ["scenes"],
    "Solver and balance": ["balance", "evidence"],
    "Replays": ["replays"],
    "The C# runtime": ["csharp"],
    "Coverage": ["coverage"],
    "Comparing": ["diff"],
    "Tracing": ["tracing", "--targets"],
    "Matching": ["matching", "8"],
    "At ten times the size": ["scale"],
    "Heavy contours and scribbles": ["cost"],
}


def main():
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb: apt-get install xvfb tiled libxtst6")
    failed = []
    for heading, arguments in PARTS.items():
        print(f"\n## {heading}\n", flush=True)
        # Each in a process of its own, so that none inherits another's memory or caches.
        if subprocess.call([sys.executable, "-m", "tests.benchmarks", *arguments]):
            failed.append(heading)
    if failed:
        sys.exit(f"Could not measure: {', '.join(failed)}")


if sys.argv[1:]:
    runpy.run_module(f"tests.benchmarks.{sys.argv.pop(1)}", run_name="__main__")
else:
    main()
