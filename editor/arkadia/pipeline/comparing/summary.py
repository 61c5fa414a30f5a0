"""A comparison as text for a terminal, as Markdown for a pull request, and as JSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from arkadia.edits.comparing import Action, Change
from arkadia.model.balance import CAVEAT
from arkadia.model.names import listed
from arkadia.model.problem import Problem, counted
from arkadia.pipeline.comparing.comparison import Comparison, SharedChange
from arkadia.pipeline.comparing.outcomes import LEFT_OUT, AllConsequences, Consequences, Line, Measure
from arkadia.pipeline.reports.markup import printable

_MOST_LEVELS = 12
_MOST_MARKDOWN = 60_000
"""GitHub refuses a description of more than 65,536 characters."""
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#!{}@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# GitHub looks for mentions and references after it has read the backslashes. A word joiner parts them unseen.
_REFERENCE = re.compile(r"(?<=[@#])(?=\w)")


class Section(NamedTuple):
    heading: str
    changes: list[str]
    consequences: list[Line]


@dataclass(frozen=True)
class Summary:
    old_name: str
    new_name: str
    comparison: Comparison
    consequences: AllConsequences | None
    """None if they were left out."""

    @property
    def headline(self) -> str:
        comparison, between = self.comparison, f"from {self.old_name} to {self.new_name}"
        unread = len({each.change.shared for each in comparison.unreadable} - {""})
        ending = f"; {counted(unread, 'file')} could not be compared." if unread else "."
        if not comparison.count:
            return f"No changes {'were found ' if unread else ''}{between}{ending}"
        reached = {each.level for each in comparison.changes if each.level and each.action is not Action.UNREADABLE}
        return f"{counted(comparison.count, 'change')} {between}, reaching {counted(len(reached), 'level')}{ending}"

    @property
    def closing(self) -> str:
        """What the reader must know of the consequences."""
        if not self.comparison.count:
            return ""
        if self.consequences is None:
            return LEFT_OUT
        if any(each.after for each in self.consequences.values()):
            return CAVEAT
        has_lines = any(list(each.lines()) for each in self.consequences.values())
        return "" if has_lines else "No consequences: no level plays otherwise, has a new problem or needs translating."

    def lines_of(self, level: str | None) -> list[Line]:
        return list(self.consequences[level].lines()) if self.consequences else []

    def sections(self) -> Iterator[Section]:
        comparison = self.comparison
        found = [
            Section("Not compared", list(map(_with_reach, comparison.unreadable)), []),
            Section("The project", list(map(_with_reach, comparison.shared)), self.lines_of(None)),
        ]
        for level in comparison.by_level:
            heading = f"{level} {comparison.title_of(level)}".strip()
            found.append(
                Section(heading, [each.sentence for each in comparison.own_changes(level)], self.lines_of(level))
            )
        return (section for section in found if section.changes or section.consequences)

    def as_text(self) -> str:
        lines = []
        for section in self.sections():
            lines += [section.heading, *(f"  {each}" for each in section.changes)]
            for line in section.consequences:
                lines += [f"  => {line.text}", *(f"       {each}" for each in line.details)]
            lines.append("")
        return "\n".join(map(_one_line, (*lines, self.headline, *filter(None, [self.closing]))))

    def as_markdown(self) -> str:
        lines = []
        for section in self.sections():
            lines += ["", f"### {_escaped(section.heading)}"]
            lines += ["", *(f"- {_escaped(each)}" for each in section.changes)] if section.changes else []
            lines += ["", "**Consequences**", ""] if section.consequences else []
            for line in section.consequences:
                lines += [f"- {_escaped(line.text)}", *(f"  - {_escaped(each)}" for each in line.details)]
        kept: list[str] = []
        room = _MOST_MARKDOWN
        for text in lines:
            if (room := room - len(text) - 1) < 0:
                kept += [
                    "",
                    f"This is cut short by {counted(len(lines) - len(kept), 'line')}. The report's page has them all.",
                ]
                break
            kept.append(text)
        closing = ["", _escaped(self.closing)] if self.closing else []
        return "\n".join(["## What changed in the game", "", _escaped(self.headline), *kept, *closing, ""])

    def as_json(self) -> list[dict[str, object]]:
        known = {level: _consequence_fields(each) for level, each in (self.consequences or {}).items()}
        return [
            self._change_fields(change)
            | {
                "consequences": known.get(change.level) if change.level else None,
                "project_consequences": known.get(None),
            }
            for change in self.comparison.changes
        ]

    def _change_fields(self, change: Change) -> dict[str, object]:
        before, after = self.comparison.places(change)
        return {
            "level": change.level,
            "id": change.id,
            "subject": change.subject.value,
            "action": change.action.value,
            "message": change.sentence,
            "former_id": change.former_id,
            "shared": change.shared or None,
            "bounds": {"old": before, "new": after},
        }


def _with_reach(shared: SharedChange) -> str:
    levels = shared.levels
    if not levels:
        return shared.change.sentence
    reach = ", ".join(levels) if len(levels) <= _MOST_LEVELS else f"{len(levels)} levels: {listed(levels)}"
    return f"{shared.change.sentence} Reaches {reach}."


def _one_line(text: str) -> str:
    return printable(re.sub(r"\r\n|[\n\u2028\u2029]", "↵", text))


def _escaped(text: str) -> str:
    """Text that Markdown shows as it is, also at the start of a list's entry."""
    text = _REFERENCE.sub("\u2060", _MARKUP.sub(lambda found: f"\\{found[0]}", _one_line(text).lstrip()))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", lambda found: f"{found[0]}\\", text)


def _problem_fields(problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity.value,
        "code": problem.code,
        "message": problem.message,
        "id": problem.ref.id if problem.ref and problem.ref.id else None,
        "locale": problem.locale or None,
        "key": problem.key or None,
    }


def _measure_fields(measure: Measure | None) -> dict[str, object] | None:
    return {"best": measure.best, "difficulty": round(measure.difficulty, 4)} if measure else None


def _consequence_fields(found: Consequences) -> dict[str, object]:
    return {
        "plays_otherwise": found.plays_otherwise,
        "old": _measure_fields(found.before),
        "new": _measure_fields(found.after),
        "new_problems": list(map(_problem_fields, found.new_problems)),
        "solved_problems": list(map(_problem_fields, found.solved_problems)),
        "verdicts": [
            {
                "replay": each.replay,
                "old_total": each.before,
                "new_total": each.after,
                "fields": [difference.field for difference in each.differences],
                "fails": each.fails,
                "message": each.sentence,
            }
            for each in found.verdicts
        ],
        "translations": [
            {"locale": each.locale, "key": each.key, "state": each.state.value} for each in found.translations
        ],
        "unknown": found.gaps,
    }
