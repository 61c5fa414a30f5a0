"""Unpacking a zip's member in bounded memory, whatever its header claims."""

import lzma
from collections.abc import Iterator
from zipfile import ZIP_BZIP2, BadZipFile, ZipFile, ZipInfo

from arkadia.errors import InputError

# ZipFile.read would unpack a gigabyte before it saw that the stated size was passed. LZMA may grow a chunk 7,000 times.
_CHUNK_BYTES = 2**14


def chunks_of(archive: ZipFile, member: str | ZipInfo) -> Iterator[bytes]:
    entry = archive.getinfo(member) if isinstance(member, str) else member
    # A few hundred bytes of bzip2 can stand for gigabytes, which zipfile unpacks at once.
    if entry.compress_type == ZIP_BZIP2:
        raise InputError("is packed with bzip2; zip it again with the usual method, Deflate")
    try:
        with archive.open(entry) as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
    except lzma.LZMAError as error:
        raise BadZipFile(str(error)) from error


def read_member(archive: ZipFile, member: str | ZipInfo) -> bytes:
    return b"".join(chunks_of(archive, member))
