"""Reading artists' and other tools' files. Each format's libraries load only when a file of it is read."""

from pathlib import Path

from arkadia.art.pictures.formats import RASTER_ENDINGS
from arkadia.errors import InputError
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers.pdf import PDF_ENDINGS

IMPORT_ENDINGS = (*PDF_ENDINGS, ".psd", ".psb", ".ora", ".kra", ".svg", ".json", ".tmx", ".tmj", *RASTER_ENDINGS)


def read_imported_file(path: Path) -> ImportedFile:
    """Read a file to import. This writes nothing, may run on any thread, and raises only InputError.

    A PDF gives many boards, so it has its own way in: ask `pdf.is_pdf` first.
    """
    from arkadia.pipeline.importers.formats import read_any

    try:
        return read_any(path)
    except InputError as error:
        raise error if error.file else error.in_file(path) from error.__cause__
    except MemoryError as error:
        raise InputError("needs more memory than there is", path) from error
    except ImportError:
        raise
    except Exception as error:
        # The libraries that decode these formats meet damage with errors of every kind.
        detail = str(error)[:200] or type(error).__name__
        raise InputError(f"is damaged or only half written ({detail})", path) from error
