"""The recovery copies of the first release, which hold the edited files but not what they were made on."""

from dataclasses import replace

from arkadia.model.project import Project
from arkadia.storage.project.source_files import read_board, read_campaign, read_sprite
from arkadia.storage.schemas import Data
from arkadia.storage.translations.po.catalog_file import read_catalog


def read_first_layout(data: Data, now: Project) -> Project:
    """The project with the copy's files in place of its own."""
    data = {"catalogs": {}, "new_catalogs": [], "same_fonts": [], "removed_catalogs": []} | data
    boards = {name: board for name, board in now.boards.items() if name not in data["removed_boards"]}
    for entry in data["boards"]:
        board, old = read_board(entry["text"]), now.boards.get(entry["was"])
        boards[board.id] = replace(board, identity=old.identity) if old else board
    sprites = {name: sprite for name, sprite in now.sprites.items() if name not in data["removed_sprites"]}
    sprites |= {name: read_sprite(name, text) for name, text in data["sprites"].items()}
    campaign = read_campaign(data["campaign"]) if data["campaign"] else now.campaign
    catalogs = {locale: each for locale, each in now.catalogs.items() if locale not in data["removed_catalogs"]}
    for locale, text in data["catalogs"].items():
        restored = read_catalog(locale, text.encode())
        kept = catalogs.get(locale, restored)
        # A newly added language is mostly blank, and its blanks must not replace entries saved since.
        written = {
            key: entry
            for key, entry in restored.entries.items()
            if locale not in data["new_catalogs"] or not entry.is_empty or key not in kept.entries
        }
        font = kept.font if locale in data["same_fonts"] else restored.font
        catalogs[locale] = replace(kept, font=font, entries={**kept.entries, **written})
    return replace(now, campaign=campaign, boards=boards, sprites=sprites, catalogs=catalogs)
