"""Finding a family, a sprite or a word anywhere in a project."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from arkadia.edits.team_notes import board_of
from arkadia.model.board import Board, Fixture, Item, Level, Part, Placement, Ref
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.text.editing.listing import searchable
from arkadia.text.sources import names_of, sources_of

_TEXTS = {"Title": Fixture.TITLE, "Brief": Fixture.BRIEF, "Hint": "hint", "Note": "note"}
_CAPTIONS = {"Note": "Note for translators"}
_BEFORE_MATCH = 30


class Hit(NamedTuple):
    """A piece of text, and the place that it belongs to."""

    what: str
    text: str
    where: str
    board: str = ""
    refs: tuple[Ref, ...] = ()
    world: str = ""
    sprite: str = ""
    """The sprite itself is meant, and not a placement of it."""
    locale: str = ""
    key: str = ""
    field: str = ""
    """The label of the inspector's field that holds the text."""
    also: str = ""
    """Further words by which it is found, such as what players call a family."""
    team_note: str = ""

    def excerpt(self, typed: str) -> str:
        """The text on one line, from shortly before the first word that was looked for."""
        line = " ".join(self.text.split())
        at = next((at for word in searchable(typed).split() if (at := searchable(line).find(word)) >= 0), 0)
        return line if at <= 2 * _BEFORE_MATCH else f"…{line[line.find(' ', at - _BEFORE_MATCH, at) + 1 or at :]}"


class SearchIndex:
    def __init__(self, project: Project) -> None:
        self.project = project
        hits = (*_in_boards(project), *_in_campaign(project), *_in_sprites(project), *_in_translations(project))
        hits += tuple(_in_team_notes(project))
        self._hits = [(searchable(f"{hit.text}\n{hit.also}"), hit) for hit in hits if hit.text.strip()]

    def find(self, typed: str) -> list[Hit]:
        """The places that hold every word, whatever its case and accents. Those with just that text come first."""
        if not (words := searchable(typed).split()):
            return []
        found, whole = self._hits, " ".join(words)
        for word in words:
            found = [each for each in found if word in each[0]]
        return [hit for _, hit in sorted(found, key=lambda each: whole not in each[0].split("\n"))]


def _named(board: Board) -> str:
    return f"{board.title} ({board.id})" if board.title else board.id


def _in_boards(project: Project) -> Iterator[Hit]:
    names: dict[str, str] = {}
    for board in project.boards_in_order:
        where = _named(board)
        for family, refs in _families(board).items():
            if family not in names:
                names[family] = "\n".join(names_of(project.campaign, family))
            parts = [counted(count, part) for part in Part if (count := sum(ref.part is part for ref in refs))]
            members = tuple(ref for ref in refs if ref.part is Part.ITEM)
            yield Hit(
                f"Family: {', '.join(parts)}", family, where, board.id, members or tuple(refs), also=names[family]
            )
        for (what, text), items in _items_by_text(board).items():
            refs = [Ref(Part.ITEM, item.id) for item in items]
            yield Hit(f"{what}, {len(refs)} times" if refs[1:] else what, text, where, board.id, tuple(refs))
        for field, name in _TEXTS.items():
            yield Hit(_CAPTIONS.get(field, field), getattr(board, name), where, board.id, field=field)
        yield Hit("Id", board.id, where, board.id)
        yield Hit("Artwork", board.art, where, board.id)
        for each in board.accepted:
            yield Hit("Accepted warning", each.reason, where, board.id)


def _families(board: Board) -> dict[str, list[Ref]]:
    refs = defaultdict(list)
    for item in board.items:
        refs[item.family].append(Ref(Part.ITEM, item.id))
    if isinstance(board, Level):
        for mission in board.missions:
            for family in set(mission.families):
                refs[family].append(Ref(Part.MISSION, mission.id))
        for adventure in board.adventures:
            refs[adventure.family].append(Ref(Part.ADVENTURE, adventure.id))
    return refs


def _items_by_text(board: Board) -> dict[tuple[str, str], list[Item]]:
    """Items by their sprites, and by those of their ids that say more than their families do."""
    items = defaultdict(list)
    for item in board.items:
        stem = item.id.rstrip("0123456789").removesuffix("-")
        if isinstance(item.figure, Placement):
            items["Scenery" if item.scenery else "Sprite", item.figure.sprite].append(item)
            if item.figure.sprite.endswith(stem):
                continue
        if stem != item.family:
            items["Item", item.id].append(item)
    return items


def _in_campaign(project: Project) -> Iterator[Hit]:
    campaign = project.campaign
    yield Hit("Title", campaign.title, "The campaign", field="Title")
    for world in campaign.worlds:
        yield Hit("World", world.name or world.id, "The campaign", world=world.id, field="Name", also=world.id)
    members = {
        item.family: (board.id, (Ref(Part.ITEM, item.id),))
        for board in reversed(project.boards_in_order)
        for item in board.items
    }
    for family in campaign.families:
        where, (board, refs) = f"The family {family.id}", members.get(family.id, ("", ()))
        if not board:
            yield Hit("Family: no members", family.id, "The campaign")
        for field, text in (("Singular", family.name), ("Plural", family.plural), ("Note", family.note)):
            yield Hit(_CAPTIONS.get(field, field), text, where, board, refs, field=field)


def _in_sprites(project: Project) -> Iterator[Hit]:
    for name, sprite in sorted(project.sprites.items()):
        yield Hit("The sprite itself", name, "Sprites", sprite=name, also=f"{sprite.family}\n{sprite.art}")


def _in_team_notes(project: Project) -> Iterator[Hit]:
    for note in project.team_notes.values():
        board = board_of(project, note.about)
        where, board_id = (_named(board), board.id) if board else (note.about.string or note.about.level, "")
        state = "" if note.is_open else " (resolved)"
        yield Hit(f"Team note{state}", note.text, where, board_id, also=note.author, team_note=note.id)
        for reply in note.replies:
            yield Hit(f"Team note's reply{state}", reply.text, where, board_id, also=reply.author, team_note=note.id)


def _in_translations(project: Project) -> Iterator[Hit]:
    """Translations whose source has gone are left out, since the window has no place that shows them."""
    sources = sources_of(project) if project.catalogs else {}
    for locale, catalog in sorted(project.catalogs.items()):
        for key, entry in catalog.entries.items():
            if source := sources.get(key):
                is_of_board = source.board and key.startswith("level.")
                where = _named(project.boards[source.board]) if is_of_board else key
                forms = " / ".join(dict.fromkeys(filter(None, entry.texts)))
                yield Hit(f"Translation ({locale})", forms, where, source.board, locale=locale, key=key)
                yield Hit(f"Comment ({locale})", entry.comment, where, source.board, locale=locale, key=key)
