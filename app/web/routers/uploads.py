"""Image files. Nothing that is uploaded outlives its request."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Query, Request, Response
from starlette.datastructures import UploadFile

from ...arrays import Counts, CountTable, NumberTables
from ...datasets.shapes import SIDE
from ...digits.blocks import count_blocks
from ...digits.photo import bitmap_from_image
from ...encoders.file import LARGEST_SIDE, SMALLEST_SIDE
from ...errors import BadInput
from ...files.folders import Collection, read_collection
from ..endpoint import api_router
from ..lanes import heavy
from ..replies import Reply, to_json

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


@dataclass(frozen=True, eq=False)
class Collected(Collection):
    pictures: NumberTables


@router.post(
    "/collections",
    response_model=Collected,
    openapi_extra=_form({"type": "array", "items": FILE, "maxItems": MOST_FILES}),
)
async def collections(
    request: Request, side: Annotated[int, Query(ge=SMALLEST_SIDE, le=LARGEST_SIDE)] = SIDE
) -> Response:
    """Turn a zip of folders, or image files named with their folders, into labelled pictures."""

    def read(files: list[UploadFile]) -> Collected:
        named = ((file.filename or "", file.file.read()) for file in files)
        return Collected(**vars(read_collection(named, side)))

    return await _answer(request, read)


async def _answer(request: Request, work: Callable[[list[UploadFile]], object]) -> Response:
    async with request.form(max_files=MOST_FILES) as form:
        for name in form.keys() - {"file"}:
            raise BadInput(f"{name[:40]}: is not a field that is known here; the only one is file.")
        files = [file for file in form.getlist("file") if isinstance(file, UploadFile)]
        if not files:
            raise BadInput("file: is required, as multipart/form-data. With curl: -F file=@name.")
        return await heavy.run(lambda: Reply(to_json(work(files))).to(request))
