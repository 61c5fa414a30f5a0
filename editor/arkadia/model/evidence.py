"""The single plays behind the figures: which of them count, who made them, and how they compare with simulation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

from arkadia.model.balance import RECORDED, Balance, Origin, Outcome, People, Tally
from arkadia.model.playable import Playable
from arkadia.model.problem import counted
from arkadia.model.solution import Solution
from arkadia.model.uncertainty import Interval, effective_size, mean_interval, wilson


class CountedPlay(NamedTuple):
    """A recorded play without its ink, which its file has."""

    file: Path
    digest: int
    """This tells the play from the others in its file."""
    tester: str
    attempt: int
    device: str
    is_collected: bool
    version: str
    origin: Origin
    outcome: Outcome

    @property
    def caption(self) -> str:
        who = self.tester or ("No name" if self.is_collected else self.file.name)
        return ", ".join(filter(None, (who, f"attempt {self.attempt}" if self.attempt else "", self.device)))


def tester_key(name: str) -> str:
    """A name is the same in any letter case, and with any spaces."""
    return " ".join(name.casefold().split())


def testers_of(plays: Iterable[CountedPlay]) -> list[str]:
    """Each tester's name once, in alphabetical order. It is empty for the plays that have none."""
    names = {tester_key(name): name for name in sorted({play.tester for play in plays}, reverse=True)}
    return [names[key] for key in sorted(names)]


class Attempts(StrEnum):
    ALL = "all"
    FIRST = "first"
    LATER = "later"


class Versions(StrEnum):
    CURRENT = "current"
    """All but those known to be of another version."""
    OLDER = "older"
    ALL = "all"


@dataclass(frozen=True)
class PlayFilter:
    testers: tuple[str, ...] = ()
    """With none, every tester counts."""
    attempt: Attempts | int = Attempts.ALL
    version: Versions | str | None = None
    """Other text is a fingerprint. None sets a playtest's older plays apart, and rescores all other replays."""

    def split(self, plays: Iterable[CountedPlay]) -> tuple[list[CountedPlay], list[CountedPlay]]:
        """Return the plays that count, and those that would but for their version."""
        testers = set(map(tester_key, self.testers))
        taken: list[CountedPlay] = []
        apart: list[CountedPlay] = []
        for play in plays:
            is_tester = not testers or tester_key(play.tester) in testers
            if play.origin is not Origin.GENERATED and is_tester and self._takes_attempt(play.attempt):
                (taken if self._takes_version(play) else apart).append(play)
        return taken, apart

    def _takes_attempt(self, attempt: int) -> bool:
        if self.attempt is Attempts.LATER:
            return attempt > 1
        return self.attempt is Attempts.ALL or attempt == (1 if self.attempt is Attempts.FIRST else self.attempt)

    def _takes_version(self, play: CountedPlay) -> bool:
        is_older = play.origin is Origin.OTHER_VERSION
        match self.version:
            case None:
                return not (is_older and play.is_collected)
            case Versions.CURRENT:
                return not is_older
            case Versions.OLDER:
                return is_older
        return self.version in (Versions.ALL, play.version)

    def unnumbered_words(self, plays: Iterable[CountedPlay]) -> str:
        """A play that has no number may or may not be one of the chosen attempts."""
        if self.attempt is Attempts.ALL:
            return ""
        count = sum(not play.attempt for play in replace(self, attempt=Attempts.ALL).split(plays)[0])
        words = f"{counted(count, 'play')} without an attempt number {'is' if count == 1 else 'are'} left out."
        return words if count else ""

    @property
    def words(self) -> str:
        """What the filter leaves, such as "first attempts, by Tester A". It is empty if it leaves all."""
        attempts = {Attempts.ALL: "", Attempts.FIRST: "first attempts", Attempts.LATER: "later attempts"}
        version = "on older versions" if self.version is Versions.OLDER else f"on version {self.version}"
        names = " or ".join(name or "testers without a name" for name in self.testers)
        parts = (
            attempts[self.attempt] if isinstance(self.attempt, Attempts) else f"attempt {self.attempt}",
            names and f"by {names}",
            "" if self.version in (None, Versions.ALL, Versions.CURRENT) else version,
        )
        return ", ".join(filter(None, parts))


