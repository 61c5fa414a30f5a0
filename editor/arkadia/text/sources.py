"""Every string of a project, with its key."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from arkadia.model.board import Adventure, Board, Level, Mission, Part, Ref, Stage
from arkadia.model.catalog import Catalog
from arkadia.model.problem import counted
from arkadia.model.project import Campaign, Project, World
from arkadia.text.built_in import ENGLISH, TEMPLATES, TOKENS
from arkadia.text.locales import is_same_language, normal_locale, with_parents
from arkadia.text.lookup import build_sentence
from arkadia.text.piece_words import PIECE_WORDS
from arkadia.text.player_words import PLAYER_WORDS
from arkadia.text.source_string import Mention, Recipe, SourceString, StringKind
from arkadia.work.threads import giving_way

CAMPAIGN_TITLE_KEY = "campaign.title"
BUILT_IN = (*TEMPLATES.values(), *TOKENS, *PIECE_WORDS, *PLAYER_WORDS)
"""The strings that every project has."""
_FIELD_NOTES = {
    "title": "At the top of the board.",
    "brief": "What to do, in a line on the board.",
    "hint": "Advice for a player who is stuck. It is not on the board.",
}
_SENTENCE_NOTE = "Built from a template. Translate it only to replace the built sentence."


def world_key(world: World) -> str:
    return f"world.{world.id}.name"


def family_key(campaign: Campaign, family_id: str) -> str:
    return f"family.{campaign.family_key(family_id)}"


def board_key(board: Board, part: str) -> str:
    return f"level.{board.text_key}.{part}"


def source_locale(campaign: Campaign) -> str:
    return normal_locale(campaign.language)


def catalogs_for(project: Project, locale: str) -> list[Catalog]:
    """The catalogs that the project has for a locale and its parents, the most specific first."""
    return [project.catalogs[code] for code in with_parents(locale) if code in project.catalogs]


def names_of(campaign: Campaign, family_id: str) -> tuple[str, str]:
    """A family's singular and plural name. Where the designer has given none, they follow from the id."""
    family = campaign.family(family_id)
    name = family.name or family_id.replace("-", " ")
    if family.plural or not is_same_language(source_locale(campaign), ENGLISH) or name.endswith(("s", "fish")):
        return name, family.plural or name
    ending = "es" if name.endswith(("x", "z", "ch", "sh")) else "s"
    return name, f"{name[:-1]}ies" if re.search(r"[^aeiou]y$", name) else name + ending


def name_source(campaign: Campaign, family_id: str) -> SourceString:
    family, names = campaign.family(family_id), names_of(campaign, family_id)
    note = family.note or "A family's name, as it stands in the middle of a sentence."
    key, language = family_key(campaign, family_id), source_locale(campaign)
    return SourceString(key, StringKind.NAME, "Name", names, language, note, families=(family_id,))


def _world_name(campaign: Campaign, world: World) -> SourceString:
    language = source_locale(campaign)
    return SourceString(world_key(world), StringKind.PLAIN, "World", (world.name,), language, world=world.id)


def _label_recipe(project: Project, board: Board) -> Recipe | None:
    """The recipe of a board's label, which follows from the board's place in the campaign and never from its id."""
    if isinstance(board, Stage):
        return Recipe(TEMPLATES["label-stage"])
    if (world := project.campaign.world_of(board.id)) is None:
        return None
    level = ("level", project.level_number(world, board.id))
    if world.training:
        name = Mention("name", _world_name(project.campaign, world), 1)
        return Recipe(TEMPLATES["label-training"], 1, (level,), (name,))
    return Recipe(TEMPLATES["label"], 1, (("world", project.world_number(world)), level))


def label_of(project: Project, board: Board) -> str:
    """The board's label in English, for the editor's own lists."""
    recipe = _label_recipe(project, board)
    built = recipe and build_sentence(recipe, (), ENGLISH, mixing=True)
    return built.text if built else ""


def _mission_recipe(campaign: Campaign, level: Level, mission: Mission) -> Recipe:
    are_sole = tuple(len(level.members(family)) == 1 for family in mission.families)
    placeholders = mission.type.facts.family_fields
    ending = "-sole" if all(are_sole) else f"-{placeholders[are_sole.index(True)]}-sole" if any(are_sole) else ""
    mentions = (
        Mention(placeholder, name_source(campaign, family), 1 if is_sole else mission.times)
        for placeholder, family, is_sole in zip(placeholders, mission.families, are_sole, strict=True)
    )
    return Recipe(TEMPLATES[mission.type + ending], mission.times, (("count", mission.times),), tuple(mentions))


def _adventure_recipe(campaign: Campaign, adventure: Adventure) -> Recipe:
    mention = Mention("family", name_source(campaign, adventure.family), 1)
    return Recipe(TEMPLATES[adventure.effect], adventure.points, (("points", adventure.points),), (mention,))


def _facts(what: str, recipe: Recipe, points: int | None) -> str:
    names = " to ".join(mention.name.key.removeprefix("family.") for mention in recipe.mentions)
    return f"{what} {names}" + (f" for {counted(points, 'point')}" if points is not None else "")


