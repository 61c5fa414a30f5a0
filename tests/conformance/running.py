"""The kit's runner and the two engines, as a user starts them."""

import re
import subprocess
import sys

from tests.builders import CASES, REPOSITORY

RUNTIME = REPOSITORY / "export" / "runtime"
JAVASCRIPT = ["node", RUNTIME / "score.mjs"]
PYTHON = [sys.executable, "-m", "arkadia", "score", "--json"]


def run_kit(*arguments, kit=CASES.parent):
    # -S: the runner must need no installed package.
    command = [sys.executable, "-S", kit / "runner.py", *arguments]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)


def failed_rules(result):
    return re.findall(r"^FAIL (\S+):", result.stdout, re.MULTILINE)
