"""What a fault of Arkadia's own leaves behind, and what it says."""

import ast
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from arkadia.storage.disk import fault_log
from arkadia.storage.project.recovery import read_recovery
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals and devices")


@pytest.fixture
def logs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return tmp_path / "Arkadia/logs"


def python(*arguments, stdout=subprocess.PIPE):
    streams = {"stdout": stdout, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.run([sys.executable, *arguments], cwd=REPOSITORY, timeout=120, check=False, **streams)


def test_the_editor_keeps_work_and_a_log_through_faults_and_a_crash(campaign_root, logs):
    done = python("-m", "tests.safety.faulty_editor", "running", campaign_root)
    (log,), (copy,) = logs.iterdir(), logs.parent.glob("recovery/*.json")
    said = [ast.literal_eval(line) for line in done.stdout.splitlines()]
    assert [each.split(": ")[1] for each in said] == ["KeyError", "KeyError", "IndexError", "ZeroDivisionError"]
    assert all(str(log) in each and str(copy) in each for each in said)
    assert read_recovery(copy, ProjectStore(campaign_root).saved).project.boards["1-1"].title == "After the thread"
    faults, _, crash = log.read_text().partition("Fatal Python error: Segmentation fault")
    assert (faults.count(" Arkadia "), done.returncode) == (4, -signal.SIGSEGV)
    assert "in paintEvent" in faults and "in _go_through" in crash


def test_a_fault_before_the_window_is_up_is_logged(campaign_root, logs):
    done = python("-m", "tests.safety.faulty_editor", "start", campaign_root)
    (log,) = logs.iterdir()
    assert done.returncode == 2 and str(log) in done.stderr and "Traceback" not in done.stderr
    assert "in stumble" in log.read_text()


def test_a_commands_fault_is_logged_and_shows_no_traceback(logs, tmp_path):
    code = "import arkadia.cli.new as new, arkadia.__main__ as m; new.run = lambda _: 1 / 0; exit(m.main())"
    done = python("-c", code, "new", tmp_path / "game")
    (log,) = logs.iterdir()
    said = f"arkadia: Arkadia has a fault: ZeroDivisionError: division by zero\nThe details are in {log}\n"
    assert (done.returncode, done.stderr) == (2, said)
    assert "Traceback" in log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_no_fault(logs, tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = python("-m", "arkadia", "new", tmp_path / "game", "--empty", stdout=full)
    assert done.returncode == 2 and done.stderr.endswith("can't be written: no space left on device\n")
    assert not logs.exists()


def test_logs_are_bounded_in_number_and_size(logs):
    logs.mkdir(parents=True)
    for number in range(100):
        (logs / f"arkadia-20000101-{number:06}-1.log").write_text("a fault" * (number < 50))
    (logs / "notes.txt").touch()
    for _ in range(20):
        said = fault_log.log_fault(ValueError("long " * 100_000))
    sizes = [path.stat().st_size for path in logs.glob("*.log")]
    assert sum(map(bool, sizes)) == fault_log.MOST_LOGS >= sizes.count(0)
    assert max(sizes) == Path(said.removeprefix("The details are in ")).stat().st_size <= fault_log.MOST_BYTES
    assert (logs / "notes.txt").exists()


def test_a_log_goes_to_the_temporary_folder_if_its_own_is_barred(logs, tmp_path, monkeypatch):
    logs.parent.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "spare"))
    assert str(tmp_path / "spare") in fault_log.log_fault(ValueError())
