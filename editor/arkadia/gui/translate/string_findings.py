"""What the checks find in the open string, with links that accept a warning or bring it back."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from arkadia.gui.core.accepting import ACCEPT, ACCEPT_KEY, WARN_AGAIN, toggle_acceptance
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.keys import with_local_keys
from arkadia.gui.core.widgets.rich_text import link, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.translate.state import TranslationState
from arkadia.model.problem import Problem, Severity
from arkadia.text.faults import Finding
from arkadia.text.quality.prose import shortened


class StringFindings(QLabel):
    toggled = Signal()

    def __init__(self, document: Document, dialogs: Dialogs, translation: TranslationState) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._document, self._dialogs, self._translation = document, dialogs, translation
        self._found: tuple[Finding, ...] = ()
        self.setMinimumWidth(1)
        self.setAccessibleName("Findings")
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        # The connection is queued, since the label must not get new text while it handles the click.
        self.linkActivated.connect(self._follow_link, Qt.ConnectionType.QueuedConnection)
        translation.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._found = self._translation.findings
        show_text(self, "<br>".join(map(self._line, self._found)))

    def _line(self, finding: Finding) -> str:
        if finding.accepted:
            text = tinted(f"✓ {finding.message} Accepted: {shortened(finding.accepted)}", skin().muted)
        else:
            text = tinted(f"⚠ {finding.message}", skin().bad if finding.is_error else skin().text)
        if not finding.can_be_accepted:
            return text
        action = link(WARN_AGAIN if finding.accepted else ACCEPT, str(self._found.index(finding)))
        key = (
            tinted(with_local_keys(f" ({ACCEPT_KEY})"), skin().muted) if finding is self._first(accepted=False) else ""
        )
        return f"{text}&ensp;{action}{key}"

    def _first(self, *, accepted: bool) -> Finding | None:
        return next((each for each in self._found if each.can_be_accepted and bool(each.accepted) == accepted), None)

    def has(self, *, accepted: bool) -> bool:
        return self._first(accepted=accepted) is not None

    def toggle_first(self, *, accepted: bool) -> None:
        if finding := self._first(accepted=accepted):
            self._toggle(finding)

    def _follow_link(self, number: str) -> None:
        if int(number) < len(self._found):
            self._toggle(self._found[int(number)])

    def _toggle(self, finding: Finding) -> None:
        translation = self._translation
        problem = Problem(
            finding.code,
            finding.message,
            severity=Severity.WARNING,
            accepted=finding.accepted,
            locale=translation.locale,
            key=translation.key,
            is_about_wording=True,
        )
        # Undo returns to where the edit was made.
        translation.go_to(translation.key)
        toggle_acceptance(self._document, self._dialogs, problem)
        self.toggled.emit()
