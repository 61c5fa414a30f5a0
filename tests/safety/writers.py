"""Everything that writes, each with a small folder to do it in."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arkadia.__main__ import main
from arkadia.edits.campaign import rename_board, rename_family
from arkadia.storage.project.recovery import UnsavedWork, write_recovery
from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_small_campaign, replace_in, replay_data, retitled, write_json
from tests.pdfs import BLUE, board, pdf
from tests.text.projects import TITLE, change, edited, in_polish, saved, translated


class Writer(NamedTuple):
    name: str
    prepare: Callable[[Path], object]
    write: Callable[[Path], int | None]
    """It can be done again."""
    is_atomic: bool = True
    """Otherwise a failure may leave some files new."""


def command(line):
    """As from a shell, with @ for the folder."""

    def run(folder):
        project = [] if line.startswith("new") else ["--project", "@/game"]
        sys.argv[1:] = [word.replace("@", str(folder)) for word in (*line.split(), *project)]
        return main()

    return run


def campaign(folder):
    root = copy_small_campaign(folder / "game")
    # Saving reads no pictures, and copying them is most of a round.
    for path in list(root.rglob("*.svg")):
        path.unlink()
    for name in ("boards", "sprites/jungle", "sprites/mechanical", "sprites/symbols"):
        shutil.rmtree(root / "assets" / name)
    polish = root / "assets/text/pl.po"
    header, *entries = polish.read_bytes().split(b"\n\n")
    polish.write_bytes(
        b"\n\n".join([header, *(each for each in entries if b"1-1.title" in each or b"stalac" in each)]) + b"\n"
    )


def _much_edited(project):
    if "boss" in project.boards:
        return project
    project = rename_family(rename_board(retitled(project, "Lunch"), "2-6", "boss"), "stalactite", "icicle")
    return translated(translated(project, "pl", {"level.1-1.title": "Obiad"}), "de", {"level.1-1.title": "Essen"})


def _save(edit):
    def save(folder):
        store = ProjectStore(folder / "game")
        store.save(edit(store.saved))

    return save


def _recovery_copy(folder):
    saved = ProjectStore(folder / "game").saved
    write_recovery(folder / "recovery/copy.json", UnsavedWork(saved, _much_edited(saved)))


def _harbour(folder):
    saved(in_polish(folder / "game"))
    change(folder / "game", translated, "de", {TITLE: "Boot"})
    (replays := folder / "game/levels/sea/dock.replays").mkdir()
    for name in "abc":
        write_json(replays / f"{name}.json", replay_data([], "dock"))


def _after(line, *, foreign=False):
    """The command has run before, on a level that has changed since."""

    def prepare(folder):
        _harbour(folder)
        assert command(line)(folder) == 0
        if foreign:
            for name in ("notes.txt", "levels/notes.txt"):
                (folder / "out" / name).write_text("mine")
        change(folder / "game", edited, title="Another boat", pen=20)

    return prepare


def _with_sheet(folder):
    _harbour(folder)
    assert command("text export --locale pl,de --out @/text.csv")(folder) == 0
    replace_in(folder / "text.csv", "Żółta łódź", "Łódka")
    replace_in(folder / "text.csv", ",Boot", ",Kahn")


def _with_picture(folder):
    _harbour(folder)
    Image.effect_mandelbrot((300, 300), (-2, -1, 1, 1), 50).save(folder / "art.png")


def _with_proof(folder):
    """The proof redraws the one level's page, and adds two."""
    _harbour(folder)
    (folder / "first.pdf").write_bytes(pdf(board(0)))
    (folder / "second.pdf").write_bytes(pdf(board(0, BLUE), board(2), board(4)))
    assert command("import @/first.pdf --id page-1")(folder) == 0


def _again(name, line):
    return Writer(name, _after(line), command(line))


_EXPORT, _EARLIER = "export --out @/out --size 64,48", "export --out @/out --size 64,32"
MAIN = (
    Writer("Save one level", campaign, _save(lambda project: retitled(project, "Lunch"))),
    Writer("Save an edit, two renames and translations", campaign, _save(_much_edited)),
    Writer("Import text", _with_sheet, command("text import @/text.csv")),
    Writer("Import a picture", _with_picture, command("import @/art.png --id dock --update")),
    Writer("Import a PDF's next proof", _with_proof, command("import @/second.pdf --id page --update")),
    Writer("Export a folder", _after(_EARLIER), command(_EXPORT)),
    Writer("Export among other files", _after(_EARLIER, foreign=True), command(_EXPORT)),
    Writer("Export a zip", _after(f"{_EARLIER} --zip"), command(f"{_EXPORT} --zip")),
)
OTHERS = (
    Writer("new", Path.mkdir, command("new @/game --empty")),
    Writer("replay --update", _harbour, command("replay --update"), is_atomic=False),
    Writer("replay --junit --report", _harbour, command("replay --junit @/out/a.xml --report @/out"), is_atomic=False),
    _again("solve --out", "solve dock --effort 1 --out @/out/best.json"),
    _again("render", "render dock --size 200 --out @/out/dock.png"),
    _again("print", "print --out @/out/boards.pdf"),
    _again("text export", "text export --locale pl --out @/out/pl.xlsx"),
    _again("balance --report", "balance --plays 3 --replays @/game/levels --report @/out")._replace(is_atomic=False),
    Writer("A recovery copy", campaign, _recovery_copy),
)
