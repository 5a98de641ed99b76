"""The things explored: a vector each, and perhaps a name, a label and a picture."""

from collections import deque
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Singles
from ..encoders.images import Part, joined, parts_of, weights_of
from ..encoders.names import EncoderName
from ..encoders.pretrained.weights import fetch
from ..errors import BadInput, TooLarge
from ..files.archives import File
from ..files.listing import Skipped
from ..files.vectors.sheet import Limits, Sheet
from ..space.cosines import blocks
from ..wording import counted
from .matching import keys_of, matched, numbered
from .pictures import encode_pictures

LONGEST_TEXT = 300  # letters of a name or a label
MOST_KINDS = 5_000


@dataclass(frozen=True, eq=False)
class Pictures:
    files: list[File]
    names: list[str]
    labels: list[str]
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_sorted: bool = False  # by name, as a folder's are, and not in an order that was given


@dataclass(frozen=True)
class Settings:
    limits: Limits
    most_pictures: int
    encoder: EncoderName = "photo"
    columns: str | None = None  # of a table, that hold the coordinates
    cached: bool = False


@dataclass(eq=False)
class Items:
    source: str  # what the vectors are called
    units: Singles  # each of length 1, or all zeros
    names: list[str]
    labels: list[str]  # "" for an item with none
    notes: list[str] = field(default_factory=list)  # how they were read
    skipped: list[Skipped] = field(default_factory=list)
    thumbnails: list[bytes | None] | None = None
    digests: list[str] | None = None  # of the pictures, if every item has one
    encoder: EncoderName | None = None  # if the vectors were made here
    pixels: Singles | None = None
    other: "Items | None" = None  # a second set of vectors for the same items

    def __len__(self) -> int:
        return len(self.units)

    def keys(self) -> list[str]:
        """What a browser keeps each item's new label under.

        An item is known by its picture, or else by its name in this list of names, so that the
        label outlasts a new encoder or a model trained again. With neither, it is its vector.
        """
        if self.digests:
            return keys_of(digest.encode() for digest in self.digests)
        if self.names == row_names(len(self)):
            return keys_of(unit.tobytes() for unit in self.units)
        whole = sha256(ascii(self.names).encode()).digest()
        return keys_of(whole + ascii(name).encode() for name in self.names)

    def spare_keys(self) -> list[str] | None:
        """Names and vectors together, which outlast rows being added to the list or taken out."""
        if self.digests or self.names == row_names(len(self)):
            return None
        pairs = zip(self.names, self.units, strict=True)
        return keys_of(ascii(name).encode() + unit.tobytes() for name, unit in pairs)

    @classmethod
    def of(cls, sheet: Sheet, limits: Limits) -> "Items":
        units = as_units(sheet.rows, sheet.source, limits)
        count, notes = len(units), list(sheet.notes)
        items = cls(sheet.source, units, row_names(count), [""] * count, notes)
        items.describe(sheet.source, sheet.names, sheet.labels)
        first = np.asarray(sheet.rows)[:, 0]
        if count > 3 and units.shape[1] > 1 and (np.diff(first) == 1).all():
            notes.append(
                f"The first coordinate in {sheet.source} counts up like an index. If it is one, "
                "leave it out."
            )
        return items

    @classmethod
    def of_pictures(cls, pictures: Pictures, settings: Settings) -> "Items":
        encoder = settings.encoder
        check_pictures(len(pictures.files), settings)
        deque(fetch(weights_of(encoder) if pictures.files else []), maxlen=0)
        parts: list[Part] = list(dict.fromkeys(["colours", *parts_of(encoder)]))
        made = encode_pictures(pictures.files, parts, settings.cached)
        skipped = sorted(pictures.skipped + made.skipped)
        if len(made.places) < 2:
            why = "".join(f" {each.name}: {each.reason}" for each in skipped[:1])
            raise BadInput(f"There must be at least two pictures or vectors to explore.{why}")
        notes = [*pictures.notes]
        if made.reused:
            notes.append(f"{counted(made.reused, 'picture')} kept the vectors of an earlier run.")
        return cls(
            encoder,
            as_units(joined(made.vectors, encoder), encoder, settings.limits),
            [pictures.names[n] for n in made.places],
            [pictures.labels[n] for n in made.places],
            notes,
            skipped,
            list(made.thumbnails),
            made.digests,
            encoder,
            as_units(made.vectors["colours"], "pixels", settings.limits),
        )

    def describe(self, source: str, names: list[str] | None, labels: list[str] | None) -> None:
        """Give them names and labels: by name where both sides have the same, or else in order."""
        order = matched(self.names, names) if names and labels else None
        for what, texts in (("label", labels), ("name", names)):
            if texts is None:
                continue
            if order is None and len(texts) != len(self):
                odd = min(len(texts), len(self)) + 1
                raise BadInput(
                    f"{source}: there are {counted(len(texts), what)} for "
                    f"{counted(len(self), 'vector')}, so from row {odd:,} on they do not pair up."
                )
            if what == "label":
                places = zip(order or range(len(self)), self.labels, strict=True)
                self.labels = [old if n is None else texts[n][:LONGEST_TEXT] for n, old in places]
            elif order is None:
                self.names = [
                    (new or old)[:LONGEST_TEXT] for new, old in zip(texts, self.names, strict=True)
                ]
        if order and None in order:
            self.notes.append(
                f"{source} has no row for {counted(order.count(None), 'item')}, such as "
                f"“{self.names[order.index(None)]}”. Any labels that those had stay."
            )
        if (kinds := len(set(self.labels) - {""})) > MOST_KINDS:
            raise TooLarge(
                f"{source}: there are {kinds:,} different labels, but the limit is {MOST_KINDS:,}. "
                "If each item has its own, they are names."
            )

    def illustrate(self, pictures: Pictures, settings: Settings) -> None:
        """Give each vector its picture: by name if they have the files' names, or else in order."""
        check_pictures(len(pictures.files), settings)
        # An array's pictures have row names too, which would match however many there were.
        is_unnamed = self.names == row_names(len(self))
        order = None if is_unnamed else matched(self.names, pictures.names)
        if order is None and len(pictures.files) != len(self):
            raise BadInput(
                f"pictures: there are {len(pictures.files):,} for {counted(len(self), 'vector')}. "
                "Give one for each, in order, or name each vector after its picture's file."
            )
        if order is None:
            in_turn = (numbered(pictures.names) if pictures.is_sorted else None) or range(len(self))
            names = [pictures.names[n] for n in in_turn]
            if pictures.is_sorted:
                self.notes.append(f"Pictures go with the vectors in order: {', '.join(names[:3])}…")
            if is_unnamed:
                self.names = names
            order = list(in_turn)
        elif missing := order.count(None):
            self.notes.append(f"No picture has the name of {counted(missing, 'vector')}.")
        if not any(self.labels) and len(set(pictures.labels)) > 1:
            self.labels = ["" if n is None else pictures.labels[n] for n in order]
        made = encode_pictures(pictures.files, ["colours"], settings.cached)
        self.skipped += pictures.skipped + made.skipped
        read = {place: n for n, place in enumerate(made.places)}
        found = [None if place is None else read.get(place) for place in order]
        self.thumbnails = [None if n is None else made.thumbnails[n] for n in found]
        if None not in found:
            rows = np.array(found)
            self.digests = [made.digests[n] for n in rows]
            self.pixels = as_units(made.vectors["colours"][rows], "pixels", settings.limits)

    def aligned(self, other: "Items") -> "Items":
        """Another set of vectors for these items, in their order."""
        if len(other) != len(self):
            raise BadInput(
                f"{other.source}: it holds {counted(len(other), 'vector')}, but {self.source} "
                f"holds {len(self):,}. To be compared, they must be of the same items."
            )
        order = matched(self.names, other.names)
        if order and None not in order:
            other.units = other.units[np.array(order)]
        self.notes += other.notes
        return other


