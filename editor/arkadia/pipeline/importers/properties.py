"""Giving custom properties that come from elsewhere their declarations and files in this project."""

import contextlib
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from arkadia.art.assets import attachment_content
from arkadia.edits.imported import ImportResult
from arkadia.edits.imported.properties import merged_properties
from arkadia.edits.properties import with_declarations
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.imported import CarriedProperties, ImportedFile
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.model.properties import Owner, Properties, Property, PropertyType, shown
from arkadia.model.property_holders import Holder, values_on
from arkadia.pipeline.importers.artwork import NewAssets, portable_path
from arkadia.storage.project.loading import SPRITE_FOLDER, YAML_ENDINGS

FILE_FOLDER = "files"
"""The folder under assets/ for files that have no place of their own there."""
_READ_FOLDERS = (f"{SPRITE_FOLDER}/", f"{CATALOG_FOLDER}/")


class IncomingProperties:
    """A name that is declared here, in any letter case, keeps its declaration. No value is dropped for not fitting."""

    def __init__(self, project: Project, carried: CarriedProperties, new: NewAssets) -> None:
        self._assets, self._files, self._new = project.assets, carried.files, new
        self._theirs = {each.id: each for each in carried.declarations}
        ours = {each.id.casefold(): each.id for each in project.campaign.properties if each.id not in self._theirs}
        self._names = {
            name: name if project.campaign.declared(name) else ours.pop(name.casefold(), name) for name in self._theirs
        }
        self._paths: dict[str, str] = {}
        self._copied: list[str] = []

    def values(self, values: Properties) -> Properties:
        """The values under their names here. The files that they name are added to the new assets."""
        return Properties({self._names.get(name, name): self._text(name, text) for name, text in values.items()})

    def _text(self, name: str, text: str) -> str:
        path = self._theirs[name].file_in(text) if name in self._theirs else ""
        if path not in self._files:
            return text
        if path not in self._paths:
            self._paths[path] = self._place_of(path, self._files[path])
        return text if self._paths[path] == path else self._paths[path]

    def _place_of(self, path: str, content: bytes) -> str:
        with contextlib.suppress(InputError):
            if attachment_content(self._assets, path) == content:
                return path
        stem, ending = posixpath.splitext(path)
        ending = ending if ending[1:].isalnum() else ""
        # In some folders, such a file would be read as a sprite or a language.
        if ending.lower() in (*YAML_ENDINGS, ".po") and f"assets/{path}".lower().startswith(_READ_FOLDERS):
            stem = f"{FILE_FOLDER}/{posixpath.basename(stem)}"
        here = self._new.add_as(portable_path(stem, FILE_FOLDER, "file"), ending, content)
        self._copied += [here] if here in self._new.files else []
        return here

    def declared_in(
        self, project: Project, uses: Iterable[tuple[Owner, str]] | None = None
    ) -> tuple[Project, list[str]]:
        """The project with the declarations, and notes. With `uses`, only those names come, for those kinds."""
        wanted = None if uses is None else set(uses)
        declarations, added, notes = {each.id: each for each in project.campaign.properties}, [], []
        for theirs in self._theirs.values():
            name = self._names[theirs.id]
            owners = tuple(each for each in theirs.applies_to if wanted is None or (each, name) in wanted)
            if not owners:
                continue
            if ours := declarations.get(name):
                declarations[name] = _widened(ours, replace(theirs, applies_to=owners))
                notes += _differences(ours, declarations[name], theirs)
            else:
                default = self._text(theirs.id, theirs.default)
                declarations[name] = replace(theirs, applies_to=owners, default=default)
                added.append(f"{name} ({theirs.type.word})")
        notes += [f"New custom properties: {listed(added, most=12)}."] if added else []
        return with_declarations(project, declarations.values()), notes

    @property
    def notes_on_files(self) -> list[str]:
        copied = [f"assets/{name}" for name in dict.fromkeys(self._copied) if name in self._new.files]
        return [f"Copied for custom properties: {listed(copied, most=12)}."] if copied else []


def _widened(ours: Property, theirs: Property) -> Property:
    owners = (*ours.applies_to, *(each for each in theirs.applies_to if each not in ours.applies_to))
    choices = [each for each in theirs.choices if ours.type is PropertyType.CHOICE and ours.fault_in(each)]
    return replace(ours, applies_to=owners, choices=(*ours.choices, *choices))


def _differences(ours: Property, widened: Property, theirs: Property) -> list[str]:
    notes = []
    if owners := widened.applies_to[len(ours.applies_to) :]:
        notes.append(f"The property {ours.id} is now also for {listed(owners)}.")
    if choices := widened.choices[len(ours.choices) :]:
        notes.append(f"The property {ours.id} gains the choices {listed(choices)}.")
    # A program that has no such type as a choice or a file gives these as text.
    if theirs.type not in (ours.type, PropertyType.TEXT):
        notes.append(f"The property {ours.id} stays a {ours.type.word}, though it comes as a {theirs.type.word}.")
    if theirs.default not in ("", ours.default):
        notes.append(f"The property {ours.id} keeps this project's default, not {shown(theirs.default)}.")
    return notes


def notes_on_misfits(project: Project, values: Iterable[tuple[Holder, Properties]]) -> list[str]:
    misfits = [
        f"{name} of {holder.id or 'the level'} ({fault})"
        for holder, each in values
        for name, text in each.items()
        if (declared := project.campaign.declared(name)) and (fault := declared.fault_in(text))
    ]
    return [f"These values are kept, but do not fit their declarations: {listed(misfits)}."] if misfits else []


class PropertyImport(NamedTuple):
    project: Project
    """The project with the new declarations. The board is not put into it."""
    board: Board
    outcomes: Mapping[str, str]
    notes: list[str]


def import_properties(
    project: Project, before: Board, result: ImportResult, imported: ImportedFile, new: NewAssets
) -> PropertyImport:
    """Add the file's properties to what `apply_import` has made of `before`. The notes include the result's."""
    after, outcomes = result.board, result.outcomes
    if imported.carried is None:
        return PropertyImport(project, after, outcomes, result.notes)
    earlier_files, incoming = set(new.files), IncomingProperties(project, imported.carried, new)
    merged = merged_properties(before, after, imported, incoming.values)
    uses = {(holder.owner, name) for holder, values in merged.taken for name in values}
    project, notes = incoming.declared_in(project, uses)
    # A file is not wanted if the designer's own value has won.
    texts = {text for _, values in values_on(merged.board) for text in values.values()}
    new.files = {name: content for name, content in new.files.items() if name in earlier_files or name in texts}
    notes += [*incoming.notes_on_files, *merged.notes, *notes_on_misfits(project, merged.taken)]
    changed = {layer: "new properties" for layer in merged.changed_layers if outcomes[layer] == "unchanged"}
    return PropertyImport(project, merged.board, {**outcomes, **changed}, [*result.notes, *notes])
