"""levels/campaign.yaml."""

from arkadia.model.project import Campaign, Family, World
from arkadia.storage.project.board_file import changed_fields
from arkadia.storage.project.yaml_reader import locating, parse, read_data
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, refuse_repeats


def read_campaign(text: str) -> Campaign:
    root = parse(text)
    with locating(root):
        data = read_data(root, "source-campaign")
        campaign = Campaign(
            title=data.get("title", ""),
            language=data.get("language", Campaign.language),
            worlds=tuple(
                World(**entry | {"levels": tuple(entry.get("levels", ()))}) for entry in data.get("worlds", ())
            ),
            stages=tuple(data.get("stages", ())),
            families=tuple(Family(**entry) for entry in data.get("families", ())),
        )
        refuse_repeats([world.id for world in campaign.worlds], "worlds")
        refuse_repeats([family.id for family in campaign.families], "families")
        _refuse_second_listing(campaign)
    return campaign


def _refuse_second_listing(campaign: Campaign) -> None:
    lists: list[tuple[Where, tuple[str, ...]]]
    lists = [(("worlds", number, "levels"), world.levels) for number, world in enumerate(campaign.worlds)]
    seen = set()
    for where, names in [*lists, (("stages",), campaign.stages)]:
        for position, name in enumerate(names):
            if name in seen:
                raise FieldError(f"{name!r} is listed twice", (*where, position))
            seen.add(name)


def campaign_fields(campaign: Campaign) -> Data:
    data: Data = {
        "format": SOURCE_VERSION,
        "title": campaign.title,
        "language": campaign.language,
        "worlds": [{"id": w.id} | changed_fields(w, "name", "training", "levels", "boss") for w in campaign.worlds],
        "stages": list(campaign.stages),
        "families": [
            {"id": each.id} | changed_fields(each, "key", "name", "plural", "note") for each in campaign.families
        ],
    }
    return {name: value for name, value in data.items() if value}
