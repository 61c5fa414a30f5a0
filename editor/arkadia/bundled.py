"""Where the schemas and the campaign that ship with the program are."""

from pathlib import Path


def bundled_root() -> Path:
    """The folder with schema/, levels/ and assets/: the checkout, or inside the package in a wheel."""
    package = Path(__file__).resolve().parent
    checkout = package.parents[1]
    return checkout if package.parent.name == "editor" and (checkout / "schema").is_dir() else package / "_bundled"
