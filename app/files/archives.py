"""The files inside a zip, listed first and unpacked one at a time."""

import re
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..errors import BadInput, TooLarge

MOST_ENTRIES = 100_000  # macOS adds an entry for every file
LARGEST_ENTRY = 200_000_000  # bytes; a 48-megapixel BMP has 146 million

ENCRYPTED, UTF8 = 0x1, 0x800  # an entry's flags
UNICODE_PATH = 0x7075  # the extra field in which WinRAR and Info-ZIP repeat a name in UTF-8
ENTRY_MARK = b"PK\x01\x02"  # begins each entry of a zip's table of contents
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


@dataclass(frozen=True, slots=True)
class File:
    path: str  # with "/" between folders
    size: int
    read: Callable[[], bytes]  # may raise BadInput

    @classmethod
    def of(cls, path: str, data: bytes) -> "File":
        return cls(path, len(data), lambda: data)


class Archive(NamedTuple):
    files: list[File]
    names_are_known: bool  # false where it records no encoding for names that need one


def count_entries(data: bytes) -> int:
    """At least as many as the zip lists, found without the memory that listing them takes."""
    return data.count(ENTRY_MARK)


def list_zip(name: str, data: bytes) -> Archive:
    try:
        archive = ZipFile(BytesIO(data))
    except DAMAGE:
        raise BadInput(
            f"“{name}” is truncated, damaged or not a zip: its list of files cannot be read."
        ) from None
    # Two entries can share a name, so their checksums settle the order.
    entries = sorted(archive.infolist(), key=lambda entry: entry.CRC)
    paths, known = _paths(entries)
    files = [
        File(path, entry.file_size, partial(_unpack, archive, entry))
        for path, entry in zip(paths, entries, strict=True)
        if not path.endswith("/")
    ]
    return Archive(files, known)


def _paths(entries: list[ZipInfo]) -> tuple[list[str], bool]:
    """Each entry's path, and whether their encoding is known."""
    declared = [_declared_name(entry) for entry in entries]
    pairs = list(zip(declared, (entry.orig_filename for entry in entries), strict=True))
    try:
        # macOS writes UTF-8 without saying so. Other encodings are hardly ever valid UTF-8.
        names = [name or stored.encode("cp437").decode() for name, stored in pairs]
    except UnicodeError:
        # In Shift-JIS and GBK, the second half of a character can be a backslash's byte.
        names = [name or stored for name, stored in pairs]
        only_backslashes = all("\\" in name and "/" not in name for name in names)
        separator = r"\\" if only_backslashes else r"(?<=[ -~])\\"
        return [re.sub(separator, "/", name) for name in names], False
    return [name.replace("\\", "/") for name in names], True


def _declared_name(entry: ZipInfo) -> str | None:
    """The name, where the entry says that it is UTF-8."""
    if entry.flag_bits & UTF8:
        return entry.orig_filename
    # The field counts only if it holds the stored name's checksum: see APPNOTE.TXT, 4.6.9.
    current = struct.pack("<BI", 1, zlib.crc32(entry.orig_filename.encode("cp437")))
    extra = entry.extra
    while len(extra) >= 4:
        tag, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if tag == UNICODE_PATH and field.startswith(current):
            return field.removeprefix(current).decode(errors="replace")
    return None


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
