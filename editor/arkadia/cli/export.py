"""arkadia export."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import add_project_option, comma_separated, picture_side
from arkadia.cli.shared.exporting import export_and_report, open_for_export
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import project_root
from arkadia.pipeline.targets.bundle.destination import is_zip
from arkadia.pipeline.targets.bundle.options import USUAL_SIDE, BundleOptions, PictureFormat, Pictures
from arkadia.storage.disk.signature import signature_of, wait_for_change
from arkadia.text.locales import parse_locales

HELP = Help(
    "A bundle holds JSON, text and pictures. Drafts are skipped, and only what has changed is made again. "
    "If a ready level has errors, nothing is written and the exit status is 1.",
    {
        "--out export/build": "Export everything",
        "--out site --player --watch": "With the web player, again after every save",
        "--out ice.zip --world ice --locale pl --size 2048,800": "One world in one language, at two sizes",
        "--out game --pictures layers --picture-format webp": "Boards in pieces that a game can move or hide",
        "--out game --demonstrations --release 1.2": "With the solver's best plays, under a name of your own",
    },
)


def _picture_sides(text: str) -> list[int]:
    return [picture_side(side) for side in comma_separated(text)]


def _release_name(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError("has bytes that are not text in the terminal's encoding") from None
    return text


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="a folder, or a file ending in .zip")
    parser.add_argument("--zip", action="store_true", help="write DIR.zip instead of the folder")
    for flag, value_type, metavar, meaning in (
        ("--size", _picture_sides, "PIXELS", f"the pictures' longer side; default: {USUAL_SIDE}"),
        ("--world", comma_separated, "ID", "only this world, and the special stages"),
        ("--locale", comma_separated, "LOCALE", "only this language"),
    ):
        meaning += "; repeat it, or separate several with commas"
        parser.add_argument(flag, action="extend", type=value_type, default=[], metavar=metavar, help=meaning)
    parser.add_argument(
        "--pictures",
        type=str.lower,
        choices=[each.value for each in Pictures],
        default=Pictures.FLAT.value,
        help="finished boards in each language (flat, the default), scenes in pieces with no words (layers), or both",
    )
    parser.add_argument(
        "--picture-format",
        type=str.lower,
        choices=[each.value for each in PictureFormat],
        default=PictureFormat.PNG.value,
        help="WebP is much smaller than PNG, and loses a little; default: png",
    )
    parser.add_argument("--player", action="store_true", help="add the web player, as index.html")
    parser.add_argument(
        "--demonstrations", action="store_true", help="add each board's best score found, and a replay that gets it"
    )
    parser.add_argument("--token-pictures", action="store_true", help="add the tokens' faces and backs")
    parser.add_argument(
        "--release", type=_release_name, default="", metavar="NAME", help="any text, for the manifest's release_name"
    )
    parser.add_argument("--watch", action="store_true", help="export again after every change, until Ctrl+C")
    parser.add_argument("--force", action="store_true", help="rebuild also what has not changed")


def run(arguments: Namespace) -> int:
    out: Path = arguments.out
    if arguments.zip and not is_zip(out):
        out = Path(f"{out.resolve() if out.name in ('', '..') else out}.zip")
    options = BundleOptions(
        sizes=tuple(arguments.size or [USUAL_SIDE]),
        worlds=tuple(arguments.world),
        locales=tuple(parse_locales(arguments.locale)),
        player=arguments.player,
        force=arguments.force,
        pictures=Pictures(arguments.pictures),
        picture_format=PictureFormat(arguments.picture_format),
        demonstrations=arguments.demonstrations,
        token_pictures=arguments.token_pictures,
        release_name=arguments.release,
    )
    root = project_root(arguments.project)
    return _watch(root, out, options) if arguments.watch and root else _export(root, out, options)


def _export(root: Path | None, out: Path, options: BundleOptions) -> int:
    # Painting loads Qt, which --help does without.
    from arkadia.pipeline.targets.bundle.target import BundleTarget

    store = open_for_export(BundleTarget, root)
    return export_and_report(store, BundleTarget(options), out) if store else PROBLEMS


def _watch(root: Path, out: Path, options: BundleOptions) -> int:
    """Export after every change. An unusable input ends the watch only at the start, as a later save may mend it."""
    signature = signature_of(root)
    _export(root, out, options)
    try:
        while True:
            print("Watching for changes; Ctrl+C stops.", file=sys.stderr, flush=True)
            signature = wait_for_change(root, signature)
            try:
                _export(root, out, replace(options, force=False))
            except InputError as error:
                print(error, "Nothing was exported.", sep="\n", file=sys.stderr)
    except KeyboardInterrupt:
        return OK
