"""levels/campaign.yaml."""

from arkadia.model.project import Campaign
from arkadia.storage.project.yaml_reader import locating, parse, read_data
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, refuse_repeats
from arkadia.storage.stored_fields import file_data, read_fields


def read_campaign(text: str) -> Campaign:
    root = parse(text)
    with locating(root):
        campaign = read_fields(Campaign, read_data(root, "source-campaign"))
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
    return {"format": SOURCE_VERSION} | file_data(campaign)
