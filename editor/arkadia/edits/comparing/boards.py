"""The changes between two versions of one board."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from typing import Any

from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.figures import EXACT, ROUNDING
from arkadia.edits.comparing.parts import PARTS, BoardChange, PartChanges, box_sentences
from arkadia.edits.comparing.properties import value_edits
from arkadia.edits.comparing.whole_board import carrying_between
from arkadia.edits.comparing.wording import number, rect_sentence, shift_words, value_sentence
from arkadia.edits.items import families_in, renamed_family
from arkadia.model.board import Acceptance, ArtPlace, Board, Fixture, Level, Part, Ref, Stage
from arkadia.model.names import listed

_START = (Ref(Part.START),)
_VALUES: dict[str, tuple[Subject, str, tuple[Ref, ...]]] = {
    "title": (Subject.TEXT, "the title", (Ref(Part.FIXTURE, Fixture.TITLE),)),
    "brief": (Subject.TEXT, "the brief", (Ref(Part.FIXTURE, Fixture.BRIEF),)),
    "hint": (Subject.TEXT, "the hint", ()),
    "note": (Subject.TEXT, "the note for translators", ()),
    "art": (Subject.ARTWORK, "the artwork", ()),
    "source": (Subject.ARTWORK, "the file that it was imported from", ()),
    "page": (Subject.ARTWORK, "the page that it was imported from", ()),
    "pen": (Subject.VALUE, "the pen's width", ()),
    "seconds": (Subject.VALUE, "the time limit in seconds", (Ref(Part.FIXTURE, Fixture.CLOCK),)),
    "memory": (Subject.VALUE, "", (Ref(Part.FIXTURE, Fixture.HOURGLASS),)),
    "scoring": (Subject.VALUE, "the scoring", ()),
    "start": (Subject.VALUE, "", _START),
    "token_radius": (Subject.VALUE, "the token's radius", _START),
    "start_painted": (Subject.VALUE, "", _START),
    "not_drawn": (Subject.ARTWORK, "", ()),
    "imported": (Subject.ARTWORK, "", ()),
    "imported_properties": (Subject.ARTWORK, "", ()),
}
_FLAGS = {
    "draft": ("Marked it as ready.", "Marked it as a draft."),
    "memory": ("Made it an ordinary level, which is not played from memory.", "Made it a memory level."),
    "start_painted": ("Marked the start as drawn over the artwork.", "Marked the start as painted in the artwork."),
}
_TOLD_ELSEWHERE = {"id", "key", "width", "height", "moved", "layout", "art_place", "accepted", "properties", *PARTS}


def kind_of(board: Board) -> str:
    return "special stage" if isinstance(board, Stage) else "level"


def board_changes(old: Board, new: Board) -> Iterator[BoardChange]:
    """All changes but that of the id."""
    if old == new:
        return
    if type(old) is not type(new):
        change = Change(Subject.LEVEL, Action.CHANGED, f"Replaced the {kind_of(old)} with a {kind_of(new)}.")
        yield BoardChange(change, lambda board: replace(old, id=board.id, identity=board.identity))
        return
    if carrying := carrying_between(old, new):
        old = carrying.expected
        yield carrying.change
    if isinstance(old, Level) and isinstance(new, Level):
        for former, name in _renamed_families(old, new).items():
            old = renamed_family(old, former, name)
            refs = tuple(Ref(Part.ITEM, item.id) for item in new.members(name))
            change = Change(Subject.FAMILY, Action.RENAMED, f"Renamed the family {former} to {name}.", refs=refs)
            yield BoardChange(change, partial(_with_family_renamed, name, former))
    yield from _value_changes(old, new)
    yield from _art_place_changes(old.art_place, new.art_place)
    for field in PARTS:
        if hasattr(new, field):
            yield from PartChanges(field, getattr(old, field), getattr(new, field), ROUNDING if carrying else EXACT)
    yield from _fixture_changes(old, new)
    yield from _acceptance_changes(old, new)


def _with_family_renamed(name: str, other: str, board: Board) -> Board:
    assert isinstance(board, Level)
    return renamed_family(board, name, other)


def _renamed_families(old: Level, new: Level) -> dict[str, str]:
    """A family counts as renamed if it has gone, and a new one has its members and its place on the strip."""

    def uses(level: Level, family: str) -> frozenset[tuple[str, str]]:
        users = ((field, each) for field in PARTS for each in getattr(level, field))
        return frozenset((field, each.id) for field, each in users if family in (each.family, getattr(each, "to", "")))

    had, has = families_in(old), families_in(new)
    gone = {uses(old, family): family for family in had if family not in has}
    twins = (
        (gone.pop(found, None), family) for family in has if family not in had and len(found := uses(new, family)) > 1
    )
    return {former: family for former, family in twins if former}


def _setting(change: Change, **values: Any) -> BoardChange:
    return BoardChange(change, lambda board: replace(board, **values))


def _value_changes(old: Board, new: Board) -> Iterator[BoardChange]:
    for name in (each.name for each in fields(new) if each.compare and each.name not in _TOLD_ELSEWHERE):
        if (was := getattr(old, name)) != (value := getattr(new, name)):
            subject, what, refs = _VALUES.get(name, (Subject.VALUE, f"the {name.replace('_', ' ')}", ()))
            change = Change(subject, Action.CHANGED, _sentence(name, what, was, value), refs=refs)
            yield _setting(change, **{name: was})
    for sentence, restored in value_edits(f"the {kind_of(new)}", old.properties, new.properties):
        yield _setting(Change(Subject.VALUE, Action.CHANGED, sentence), properties=restored)
    # A renamed board keeps its old id as its key, and a board that is renamed by hand keeps no key.
    if old.text_key != new.text_key and (old.key or new.key):
        sentence = value_sentence("the key of its translations", old.text_key, new.text_key)
        yield _setting(
            Change(Subject.TEXT, Action.CHANGED, sentence), key="" if old.text_key == new.id else old.text_key
        )


def _sentence(name: str, what: str, old: Any, new: Any) -> str:
    if name in _FLAGS:
        return _FLAGS[name][bool(new)]
    if name == "start":
        return f"Moved the start {shift_words(new[0] - old[0], new[1] - old[1]) or 'slightly'}."
    if name == "imported":
        layers = sorted({each.id for each in set(old) ^ set(new)})
        return f"Updated the record of imported layers{': ' * bool(layers)}{listed(layers)}."
    if name == "imported_properties":
        return "Updated the record of the imported file's custom properties."
    if name == "not_drawn":
        return value_sentence("what the import left out of the artwork", " ".join(old), " ".join(new))
    return value_sentence(what, old, new)


def _art_place_changes(old: ArtPlace, new: ArtPlace) -> Iterator[BoardChange]:
    for name, was in vars(old).items():
        if was == getattr(new, name):
            continue
        if name == "rect":
            sentence = rect_sentence("the artwork", old.rect, new.rect)
        elif name == "turn":
            sentence = f"Turned the artwork from {number(old.turn)}° to {number(new.turn)}°."
        elif name == "flip":
            sentence = "Flipped the artwork."
        else:
            sentence = value_sentence(f"the artwork's {name}", was, getattr(new, name))
        change = Change(Subject.ARTWORK, Action.CHANGED if name == "crop" else Action.MOVED, sentence)
        yield _setting(change, art_place=replace(new, **{name: was}))


def _fixture_changes(old: Board, new: Board) -> Iterator[BoardChange]:
    for fixture in Fixture:
        was, box = old.layout[fixture], new.layout[fixture]
        for name, sentence in box_sentences(f"the {fixture}", was, box):
            action = Action.MOVED if name == "rect" else Action.CHANGED
            change = Change(Subject.BOX, action, sentence, refs=(Ref(Part.FIXTURE, fixture.value),))
            layout = replace(new.layout, **{fixture.value: replace(box, **{name: getattr(was, name)})})
            yield _setting(change, layout=layout)


def _acceptance_changes(old: Board, new: Board) -> Iterator[BoardChange]:
    had, has = ({(each.warning, each.about): each for each in board.accepted} for board in (old, new))
    for key in has | had:
        was, now = had.get(key), has.get(key)
        if was == now:
            continue
        what = f"the warning {key[0]}" + (f" about {key[1]}" if key[1] else "")
        if was and now:
            action, sentence = (
                Action.CHANGED,
                value_sentence(f"the reason for accepting {what}", was.reason, now.reason),
            )
        elif now:
            action, sentence = Action.ADDED, f"Accepted {what}" + (f": “{now.reason}”." if now.reason else ".")
        else:
            action, sentence = Action.REMOVED, f"No longer accepts {what}."
        restored: dict[tuple[str, str], Acceptance | None] = {**has, key: was}
        yield _setting(Change(Subject.VALUE, action, sentence), accepted=tuple(filter(None, restored.values())))
