import json
from collections import Counter

import pytest

from arkadia.api import Scorer
from arkadia.model.verdict import ReasonCode
from tests.conformance.agreement import compare_csharp, random_sheets
from tests.conformance.generate import KIT, case_file, designed_sheets, generated_files
from tests.conformance.mutants import MUTANTS
from tests.conformance.rules import RULES
from tests.conformance.running import JAVASCRIPT, PYTHON, failed_rules, run_kit
from tests.csharp.programs import csharp_engine

ONE_FOR_EACH_STEP = {mutant.rule.partition(".")[0]: mutant for mutant in MUTANTS}


def test_the_committed_kit_is_current():
    committed = {file.relative_to(KIT).as_posix(): file for file in [KIT / "rules.json", *KIT.glob("generated/*")]}
    assert {name: file.read_bytes() for name, file in committed.items()} == generated_files(), (
        "./run conformance generate"
    )


def test_every_rule_has_a_designed_case_and_a_mutant():
    assert {case["rule"] for sheet in designed_sheets() for case in sheet.cases} == RULES.keys() - {"together"}
    assert {mutant.rule for mutant in MUTANTS if mutant.source()} == RULES.keys() - {"together"}


def test_the_python_engine_passes():
    for sheet in designed_sheets():
        scorer = Scorer(sheet.level)
        for case in sheet.cases:
            if "refused" not in case:
                assert scorer.score(case["replay"]) == case["replay"]["expect"], (case["rule"], case["name"])
    # Its start is slow, so only these go through the runner. They include every refusal.
    result = run_kit("--rule", "limit", "--rule", "input", "--rule", "stage.sum", *PYTHON)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("engine", [lambda: JAVASCRIPT, csharp_engine], ids=["javascript", "csharp"])
def test_a_runtime_passes(engine):
    count = sum(len(json.loads(file.read_bytes())["cases"]) for file in KIT.glob("*/*.json"))
    result = run_kit(*engine())
    assert result.stdout == f"{count} of {count} cases passed; 0 of {len(RULES)} rules failed.\n"
    assert result.returncode == 0


@pytest.mark.parametrize("step", ONE_FOR_EACH_STEP)
def test_a_broken_rule_is_named(step, tmp_path):
    mutant = ONE_FOR_EACH_STEP[step]
    result = run_kit("--rule", mutant.rule, *mutant.engine_in(tmp_path / "engine"))
    assert (result.returncode, failed_rules(result)) == (1, [mutant.rule])
    assert "status 1" not in result.stdout


def test_the_engines_agree_on_random_screens(tmp_path):
    seen, screens = Counter(), []
    for sheet in random_sheets(range(100, 116), 25, seen, screens):
        (tmp_path / f"{sheet.level['id']}.json").write_bytes(case_file(sheet))
    assert run_kit("--cases", tmp_path, *JAVASCRIPT).stdout.startswith("400 of 400 cases passed")
    assert compare_csharp(screens) == ([], 0)
    wanted = [
        *(set(ReasonCode) - {ReasonCode.VOID, ReasonCode.TOUCHED}),
        *("valid line", "valid loop", "valid dot", "stroke links", "stroke moves", "stroke rings", "stroke marks"),
        *("gain", "trap", "shield", "skull", "cage", "reward", "penalty", "goblin", "wrong-kind", "too-many"),
        *("token off_board", "token deadly"),
    ]
    assert [event for event in wanted if seen[event] < 2] == []
