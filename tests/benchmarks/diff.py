"""Time of `arkadia diff` on the campaign with one changed level: ./run benchmark diff."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.builders import replace_in

ISOLATED = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def run(folder, *command):
    return subprocess.run(command, cwd=folder, env=os.environ | ISOLATED, check=True, capture_output=True).stdout


def measure(title, target, runs, root, *arguments):
    seconds, processor = [], []
    for _ in range(runs):
        start, used = time.perf_counter(), os.times()
        changes = json.loads(run(root, sys.executable, "-m", "arkadia", "diff", "--json", *arguments))
        seconds.append(time.perf_counter() - start)
        processor.append(sum(os.times()[2:4]) - sum(used[2:4]))
        assert [(each["level"], each["id"]) for each in changes] == [("2-6", "bat-1")]
    print(f"| {title} | {median(seconds):.1f} s | {median(processor):.1f} s | {target} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        root, copy = Path(folder, "game"), Path(folder, "copy")
        run(folder, sys.executable, "-m", "arkadia", "new", root)
        shutil.copytree(root, copy)
        commit = ("git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid", "commit", "-am.")
        for command in (("git", "init"), ("git", "add", "."), commit):
            run(root, *command)
        replace_in(root / "levels/ice/2-6.yaml", "at: [112, 318]", "at: [130, 330]")
        print("| One moved item | Time | Processor time | Target |\n| --- | --- | --- | --- |")
        measure("The last commit and the disk, without consequences", "3 s", 5, root, "--no-consequences")
        run(root, *commit)
        measure("Two commits, without consequences", "3 s", 5, root, "HEAD~", "HEAD", "--no-consequences")
        measure("Two folders, without consequences", "3 s", 5, root, copy, root, "--no-consequences")
        measure("Two commits, with consequences", "", 1, root, "HEAD~", "HEAD")


if __name__ == "__main__":
    main()
