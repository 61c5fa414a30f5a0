"""The choice of tester, attempt and version."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from arkadia.gui.balance.play_source import ChosenPlays
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import halves, line_up, stack
from arkadia.model.balance import Origin
from arkadia.model.evidence import Attempts, CountedPlay, Versions, testers_of

_MOST_NUMBERED = 10


class FilterRow(QFrame):
    def __init__(self, chosen: ChosenPlays, *, is_wide: bool = False) -> None:
        super().__init__()
        self._chosen = chosen
        self.tester, self.attempt, self.version = ChoiceField(), ChoiceField(), ChoiceField()
        self.attempt.setToolTip("A first attempt shows how the level plays for somebody who has not met it")
        self.version.setToolTip("Whichever version a play was made on, it is scored on the level as it is now")
        if is_wide:
            for field, width in ((self.tester, 140), (self.attempt, 130), (self.version, 190)):
                field.setFixedWidth(width)
            line_up(self, self.tester, self.attempt, self.version, spacing=4)
        else:
            stack(self, halves(self.tester, self.attempt), self.version, spacing=4)
        self.tester.entered.connect(lambda names: chosen.narrow(testers=tuple(names)))
        self.attempt.entered.connect(lambda attempt: chosen.narrow(attempt=attempt))
        self.version.entered.connect(lambda version: chosen.narrow(version=version))

    def show_plays(self, plays: Sequence[CountedPlay]) -> None:
        """Offer what these plays have, and what is chosen even if they lack it."""
        chosen, plays = self._chosen.filter, [play for play in plays if play.origin is not Origin.GENERATED]
        names = dict.fromkeys([*testers_of(plays), *chosen.testers])
        testers = [Option((), "All testers"), *(Option((name,), name or "(No name)") for name in names)]
        numbers = {play.attempt for play in plays if 1 < play.attempt <= _MOST_NUMBERED}
        numbers |= {chosen.attempt} if isinstance(chosen.attempt, int) else set()
        attempts = [Option(each, f"{each.title()} attempts") for each in Attempts]
        attempts += [Option(number, f"Attempt {number}") for number in sorted(numbers)]
        older = Counter(play.version for play in plays if play.origin is Origin.OTHER_VERSION)
        versions = [
            Option(Versions.CURRENT, f"This version ({len(plays) - older.total()})"),
            Option(Versions.OLDER, f"Older versions ({older.total()})"),
            Option(Versions.ALL, f"All versions, mixed ({len(plays)})"),
        ]
        singles = dict.fromkeys(sorted(older) if len(older) > 1 else ())
        singles |= {chosen.version: None} if type(chosen.version) is str else {}
        versions += [Option(name, f"Version {name} ({older[name]})") for name in singles]
        fields = (self.tester, testers, chosen.testers), (self.attempt, attempts, chosen.attempt)
        for field, options, value in (*fields, (self.version, versions, chosen.version)):
            # Plays that arrive must not change a list under the pointer.
            if not field.view().isVisible():
                field.show_options(options)
                field.show_value(value)
