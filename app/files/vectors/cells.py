"""A table's rows of cells, whatever its encoding and delimiter."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import NamedTuple

from ...errors import BadInput
from ..tables import encoding_of

DELIMITERS = "\t;|,"  # in a tie the earlier wins, since a comma may be a decimal comma
NUMBER = re.compile(r"[-+−]?(\d+(\.\d*|,\d+)?|[.,]\d+)(e[-+−]?\d+)?|[-+]?(nan|inf)", re.IGNORECASE)
SAMPLE = 30  # rows


class Row(NamedTuple):
    number: int  # as a spreadsheet would show it
    cells: list[str]


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell.strip()))


def listed_numbers(cell: str) -> list[str] | None:
    """The parts of a cell such as "[0.1, 0.2]", which is how pandas saves a column of vectors."""
    cell = cell.strip()
    parts = cell[1:-1].replace(",", " ").split() if cell[:1] + cell[-1:] == "[]" else []
    return parts if parts and is_number(parts[0]) else None


def as_text(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it, as our exports add."""
    return re.sub(r"""^'(?=[\s"]*[=+\-@]|[\t\r])""", "", cell.strip())


@dataclass(frozen=True)
class Cells:
    source: str
    data: bytes
    encoding: str
    notes: list[str]  # about the encoding
    delimiter: str

    @classmethod
    def of(cls, source: str, data: bytes) -> "Cells":
        """The delimiter is the one that finds the most numbers, or else the most columns."""
        encoding, notes = encoding_of(data, source)
        best = max(
            (cls(source, data, encoding, notes, mark) for mark in DELIMITERS), key=cls._merit
        )
        spaced = cls(source, data, encoding, notes, " ")  # as np.savetxt writes by default
        return spaced if best._merit() == (0, 1) and spaced._merit()[0] > 1 else best

    def rows(self, empty_too: bool = False) -> Iterator[Row]:
        lines = TextIOWrapper(BytesIO(self.data), self.encoding, "replace", newline="")
        # The Projector's files know no quoting, so a quotation mark in one may stand alone.
        is_bare = self.delimiter == "\t" and re.search(
            rb'(?m)(?:^|\t)"[^"\t\n]*(?:\t|$)', self.data
        )
        quote = None if is_bare else '"'
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, quotechar=quote)
        try:
            for number, cells in enumerate(reader, start=1):
                if empty_too or any(map(str.strip, cells)):
                    yield Row(number, cells)
        except csv.Error as error:
            raise BadInput(f"{self.source}, line {reader.line_num:,}: {error}.") from None

    def sample(self) -> list[Row]:
        return list(islice(self.rows(), SAMPLE))

    def _merit(self) -> tuple[int, int]:
        try:
            rows = [row.cells for row in self.sample()[-9:]] or [[]]
        except BadInput:
            return -1, 0
        numbers = [
            sum(len(listed_numbers(cell) or ()) or is_number(cell) for cell in row[:5000])
            for row in rows
        ]
        middle = len(rows) // 2
        usual = sorted(numbers)[middle]
        return usual, 0 if usual else sorted(map(len, rows))[middle]
