"""How large a picture may be."""

from pathlib import Path

from arkadia.errors import InputError, errors_in

MAX_PIXELS = 100_000_000
MAX_SIDE = 16_384
MAX_BYTES = 512 * 2**20


def check_file_size(path: Path, most_bytes: int = MAX_BYTES) -> None:
    if path.stat().st_size > most_bytes:
        raise InputError(f"is larger than the limit of {most_bytes >> 20} MiB", path)


def read_file(path: Path, most_bytes: int = MAX_BYTES) -> bytes:
    with errors_in(path):
        check_file_size(path, most_bytes)
        return path.read_bytes()


def check_size(width: float, height: float, file: str | Path = "") -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        limit = f"{MAX_SIDE:,} a side and {MAX_PIXELS // 10**6} million in all"
        raise InputError(f"has {width:,.0f} by {height:,.0f} pixels; the limit is {limit}", file)
