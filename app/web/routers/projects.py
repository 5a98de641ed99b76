"""The lab's pictures on their way in and out: folders, zips, projects and supplied photographs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import Path, Response, UploadFile
from typing_extensions import TypedDict

from ...arrays import Floats, Numbers
from ...datasets.photographs import NOTE, PHOTOGRAPHS, Photograph, zip_of_crops
from ...datasets.shapes import SIDE
from ...encoders.images import Parts, encode, stacked, suited_to
from ...errors import BadInput, NotFound
from ...files.archives import File
from ...files.collection import check_count, decode_grey
from ...files.layout import Layout, read_layout
from ...files.listing import Listing, Skipped, list_files
from ...files.paths import Folder, folder_of, shown_name
from ...files.photos import Reduced, read_square, reduced
from ...files.project import read_project, write_project
from ...files.tables import Table
from ...files.urls import picture_url
from ...strict import MOST_PICTURES
from ...supervision import on_every_core, progress, reserve
from ..inputs import uploaded
from ..packing import Packed, pack
from ..routing import api_router
from ..streams import Lines, streaming, written

router = api_router("Photographs")
A_LINE = 24  # pictures
TINY_FILE = 4_000  # bytes; these are mostly Python's work, so threads would only get in the way
GOLDEN = 0.618034


class Imported(TypedDict, total=False):
    paths: list[str]  # first of every file worth opening, and then of the line's pictures
    skipped: list[Skipped]
    # The first line.
    tables: list[Table]
    notes: list[str]
    layout: Layout
    project: dict[str, Any] | None
    # Those that follow.
    images: list[str]  # data: URLs
    greys: list[Numbers]  # 16 × 16, flat, for the small network
    suits: list[Literal["photo", "small"]]
    vectors: Packed  # `colours`
    last: bool
    detail: str  # why it failed


@router.post("/imports", **streaming(Imported))
def imports(file: list[UploadFile]) -> Lines:
    """Read folders and zips for a browser to keep: first how they are laid out, then the pictures.

    The last line has `last` set. Closing the connection stops the work.
    """
    listing = list_files(uploaded(file))
    check_count(listing, MOST_PICTURES)
    paths, project = [each.path for each in listing.files], _project(listing)
    opening = Imported(
        paths=paths,
        tables=listing.tables,
        notes=listing.notes,
        skipped=listing.skipped,
        layout=read_layout(paths, listing.tables),
        project=project,
    )
    return Lines(written(_lines(opening, listing.files)))


def _project(listing: Listing) -> dict[str, Any] | None:
    """Without its record, a project is still a folder of pictures."""
    project = None
    for record in listing.projects:
        try:
            if project:
                raise BadInput("Only the first project's record is read.")
            project = read_project(record)
        except BadInput as error:
            listing.skip(record.path, error)
    return project


@dataclass(frozen=True, eq=False)
class _Picture:
    path: str
    image: Reduced
    grey: Floats
    vectors: Parts


def _lines(opening: Imported, files: list[File]) -> Iterator[Imported]:
    yield opening
    results = _read_all(_kinds_in_turn(files))
    while some := list(islice(results, A_LINE)):
        pictures = [each for each in some if isinstance(each, _Picture)]
        yield Imported(
            paths=[each.path for each in pictures],
            images=[picture_url(each.image.data) for each in pictures],
            greys=[each.grey for each in pictures],
            suits=[suited_to(each.image.size) for each in pictures],
            vectors=Packed(colours=[]) | pack(stacked([each.vectors for each in pictures])),
            skipped=[each for each in some if isinstance(each, Skipped)],
        )
    yield Imported(last=True)


def _kinds_in_turn(files: list[File]) -> list[File]:
    """So that the first few show every kind, and a stop leaves some of each.

    The folders take turns. Within one, where names or a table may tell the kinds, steps of the
    golden ratio spread the first picks evenly from its beginning to its end.
    """
    folders: defaultdict[Folder, list[File]] = defaultdict(list)
    for file in files:
        folders[folder_of(file.path)].append(file)
    turns = [
        (turn, own[place])
        for own in folders.values()
        for turn, place in enumerate(sorted(range(len(own)), key=lambda n: n * GOLDEN % 1))
    ]
    return [file for _, file in sorted(turns, key=lambda pair: pair[0])]


def _read_all(files: list[File]) -> Iterator[_Picture | Skipped]:
    are_tiny = sum(file.size for file in files) < TINY_FILE * len(files)
    return progress(map(_read, files), "Reading") if are_tiny else on_every_core(_read, files)


def _read(file: File) -> _Picture | Skipped:
    """All is worked out from the reduced image, which is all that the browser will have."""
    try:
        image = reduced(file.read())
    except BadInput as error:
        return Skipped(shown_name(file.path), str(error))
    vectors = encode(read_square(image.data), ["colours"])
    return _Picture(file.path, image, decode_grey(image.data, SIDE).ravel(), vectors)


class Zip(Response):
    media_type = "application/zip"


class Jpeg(Response):
    media_type = "image/jpeg"


@router.post("/projects", response_class=Zip)
def projects(project: UploadFile, images: UploadFile) -> Zip:
    """One zip of a whole project, which `/imports` opens again.

    `project` is JSON whose `pictures` each have a `label`, a `name` and a `size` in bytes.
    `images` is their files, one after another.
    """
    record, joined = uploaded([project, images])
    reserve("zip", 3 * joined.size)
    return Zip(write_project(record, joined.read()))


@dataclass
class Photographs:
    note: str
    photographs: list[Photograph]


@router.get("/photographs")
def photographs() -> Photographs:
    """The supplied photographs, with their credits."""
    return Photographs(NOTE, list(PHOTOGRAPHS.values()))


@router.get("/photographs/crops", response_class=Zip)
def crops() -> Zip:
    """Varied crops of the photographs that are `taught`, a folder for each."""
    return Zip(_crops())


_crops = cache(zip_of_crops)


@router.get("/photographs/{name}", response_class=Jpeg)
def photograph(name: Annotated[str, Path(json_schema_extra={"enum": [*PHOTOGRAPHS]})]) -> Jpeg:
    """One of the supplied photographs, whole."""
    if name not in PHOTOGRAPHS:
        raise NotFound(f"name: there is no “{name[:40]}”; choose from {', '.join(PHOTOGRAPHS)}.")
    return Jpeg(PHOTOGRAPHS[name].read())
