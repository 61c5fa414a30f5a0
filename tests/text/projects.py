"""A small project to translate, so that tests do not depend on the bundled campaign's wording."""

from dataclasses import replace
from pathlib import Path

from arkadia.edits.campaign import with_board
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Item, Level, Mission
from arkadia.model.catalog import Catalog
from arkadia.model.missions import MissionType
from arkadia.model.project import Campaign, Family, Project, World
from arkadia.model.roles import Effect
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from arkadia.text.language import Language

TITLE, BRIEF, HINT, LABEL = (f"level.dock.{part}" for part in ("title", "brief", "hint", "label"))
RING, TRAP = "level.dock.mission.ring", "level.dock.adventure.trap"
CRATE = "family.crate"

POLISH = {
    "campaign.title": "Przystań",
    "world.sea.name": "Morze",
    TITLE: "Żółta łódź",
    BRIEF: "Otocz skrzynie; uważaj na „kraby”.",
    HINT: "Śmiało, zacznij od lewej.",
    CRATE: ("skrzynia", "skrzynie", "skrzyń"),
    f"{CRATE}:acc": ("skrzynię", "skrzynie", "skrzyń"),
    "family.crab": ("krab", "kraby", "krabów"),
    "family.crab:gen": ("kraba", "krabów", "krabów"),
}
FOUR_FORMS = "nplurals=4; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : n>=0 ? 2 : 3);"


def items(family, count, y=300):
    boxes = (Contour.from_rect(Rect(100 + 160 * number, y, 70, 70)) for number in range(count))
    return tuple(Item(f"{family}-{number}", box, family=family) for number, box in enumerate(boxes, 1))


def harbour(root=Path("harbour")):
    level = Level(
        "dock",
        "The Yellow Boat",
        "Circle the crates.",
        "Start on the left.",
        items=items("crate", 5) + items("crab", 2, 600),
        missions=(Mission("ring", MissionType.RING, "crate", times=5),),
        adventures=(Adventure("trap", "crab", Effect.TRAP, 2),),
    )
    families = (Family("crate", "crate", "crates"), Family("crab", "crab", "crabs"))
    campaign = Campaign("Harbour", worlds=(World("sea", "Sea", ("dock",)),), families=families)
    return Project(root, campaign, {"dock": level})


def translated(project, locale, texts):
    """It adds the language if need be."""
    if locale not in project.catalogs:
        project = add_language(project, locale)
    for key, text in texts.items():
        source = Language(project, locale).sources[key]
        project = changes.translate(project, locale, source, (text,) if isinstance(text, str) else text)
    return project


def in_polish(root=Path("harbour")):
    return translated(harbour(root), "pl", POLISH)


def with_plural_forms(project, locale, header):
    return changes.with_catalog(project, replace(project.catalogs.get(locale, Catalog(locale)), plural_forms=header))


def edited(project, **fields):
    return with_board(project, replace(project.boards["dock"], **fields))


def with_mission(project, **fields):
    return edited(project, missions=(replace(project.boards["dock"].missions[0], **fields),))


def flagged(project, key, needs_work=True, locale="pl"):
    return changes.set_needs_work(project, locale, Language(project, locale).sources[key], needs_work)


def commented(project, key, comment):
    return changes.annotate(project, "pl", Language(project, "pl").sources[key], comment=comment)


def state(project, key, locale="pl"):
    language = Language(project, locale)
    return language.state(language.sources[key])


def shown(project, key, locale="pl"):
    language = Language(project, locale)
    return language.finished(language.sources[key]).text


def saved(project):
    for folder in ("levels", "assets"):
        (project.root / folder).mkdir(parents=True, exist_ok=True)
    ProjectStore(project.root).save(project)
    return project.root


def loaded(root):
    return ProjectStore(root).saved


def change(root, edit, *arguments, **fields):
    """Makes an edit to the project on disk."""
    store = ProjectStore(root)
    store.save(edit(store.saved, *arguments, **fields))


def reviewed(project, *keys, locale="pl"):
    for key in keys:
        project = changes.set_reviewed(project, locale, Language(project, locale).sources[key], True)
    return project
