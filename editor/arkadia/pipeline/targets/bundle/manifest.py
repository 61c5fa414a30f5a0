"""A bundle's table of contents."""

from arkadia.model.project import Project
from arkadia.pipeline.targets.bundle.board_files import BoardFiles
from arkadia.pipeline.targets.scope import Scope
from arkadia.rules import RULES_VERSION
from arkadia.storage.bundle.json_file import header
from arkadia.storage.schemas import Data
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, source_locale, world_key


def manifest_of(project: Project, scope: Scope, boards: list[BoardFiles], hashes: dict[str, str]) -> Data:
    campaign = project.campaign
    return header("manifest") | {
        "rules": RULES_VERSION,
        "title": CAMPAIGN_TITLE_KEY,
        "source_language": source_locale(campaign),
        "languages": [language.locale for language in scope.languages],
        "worlds": [
            {
                "id": world.id,
                "number": campaign.number_of(campaign.world(world.id)),
                "name": world_key(world),
                "levels": list(world.levels),
                "boss": world.boss if world.boss in world.levels else None,
            }
            for world in scope.worlds
        ],
        "stages": [board.id for board in scope.boards if board.id in campaign.stages],
        "boards": {files.board.id: _board_entry(files) for files in boards},
        "files": dict(sorted(hashes.items())),
        "made_from": dict(sorted(entry for files in boards for entry in files.made_from.items())),
    }


def _board_entry(files: BoardFiles) -> Data:
    sizes = {str(side): {each: files.picture(each, side).name for each in files.texts} for side in files.sizes}
    return {
        "file": files.level_file,
        "pictures": sizes[str(files.sizes[0])],
        "sizes": sizes,
        "thumbnails": {locale: files.thumbnail(locale).name for locale in files.texts},
    }
