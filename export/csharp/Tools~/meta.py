"""Write the .meta files that Unity needs in a package from git, and remove those whose file is gone."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def seen_by_unity(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and not path.name.endswith("~"):
            yield path
            if path.is_dir():
                yield from seen_by_unity(path)


def wanted() -> dict[Path, str]:
    """Each file's id comes from its path, so it is the same in every clone. Unity picks the importer by the ending."""
    metas = {}
    for path in seen_by_unity(PACKAGE):
        if path.suffix != ".meta":
            guid = hashlib.sha256(f"arkadia/{path.relative_to(PACKAGE).as_posix()}".encode()).hexdigest()[:32]
            folder = "folderAsset: yes\n" if path.is_dir() else ""
            metas[path.with_name(f"{path.name}.meta")] = f"fileFormatVersion: 2\nguid: {guid}\n{folder}"
    return metas


def present() -> dict[Path, str]:
    return {path: path.read_text(encoding="utf-8") for path in seen_by_unity(PACKAGE) if path.suffix == ".meta"}


if __name__ == "__main__":
    for old in present():
        old.unlink()
    for meta, content in wanted().items():
        meta.write_text(content, encoding="utf-8", newline="\n")
