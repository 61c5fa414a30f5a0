import re
import shlex
import subprocess
import sys

import pytest

import arkadia
from arkadia.cli.parser import COMMANDS, build_parser, parse_arguments
from tests.builders import REPOSITORY
from tests.public.surface import parsers

PARSERS = dict(parsers(build_parser()))


def printed(capsys, *words):
    with pytest.raises(SystemExit) as stopped:
        parse_arguments(words)
    assert stopped.value.code == 0
    return capsys.readouterr().out


def test_version(capsys):
    assert printed(capsys, "--version") == f"arkadia {arkadia.__version__}\n"


@pytest.mark.parametrize("command", PARSERS)
def test_help_is_whole_and_its_examples_parse(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("NO_COLOR", "1")
    text = printed(capsys, *command.split()[1:], "--help")
    examples = re.findall(r"^  # .+\n  (arkadia.*)$", text, re.MULTILINE)
    assert len(examples) == PARSERS[command].epilog.count("  # ") > 0
    for example in examples:
        assert example.startswith(command)
        parse_arguments(shlex.split(example)[1:])
    assert max(map(len, text.splitlines())) <= 80
    assert [action.dest for action in PARSERS[command]._actions if not (action.help or action.choices)] == []


def test_the_manual_names_every_command_and_flag_and_no_other():
    rows = re.findall(r"^\| `arkadia.*", (REPOSITORY / "docs/commands.md").read_text(encoding="utf-8"), re.MULTILINE)
    for command, parser in PARSERS.items():
        if command not in ("arkadia", "arkadia text"):
            (row,) = (row for row in rows if re.search(rf"`{command}\b", row))
            flags = {flag for action in parser._actions for flag in action.option_strings}
            assert set(re.findall(r"--[a-z-]+", row)) == flags - {"-h", "--help", "--project"}, command


def imported_after(code):
    command = [sys.executable, "-c", f"import sys; from arkadia.cli.parser import *; {code}; print(*sys.modules)"]
    return set(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split())


def test_only_the_chosen_command_is_imported():
    imported = imported_after("parse_arguments(['new', 'score'])")
    assert [command for command in COMMANDS if f"arkadia.cli.{command}" in imported] == ["new"]


def test_no_commands_help_needs_qt():
    assert "PySide6" not in imported_after("build_parser()")
