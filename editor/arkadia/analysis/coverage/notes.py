"""A generated replay's note lists the items that it meets, so that a failure can name those that are lost."""

from collections.abc import Iterable, Sequence

from arkadia.analysis.coverage.changes import is_scenery
from arkadia.model.names import listed
from arkadia.model.playable import Playable
from arkadia.model.verdict import LevelVerdict, ReasonCode, Verdict

_MEETS = " It meets: "
_NOTHING = "no item"
_MOST_NAMED = 40


def items_met(board: Playable, verdict: Verdict) -> list[str]:
    """The ids of the items that a play touches, rings or is cut by, without scenery."""
    met = {name for entry in verdict.entries for name in entry.items}
    for drawing in verdict.drawings if isinstance(verdict, LevelVerdict) else ():
        # Ink that a laser has cut ends just short of it.
        met.update(drawing.touched, *(each.items for each in drawing.reasons if each.code is ReasonCode.CUT))
    return [item.id for item in board.items if item.id in met and not is_scenery(board, item)]


def note_of(board: Playable, title: str, verdict: Verdict) -> str:
    return f"{title[0].upper()}{title[1:]}.{_MEETS}{', '.join(items_met(board, verdict)) or _NOTHING}."


def title_in(note: str) -> str:
    return note.partition(_MEETS)[0].removesuffix(".")


def _met_before(note: str) -> list[str] | None:
    _, has_list, names = note.removesuffix(".").partition(_MEETS)
    return None if not has_list else [] if names == _NOTHING else names.split(", ")


def items_gone(board: Playable, note: str) -> tuple[str, ...]:
    """The items in the note that the board no longer has."""
    present = {*_as_in_a_note(item.id for item in board.items)}
    return tuple(name for name in _met_before(note) or () if name not in present)


def meets_less(board: Playable, note: str, verdict: Verdict) -> bool:
    """Whether the play no longer meets some item in its note."""
    return not {*(_met_before(note) or ())} <= {*_as_in_a_note(items_met(board, verdict))}


def _as_in_a_note(ids: Iterable[str]) -> list[str]:
    """An exported id may itself hold a comma, and is then taken apart as a note's list is."""
    return [part for name in ids for part in name.split(", ")]


def gone_sentence(names: Sequence[str]) -> str:
    return f"Gone from the level: {listed(names, _MOST_NAMED)}." if names else ""


def changes_since(board: Playable, note: str, verdict: Verdict) -> str:
    """Sentences on how the items met now differ from those in the note, or an empty string if they do not."""
    if (before := _met_before(note)) is None:
        return ""
    now, gone = _as_in_a_note(items_met(board, verdict)), items_gone(board, note)
    groups = {
        "No longer met": [name for name in before if name not in now and name not in gone],
        "Newly met": [name for name in now if name not in before],
    }
    others = (f"{words}: {listed(each, _MOST_NAMED)}." for words, each in groups.items() if each)
    return " ".join([gone_sentence(gone), *others]).strip()
