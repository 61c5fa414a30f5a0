import sys

from arkadia.cli.shared.progress import show_progress


def test_a_log_gets_whole_lines_and_no_bar(capsys):
    with show_progress("Solving") as progress:
        for done, total in ((0, 0), (1, 3), (3, 3)):
            progress(done, total)
    assert capsys.readouterr() == ("", "Solving: 1 of 3\nSolving: 3 of 3\n")


def test_a_terminal_gets_a_bar_that_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with show_progress("Solving") as progress:
        progress(1, 2)
    *_, bar, blanks, rest = capsys.readouterr().err.split("\r")
    assert bar == f"Solving [{'#' * 12:24}] 1 of 2"
    assert (blanks, rest) == (" " * len(bar), "")
