"""arkadia render."""

import sys
from argparse import Namespace
from pathlib import Path

from arkadia.checks.appearance import check_appearance
from arkadia.cli import OK
from arkadia.cli.scoring import score_file
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import is_exported_file, load_board
from arkadia.pipeline.reports.exported_board import as_board, bundled_picture
from arkadia.render.image import as_png, render_image
from arkadia.storage.bundle.playable_file import read_playable
from arkadia.storage.disk.files import write_file
from arkadia.text.language import BoardText, Language, open_language
from arkadia.text.locales import locale_called


def run(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() != ".png":
        raise InputError("must end in .png", arguments.out)
    locale = locale_called(arguments.locale) if arguments.locale else ""
    if is_exported_file(arguments.level):
        playable = read_playable(Path(arguments.level))
        assets, picture = bundled_picture(Path(arguments.level), playable.id, locale) or (Path.cwd(), "")
        compiled, text = as_board(playable, picture), BoardText()
    else:
        project, board = load_board(arguments.project, arguments.level)
        language = open_language(project, locale) if locale else Language(project)
        compiled, text = compile_board(board, project.sprites), language.board_text(board)
        playable, assets = compiled.playable, project.assets
    replay, verdict = score_file(playable, arguments.replay) if arguments.replay else (None, None)
    image = render_image(compiled, text, assets, arguments.size, verdict, replay.token if replay else None)
    write_file(arguments.out, as_png(image))
    for problem in check_appearance(compiled, text, assets):
        print(f"warning: {problem.board}: {problem.message}", file=sys.stderr)
    print(arguments.out)
    return OK
