"""arkadia score."""

import json
import sys
from argparse import Namespace

from arkadia.cli import OK, UNUSABLE
from arkadia.cli.scoring import explained, named_playable, score_file
from arkadia.errors import InputError
from arkadia.storage.bundle.replay_file import explained_verdict


def run(arguments: Namespace) -> int:
    playable = named_playable(arguments.project, arguments.level)
    status = OK
    for path in arguments.replays:
        try:
            _, verdict = score_file(playable, path)
        except InputError as error:
            print(f"arkadia: {error}", file=sys.stderr)
            status = UNUSABLE
            continue
        if arguments.json:
            print(json.dumps(explained_verdict(verdict) if arguments.reasons else verdict.figures()))
        else:
            print(f"{path} on {playable.id}", *explained(verdict), sep="\n")
    return status
