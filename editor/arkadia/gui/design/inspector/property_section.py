"""The custom properties of what is selected, or of the sprite, family or world that it inherits from."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QToolButton, QVBoxLayout, QWidget

from arkadia.edits.properties import set_value
from arkadia.edits.property_drafts import adopt
from arkadia.edits.table.columns import property_column
from arkadia.edits.table.property_cells import NOT_SET, holder_at, place_of, unlike
from arkadia.edits.table.rows import Place, Row, rows_at
from arkadia.edits.table.values import Number, quoted, shown
from arkadia.gui.core.widgets.fields import MIXED
from arkadia.gui.core.widgets.form import Form, Write
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import ElidedLabel, column, label, row
from arkadia.gui.core.widgets.property_editors import FileEditor, NumberEditor, editor_for
from arkadia.gui.core.widgets.rich_text import show_text
from arkadia.gui.design.inspector.binding import Binding
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.model.properties import Owner, Property
from arkadia.model.property_holders import Holder, all_values, chain_of, values_of

SECTION = "Custom properties"
_REACH = {
    Owner.SPRITES: "wherever it is placed",
    Owner.FAMILIES: "in every level",
    Owner.WORLDS: "and all its levels",
}


def add_properties(form: Form, binding: Binding, places: Callable[[], Sequence[Place]]) -> None:
    section = form.fields[SECTION] = PropertySection(form, binding, places)
    form.add(section, section.refresh)
    # Tab visits the fields in the order in which they are made.
    section.lay_out()


class PropertySection(QWidget):
    """It is hidden while there is nothing to show. It keeps a form of its own, which follows the declarations."""

    def __init__(self, outer: Form, binding: Binding, places: Callable[[], Sequence[Place]]) -> None:
        super().__init__()
        self._outer, self._binding, self._places = outer, binding, places
        self._holders: dict[Owner, list[Holder]] = {}
        """What is selected, and then what that inherits from."""
        self._chosen: Owner | None = None
        """It goes with the selection, so that nobody changes a whole family in mistake for the next item."""
        self._unlike: list[Row] = []
        self._key: Hashable = None
        self._searched: tuple[object, ...] = ()
        self._has_any = False
        self.form: Form | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def settle(self) -> None:
        if self.form:
            self.form.settle()

    def refresh(self) -> None:
        self.lay_out()
        if self.form:
            self.form.refresh()

    def lay_out(self) -> None:
        project, self._holders = self._binding.project, {}
        places = self._places() if self._has_properties(project) else ()
        chains = (chain_of(project, each) for each in map(holder_at, places) if each)
        for holder in dict.fromkeys(each for chain in chains for each in chain):
            self._holders.setdefault(holder.owner, []).append(holder)
        owners = [owner for owner in Owner if owner in self._holders and (self._declared(owner) or self._strays(owner))]
        owner = self._chosen if self._chosen in owners else next(iter(owners), None)
        key = owner and (owner, *owners, *self._declared(owner), *self._strays(owner))
        self._unlike = unlike(rows_at(project, map(place_of, self._holders[owner]))) if owner else []
        if key != self._key:
            self._key = key
            if self.form:
                self.form.retire()
            self.form = self._build(owner, owners) if owner else None
            self.setVisible(owner is not None)

    def _has_properties(self, project: Project) -> bool:
        """Looking at every item takes too long to repeat at each letter of a translation."""
        if (holders := (project.campaign, project.boards, project.sprites)) != self._searched:
            self._searched, self._has_any = holders, bool(project.campaign.properties) or any(all_values(project))
        return self._has_any

    def _declared(self, owner: Owner) -> list[Property]:
        return [each for each in self._binding.project.campaign.properties if owner in each.applies_to]

    def _strays(self, owner: Owner) -> list[str]:
        """The names of the values that no declaration allows here."""
        names = {name for holder in self._holders[owner] for name in values_of(self._binding.project, holder)}
        return sorted(names - {each.id for each in self._declared(owner)})

    def _writer(self, form: Form, write: Write) -> Write:
        guarded = self._binding.commands.guarded
        return self._outer.writer(form.writer(lambda value: guarded(partial(write, value))))

    def _build(self, owner: Owner, owners: list[Owner]) -> Form:
        form, heading = Form(margins=(0, 8, 0, 0)), ElidedLabel("heading")
        heading.setText("PROPERTIES")
        declare = form.fields["Declare"] = _link("Edit…", "Add, rename, retype or remove properties")
        declare.clicked.connect(lambda: self._binding.commands.run("properties"))
        form.add(row(heading, declare))
        if len(owners) > 1:
            options = [(each, each.singular.title(), "") for each in owners]
            form.segments("Of", options, lambda: owner, self._outer.writer(self.choose), is_wide=True)
        if owner is not next(iter(self._holders)):
            form.note(lambda: self._whose(owner))
        for declared in self._declared(owner):
            self._add_field(form, owner, declared)
        for name in self._strays(owner):
            self._add_stray(form, owner, name)
        self._layout.addWidget(form)
        return form

    def choose(self, owner: Owner) -> None:
        self.settle()
        self._chosen = owner
        self.refresh()

    def _whose(self, owner: Owner) -> str:
        names = [each.id for each in self._holders[owner]]
        if len(names) > 1:
            return f"For {len(names)} {owner}: {listed(names, 3)}."
        return f"For the {owner.singular} {names[0]} {_REACH[owner]}."

    def _add_field(self, form: Form, owner: Owner, declared: Property) -> None:
        binding, entry, cells = self._binding, self._binding.entry, property_column(declared)
        editor, name, origin, fault = (
            editor_for(declared),
            ElidedLabel("field-label"),
            label(name="footnote"),
            _fault_label(),
        )
        reset = icon_button("undo", "Reset to the inherited value", 14)
        form.fields[declared.id + " (reset)"], form.fields[declared.id + " (origin)"] = reset, origin
        form.fields[declared.id + " (fault)"], form.fields[declared.id + " (value)"] = fault, editor
        name.setText(declared.id)
        editor.field.setAccessibleName(declared.id)
        for part in (name, editor):
            part.setToolTip(_tip(declared))
        top = row(name, origin, reset)
        top.setFixedHeight(22)

        def places() -> list[Place]:
            return [place_of(each) for each in self._holders[owner]]

        def enter(text: str) -> None:
            # For one thing, a minus sign can only mean a negative number.
            is_negative = cells.is_number and len(places()) == 1 and text[:1] == "-" and "=" not in text
            entry.enter(places(), cells, f"={text}" if is_negative else text)

        def step(direction: int) -> None:
            rows = rows_at(binding.project, places())
            values = cells.values(rows[0])
            assert isinstance(values, Number)
            if all(cells.read(each) == "" for each in rows):
                entry.enter(places(), cells, f"={shown(min(max(0, values.low), values.high))}")
            else:
                entry.add(places(), cells, direction * values.step)

        def refresh() -> None:
            assert cells.origin and cells.fault
            rows = self._unlike
            values, origins = set(map(cells.read, rows)), set(map(cells.origin, rows))
            numbers = sorted(each for each in values if isinstance(each, int | float))
            spread = f": {shown(numbers[0])} to {shown(numbers[-1])}" if len(numbers) == len(values) else ""
            editor.show_text(*((shown(values.pop()), "") if len(values) == 1 else ("", MIXED + spread)))
            editor.show_as_inherited("" not in origins)
            origin.setText(origin.fontMetrics().elidedText(_summary(origins), Qt.TextElideMode.ElideMiddle, 170))
            origin.setToolTip(listed(sorted(each or "Its own" for each in origins)))
            reset.setVisible("" in origins)
            cause = next(filter(None, map(cells.fault, rows)), "")
            show_text(fault, cause and f"{cause}.")

        editor.entered.connect(self._writer(form, enter))
        editor.changing.connect(self._writer(form, lambda text: entry.enter(places(), cells, text, (cells, *places()))))
        reset.clicked.connect(self._writer(form, lambda _: entry.reset(places(), cells)))
        if isinstance(editor, NumberEditor):
            editor.stepped.connect(self._writer(form, step))
        elif isinstance(editor, FileEditor):
            # The selection may have moved on by the time that the file is copied.
            pick = self._writer(form, lambda _: binding.files.pick(declared.id, partial(entry.enter, places(), cells)))
            editor.buttons[0].clicked.connect(pick)
        form.add(column(top, editor, fault, spacing=1), refresh)

    def _add_stray(self, form: Form, owner: Owner, name: str) -> None:
        binding, title, fault = self._binding, ElidedLabel("field-label"), _fault_label()
        declare = form.fields[f"{name} (declare)"] = _link("Declare", f"Declare this property for {owner}")
        remove = form.fields[f"{name} (remove)"] = icon_button("delete", "Remove this value", 14)
        title.setText(name)

        def refresh() -> None:
            texts = {values_of(binding.project, each).get(name) for each in self._holders[owner]} - {None}
            what = quoted(texts.pop() or "") if len(texts) == 1 else MIXED
            where = f" for {owner}" if binding.project.campaign.declared(name) else ""
            fault.setText(f"{what}: not declared{where}, and so not exported.")

        def drop(_: object) -> None:
            binding.document.edit(f"Remove {name}", set_value(binding.project, self._holders[owner], name, None))

        declare.clicked.connect(
            self._writer(form, lambda _: binding.document.edit(f"Declare {name}", adopt(binding.project, name, owner)))
        )
        remove.clicked.connect(self._writer(form, drop))
        form.add(column(row(title, declare, remove), fault), refresh)


def _link(text: str, tip: str) -> QToolButton:
    link = QToolButton()
    link.setText(text)
    link.setToolTip(tip)
    link.setObjectName("link")
    link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return link


def _fault_label() -> QLabel:
    fault = label(name="fault", wrap=True)
    fault.setMinimumWidth(1)
    return fault


def _summary(origins: set[str]) -> str:
    if len(origins) == 1:
        return next(iter(origins))
    return "Some have their own" if "" in origins else "Partly set" if NOT_SET in origins else "Inherited"


def _tip(declared: Property) -> str:
    limits = [
        f"{word} {shown(limit)}"
        for word, limit in (("at least", declared.min), ("at most", declared.max))
        if limit is not None
    ]
    kind = ", ".join(["whole number" if declared.whole else declared.type.word, *limits])
    return f"{declared.id}: {kind}\n{declared.description}".strip()
