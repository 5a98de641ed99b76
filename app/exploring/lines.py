"""A space as the viewer takes it: in parts, the quickest first. Together they are one object."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from ..arrays import Counts, CountTable, Numbers, RealTable
from ..files.listing import Skipped
from ..files.urls import picture_url
from ..space.score import Score
from .space import Space

A_LINE = 500  # thumbnails


@dataclass
class Rival:
    """Another set of vectors for the same items."""

    source: str
    neighbours: CountTable
    score: Score | None


class Explored(TypedDict, total=False):
    # The first line.
    source: str
    width: int
    encoder: str | None  # if the vectors were made from pictures here
    names: list[str]
    keys: list[str]  # the same for an item whenever it is explored
    spare_keys: list[str] | None  # the same when other rows have come or gone, if `keys` are not
    labels: list[str]  # "" for an item with none
    kinds: list[str]
    notes: list[str]  # how the files were read, and which columns were used
    skipped: list[Skipped]
    set_aside: Counts  # zero vectors, whose places are null and whose neighbours are −1
    sphere: RealTable
    # The second.
    neighbours: CountTable
    cosines: RealTable
    recall: float
    sphere_keeps: float
    score: Score | None
    # Any number of these: data: URLs, for the next items in order.
    thumbnails: list[str | None]
    # The last but one.
    duplicates: CountTable
    duplicate_cosines: Numbers
    suspects: Counts
    suggestions: list[str]
    pixels: Rival | None
    other: Rival | None
    agreement: float | None
    # The last.
    map: RealTable
    map_keeps: float
    last: bool
    detail: str  # why it failed


def lines(space: Space, with_map: bool = True) -> Iterator[Explored]:
    items = space.items
    yield Explored(
        source=items.source,
        width=items.units.shape[1],
        encoder=items.encoder,
        names=space.names,
        keys=items.keys(),
        spare_keys=items.spare_keys(),
        labels=space.labels,
        kinds=space.kinds,
        notes=space.notes,
        skipped=space.skipped,
        set_aside=space.set_aside,
        sphere=space.sphere.round(4),
    )
    yield Explored(
        neighbours=space.neighbours,
        cosines=space.cosines.round(4),
        recall=space.recall,
        sphere_keeps=space.sphere_keeps,
        score=space.score,
    )
    thumbnails = items.thumbnails or []
    for start in range(0, len(thumbnails), A_LINE):
        some = thumbnails[start : start + A_LINE]
        yield Explored(thumbnails=[picture_url(each) if each else None for each in some])
    yield Explored(
        duplicates=np.ascontiguousarray(space.duplicates),
        duplicate_cosines=space.duplicate_cosines.round(4),
        suspects=space.suspects,
        suggestions=space.suggestions,
        pixels=_rival(space.pixels),
        other=_rival(space.other),
        agreement=space.agreement,
    )
    last = Explored(map=space.map.round(5), map_keeps=space.map_keeps) if with_map else Explored()
    yield last | Explored(last=True)


def _rival(space: Space | None) -> Rival | None:
    return None if space is None else Rival(space.items.source, space.neighbours, space.score)
