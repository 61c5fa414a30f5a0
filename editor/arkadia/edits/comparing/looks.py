"""Changes to sprites and themes, and the boards that show them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

from arkadia.edits.comparing.campaign import with_campaign, with_world, world_name
from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.figures import figure_change, is_same_figure
from arkadia.edits.comparing.properties import value_edits
from arkadia.edits.comparing.wording import size_words, value_sentence
from arkadia.model.board import USUAL_SECONDS, Board, Level, Part, Placement, Ref, Stage
from arkadia.model.missions import MissionType
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import Effect, Role
from arkadia.model.theme import COLOR_ELEMENTS, ELEMENTS, Theme

_FOR_NEW_PLACEMENTS = {"role": "role", "family": "family", "color": "colour", "scenery": "use as scenery"}
_STYLE_NOUNS = {"line": "edge's width", "ends": "unstretched ends"}


def placements(board: Board, sprite_ids: Collection[str]) -> tuple[Ref, ...]:
    placed = (item for item in board.items if isinstance(item.figure, Placement) and item.figure.sprite in sprite_ids)
    return tuple(Ref(Part.ITEM, item.id) for item in placed)


def _where_placed(change: Change, project: Project, sprite_id: str) -> list[Change]:
    places = ((board.id, placements(board, {sprite_id})) for board in project.boards_in_order)
    return [replace(change, level=level, refs=refs) for level, refs in places if refs] or [change]


def _with_sprite(sprite_id: str, sprite: Sprite | None, project: Project) -> Project:
    sprites = {**project.sprites, sprite_id: sprite}
    return replace(project, sprites={name: each for name, each in sprites.items() if each})


def sprite_changes(old: Project, new: Project) -> Iterator[Change]:
    unread = {error.file.rpartition(".")[0] for error in (*old.unreadable, *new.unreadable)}
    for name in sorted({*old.sprites, *new.sprites}):
        before, after = old.sprites.get(name), new.sprites.get(name)
        if before and after:
            yield from _sprite_edits(before, after, new) if before != after else ()
        elif f"assets/sprites/{name}" not in unread:
            action, undo = Action.ADDED if after else Action.REMOVED, partial(_with_sprite, name, before)
            change = Change(Subject.SPRITE, action, f"{action.title()} the sprite {name}.", shared=name, undo=undo)
            yield from _where_placed(change, new, name)


def _sprite_edits(old: Sprite, new: Sprite, project: Project) -> Iterator[Change]:
    what = f"the sprite {new.id}"

    def change(sentence: str, *names: str, action: Action = Action.CHANGED) -> Change:
        undo = partial(_with_sprite, new.id, replace(new, **{name: getattr(old, name) for name in names}))
        return Change(Subject.SPRITE, action, sentence, shared=new.id, undo=undo)

    if not is_same_figure(old.contour, new.contour):
        action, sentence = figure_change(f"the contour of {what}", old.contour, new.contour)
        yield from _where_placed(change(sentence, "contour", action=action), project, new.id)
    if (old.width, old.height) != (new.width, new.height):
        sentence = f"Resized {what} from {size_words(old.width, old.height)} to {size_words(new.width, new.height)}."
        yield from _where_placed(change(sentence, "width", "height"), project, new.id)
    for sentence, restored in value_edits(what, old.properties, new.properties):
        undo = partial(_with_sprite, new.id, replace(new, properties=restored))
        yield from _where_placed(replace(change(sentence), undo=undo), project, new.id)
    for name, was in vars(old).items():
        if name in ("contour", "width", "height", "properties") or was == (value := getattr(new, name)):
            continue
        if name == "family" and old.usual_family == new.usual_family:
            continue
        if noun := _FOR_NEW_PLACEMENTS.get(name):
            yield change(value_sentence(f"the {noun} for new placements of {what}", was, value), name)
        else:
            sentence = value_sentence(f"the {'picture' if name == 'art' else name} of {what}", was, value)
            yield from _where_placed(change(sentence, name), project, new.id)


def may_show(board: Board, element: str) -> bool:
    """Whether the painter may use a theme's element for this board."""
    missions, adventures = (board.missions, board.adventures) if isinstance(board, Level) else ((), ())
    if element in COLOR_ELEMENTS:
        return any(item.color == element for item in board.items)
    if element in tuple(Role):
        return any(item.role == element for item in board.items_in_play)
    if element in tuple(MissionType):
        return any(mission.type == element for mission in missions)
    if element.removesuffix("_field") in tuple(Effect):
        has_effect = any(each.effect == element.removesuffix("_field") for each in adventures)
        return has_effect or (element == "skull" and may_show(board, "deadly"))
    is_level = isinstance(board, Level)
    is_timed = isinstance(board, Level) and board.seconds != USUAL_SECONDS
    conditions = {
        "deadly": any(item.deadly for item in board.items),
        "hourglass": isinstance(board, Level) and board.memory,
        "adventure_plate": bool(adventures),
        **dict.fromkeys(("clock", "clock_symbol"), is_timed),
        **dict.fromkeys(("start", "token"), isinstance(board, Stage)),
        **dict.fromkeys(("light_ground", "dark_ground"), is_level),
        **dict.fromkeys(("mission_plate", "sole_field", "several_field"), bool(missions)),
    }
    return conditions.get(element, True)


def _looks_other(board: Board, first: Project, second: Project) -> bool:
    one, other = (each.campaign.theme_of(board.id) for each in (first, second))
    return one != other and any(one[name] != other[name] and may_show(board, name) for name in ELEMENTS)


def theme_changes(old: Project, new: Project) -> Iterator[Change]:
    yield from _theme_edits("the campaign", old.campaign.theme, new.campaign.theme, with_campaign, old, new)
    had = {world.id: world.theme for world in old.campaign.worlds}
    for world in (each for each in new.campaign.worlds if had.get(each.id, each.theme) != each.theme):
        setter = partial(with_world, world_id=world.id)
        yield from _theme_edits(world_name(world), had[world.id], world.theme, setter, old, new)


def _theme_edits(
    owner: str, before: Theme, after: Theme, setter: Callable[..., Project], old: Project, new: Project
) -> Iterator[Change]:
    def reaching(element: str, sentence: str, undone: Theme, alone: Theme) -> Iterator[Change]:
        """Two changes may hide each other, so each is tried both as the first and as the last."""
        undo = partial(setter, theme=undone)
        pairs = (undo(new), new), (old, setter(old, theme=alone))
        levels = (each.id for each in new.boards_in_order if any(_looks_other(each, *pair) for pair in pairs))
        return Change(Subject.THEME, Action.CHANGED, sentence, shared=element, undo=undo).reaching(levels)

    if before.base != after.base:
        sentence = value_sentence(f"the base theme of {owner}", before.base, after.base)
        yield from reaching("base", sentence, replace(after, base=before.base), replace(before, base=after.base))
    for element, style in after.styles():
        had, has = before[element].values, style.values
        for name in (each for each in has | had if had.get(each) != has.get(each)):
            what = f"the {_STYLE_NOUNS.get(name, name)} of “{ELEMENTS[element].name}” in the theme of {owner}"
            undone, alone = (
                after.with_value(element, name, had.get(name)),
                before.with_value(element, name, has.get(name)),
            )
            yield from reaching(element, value_sentence(what, had.get(name), has.get(name)), undone, alone)
