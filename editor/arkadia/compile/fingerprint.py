"""A short name for a version of a level: it changes when anything that bears on a verdict does."""

import hashlib
from weakref import WeakKeyDictionary

import numpy as np

from arkadia.model.playable import Playable, PlayLevel

_known: WeakKeyDictionary[Playable, str] = WeakKeyDictionary()


def fingerprint(playable: Playable) -> str:
    """A digest that is the same for a source level and its export. Text, artwork, boxes and the id do not count."""
    if playable not in _known:
        digest = hashlib.sha256(repr(_facts(playable)).encode())
        for ring in (ring for item in playable.items for ring in item.shape.rings):
            digest.update(np.ascontiguousarray(ring + 0.0, "<f8").tobytes())
        _known[playable] = digest.hexdigest()[:12]
    return _known[playable]


def _facts(playable: Playable) -> list[object]:
    facts: list[object] = [float(playable.width), float(playable.height)]
    for item in playable.items:
        sizes = [[len(ring) for ring in part] for part in item.shape.parts]
        facts.append((item.role.value, item.family, item.color, 0 if item.deadly else item.points, item.deadly, sizes))
    if not isinstance(playable, PlayLevel):
        return [*facts, playable.scoring.value, float(playable.token_radius)]
    facts += [(each.type.value, each.families, each.times, each.points) for each in playable.missions]
    facts += [(each.family, each.effect.value, each.points) for each in playable.adventures]
    return [*facts, float(playable.pen), float(playable.seconds)]
