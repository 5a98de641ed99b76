"""Image files. Nothing that is uploaded outlives its request."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query, UploadFile

from ...arrays import Counts, CountTable, NumberTables
from ...datasets.shapes import SIDE
from ...digits.blocks import count_blocks
from ...digits.photo import bitmap_from_image
from ...errors import BadInput
from ...files.collection import decode_greys
from ...files.layout import Layout, read_layout
from ...files.listing import Skipped, list_files
from ...files.paths import Side
from ...files.tables import Table
from ...interface import load
from ...strict import LARGEST_SIDE, SMALLEST_SIDE
from ..inputs import uploaded
from ..routing import api_router
from ..schemas.uploads import LayoutRequest

router = api_router("Image files")


@dataclass
class Photographed:
    bitmap: CountTable
    counts: Counts


@router.post("/digits/from-image")
def from_image(file: list[UploadFile]) -> Photographed:
    """Find the digit in one photograph or scan, and prepare it as the pad would."""
    if len(file) > 1:
        raise BadInput(f"file: send one image, not {len(file)}.")
    bitmap = bitmap_from_image(file[0].file.read())
    return Photographed(bitmap, count_blocks(bitmap))


@dataclass
class Collected:
    pictures: NumberTables
    labels: list[str]  # "" for a picture with no kind
    names: list[str]
    splits: list[Side | None]  # null where no folder or table says
    skipped: list[Skipped]
    layout: str  # how the kinds were read, in words


@dataclass
class Batch:
    """Part of a collection. Send every batch's `paths` and `tables` to `/layout` together."""

    pictures: NumberTables
    paths: list[str]
    tables: list[Table]
    skipped: list[Skipped]
    notes: list[str]


@router.post("/collections")
def collections(
    file: list[UploadFile],
    side: Annotated[int, Query(ge=SMALLEST_SIDE, le=LARGEST_SIDE)] = SIDE,
    batch: Annotated[bool, Query(description="More follows, so leave the kinds for now.")] = False,
) -> Collected | Batch:
    """Turn zips, or image files named with their folders, into labelled pictures."""
    files = uploaded(file)
    if batch:
        listing = list_files(files)
        pictures, read = decode_greys(listing, side)
        paths = [each.path for each in read]
        return Batch(pictures, paths, listing.tables, listing.skipped, listing.notes)
    c = load(files, side)
    return Collected(c.pictures, c.labels, c.names, c.splits, c.skipped, c.layout)


@router.post("/layout")
def layout(body: LayoutRequest) -> Layout:
    """The kinds of a collection that was sent in batches, worked out over all of its paths."""
    return read_layout(body.paths, [Table(table.path, table.text) for table in body.tables])