def _earlier_sentences(recipe: Recipe, catalogs: list[Catalog], language: str) -> Iterator[tuple[str, ...]]:
    """The sentence as earlier releases built it, so that a translation that replaces it stays current."""
    for texts in recipe.template.earlier:
        template = replace(recipe.template, texts=texts, earlier=recipe.template.wordings)
        if built := build_sentence(recipe._replace(template=template), catalogs, language, mixing=True):
            yield (built.text,)


def board_sources(project: Project, board: Board, *, with_challenge: bool = True) -> Iterator[SourceString]:
    """The sentences of the challenge take most of the time, and the board does not show them."""
    campaign, language = project.campaign, source_locale(project.campaign)
    world, catalogs = campaign.world_of(board.id), catalogs_for(project, language)

    def source(part: str, kind: StringKind, text: str, note: str, ref: Ref | None) -> SourceString:
        caption, note = part.partition(".")[0].title(), f"{note} {board.note}".strip()
        key, place = board_key(board, part), (board.id, world.id if world else "", ref)
        return SourceString(key, kind, caption, (text,), language, note, *place, is_shipped=not board.draft)

    def sentence(part: str, recipe: Recipe, ref: Ref, facts: str = "") -> SourceString:
        built = build_sentence(recipe, catalogs, language, mixing=True)
        assert built is not None
        families = tuple(family for mention in recipe.mentions for family in mention.name.families)
        plain = source(part, StringKind.SENTENCE, built.text, _SENTENCE_NOTE, ref)
        earlier = tuple(_earlier_sentences(recipe, catalogs, language))
        return replace(plain, recipe=recipe, facts=facts, families=families, earlier=earlier)

    for name, note in _FIELD_NOTES.items():
        if (text := getattr(board, name)).strip():
            yield source(name, StringKind.PLAIN, text, note, None if name == "hint" else Ref(Part.FIXTURE, name))
    if label := _label_recipe(project, board):
        yield sentence("label", label, Ref(Part.FIXTURE, "label"))
    if not (with_challenge and isinstance(board, Level)):
        return
    for mission in board.missions:
        if all(mission.families):
            recipe = _mission_recipe(campaign, board, mission)
            facts = _facts(f"{mission.times}× {mission.type}", recipe, mission.points)
            yield sentence(f"mission.{mission.id}", recipe, Ref(Part.MISSION, mission.id), facts)
    for adventure in board.adventures:
        if adventure.family:
            recipe = _adventure_recipe(campaign, adventure)
            facts = _facts(adventure.effect, recipe, adventure.points if adventure.effect.has_points else None)
            yield sentence(f"adventure.{adventure.id}", recipe, Ref(Part.ADVENTURE, adventure.id), facts)


def text_keys(project: Project, board: Board) -> dict[str, str]:
    """The keys of the board's strings, by the name of each part: title, mission.ID and so on."""
    prefix = board_key(board, "")
    return {source.key.removeprefix(prefix): source.key for source in board_sources(project, board)}


def _campaign_sources(campaign: Campaign) -> Iterator[SourceString]:
    if campaign.title.strip():
        yield SourceString(CAMPAIGN_TITLE_KEY, StringKind.PLAIN, "Campaign", (campaign.title,), source_locale(campaign))
    yield from (_world_name(campaign, world) for world in campaign.worlds if world.name.strip())


class _CachedSources(NamedTuple):
    project: Project
    by_board: dict[str, list[SourceString]]
    sources: dict[str, SourceString]


# The last result is kept, because an edit changes one board or one translation and the rest can be reused.
_last: list[_CachedSources] = []


def sources_of(project: Project) -> Mapping[str, SourceString]:
    """All source strings by key, in the best order for translating. Unchanged ones stay the same objects."""
    last, language = next(iter(_last), None), source_locale(project.campaign)
    if last and (
        last.project.campaign is not project.campaign
        or (last.project.boards is not project.boards and last.project.draft_ids != project.draft_ids)
        or catalogs_for(last.project, language) != catalogs_for(project, language)
    ):
        last = None
    if last and last.project.boards is project.boards:
        return last.sources
    by_board = {
        board.id: last.by_board[board.id]
        if last and last.project.boards.get(board.id) is board
        else list(board_sources(project, board))
        for board in giving_way(project.boards_in_order)
    }
    on_boards = [source for sources in by_board.values() for source in sources]
    found = [*_campaign_sources(project.campaign), *on_boards, *_family_names(project.campaign, on_boards)]
    by_key = {each.key: each for each in (*found, *BUILT_IN)}
    _last[:] = [_CachedSources(project, by_board, by_key)]
    return by_key


def _family_names(campaign: Campaign, on_boards: list[SourceString]) -> Iterator[SourceString]:
    """The families' names, each assigned to the first board that mentions it."""
    first_use: dict[str, SourceString] = {}
    for source in sorted(on_boards, key=lambda source: not source.is_shipped):
        for family in source.families:
            first_use.setdefault(family, source)
    for family in dict.fromkeys([*first_use, *(family.id for family in campaign.families)]):
        name, use = name_source(campaign, family), first_use.get(family)
        if use:
            yield replace(name, board=use.board, world=use.world, is_shipped=use.is_shipped)
        else:
            yield replace(name, is_shipped=False)
