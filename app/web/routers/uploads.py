"""Image files. Nothing that is uploaded outlives its request."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Query, Request, Response
from pydantic import Field
from starlette.datastructures import UploadFile

from ...arrays import Counts, CountTable, NumberTables
from ...datasets.shapes import SIDE
from ...digits.blocks import count_blocks
from ...digits.photo import bitmap_from_image
from ...encoders.file import LARGEST_SIDE, SMALLEST_SIDE
from ...errors import BadInput
from ...files.archives import File
from ...files.collection import read_collection, read_pictures
from ...files.layout import Layout, read_layout
from ...files.listing import MOST_TABLES, Skipped, list_files
from ...files.paths import Side, from_form
from ...files.tables import LARGEST_TABLE, Table
from ...strict import Strict, several
from ..endpoint import api_router
from ..lanes import heavy
from ..replies import Reply, to_json
from ..schemas.ask import Ask, examples

router = api_router("Image files")
MOST_FILES = 1000
FILE = {"type": "string", "format": "binary"}


def _form(file: dict[str, Any]) -> dict[str, Any]:
    """Documents the multipart body, which these endpoints read themselves."""
    schema = {"type": "object", "required": ["file"], "properties": {"file": file}}
    return {
        "requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}
    }


@dataclass
class Photographed:
    bitmap: CountTable
    counts: Counts


@router.post("/digits/from-image", response_model=Photographed, openapi_extra=_form(FILE))
async def from_image(request: Request) -> Response:
    """Find the digit in a photograph or scan, and prepare it as the pad would."""

    def find(files: list[UploadFile]) -> Photographed:
        if len(files) > 1:
            raise BadInput(f"file: send one image, not {len(files)}.")
        bitmap = bitmap_from_image(files[0].file.read())
        return Photographed(bitmap, count_blocks(bitmap))

    return await _answer(request, find)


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


@router.post(
    "/collections",
    response_model=Collected | Batch,
    openapi_extra=_form({"type": "array", "items": FILE, "maxItems": MOST_FILES}),
)
async def collections(
    request: Request,
    side: Annotated[int, Query(ge=SMALLEST_SIDE, le=LARGEST_SIDE)] = SIDE,
    batch: Annotated[bool, Query(description="More follows, so leave the kinds for now.")] = False,
) -> Response:
    """Turn zips, or image files named with their folders, into labelled pictures."""

    def read(uploads: list[UploadFile]) -> Collected | Batch:
        files = (File.of(from_form(each.filename or ""), each.file.read()) for each in uploads)
        if batch:
            listing = list_files(files)
            pictures, read = read_pictures(listing, side)
            paths = [file.path for file in read]
            return Batch(pictures, paths, listing.tables, listing.skipped, listing.notes)
        c = read_collection(files, side)
        return Collected(c.pictures, c.labels, c.names, c.splits, c.skipped, c.layout)

    return await _answer(request, read)


class GivenTable(Strict):
    path: Annotated[str, Field(max_length=1000)]
    text: Annotated[str, Field(max_length=LARGEST_TABLE)]


class LayoutAsk(Ask):
    model_config = examples({"paths": ["pets/cat/1.png", "pets/dog/1.png", "pets/cover.png"]})
    paths: Annotated[list[Annotated[str, Field(max_length=1000)]], several(0, 20_000)]
    tables: Annotated[tuple[GivenTable, ...], several(0, MOST_TABLES)] = ()

    def seconds(self) -> float:
        return 0.1


@router.post("/layout")
def layout(ask: LayoutAsk) -> Layout:
    """The kinds of a collection that was sent in batches, worked out over all of its paths."""
    return read_layout(ask.paths, [Table(table.path, table.text) for table in ask.tables])


async def _answer(request: Request, work: Callable[[list[UploadFile]], object]) -> Response:
    async with request.form(max_files=MOST_FILES) as form:
        for name in form.keys() - {"file"}:
            raise BadInput(f"{name[:40]}: is not a field that is known here; the only one is file.")
        files = [file for file in form.getlist("file") if isinstance(file, UploadFile)]
        if not files:
            raise BadInput("file: is required, as multipart/form-data. With curl: -F file=@name.")
        return await heavy.run(lambda: Reply(to_json(work(files))).to(request))
