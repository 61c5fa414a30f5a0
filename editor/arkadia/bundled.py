"""What ships with the program: its schemas, its campaign, its manual and its own code."""

import hashlib
from functools import cache
from pathlib import Path


def bundled_root() -> Path:
    """Where schema/, levels/, assets/ and docs/ are: the checkout, or a folder in the package if it is installed."""
    package = Path(__file__).resolve().parent
    checkout = package.parents[1]
    return checkout if package.parent.name == "editor" and (checkout / "schema").is_dir() else package / "_bundled"


@cache
def code_digest(*layers: str) -> str:
    """A hash of these packages' source, for cache keys. The program's version does not change with every edit."""
    package, digest = Path(__file__).parent, hashlib.sha256()
    for layer in layers:
        for path in sorted((package / layer).rglob("*.py")):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
