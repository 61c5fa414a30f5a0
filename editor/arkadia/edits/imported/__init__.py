"""Applying an imported file to a board, for the first time or again."""

from arkadia.edits.imported.applying import ImportResult, apply_import
from arkadia.edits.imported.remapping import as_mapped_before

__all__ = ["ImportResult", "apply_import", "as_mapped_before"]
