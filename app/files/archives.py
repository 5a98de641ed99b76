"""The files inside a zip, listed first and unpacked one at a time."""

import unicodedata
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..errors import BadInput, TooLarge

MOST_ENTRIES = 100_000  # macOS adds an entry for every file
LARGEST_ENTRY = 200_000_000  # bytes; a 48-megapixel BMP has 146 million

ENCRYPTED, UTF8 = 0x1, 0x800  # an entry's flags
ENTRY_MARK = b"PK\x01\x02"  # begins each entry of a zip's table of contents
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


@dataclass(frozen=True, slots=True)
class File:
    name: str  # as `tidy_path` gives it
    size: int
    read: Callable[[], bytes]  # may raise BadInput


def tidy_path(name: str) -> str:
    """One spelling of a path, whichever system wrote it."""
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def count_entries(data: bytes) -> int:
    """At least as many as the zip lists, found without the memory that listing them takes."""
    return data.count(ENTRY_MARK)


def list_zip(name: str, data: bytes) -> list[File]:
    try:
        archive = ZipFile(BytesIO(data))
    except DAMAGE:
        raise BadInput(
            f"“{name}” is truncated, damaged or not a zip: its list of files cannot be read."
        ) from None
    # Two entries can share a name, so their checksums settle the order.
    entries = sorted(archive.infolist(), key=lambda entry: entry.CRC)
    return [
        File(tidy_path(_spelling(entry)), entry.file_size, partial(_unpack, archive, entry))
        for entry in entries
        if not entry.filename.endswith(("/", "\\"))
    ]


def _spelling(entry: ZipInfo) -> str:
    if not entry.flag_bits & UTF8:
        # macOS writes UTF-8 without saying so. Other encodings are hardly ever valid UTF-8.
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise BadInput("The file is encrypted; zip it again without a password.")
    # zipfile unpacks its other methods with no bound on memory, whatever size is declared.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput("The file's compression is not supported; zip it again with Deflate.")
    if entry.file_size > LARGEST_ENTRY:
        raise TooLarge(f"The file is larger than the {LARGEST_ENTRY // 10**6} MB allowed.")
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size)  # stops there even if the entry holds more
    except DAMAGE:
        raise BadInput("The zip is damaged at this file, so it cannot be unpacked.") from None
