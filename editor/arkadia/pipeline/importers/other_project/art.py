"""Giving another project's pictures and sprites their places in this one."""

import contextlib
import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import starmap

from arkadia.art.assets import asset_content
from arkadia.art.links import folded
from arkadia.art.pictures import PICTURE_ENDINGS
from arkadia.errors import InputError
from arkadia.model.board import Board, Placement
from arkadia.model.names import unique
from arkadia.model.problem import counted
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.artwork import NewAssets, portable_path
from arkadia.storage.project.loading import SPRITE_FOLDER, yaml_files

_TAKEN, _UNFIT = "another has that name", "that path does not fit this project's folders"


@dataclass
class Report:
    """What has come, what was here already, and what the user must be told."""

    new: Counter[str] = field(default_factory=Counter)
    shared: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def count(self, noun: str, *, is_new: bool) -> None:
        (self.new if is_new else self.shared)[noun] += 1

    def renamed(self, noun: str, old: str, new: str, why: str = _TAKEN) -> None:
        self.notes.append(f"The {noun} {old} is {new} here, since {why}.")

    @property
    def summary(self) -> list[str]:
        tallies = (("New here", self.new), ("Shared with what is here", self.shared))
        return [f"{title}: {', '.join(starmap(_in_words, each.items()))}." for title, each in tallies if each]


def _in_words(noun: str, count: int) -> str:
    return f"{count} families" if noun == "family" and count > 1 else counted(count, noun)


def namesakes(name: str, names: Iterable[str]) -> list[str]:
    """Those of the names that an earlier import may have given to a thing called `name`. Its own comes first."""
    numbered = re.compile(rf"{re.escape(folded(name[:56]))}-\d+")
    found = (each for each in names if folded(each) == folded(name) or numbered.fullmatch(folded(each)))
    return sorted(found, key=lambda each: (each != name, len(each), each))


class IncomingArt:
    def __init__(self, project: Project, pictures: Mapping[str, bytes], new: NewAssets, report: Report) -> None:
        self._project, self._pictures, self._new, self._report = project, pictures, new, report
        self._names: dict[str, str] = {}
        self.sprites = project.sprites
        """The project's sprites, with the newcomers."""

    def picture(self, name: str) -> str:
        """The name that the other project's picture has here."""
        if name not in self._names:
            here = wanted = name
            if not self._shows(name, name):
                stem, ending = posixpath.splitext(posixpath.normpath(name))
                ending = ending if ending.lower() in PICTURE_ENDINGS else ""
                stem = self._new.as_spelt(portable_path(stem, "boards"))
                here, wanted = self._new.add_as(stem, ending, self._pictures[name]), stem + ending
            self._report.count("picture", is_new=here in self._new.files)
            if here != name and here in self._new.files:
                self._report.renamed("picture", name, here, _TAKEN if here != wanted else _UNFIT)
            self._names[name] = here
        return self._names[name]

    def _shows(self, here: str, incoming: str) -> bool:
        """Whether a picture of this project is the same as an incoming one, with all that it links to."""
        with contextlib.suppress(InputError):
            return (self._new.files.get(here) or asset_content(self._project.assets, here)) == self._pictures[incoming]
        return False

    def with_sprites(self, board: Board, sprites: Mapping[str, Sprite], families: Mapping[str, str]) -> Board:
        """The board, with these sprites of its under their ids here. `families` gives the ids of renamed families."""
        # A sprite that can keep its name comes first, so that a renamed one does not take it.
        taken = {folded(name) for name in self._project.sprites}
        order = sorted(sprites, key=lambda name: (folded(name) in taken, name))
        ids = {name: self._sprite(sprites[name], families) for name in order}
        items = (
            replace(item, figure=replace(figure, sprite=ids.get(figure.sprite, figure.sprite)))
            if isinstance(figure := item.figure, Placement)
            else item
            for item in board.items
        )
        return replace(board, items=tuple(items))

    def _sprite(self, sprite: Sprite, families: Mapping[str, str]) -> str:
        family = families.get(sprite.usual_family, sprite.usual_family)
        wanted = portable_path(sprite.id, "")
        wanted = self._new.as_spelt(f"sprites/{wanted}").partition("/")[2]
        for twin in (self.sprites[name] for name in namesakes(wanted, self.sprites)):
            is_alike = replace(sprite, id=twin.id, art=twin.art, family=twin.family) == twin
            has_family = not _takes_family(sprite) or twin.usual_family in (family, sprite.usual_family)
            if is_alike and has_family and self._shows(twin.art, sprite.art):
                self._report.count("sprite", is_new=False)
                return twin.id
        # A file that can't be read holds its name too.
        on_disk = yaml_files(self._project.root, SPRITE_FOLDER)
        taken = {*self.sprites, *(name[len(SPRITE_FOLDER) + 1 :].rpartition(".")[0] for name in on_disk)}
        name = wanted if folded(wanted) not in set(map(folded, taken)) else unique(wanted, {*taken, wanted})
        added = replace(sprite, id=name, art=self.picture(sprite.art))
        if _takes_family(sprite) and added.usual_family != family:
            added = replace(added, family=family)
        self.sprites = {**self.sprites, name: added}
        self._report.count("sprite", is_new=True)
        if name != sprite.id:
            self._report.renamed("sprite", sprite.id, name, _TAKEN if name != wanted else _UNFIT)
        return name


def _takes_family(sprite: Sprite) -> bool:
    return sprite.role.has_family and not sprite.scenery
