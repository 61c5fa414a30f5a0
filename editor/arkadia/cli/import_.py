"""arkadia import."""

from argparse import Namespace

from arkadia.cli import OK
from arkadia.pipeline.artwork import import_picture
from arkadia.pipeline.locate import open_store


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    project = import_picture(store.saved, arguments.file, arguments.id, arguments.world)
    store.save(project)
    board = project.boards[arguments.id]
    print(f"Made the draft {store.file_of(project, board.id)}, {board.width:g} by {board.height:g} units")
    return OK
