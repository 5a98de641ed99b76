"""Tables as spreadsheets save them."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from unicodedata import normalize

from ..errors import BadInput
from .archives import File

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


def read_table(file: File) -> tuple[Table, bool]:
    """The table, and whether its encoding is certain."""
    from charset_normalizer import from_bytes  # slow to import, and most uploads hold no table

    if file.size > LARGEST_TABLE:
        raise BadInput(f"The table is larger than the {LARGEST_TABLE // 10**6} MB allowed.")
    text = from_bytes(file.read(), cp_isolation=ENCODINGS, threshold=1).best()
    if text is None:
        raise BadInput("The table's encoding is not known. Save it again as “CSV UTF-8”.")
    return Table(file.path, str(text)), text.encoding != "cp1252" or str(text).isascii()