def row_names(count: int) -> list[str]:
    return [f"row {n}" for n in range(count)]


def check_pictures(count: int, settings: Settings) -> None:
    if count > settings.most_pictures:
        raise TooLarge(
            f"There are {count:,} pictures, but the limit is {settings.most_pictures:,}. "
            f"{settings.limits.advice}"
        )


def off_the_graph(given: Any) -> Any:
    """A PyTorch tensor may be on a GPU, carry gradients, or be of a type that NumPy lacks."""
    if not hasattr(given, "detach"):
        return given
    tensor = given.detach().cpu()
    return (tensor.float() if tensor.is_floating_point() else tensor).numpy()


def as_units(vectors: Any, source: str, limits: Limits) -> Singles:
    """Checked, and scaled to length 1. A zero vector stays as it is."""
    rows = _as_table(vectors, source)
    limits.check(source, *rows.shape)
    units = np.empty(rows.shape, np.float32)
    for block in blocks(*rows.shape):
        some = rows[block].astype(np.float64)
        for row, column in np.argwhere(~np.isfinite(some))[:1].tolist():
            raise BadInput(
                f"{source}, row {block.start + row:,}, column {column:,} (counting from 0): "
                f"{some[row, column]} is not a finite number."
            )
        largest = np.abs(some).max(axis=1, keepdims=True)  # so that no square overflows
        some /= np.where(largest > 0, largest, 1)
        units[block] = some / np.linalg.norm(some, axis=1, keepdims=True).clip(1)
    if units.any(axis=1).sum() < 2:
        raise BadInput(f"{source}: there must be at least two vectors that are not all zeros.")
    return units


def _as_table(vectors: Any, source: str) -> NDArray[Any]:
    try:
        rows = np.asarray(vectors)
        rows = rows if rows.dtype.kind in "buifc" else rows.astype(np.float64)
    except (ValueError, TypeError):
        raise BadInput(f"{source}{_first_fault(vectors)}") from None
    if rows.ndim != 2 or not rows.shape[1] or rows.dtype.kind == "c":
        raise BadInput(
            f"{source}: must be real numbers shaped (n, width), but the shape is {rows.shape}."
        )
    return rows


def _first_fault(vectors: Any) -> str:
    rows = np.asarray(vectors, object)
    for n, row in enumerate(rows if rows.ndim else ()):
        if np.size(row) != np.size(rows[0]):
            first = np.size(rows[0])
            return f", row {n:,}: it holds {np.size(row):,} numbers, but row 0 holds {first:,}."
        for column, value in enumerate(np.atleast_1d(np.asarray(row, object))):
            if not isinstance(value, int | float | np.number):
                return (
                    f", row {n:,}, column {column:,} (counting from 0): “{value}” is not a number."
                )
    return ": must be numbers shaped (n, width)."
