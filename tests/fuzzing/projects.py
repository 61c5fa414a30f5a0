"""What users do with a project whose file has been spoilt."""

import contextlib

from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.render.image import render_image
from arkadia.storage.disk.files import find_project
from arkadia.storage.project.store import ProjectStore

PICTURE_SIDE = 96


def opened(path):
    """The store of the project that holds this file, which it must have been able to read."""
    store = ProjectStore(find_project(path.parent))
    for error in store.saved.unreadable:
        assert path.name in str(error), f"blames another file: {error}"
        raise error
    return store


@contextlib.contextmanager
def without_refusal():
    """What was accepted can't be refused later."""
    try:
        yield
    except InputError as error:
        raise AssertionError(f"accepted, and then refused: {error}") from error


def saved_and_read_again(store, project):
    with without_refusal():
        store.save(project)
        again = ProjectStore(store.root).saved
    assert not again.unreadable, again.unreadable
    return again


def paint(project, board, language):
    render_image(compile_board(board, project.sprites), language.board_text(board), project.assets, PICTURE_SIDE)
