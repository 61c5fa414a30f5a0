"""Which side gives way when both have added a thing under one id.

Notes and translations name things from other files, and a driver may change only the file that git has given it. So
the side gives way whose things no such file names.
"""

from dataclasses import replace
from typing import NamedTuple

from arkadia.edits.merging import Merge, Side
from arkadia.model.project import Project
from arkadia.pipeline.merging.outcome import Versions


class Yielding(NamedTuple):
    side: Side
    merge: Merge
    """A merge in which that side is ours."""
    stranded: list[str]
    """The files of that side that name a thing by the id that it has lost."""


def who_yields(things: Versions[Project], references: Versions[Project]) -> Yielding:
    """`things` hold one file's board or campaign, and `references` the notes and translations that have changed."""
    base, ours, theirs = (
        replace(each, catalogs=named.catalogs, team_notes=named.team_notes)
        for each, named in zip(things, references, strict=True)
    )
    choices = []
    for side, mine, other in ((Side.OURS, ours, theirs), (Side.THEIRS, theirs, ours)):
        merge = Merge(base, mine, other)
        notes = [note.file for note in mine.team_notes.values() if merge.ours.team_notes[note.id] != note]
        catalogs = [
            catalog.file
            for locale, catalog in mine.catalogs.items()
            if any(
                each != merge.ours.catalogs[locale].entries.get(key) and not each.is_empty
                for key, each in catalog.entries.items()
            )
        ]
        choices.append(Yielding(side, merge, notes + catalogs))
    return choices[1] if choices[0].stranded and not choices[1].stranded else choices[0]
