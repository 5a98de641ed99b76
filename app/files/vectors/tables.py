"""Vectors, or only their labels, from CSV and TSV files. It says which columns it used."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np

from ...arrays import Floats
from ...errors import BadInput
from ...supervision import checkpoint
from ..archives import File
from .cells import Cells, Row, as_text, is_number, listed_numbers
from .columns import WHOLE, Columns
from .headings import INDEX, called
from .sheet import WIDEST, Limits, Sheet

SUFFIXES = (".csv", ".tsv", ".txt")
FEW = 100  # rows
BY_CHANCE = 20  # in fewer rows, coordinates such as 1.0 may all just happen to be whole
TOTALS = {"total", "totals", "sum", "grand total"}


class TableFile:
    """Its first rows are read at once, to tell what it holds, and the rest when asked for."""

    def __init__(self, file: File, source: str, limits: Limits) -> None:
        self.source, self.limits = source, limits
        self.cells = Cells.of(source, file.read())
        if not (sample := self.cells.sample()):
            raise BadInput(f"{source}: the file is empty.")
        limits.check(source, 1, len(sample[-1].cells) if len(sample[-1].cells) > 2 * WIDEST else 1)
        self.columns = Columns.of(sample)
        self.width = WIDEST if self.columns.is_listed else len(self.columns.coordinates)

    def vectors(self, chosen: str | None = None) -> Sheet:
        columns = self.columns
        if chosen:
            columns.choose(chosen, self.source)
        if not columns.coordinates:
            raise BadInput(
                f"{self.source}: no column holds numbers, so there are no vectors in it."
            )
        # An index or a label with no heading stands at one end.
        ends = [] if columns.is_listed else columns.coordinates[:2] + columns.coordinates[-1:]
        wanted = {*columns.texts[:20], *ends, columns.label, columns.name}
        texts: dict[int, list[str]] = {n: [] for n in wanted if n is not None}
        vectors: list[Floats] = []
        for row in self._data():
            vectors.append(self._vector(row, len(vectors[0]) if vectors else None))
            for n, cells in texts.items():
                cells.append(row.cells[n])
            if len(vectors) % 200 == 1:
                checkpoint()
                self.limits.check(self.source, len(vectors), len(vectors[0]) - len(ends))
        rows, before = np.array(vectors), list(columns.coordinates)
        index = [] if chosen or columns.is_listed else self._set_apart(rows, texts)
        if len(columns.coordinates) < len(before):
            rows = rows[:, np.isin(before, columns.coordinates)]
        self.limits.check(self.source, *rows.shape)
        sheet = self._sheet(texts, columns.texts, index)
        sheet.rows = rows
        ending = [cells[-1].strip().casefold().rstrip(":") for cells in texts.values()]
        if TOTALS & set(ending) and np.allclose(rows[:-1].sum(axis=0), rows[-1], 1e-3, 1e-3):
            sheet.rows = rows[:-1]
            sheet.names, sheet.labels = (at and at[:-1] for at in (sheet.names, sheet.labels))
            sheet.notes.append("Its last row holds the columns’ totals, and was left out.")
        return sheet

    def labels(self, count: int) -> Sheet:
        """Names and labels for `count` vectors. The count tells whether there is a header."""
        columns, rows = self.columns, list(self._bounded(self.cells.rows(empty_too=True)))
        filled = [row for row in rows if any(map(str.strip, row.cells))]
        data = [row for row in filled if row.number >= columns.first]
        if columns.width == 1:
            # In the Projector's file of one column there is no header, and a blank is no label.
            spaced = rows[columns.header or 0 :]
            is_spaced = data and data[-1].number - (columns.header or 0) <= count <= len(spaced)
            data = filled if len(filled) == count and not columns.header else data
            data = spaced[:count] if len(data) < count and is_spaced else data
        elif len(data) == count + 1 and not columns.header:
            columns.header, columns.headings = data[0].number, self._padded(data.pop(0))
        places = range(min(columns.width, 20))
        texts = {n: [self._padded(row)[n] for row in data] for n in {*places, *self._roles()}}
        counting = [n for n in places if columns.width > 1 and _counts(texts[n])]
        unused = called(columns.headings, INDEX) if columns.header else []
        whole = [n for n in places if n in columns.texts or all(map(WHOLE.fullmatch, texts[n]))]
        columns.coordinates = []
        if (
            columns.width == 1
            and whole
            and not columns.texts
            and count <= FEW
            and not self._roles()
        ):
            columns.label = 0  # so few that their being all different says nothing
        offered = [0] if columns.width == 1 else [n for n in whole if n not in counting + unused]
        return self._sheet(texts, offered, counting)

    def _roles(self) -> list[int]:
        return [n for n in (self.columns.label, self.columns.name) if n is not None]

    def _padded(self, row: Row) -> list[str]:
        if self.columns.width == 1:
            return [self.cells.delimiter.join(row.cells)]
        return row.cells + [""] * (self.columns.width - len(row.cells))

    def _bounded(self, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            if row.number % 1000 == 0:
                checkpoint()
                self.limits.check(self.source, row.number // 3, 1)
            yield row

    def _data(self) -> Iterator[Row]:
        width, last = self.columns.width, max(self.columns.coordinates)
        for row in self.cells.rows():
            if row.number < self.columns.first:
                continue
            size = len(row.cells)
            is_short = size <= last or (size < width and last == width - 1)
            if is_short or any(map(str.strip, row.cells[width:])):
                raise BadInput(
                    f"{self.source}, row {row.number:,}, column {min(size, width) + 1:,}: the row "
                    f"has {size:,} cells, but the others have {width:,}."
                )
            yield row if size >= width else Row(row.number, self._padded(row))

    def _vector(self, row: Row, width: int | None) -> Floats:
        places = self.columns.coordinates
        if self.columns.is_listed:
            cells = listed_numbers(row.cells[places[0]]) or [row.cells[places[0]]]
            places = places * len(cells)
        else:
            cells = list(itemgetter(*places, 0)(row.cells)[:-1])
        joined = "\0".join(cells)
        # 1,234 among 0.5s is more likely a thousand than a decimal, so it is not guessed at.
        plain = joined if "." in joined else joined.replace(",", ".")
        try:
            vector = np.array(plain.replace("−", "-").replace("_", "?").split("\0"), np.float64)
        except ValueError:
            vector = np.array([np.nan])
        if not np.isfinite(vector).all() or len(vector) != len(cells):
            raise self._no_number(row, places, cells)
        if width not in (None, len(vector)):
            raise BadInput(
                f"{self._place(row, places[0])}: it lists {len(vector):,} numbers, but the first "
                f"lists {width:,}."
            )
        return vector

    def _no_number(self, row: Row, places: list[int], cells: list[str]) -> BadInput:
        def is_finite(cell: str) -> bool:
            try:
                number = float(cell.replace(",", ".").replace("−", "-"))
            except ValueError:
                return False
            return is_number(cell) and np.isfinite(number)

        for place, cell in zip(places, cells, strict=True):
            if not is_finite(cell):
                what = f"“{cell.strip()[:40]}” is not" if cell.strip() else "it is empty, and not"
                return BadInput(f"{self._place(row, place)}: {what} a finite number.")
        place, cell = next(
            at for at in zip(places, cells, strict=True) if "," in at[1] or "\0" in at[1]
        )
        return BadInput(
            f"{self._place(row, place)}: “{cell[:40]}” has a comma, but its row has decimal "
            "points. Save the numbers with no thousands separator."
        )

    def _place(self, row: Row, column: int) -> str:
        return f"{self.source}, row {row.number:,}, {self.columns.described([column])}"

    def _set_apart(self, rows: Floats, texts: dict[int, list[str]]) -> list[int]:
        """Take an index and a label with no telling heading out of the coordinates."""
        columns, index = self.columns, []
        has_fractions = bool((rows[:500] % 1).any())
        values = dict(zip(columns.coordinates, rows.T, strict=True))
        for n in dict.fromkeys(columns.coordinates[:2] + columns.coordinates[-1:]):
            if len(columns.coordinates) < 3 or (values[n] % 1).any():
                continue
            if not all(map(WHOLE.fullmatch, texts[n])):  # np.savetxt writes 3 as 3.000e+00
                if len(rows) < BY_CHANCE:
                    continue
                texts[n] = [str(int(value)) for value in values[n]]
            cells, is_numbered = texts[n], any(map(str.isdigit, columns.headings[n]))
            different, is_first = len(set(cells)), n == columns.coordinates[0]
            is_apart = (
                has_fractions and not is_numbered and (is_first or n == columns.coordinates[-1])
            )
            if is_first and (_counts(cells) or (is_apart and different == len(cells))):
                index.append(n)
            elif is_apart and columns.label is None and 1 < different <= len(cells) / 2:
                columns.label = n
            else:
                continue
            columns.coordinates.remove(n)
        return index

    def _sheet(self, texts: dict[int, list[str]], offered: list[int], index: list[int]) -> Sheet:
        """Of the `offered` columns, one that repeats itself holds labels, and another names."""
        columns = self.columns
        free = [n for n in offered if n in texts and n not in self._roles()]
        free = [n for n in free if columns.headings[n].casefold() not in ("split", "set", "named")]
        repeating = [n for n in free if len(set(texts[n])) <= 0.8 * len(texts[n])]
        if columns.label is None:
            telling = [n for n in repeating if len(set(texts[n])) > 1 or columns.width == 1]
            columns.label = next(iter(telling), None)
        if columns.name is None:
            columns.name = next((n for n in free if n not in repeating), None)
        labels, names = (
            None if n is None else [as_text(cell) for cell in texts[n]]
            for n in (columns.label, columns.name)
        )
        if columns.header:
            index = sorted({*index, *called(columns.headings, INDEX)[:1]} & {0, 1, *index})
        roles: dict[str, Sequence[int | None]] = {
            "coordinates": columns.coordinates,
            "labels": [columns.label],
            "names": [columns.name],
            "an index, left out": [
                n for n in index if n not in self._roles() + columns.coordinates
            ],
        }
        used = {n for places in roles.values() for n in places}
        roles["not used"] = [
            n for n in range(columns.width) if n not in used and (columns.headings[n] or n in texts)
        ]
        parts = [
            f"{role}: {columns.described(known)}"
            for role, places in roles.items()
            if (known := [n for n in places if n is not None])
        ]
        header = f"header: row {columns.header}" if columns.header else "no header"
        notes = [f"In {self.source}, {'; '.join([*parts, header])}.", *self.cells.notes]
        return Sheet(self.source, names=names, labels=labels, notes=notes)


def _counts(cells: list[str]) -> bool:
    """Whether they are 0, 1, 2… or 1, 2, 3…"""
    numbers = [cell.strip() for cell in cells]
    return len(cells) > 2 and any(
        numbers == [str(n + at) for n in range(len(cells))] for at in (0, 1)
    )
