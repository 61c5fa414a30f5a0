"""Merging a change to a replay with another that its file has had."""

from dataclasses import replace
from functools import partial
from typing import Any

from arkadia.edits.merging.clashes import Clash, Winner, is_won_by_us
from arkadia.edits.merging.values import ValueMerger
from arkadia.model.replay import Replay


def merged_play(name: str, base: Replay, ours: Replay, theirs: Replay, winner: Winner) -> tuple[Replay, list[Clash]]:
    """Our replay with their changes, and the clashes. What it expects is left out, since that must be scored again."""
    values = ValueMerger(partial(is_won_by_us, winner))
    versions = (base, ours, theirs)
    merged: dict[str, Any] = {
        field: values.value((name, field), *(getattr(each, field) for each in versions))
        for field in ("token", "shields", "note", "pinned", "known_bug")
    }
    # Strokes are lists when they come from a file, and tuples when they have just been drawn.
    strokes = ([[list(point) for point in stroke] for stroke in each.strokes] for each in versions)
    merged["strokes"] = values.value((name, "strokes"), *strokes)
    return replace(ours, **merged, expect=None, recorded_on="", made_by=""), values.clashes
