"""The two long steps of an import in the window. Each runs in a process, behind a progress bar."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arkadia.model.project import Project
from arkadia.pipeline.importers.artwork import writing_assets
from arkadia.pipeline.importers.pdf import Page
from arkadia.pipeline.importers.pdf.boards import name_pictures
from arkadia.pipeline.importers.pdf.pdf_file import PdfFile
from arkadia.pipeline.importers.pdf.proofs import Proof, match_pages, page_sets
from arkadia.work.progress import Progress, part_of


class Preview(NamedTuple):
    pages: list[Page]
    proofs: list[Proof]
    """The file as the next proof of each earlier PDF."""


class StoredPages(NamedTuple):
    pages: list[Page]
    """The pages come without their pictures."""
    art: dict[int, str]
    """Each picture's name under assets/, by its page's number."""


def preview_pdf(project: Project, path: Path, progress: Progress) -> Preview:
    sets = page_sets(project)
    steps = 100 * (1 + len(sets))
    with PdfFile(path) as pdf:
        pages = pdf.previews(part_of(progress, 0, 100, steps))
    if pages[0].error and all(page.error for page in pages):
        raise pages[0].error
    proofs = [
        match_pages(project.assets, boards, pages, part_of(progress, 100 * number, 100 * (number + 1), steps))
        for number, boards in enumerate(sets, 1)
    ]
    return Preview(pages, proofs)


def store_pages(assets: Path, path: Path, numbers: Sequence[int], progress: Progress) -> StoredPages:
    """Nothing is written until every page is drawn."""
    with PdfFile(path) as pdf:
        pages = pdf.draw(numbers, progress)
    with writing_assets(assets, "boards") as new:
        art = name_pictures(new, path.name, pages)
    return StoredPages([page._replace(picture=b"") for page in pages], art)
