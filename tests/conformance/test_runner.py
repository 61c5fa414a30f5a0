"""The runner, given engines that misbehave."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.builders import write_json
from tests.conformance.generate import KIT
from tests.conformance.mutants import MUTANTS
from tests.conformance.running import JAVASCRIPT, failed_rules, run_kit

SOUND = "for replay in replays: print(json.dumps({'total': replay['n'], 'skull': False, 'drawings': [{'cut': True}]}))"


@pytest.fixture
def trial(tmp_path):
    """Runs a few lines of Python as the engine, on cases in which replay n has a total of n."""

    def run(code, *options, count=3, **fields):
        expect = {"skull": False, "drawings": [{"cut": True}]}
        cases = [
            {"name": f"case {n}", "rule": "total", "replay": {"n": n, "expect": expect | {"total": n}}, **fields}
            for n in range(count)
        ]
        write_json(tmp_path / "sums.json", {"level": {}, "cases": cases})
        prelude = "import json, os, sys, time\nreplays = [json.load(open(name)) for name in sys.argv[2:]]\n"
        return run_kit("--cases", tmp_path, *options, "--", sys.executable, "-S", "-c", prelude + code)

    return run


@pytest.mark.parametrize(
    "code",
    [
        SOUND,
        SOUND.replace("['n']", "['n'] + 0.0, 'more': 1"),
        f"print('\\ufeff\\r'); print('hello', file=sys.stderr)\n{SOUND}",
    ],
)
def test_a_sound_engine_passes(trial, code):
    result = trial(code)
    assert (result.returncode, result.stdout) == (0, "3 of 3 cases passed; 0 of 1 rules failed.\n")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (SOUND.replace("['n']", "['n'] % 2"), "- sums: case 2\n      total: expected 2, got 0\n\n2 of 3"),
        (SOUND.replace("True", "1"), "drawings[0].cut: expected true, got 1"),
        (SOUND.replace("'skull'", "'Skull'"), "skull: expected false, but it is missing"),
        (SOUND.replace("{'cut': True}", ""), "drawings: expected 1 entries, got 0"),
        ("for replay in replays: print(json.dumps(replay.get('expect', {})))", "0 of 3"),
        (f"[1 / (replay['n'] - 1) for replay in replays]\n{SOUND}", "| ZeroDivisionError: division by zero\n\n2 of 3"),
        (f"{SOUND}\nsys.exit(3)", "the engine ended with status 3"),
        ("os.kill(os.getpid(), 9)", "the engine crashed: Killed"),
        ("", "the engine printed 0 verdicts, not 1"),
        ("os.write(1, b'\\xff\\x00 rubbish')", "rubbish', which is not a verdict (see --skip-other-lines)"),
        ("print('{\\n}')", "printed '{', which is not a verdict (a verdict is a JSON object on one line)"),
        (SOUND.replace("replays", "replays[:1]"), "passes alone, but given 3 replays at once the engine printed 1"),
    ],
)
def test_a_fault_is_explained(trial, code, message):
    result = trial(code)
    assert (result.returncode, result.stderr, failed_rules(result)) == (1, "", ["total"])
    assert message in result.stdout


def test_a_banner_can_be_skipped(trial):
    assert trial(f"print('Game Engine v4')\n{SOUND}", "--skip-other-lines").returncode == 0


@pytest.mark.parametrize(("code", "status"), [("sys.exit(2)", 0), ("sys.exit(1)", 1), (SOUND, 1)])
def test_a_refusal_needs_status_2_and_no_verdict(trial, code, status):
    result = trial(code, refused=True)
    assert (result.returncode, "must refuse this replay" in result.stdout) == (status, bool(status))


def test_a_hanging_engine_is_stopped_and_given_up(trial):
    result = trial("time.sleep(600)", "--timeout", "0.1", count=50)
    assert "did not finish within 0.1 s" in result.stdout
    assert (result.returncode, "stopped early: the engine ran out of time" in result.stderr) == (2, True)


def test_an_engine_that_never_answers_is_given_up(trial):
    result = trial("sys.exit('no licence')", count=50)
    assert "| no licence" in result.stdout
    assert "and 2 more; --all shows them" in result.stdout
    assert (result.returncode, "no verdict on any of the first 5 cases" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give the engine's command line"),
        (["node score.mjs"], "can't be started: No such file or directory; give its words apart"),
        (["--rule", "lazer", "node"], "no case has the rule 'lazer'"),
        (["--timeout", "0", "node"], "--timeout must be"),
        (["--cases", KIT / "missing", "node"], "holds no cases"),
        (["--cases", KIT, "node"], "rules.json is not a file of cases"),
    ],
)
def test_an_unusable_call_is_explained(words, message):
    result = run_kit(*words)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_rules_are_listed_by_group():
    lines = run_kit("--list", "--rule", "dot", "--rule", "total").stdout.splitlines()
    assert [line.partition(":")[0] for line in lines[::2]] == ["dot.size", "dot.centre", "total"]


def test_a_copy_of_the_kit_names_only_the_broken_rule_and_keeps_its_files(tmp_path):
    engine = next(each for each in MUTANTS if each.mistake == "always the best").engine_in(tmp_path / "my engine")
    kit = shutil.copytree(KIT, tmp_path / "kit")
    result = run_kit("--rule", "stage", "--keep", tmp_path / "kept", *engine, kit=kit)
    assert failed_rules(result) == ["stage.sum"]
    kept = tmp_path / "kept" / "beach-1"
    again = shlex.split(result.stdout.partition("again: ")[2].splitlines()[0])
    assert subprocess.check_output(again, text=True) == (kept / "output.txt").read_text()
    sound = json.loads(subprocess.check_output([*JAVASCRIPT, *again[-2:]]))
    assert json.loads((kept / "replay.json").read_text())["expect"] == {"total": sound["total"]}