def set_apart_words(apart: Sequence[CountedPlay]) -> str:
    older = sum(play.origin is Origin.OTHER_VERSION for play in apart)
    kind = "of other versions" if older < len(apart) else "of an older version"
    return f"{counted(len(apart), 'play')} {kind} {'is' if len(apart) == 1 else 'are'} set apart." if apart else ""


def recorded_balance(
    playable: Playable, solution: Solution, plays: Sequence[CountedPlay], chosen: PlayFilter
) -> Balance | None:
    """The balance of those plays that the filter leaves, if it leaves any."""
    taken, apart = chosen.split(plays)
    if not taken:
        return None
    generated = [play for play in plays if play.origin is Origin.GENERATED]
    origins = Counter(play.origin for play in (*taken, *generated))
    tally = replace(Tally.of([play.outcome for play in taken]), origins=origins)
    people = _people(taken, apart, solution.verdict.total)
    return Balance(playable, solution, {RECORDED: tally}, people)


def _people(plays: Sequence[CountedPlay], apart: Sequence[CountedPlay], best: int) -> People:
    totals: defaultdict[str | int, list[int]] = defaultdict(list)
    for number, play in enumerate(plays):
        totals[tester_key(play.tester) or number].append(max(0, play.outcome.totals[0]))
    # With Shields, a play may beat the best found.
    top, sizes = max(1, best, *map(max, totals.values())), [len(each) for each in totals.values()]
    low, high = mean_interval([fmean(each) / top for each in totals.values()], sizes)
    named = Counter(tester_key(play.tester) for play in plays)
    return People(
        {name: named[tester_key(name)] for name in testers_of(plays)},
        effective_size(sizes),
        Interval(low * top, high * top),
        Counter(play.version for play in apart),
    )


class Difference(NamedTuple):
    """People's difficulty on a board against that of the simulated players."""

    board: str
    people: float
    likely: Interval
    simulated: float
    at_least: float
    """How much harder people surely find the board, or as a negative number easier. It is 0 if chance may be all."""
    testers: People

    @classmethod
    def between(cls, recorded: Balance, simulated: float, simulated_plays: int) -> "Difference":
        assert recorded.people is not None
        likely = recorded.difficulty_interval
        gap = likely.gap_to(wilson(simulated, simulated_plays)) if recorded.people.are_enough else 0
        return cls(recorded.playable.id, recorded.difficulty, likely, simulated, gap, recorded.people)

    @classmethod
    def of(cls, balance: Balance) -> "Difference | None":
        simulated = balance.simulated
        return cls.between(balance, simulated.difficulty, simulated.overall.plays) if simulated else None

    @property
    def finding(self) -> str:
        if not self.at_least:
            return "No sure difference" if self.testers.are_enough else "Too few testers"
        return f"{'Harder' if self.at_least > 0 else 'Easier'} for people"

    @property
    def figures(self) -> str:
        low, high = self.likely
        return f"people {self.people:.2f} (likely {low:.2f} to {high:.2f}), simulated {self.simulated:.2f}"


def largest_first(differences: Iterable[Difference]) -> list[Difference]:
    """What is sure comes first, so that one tester's bad day never heads the list."""
    return sorted(
        differences,
        key=lambda each: (-abs(each.at_least), not each.testers.are_enough, -abs(each.people - each.simulated)),
    )


class Happening(NamedTuple):
    """What a figure counts: the plays whose outcome has one of these values in this field."""

    title: str
    field: Literal["totals", "completed", "items", "mishaps", "heat"]
    values: frozenset[object]

    def is_in(self, outcome: Outcome) -> bool:
        return not self.values.isdisjoint(getattr(outcome, self.field))


class PlayToShow(NamedTuple):
    caption: str
    caveat: str
    packed: bytes
    """The pickled replay. Unpacking thousands at once would hold the window up."""


class PlaysBehind(NamedTuple):
    happening: Happening
    plays: Sequence[PlayToShow]
    out_of: int
