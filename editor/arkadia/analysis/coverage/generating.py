"""Choosing probes that notice a board's changes, and packing them into few replays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from arkadia import rules
from arkadia.analysis.coverage.changes import Change, Kind, Play, Rule, Subject, by_subject
from arkadia.analysis.coverage.findings import MADE_BY
from arkadia.analysis.coverage.notes import items_met, note_of
from arkadia.analysis.coverage.probes import MISSES, LevelProbes, Probe, StageProbes
from arkadia.analysis.coverage.sketching import Path, Sketcher
from arkadia.analysis.recording import recorded
from arkadia.model.playable import Playable, PlayItem, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.verdict import DrawingKind
from arkadia.rules.validity import allowed_drawings
from arkadia.work.progress import Progress

_MOST_ITEMS = 4
"""A replay with more items would say too little of what went wrong."""
_SCREENS_TRIED = 4


@dataclass(frozen=True, eq=False)
class _Chosen:
    probe: Probe
    play: Play
    duties: tuple[Change, ...]
    """The changes that rely on this probe to be noticed."""


class Generator:
    def __init__(self, board: Playable, progress: Progress) -> None:
        self._board, self._progress, self._sketcher = board, progress, Sketcher(board)
        self._allowed = allowed_drawings(board.missions if isinstance(board, PlayLevel) else ())
        self._probes = (
            LevelProbes(board, self._sketcher) if isinstance(board, PlayLevel) else StageProbes(board, self._sketcher)
        )

    def noticeable(self, changes: Sequence[Change]) -> set[Change]:
        """Those of the changes that some probe notices. `replays` notices at least these."""
        return {change for chosen in self._choose(changes) for change in chosen.duties}

    def replays(self, changes: Sequence[Change]) -> list[tuple[str, Replay]]:
        """Replays that notice the changes, each with a title. The same board gives the same replays."""
        found = []
        for screen in self._packed(self._choose(changes)):
            title = _title(screen.probe)
            replay, _ = recorded(
                self._board, self._replay(screen.probe), note_of(self._board, title, screen.play.verdict)
            )
            found.append((title, replace(replay, made_by=MADE_BY)))
        return found

    def _replay(self, probe: Probe) -> Replay:
        if not isinstance(self._board, PlayLevel):
            at = probe.paths[0][0]
            return Replay(self._board.id, token=(round(at.real, 1) + 0.0, round(at.imag, 1) + 0.0))
        strokes = [self._sketcher.stroke(path) for path in probe.paths]
        if probe.times:
            strokes = [[[*point, time] for point in each] for each, time in zip(strokes, probe.times, strict=True)]
        return Replay(self._board.id, strokes, shields=probe.shields)

    def _play(self, probe: Probe) -> Play:
        replay = self._replay(probe)
        return Play(replay, rules.score(self._board, replay))

    def _is_as_meant(self, probe: Probe, play: Play) -> bool:
        """Whether the play does what its title will say."""
        met = items_met(self._board, play.verdict)
        return all((item.id in met) != (probe.deed == MISSES) for item in probe.items)

    def _choose(self, changes: Sequence[Change]) -> list[_Chosen]:
        waiting = by_subject(changes)
        chosen: list[_Chosen] = []
        for number, subject in enumerate(waiting):
            self._progress(number, 2 * len(waiting))
            # Any replay may notice changed points, but a rule gets one of its own, whose name tells of it.
            if subject.kind in (Kind.MISSION, Kind.ADVENTURE) or subject == (Kind.RULE, Rule.TOO_MANY):
                chosen = [self._with_duties(each, waiting, [subject]) for each in chosen]
            for probe in self._fewest(subject, waiting[subject]):
                # An item relies only on replays that name it, so that a failure tells what has changed.
                subjects = dict.fromkeys([subject, *map(Subject.of, probe.items)])
                chosen.append(self._with_duties(_Chosen(probe, self._play(probe), ()), waiting, subjects))
        return chosen

    def _with_duties(self, chosen: _Chosen, waiting: dict[Subject, list[Change]], about: Iterable[Subject]) -> _Chosen:
        """The probe, with the waiting changes that it notices added to its duties."""
        for subject in about:
            if changes := waiting.get(subject):
                noticed = [change for change in changes if change.alters(chosen.play)]
                waiting[subject] = [change for change in changes if change not in noticed]
                chosen = replace(chosen, duties=(*chosen.duties, *noticed))
        return chosen

    def _fewest(self, subject: Subject, changes: list[Change]) -> Iterator[Probe]:
        """Few probes that together notice all that any of the subject's probes does."""
        useful: dict[Probe, set[Change]] = {}
        left = set(changes)
        for probe in self._probes.of(subject) if left else ():
            play = self._play(probe)
            if self._is_as_meant(probe, play) and (new := {change for change in left if change.alters(play)}):
                useful[probe] = new | {each for each in changes if each not in left and each.alters(play)}
                if not (left := left - new):
                    break
        left = set(changes) - left
        while left:
            best = max(useful, key=lambda probe: len(useful[probe] & left))
            left -= useful[best]
            yield best

    def _packed(self, chosen: list[_Chosen]) -> list[_Chosen]:
        screens: list[_Chosen] = []
        for done, each in enumerate(chosen):
            self._progress(len(chosen) + done, 2 * len(chosen))
            places = [number for number, screen in enumerate(screens) if self._may_share(screen.probe, each.probe)]
            for number in places[-_SCREENS_TRIED:]:
                if shared := self._shared(screens[number], each):
                    screens[number] = shared
                    break
            else:
                screens.append(each)
        return screens

    def _may_share(self, screen: Probe, probe: Probe) -> bool:
        items = {*screen.items, *probe.items}
        is_alike = probe.kind is not None and (screen.deed, screen.kind) == (probe.deed, probe.kind)
        return is_alike and len(screen.items) < len(items) <= _MOST_ITEMS

    def _shared(self, screen: _Chosen, other: _Chosen) -> _Chosen | None:
        """One screen that does the duties of both, if one is found."""
        duties = (*other.duties, *screen.duties)
        items = tuple(dict.fromkeys([*screen.probe.items, *other.probe.items]))
        met = {name for each in (screen, other) for name in items_met(self._board, each.play.verdict)}
        for paths in self._arrangements(screen.probe, other.probe):
            probe = replace(screen.probe, items=items, paths=paths)
            play = self._play(probe)
            # What the joining ink met on its way would make the replay fail for items that it does not name.
            is_clean = met.issuperset(items_met(self._board, play.verdict))
            if (
                is_clean
                and self._is_as_meant(probe, play)
                and _is_as_valid(play, screen.play)
                and all(change.alters(play) for change in duties)
            ):
                return _Chosen(probe, play, duties)
        return None

    def _arrangements(self, screen: Probe, probe: Probe) -> Iterator[list[Path]]:
        """The drawings side by side, or else the new line joined to the last one, by their nearest ends first."""
        assert probe.kind is not None
        if len(screen.paths) < self._allowed[probe.kind]:
            yield [*screen.paths, *probe.paths]
        if probe.kind is DrawingKind.LINE:
            *others, last = screen.paths
            ways = product((last, last[::-1]), (probe.paths[0], probe.paths[0][::-1]))
            for first, second in sorted(ways, key=lambda way: abs(way[0][-1] - way[1][0])):
                yield [*others, first + second]


def _is_as_valid(play: Play, earlier: Play) -> bool:
    now, before = (all(drawing["valid"] for drawing in each.figures["drawings"]) for each in (play, earlier))
    return now or not before


def _title(probe: Probe) -> str:
    return f"{probe.deed} {_and(probe.items)}".strip()


def _and(items: Sequence[PlayItem]) -> str:
    names = [item.id for item in items]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
