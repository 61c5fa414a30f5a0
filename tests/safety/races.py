"""Two processes that have both read a project, and write at the same moment. One may be refused; none is overruled."""

import contextlib
import os
import shutil
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple
from unittest import mock

from arkadia.edits.campaign import add_board, delete_board, rename_board
from arkadia.model.board import Level
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay, write_replay
from arkadia.storage.disk import files, lock
from arkadia.storage.project.store import ProjectStore
from tests.builders import retitled
from tests.safety.child import Child
from tests.safety.writers import campaign, command
from tests.text.projects import translated

_REPLAYS, _KEY = "game/levels/ice/2-6.replays", "level.1-1.title"
_MOST_HEAD_START = 0.004


class Side(NamedTuple):
    act: Callable
    """Of the folder, and a function to call between reading and writing."""
    shows: Callable
    """Of the folder and its project: whether this side's work is there."""


def _editor(edit, shows):
    def act(folder, meet):
        store = ProjectStore(folder / "game")
        project = edit(store.saved)
        meet()
        store.save(project)

    return Side(act, lambda _, project: shows(project))


def _has_title(board, title):
    return lambda project: board in project.campaign.order and project.boards.get(board, Level("")).title == title


def _retitles(title):
    return _editor(lambda project: retitled(project, title, "2-6"), _has_title("2-6", title))


def _adds(title, world):
    return _editor(
        lambda project: add_board(project, Level("new", title), project.campaign.world(world)), _has_title("new", title)
    )


def _has_polish(text):
    return lambda project: project.catalogs["pl"].entries[_KEY].texts == (text,)


def _import_text(folder, meet):
    (folder / "pl.csv").write_text(f"key,pl\n{_KEY},Obiad\n")
    save = ProjectStore.save
    with mock.patch.object(ProjectStore, "save", lambda *arguments: (meet(), save(*arguments))):
        return command("text import @/pl.csv --overwrite")(folder)


def _keeps_replay(note):
    def act(folder, meet):
        store, path = ProjectStore(folder / "game"), folder / _REPLAYS / "play.json"
        meet()
        with files.still_holding(path, None):
            store.refuse_if_gone(store.saved, "2-6")
            write_replay(path, Replay("2-6", note=note))

    def shows(folder, project):
        beside = (path for path in folder.rglob("play.json") if path.parent.with_suffix(".yaml").exists())
        return [read_replay(path).note for path in beside] == [note]

    return Side(act, shows)


def _sets(field, value):
    def act(folder, meet):
        meet()
        write_fields(folder / _REPLAYS / "safe.json", {field: value})

    return Side(act, lambda folder, _: getattr(read_replay(folder / _REPLAYS / "safe.json"), field) == value)


RACES = {
    "Both edit one level": (_retitles("Mine"), _retitles("Theirs")),
    "One deletes a level, one edits it": (
        _editor(lambda project: delete_board(project, "2-6"), lambda project: "2-6" not in project.boards),
        _retitles("Theirs"),
    ),
    "Two new levels with one id": (_adds("Mine", "ice"), _adds("Theirs", "ice")),
    "The same, in two worlds": (_adds("Mine", "ice"), _adds("Theirs", "jungle")),
    "text import against an editor": (
        Side(_import_text, lambda _, project: _has_polish("Obiad")(project)),
        _editor(lambda project: translated(project, "pl", {_KEY: "Kolacja"}), _has_polish("Kolacja")),
    ),
    "Two new replays with one name": (_keeps_replay("Mine"), _keeps_replay("Theirs")),
    "A replay's note against its result": (_sets("note", "Mine"), _sets("expect", {"total": 99})),
    "A new replay against its level's rename": (
        _keeps_replay("Mine"),
        _editor(lambda project: rename_board(project, "2-6", "boss"), lambda project: "boss" in project.boards),
    ),
}


def race(sides, scratch, chance, rounds, *, locks=True):
    """Without locks it shows that the two really meet."""
    counts, folder = Counter(), scratch / "race"
    for _ in range(rounds):
        campaign(folder)
        with contextlib.nullcontext() if locks else mock.patch.object(lock, "try_lock", lambda *_, **__: True):
            outcomes = _run(sides, folder, chance)
        project = ProjectStore(folder / "game").saved
        winners = [side for side, (status, _) in zip(sides, outcomes, strict=True) if status == 0]
        if locks:
            assert winners and all(status == 0 or "by another program" in errors for status, errors in outcomes), (
                outcomes
            )
        is_lost = project.unreadable or not all(side.shows(folder, project) for side in winners)
        counts["lost" if is_lost else "both kept" if len(winners) == 2 else "one refused"] += 1
        shutil.rmtree(folder)
    return counts


def _run(sides, folder, chance):
    gate, opener = os.pipe()

    def start(side, delay):
        return Child(lambda say: side.act(folder, lambda: (say(b"!"), os.read(gate, 1), time.sleep(delay))))

    children = [start(side, chance.random() * _MOST_HEAD_START) for side in sides]
    for child in children:
        child.said.read(1)
    os.write(opener, b"!!")
    os.close(gate)
    os.close(opener)
    return [child.end() for child in children]
