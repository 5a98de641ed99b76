"""Where a table's rows begin, and which of its columns are coordinates, labels and names."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from statistics import multimode

from ...errors import BadInput
from .cells import Row, is_number, listed_numbers
from .headings import INDEX, LABEL, NAME, called

WHOLE = re.compile(r"\s*-?\d+\s*")


@dataclass
class Columns:
    """Columns are numbered from 0 here, and from 1 in all that a person reads."""

    width: int
    first: int  # the number of the first row of data
    header: int | None  # and of the header
    headings: list[str]
    coordinates: list[int]
    texts: list[int]
    is_listed: bool = False  # the one column of coordinates holds a whole vector in each cell
    label: int | None = None
    name: int | None = None

    @classmethod
    def of(cls, sample: list[Row]) -> "Columns":
        """From the table's first rows. The later half of them is surely data."""
        body = [row.cells for row in sample[len(sample) // 2 :]]
        width = max(multimode(map(len, body)))
        even = [cells for cells in body if len(cells) == width]
        columns = [[cell for cell in at if cell.strip()] for at in zip(*even, strict=True)]
        numeric = [
            n for n, at in enumerate(columns) if at and 2 * sum(map(is_number, at)) >= len(at)
        ]
        listed = [n for n, at in enumerate(columns) if at and listed_numbers(at[0])][:1]
        texts = [n for n, at in enumerate(columns) if at and n not in {*numeric, *listed}]
        is_whole = all(WHOLE.fullmatch(cell) for n in numeric for cell in columns[n])

        header, first = None, sample[0].number
        for row in sample[:-1]:
            filled = [cell for cell in row.cells if cell.strip()]
            if _is_header(row.cells, width, listed or numeric, is_whole):
                header = row if not header or len(filled) > 1 else header
                if len(filled) >= max(width - 1, 2):  # whatever follows a whole header is data
                    first = row.number + 1
                    break
            elif header or not _is_title(row.cells, filled, width):
                break
            first = row.number + 1
        headings = [cell.strip().removeprefix("# ") for cell in header.cells] if header else []
        if header and len(headings) == width - 1 and len(even[0][-1]):
            headings.insert(0, "")  # R leaves out the index's heading
        headings = (headings + [""] * width)[:width]
        found = cls(width, first, header and header.number, headings, numeric, texts, bool(listed))
        found._read_headings(listed)
        return found

    def _read_headings(self, listed: list[int]) -> None:
        headings = self.headings if self.header else []
        is_axis = {n for n, at in enumerate(headings) if at.casefold() == "y"}
        is_axis = is_axis if "x" in map(str.casefold, headings) else set()
        self.label = next((n for n in called(headings, LABEL) if n not in is_axis), None)
        self.name = next((n for n in called(headings, NAME) if n != self.label), None)
        others = {*called(headings, INDEX + NAME + LABEL)} - is_axis
        numeric = [n for n in self.coordinates if n not in others]
        # v1, v2, v3… are the vector, whatever other numbers stand beside them.
        family = {n: re.sub(r"\d+", "#", self.headings[n]) for n in numeric}
        largest, size = (Counter(family.values()).most_common(1) or [("", 0)])[0]
        rest = {at for at in family.values() if at != largest}
        if "#" in largest and (size > len(numeric) - size or rest == {"x", "y", "z"}):
            numeric = [n for n in numeric if family[n] == largest]
        self.coordinates = listed or numeric

    def choose(self, given: str, source: str) -> None:
        """Take the coordinates from columns such as "2-385" or "1,3,5-9"."""
        chosen: list[int] = []
        for part in given.split(","):
            ends = re.fullmatch(r"\s*(\d{1,6})(?:[-–](\d{1,6}))?\s*", part)
            low, high = (int(ends[1]), int(ends[2] or ends[1])) if ends else (0, 0)
            if not 1 <= low <= high <= self.width:
                raise BadInput(
                    f"columns: must be numbers or ranges such as 2-9, within the {self.width:,} "
                    f"columns of {source}, not “{part[:40]}”."
                )
            chosen += range(low - 1, high)
        self.is_listed &= chosen == self.coordinates
        self.coordinates = sorted(set(chosen))
        self.label, self.name = (None if n in chosen else n for n in (self.label, self.name))
        self.texts = [n for n in self.texts if n not in chosen]

    def described(self, places: list[int]) -> str:
        """Such as: columns 3–18 (“v1” to “v16”)."""
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(places), lambda at: at[1] - at[0])
        ]
        spans = [f"{run[0] + 1}" + f"–{run[-1] + 1}" * (len(run) > 1) for run in runs]
        shown = places if len(places) < 5 or len(runs) > 1 else [places[0], places[-1]]
        names = [f"“{self.headings[n][:30]}”" for n in shown[:6] if self.headings[n]]
        joined = (", " if shown is places else " to ").join(names)
        return f"column{'s' * (len(places) > 1)} {', '.join(spans[:12])}" + f" ({joined})" * bool(
            names
        )


def _is_header(cells: list[str], width: int, numeric: list[int], is_whole: bool) -> bool:
    if len(cells) == width - 1:
        cells = ["", *cells]
    over = [cells[n].strip() for n in numeric if n < len(cells)]
    numbers = [cell for cell in over if is_number(cell) or listed_numbers(cell)]
    words = [cell for cell in over if cell and cell not in numbers[:64] and not is_number(cell)]
    if 2 * len(words) > len(numeric) or (not numeric and called(cells, LABEL + NAME)):
        return True
    # pandas heads unnamed columns 0, 1, 2…, which whole numbers of data could be by chance.
    counts = any(numbers == [str(start + n) for n in range(len(numbers))] for start in (0, 1))
    is_unlikely = not is_whole or len(numbers) > 3 or len(numbers) < len(over)
    return counts and len(numbers) > 1 and is_unlikely


def _is_title(cells: list[str], filled: list[str], width: int) -> bool:
    """A line of words, or a remark such as “Exported;2024”, that is shorter than a row."""
    is_short = len(cells) < width - 1 or len(filled) <= min(2, width / 2)
    return is_short and not is_number(filled[0])
