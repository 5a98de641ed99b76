"""Tables as spreadsheets save them."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from unicodedata import normalize

from ..errors import BadInput
from .archives import File
from .paths import shown_name

SUFFIXES = (".csv", ".tsv", ".txt")
LARGEST_TABLE = 5_000_000  # bytes
DELIMITERS = ",;\t|"
# What Excel writes as "CSV UTF-8", as "Unicode Text", and as plain "CSV" in western languages.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Rows = list[list[str]]


@dataclass(frozen=True)
class Table:
    path: str
    text: str

    def readings(self) -> Iterator[Rows]:
        """Its rows under each delimiter that it may use. Empty rows are left out."""
        for delimiter in (mark for mark in DELIMITERS if mark in self.text):
            lines = StringIO(normalize("NFC", self.text), newline="")
            try:
                rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                continue
            yield [cells for row in rows if any(cells := [cell.strip() for cell in row])]


def read_table(file: File) -> tuple[Table, list[str]]:
    """The table, and any note on its encoding."""
    if file.size > LARGEST_TABLE:
        raise BadInput(f"The table is larger than the {LARGEST_TABLE // 10**6} MB allowed.")
    data = file.read()
    encoding, notes = encoding_of(data, shown_name(file.path))
    return Table(file.path, data.decode(encoding, "replace")), notes


def encoding_of(data: bytes, name: str) -> tuple[str, list[str]]:
    """A codec for any table's bytes, and a note where that is only a guess."""
    from charset_normalizer import from_bytes  # slow to import, and most uploads hold no table

    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    if found is None:
        raise BadInput(f"The encoding of “{name}” is not known. Save it again as “CSV UTF-8”.")
    if found.encoding != "cp1252" or data.isascii():
        return found.encoding.replace("utf_8", "utf_8_sig"), []
    return "cp1252", [
        f"“{name}” is not in Unicode, so it was read as Western European. "
        "If its labels look garbled, save it as “CSV UTF-8”."
    ]
