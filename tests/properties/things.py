"""Things of the frozen project that has custom properties."""

from arkadia.model.properties import Owner
from arkadia.model.property_holders import Holder

CAMPAIGN, LAWN_FILE = "levels/campaign.yaml", "levels/yard/lawn.yaml"
ONE, TWO, THREE = (Holder(Owner.ITEMS, f"crate-{number}", "lawn") for number in (1, 2, 3))
BUSH = Holder(Owner.ITEMS, "bush-1", "lawn")
LAWN, POND, YARD = Holder(Owner.LEVELS, "lawn"), Holder(Owner.LEVELS, "pond"), Holder(Owner.WORLDS, "yard")
FAMILY, SPRITE = Holder(Owner.FAMILIES, "crate"), Holder(Owner.SPRITES, "crate")
