"""A few rounds of ./run benchmark safety, in a process of their own: one that runs windows can't fork."""

import subprocess
import sys

import pytest

from tests.builders import REPOSITORY


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_kills_full_disks_read_only_files_and_races_lose_nothing():
    command = [sys.executable, "-m", "tests.benchmarks.safety", "--rounds", "2", "--no-mount"]
    command += ["--only", "main", "races"]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("refused") >= 22
