"""Laying an imported sheet on a board, for the first time or again."""

from arkadia.edits.imported.applying import Imported, apply_sheet
from arkadia.edits.imported.remapping import as_mapped_before

__all__ = ["Imported", "apply_sheet", "as_mapped_before"]
