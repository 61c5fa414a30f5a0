"""arkadia render."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option, picture_side
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.scoring import score_file
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import is_exported_file, load_board
from arkadia.pipeline.reports.exported_board import as_board, bundled_picture
from arkadia.storage.bundle.playable_file import read_playable
from arkadia.storage.disk.files import write_file
from arkadia.text.language import BoardText, Language, open_language
from arkadia.text.locales import parse_locale

HELP = Help(
    "The board is painted as it is exported, with its challenge and text.",
    {
        "2-6 --out board.png --size 2048": "A large picture",
        "2-6 --out verdict.png --replay attempt.json": "With a play and its verdict",
        "2-6 --out long.png --locale pseudo": "See whether longer text would fit",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("level", metavar="LEVEL", help="a level's id or its YAML file, or an exported JSON file")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.png", help="the picture to write")
    parser.add_argument("--size", type=picture_side, default=1000, metavar="PIXELS", help="longer side; default: 1000")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="lay this replay and its verdict over the board")
    parser.add_argument("--locale", help="the language, or pseudo; default: the source language")


def run(arguments: Namespace) -> int:
    # Painting loads Qt, which --help does without.
    from arkadia.checks.appearance import check_appearance
    from arkadia.checks.themes import check_theme
    from arkadia.render.image import as_png, render_image

    if arguments.out.suffix.lower() != ".png":
        raise InputError("must end in .png", arguments.out)
    locale = parse_locale(arguments.locale) if arguments.locale else ""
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
    for problem in (*check_theme(text.theme, assets), *check_appearance(compiled, text, assets)):
        print(f"warning: {problem.board or problem.file}: {problem.message}", file=sys.stderr)
    print(arguments.out)
    return OK
