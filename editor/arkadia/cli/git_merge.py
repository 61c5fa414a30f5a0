"""arkadia git-merge."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.help import Help
from arkadia.errors import errors_in
from arkadia.pipeline.merging.driver import merge_file
from arkadia.pipeline.merging.outcome import Versions
from arkadia.pipeline.merging.setup import CONFLICT, MERGED

HELP = Help(
    f"git runs this after 'arkadia git-setup'. It writes the result over OURS and prints '{MERGED}', or else "
    f"'{CONFLICT}' with status 1.",
    {"base.yaml ours.yaml theirs.yaml levels/ice/2-6.yaml": "Merge three versions of a level"},
)
_MOST_LISTED = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("base", type=Path, metavar="BASE", help="the version that both sides began with")
    parser.add_argument("ours", type=Path, metavar="OURS", help="our version, which the result replaces")
    parser.add_argument("theirs", type=Path, metavar="THEIRS", help="their version")
    parser.add_argument("path", type=Path, metavar="PATH", help="where the file lies in its project")
    parser.add_argument("--marker-size", type=int, default=7, metavar="N", help="of conflict markers; default: 7")


def run(arguments: Namespace) -> int:
    paths = Versions(arguments.base, arguments.ours, arguments.theirs)
    result = merge_file(paths, arguments.path, max(1, arguments.marker_size))
    with errors_in(paths.ours, "written"):
        paths.ours.write_bytes(result.content)
    lines = [f"arkadia: {arguments.path}: {remark}" for remark in result.remarks]
    if clashes := result.clashes:
        lines.append(f"arkadia: {arguments.path}: both sides changed")
        for clash in clashes[:_MOST_LISTED]:
            lines.append(f"  {', '.join(clash.place)}: ours {clash.ours}, theirs {clash.theirs}")
        lines += [f"  and {len(clashes) - _MOST_LISTED} more"] if len(clashes) > _MOST_LISTED else []
        lines.append("  To pick sides, run 'arkadia edit' and choose Team > Resolve conflicts.")
    print("".join(f"{line}\n" for line in lines), end="", file=sys.stderr)
    print(MERGED if result.is_clean else CONFLICT)
    return OK if result.is_clean else PROBLEMS
