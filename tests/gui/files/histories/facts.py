"""A project as a flat table of facts, and random edits that each leave a value that is found nowhere else.

Ids change in a merge, so things are known by marks that no edit touches: a level's note, an item's contour and the
first word of a world's name.
"""

import itertools
import json
import random
from dataclasses import replace

from arkadia.edits import campaign
from arkadia.edits.items import ItemTemplate, add_item, change_items
from arkadia.geometry.contour import Contour
from arkadia.model.board import Level
from arkadia.model.catalog import Catalog, Translation
from arkadia.model.project import Project, Sprite
from arkadia.text import changes

UNLISTED = "in no world"
_SHARED_KEYS = ("campaign.title", "token.shield", "token.broom")


def facts_of(project):
    """Each fact's value and the words by which a question would name it, by its cell."""
    found = {("campaign", "title"): (project.campaign.title, ("the campaign", "title"))}
    marks = {board.id: board.note for board in project.boards.values()}
    for world in project.campaign.worlds:
        mark, name = world.name.split()
        found["world", mark, "name"] = name, ("the campaign", f"world {world.id}", "name")
        for pair in itertools.combinations([marks[each] for each in world.levels if each in marks], 2):
            found["order", mark, *sorted(pair)] = pair[0], ("the campaign", f"world {world.id}", "levels")
    for board in project.boards.values():
        level, world = ("level", board.note), project.campaign.world_of(board.id)
        found[*level, "place"] = world.name.split()[0] if world else UNLISTED, (board.id, "place")
        found[*level, "id"] = board.id.split("-")[0] if board.id.startswith("v") else "counted", (board.id, "id")
        found |= {(*level, name): (getattr(board, name), (board.id, name)) for name in ("title", "brief")}
        for item in board.items:
            found[*level, item.figure.path, "layer"] = item.layer, (board.id, f"item {item.id}", "layer")
    for sprite in project.sprites.values():
        for name in ("family", "art"):
            found["sprite", sprite.id, name] = getattr(sprite, name), (f"sprite {sprite.id}", name)
    for locale, catalog in project.catalogs.items():
        found["text", locale, "exists"] = True, (f"{locale}.po",)
        for key, entry in catalog.entries.items():
            found["text", locale, entry.source[0]] = entry.texts[0], (f"{locale}.po", key)
    return found


def replays_of(store):
    """The note of each replay on disk, by its level's mark and its name."""
    folders = store.replay_folders(store.saved)
    return {
        (board.note, path.name): json.loads(path.read_bytes())["note"]
        for board in store.saved.boards.values()
        for path in folders[board.id].glob("*.json")
    }


class Author:
    """Makes edits with the editor's own functions. Both sides share one, so that their values never repeat."""

    def __init__(self, rng):
        self._rng, self._numbers = random.Random(rng.random()), itertools.count(1)

    def word(self):
        return f"v{next(self._numbers)}"

    def first_project(self, root):
        project = Project(root, catalogs={"pl": Catalog("pl")})
        for edit in (self.add_world, self.add_sprite) * 2 + (self.add_level, self.add_item, self.translate) * 4:
            project = edit(project)
        return project

    def any_edit(self, project, intent):
        """The same `intent` on two versions of a project mostly gives the same edit of the same thing."""
        self._rng.seed(intent)
        small = [self.retitle, self.change_item, self.change_sprite, self.translate, self.rename_world]
        adding = [self.add_level, self.add_item, self.add_world, self.add_sprite, self.add_language]
        moving = [self.rename_level, self.move_level, self.name_campaign, self.add_level, self.add_item]
        deleting = [self.delete_level, self.delete_item, self.delete_sprite, self.delete_world, self.delete_language]
        try:
            return self._rng.choice(small * 3 + adding + moving * 2 + deleting + [self.delete_level])(project)
        except IndexError:
            return project

    def edit_of(self, project, file):
        """An edit to the file with this name."""
        stem = file.rpartition("/")[2].partition(".")[0]
        if file.endswith(".po"):
            return self.translate(project, stem)
        if "sprites" in file:
            return self.change_sprite(project, stem)
        return self.name_campaign(project) if stem == "campaign" else self.retitle(project, project.boards.get(stem))

    def _level(self, project):
        return self._rng.choice(sorted(project.boards.values(), key=lambda board: board.note))

    def _contour(self):
        return Contour(f"M{next(self._numbers)} 0 0 90 90 90Z")

    def retitle(self, project, board=None):
        field = self._rng.choice(["title", "brief"])
        return campaign.with_board(project, replace(board or self._level(project), **{field: self.word()}))

    def add_level(self, project):
        level = Level("", self.word(), self.word(), note=self.word())
        return campaign.add_level(project, level, self._rng.choice(project.campaign.worlds))[0]

    def rename_level(self, project):
        return campaign.rename_board(project, self._level(project).id, self.word())

    def move_level(self, project):
        world = self._rng.choice(project.campaign.worlds)
        return campaign.move_board(project, self._level(project).id, world.id, self._rng.randrange(4))

    def delete_level(self, project):
        return campaign.delete_board(project, self._level(project).id) if len(project.boards) > 2 else project

    def add_item(self, project):
        return campaign.with_board(project, add_item(self._level(project), self._contour(), ItemTemplate()))

    def change_item(self, project):
        board = self._level(project)
        ids = [self._rng.choice(board.items).id]
        return campaign.with_board(project, change_items(board, ids, lambda item: replace(item, layer=self.word())))

    def delete_item(self, project):
        board = self._level(project)
        gone = self._rng.choice(board.items)
        return campaign.with_board(project, replace(board, items=tuple(each for each in board.items if each != gone)))

    def name_campaign(self, project):
        return replace(project, campaign=replace(project.campaign, title=self.word()))

    def add_world(self, project):
        return campaign.add_world(project, f"{self.word()} {self.word()}")[0]

    def rename_world(self, project):
        world = self._rng.choice(project.campaign.worlds)
        return campaign.with_world(project, replace(world, name=f"{world.name.split()[0]} {self.word()}"))

    def delete_world(self, project):
        smaller = campaign.delete_world(project, self._rng.choice(project.campaign.worlds))
        return smaller if len(smaller.boards) > 1 and smaller.campaign.worlds else project

    def add_sprite(self, project):
        sprite = Sprite(self.word(), f"sprites/{self.word()}", 90, 90, self._contour(), family=self.word())
        return replace(project, sprites={**project.sprites, sprite.id: sprite})

    def change_sprite(self, project, name=None):
        sprite = project.sprites[name or self._rng.choice(sorted(project.sprites))]
        change = self._rng.choice([{"family": self.word()}, {"art": f"sprites/{self.word()}"}])
        return replace(project, sprites={**project.sprites, sprite.id: replace(sprite, **change)})

    def delete_sprite(self, project):
        gone = self._rng.choice(sorted(project.sprites))
        return replace(project, sprites={name: each for name, each in project.sprites.items() if name != gone})

    def add_language(self, project):
        return (
            project if "de" in project.catalogs else self.translate(changes.with_catalog(project, Catalog("de")), "de")
        )

    def delete_language(self, project):
        return changes.without_language(project, self._rng.choice(sorted(project.catalogs)))

    def translate(self, project, locale=None):
        catalog = project.catalogs[locale or self._rng.choice(sorted(project.catalogs))]
        key = self._rng.choice(_SHARED_KEYS)
        entries = {**catalog.entries, key: Translation((key,), (self.word(),))}
        return changes.with_catalog(project, replace(catalog, entries=entries))
