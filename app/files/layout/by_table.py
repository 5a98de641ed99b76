"""Kinds from a table of file and label."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from posixpath import basename, commonprefix, splitext
from typing import NamedTuple

from ...errors import BadInput
from ...supervision import checkpoint
from ...wording import counted, quoted
from ..listing import LONGEST_LABEL
from ..paths import Side, folder_name, folder_of, shown_name, side_named
from ..tables import Rows, Table

# Headings that name a column of labels, the surest first.
HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(label|class|kind|category)[ _]?name",
        r"labels?|class(es)?|kind|category",
        r"target|breed|species|(label|class|category)[ _]?(id|index)",
    )
]
MOST_COLUMNS = 50
MOST_NAMESAKES = 100  # files that one row could mean


class Entry(NamedTuple):
    label: str
    side: Side | None


class Pictures:
    """Finds the pictures that a cell names, by path, by name, or by name less its extension."""

    def __init__(self, paths: Sequence[str]) -> None:
        self.paths = paths
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, path in enumerate(paths):
            parts = path.casefold().split("/")
            stem = splitext(parts[-1])[0]
            # A spreadsheet turns the id 007 into 7.
            for name in {parts[-1], stem, stem.lstrip("0") or "0"}:
                for depth in range(len(parts)):
                    self._places["/".join([*parts[depth:-1], name])].append(place)

    def named(self, cell: str) -> list[int]:
        """Those that share the longest ending with it, as it may be a path on another computer."""
        parts = cell.casefold().replace("\\", "/").split("/")[-10:]
        endings = ("/".join(parts[depth:]) for depth in range(len(parts)))
        return next((self._places[end] for end in endings if end in self._places), [])


def read_labels(
    table: Table, pictures: Pictures, needs_heading: bool
) -> tuple[dict[int, Entry], str]:
    """The table's entry for each picture that it lists, and a note. BadInput says why not.

    With `needs_heading`, a column counts as labels only if its heading says so.
    """
    if "submission" in basename(table.path).lower():
        raise BadInput("A contest's submission file holds guesses, not labels.")
    rows, files = _file_column(table, pictures)
    listing = [row for row in rows if len(row) > files and pictures.named(row[files])]
    above = rows[: rows.index(listing[0])]
    columns = list(zip_longest(*listing, fillvalue=""))[:MOST_COLUMNS]
    sides = next((cells for cells in columns if _holds_sides(cells)), None)
    others = [n for n, cells in enumerate(columns) if n != files and cells is not sides]
    label, heading = _label_column(above, columns, others, needs_heading)

    found: defaultdict[int, set[Entry]] = defaultdict(set)
    for n, (cell, kind) in enumerate(zip(columns[files], columns[label], strict=True)):
        entry = Entry(kind[:LONGEST_LABEL], side_named(sides[n]) if sides else None)
        for place in _meant(pictures, cell, table.path):
            found[place].add(entry)
    entries = {at: one.pop() if len(one) == 1 else Entry("", None) for at, one in found.items()}
    column = f"the column “{heading}” of " if heading else ""
    note = f"The kinds come from {column}“{shown_name(table.path)}”."
    if torn := [place for place, left in found.items() if left]:
        example = shown_name(pictures.paths[torn[0]])
        note += f" It gives two labels to {counted(len(torn), 'picture')}, such as “{example}”."
    return entries, note


def _file_column(table: Table, pictures: Pictures) -> tuple[Rows, int]:
    """The reading of the table, and the column in it, that name the most pictures."""
    best: tuple[tuple[int, int, int], Rows, int] = (0, 0, 0), [], 0
    for rows in table.readings():
        for column in range(min(max(map(len, rows), default=0), MOST_COLUMNS)):
            checkpoint()
            cells = {row[column] for row in rows if len(row) > max(column, 1)}
            naming = [cell for cell in cells if pictures.named(cell)]
            # A row's number, or a numbered label, can look like a file's name less its extension.
            score = sum("." in cell for cell in naming), len(naming), column
            if naming and score > best[0]:
                best = score, rows, column
    if not best[1]:
        raise BadInput("The file is not an image, nor a table that lists these pictures.")
    return best[1], best[2]


def _label_column(
    above: Rows, columns: list[tuple[str, ...]], others: list[int], needs_heading: bool
) -> tuple[int, str]:
    """`above` holds the rows before the first picture's, among which are any headings."""
    for pattern in HEADINGS:
        for row in above:
            for column in others:
                if column < len(row) and pattern.fullmatch(row[column]):
                    if len(set(columns[column])) > 1 or len(columns[column]) == 1:
                        return column, row[column]
                    raise BadInput(f"It gives every picture the same {row[column]}.")
    repeating = [n for n in others if 1 < len(set(columns[n]) - {""}) < len(columns[n])]
    if len(repeating) == 1 and not needs_heading:
        return repeating[0], ""
    seen = quoted([_heading(above, n) or f"column {n + 1}" for n in repeating or others])
    raise BadInput(
        f"It is not clear that it holds labels, or which of {seen or 'its columns'} they are. "
        "Head their column “label”."
    )


def _heading(above: Rows, column: int) -> str:
    return above[-1][column][:40] if above and column < len(above[-1]) else ""


def _holds_sides(cells: tuple[str, ...]) -> bool:
    return {side_named(cell) for cell in set(cells)} == {"train", "test"}


def _meant(pictures: Pictures, cell: str, table: str) -> list[int]:
    """Of files that share a name, "train.csv" means the one under "train", or else the nearest."""
    places = pictures.named(cell)
    if len(places) == 1:
        return places
    stem = splitext(basename(table))[0]

    def nearness(place: int) -> tuple[bool, int]:
        folder = folder_of(pictures.paths[place])
        sides = {side_named(folder_name(name)) for name in folder} - {None}
        wanted = {side_named(word) for word in re.split(r"[ _-]", stem)} - {None} or {"train"}
        return bool(sides & wanted), len(commonprefix([folder, folder_of(table)]))

    ranked = sorted(places[:MOST_NAMESAKES], key=nearness, reverse=True)
    if nearness(ranked[0]) == nearness(ranked[1]):
        rivals = quoted([shown_name(pictures.paths[place]) for place in ranked[:2]])
        raise BadInput(f"Its “{cell[:80]}” could mean {rivals}. Give each file's folder too.")
    return ranked[:1]
