"""Working out what a handful of files hold between them: vectors, labels and pictures."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from ..errors import BadInput, TooLarge
from ..files.archives import File
from ..files.collection import SUFFIXES as IMAGE_SUFFIXES
from ..files.layout import read_layout
from ..files.listing import SPREADSHEETS, list_files
from ..files.paths import is_zip, shown_name
from ..files.photos import files_of
from ..files.vectors import arrays, tables
from ..files.vectors.sheet import Sheet
from ..files.vectors.sprites import read_sprite
from ..files.vectors.tables import TableFile
from ..wording import quoted
from .items import Items, Pictures, Settings, check_pictures, row_names

ABOUT = re.compile(r"label|meta|target|classes|names|(^|[^a-z])y([^a-z]|$)", re.IGNORECASE)
MOST_FILES = 12  # of vectors and labels
BESIDE_PICTURES = 8  # columns of numbers; a narrower table beside pictures is about them
LONGEST_NUMBER = 26  # bytes, as np.savetxt writes one


def gather(files: Iterable[File], settings: Settings) -> Items:
    """Vectors if there are any, with any labels and pictures. Otherwise the pictures' own."""
    files = [file for file in files if not _source(file).startswith(".")]
    listed = [file for file in files if _holds_rows(file)]
    others = [file for file in files if not _holds_rows(file)]
    sprite = _sprite_among(others) if listed else None
    has_pictures = bool(_images(others)) and not sprite
    if has_pictures:
        # Text files that lie among the pictures are captions or remarks.
        top = min(file.path.count("/") for file in files)
        listed = [file for file in listed if file.path.count("/") <= top + 1]
        listed = [
            at for at in listed if not at.path.lower().endswith(".txt") or ABOUT.search(at.path)
        ]
    elif not listed:
        kind = (
            "A spreadsheet is not read; save it as CSV. "
            if others and others[0].path.lower().endswith(SPREADSHEETS)
            else ""
        )
        raise BadInput(f"{kind}There are no pictures here, and no .npy, .npz, CSV or TSV file.")
    if len(listed) > MOST_FILES:
        raise TooLarge(
            f"There are {len(listed):,} tables and arrays, but the limit is {MOST_FILES}. Name the "
            "files that hold the vectors and the labels."
        )
    found = [each for file in listed for each in _opened(file, settings, has_pictures)]
    least = BESIDE_PICTURES if has_pictures else 2
    sets = [at for at in found if _width(at) >= (least if isinstance(at, TableFile) else 2)]
    sets = [at for at in sets if not ABOUT.search(at.source)] or [
        at for at in sets if not has_pictures or _width(at) > least
    ]
    if not sets and has_pictures:
        if settings.columns:
            raise BadInput("columns: is for a table of vectors, and there is none.")
        return Items.of_pictures(pictures_in(files, settings), settings)
    sets = sets or found[:1]
    if len(sets) > 2:
        raise BadInput(
            f"{quoted([each.source for each in sets])} all hold vectors. Give one set, or two to "
            "compare. A file of labels needs “labels” or “metadata” in its name."
        )
    if settings.columns and not isinstance(sets[0], TableFile):
        raise BadInput(f"columns: is for a table, and {sets[0].source} is not one.")
    sheet, *second = (_vectors(at, None if n else settings.columns) for n, at in enumerate(sets))
    items = Items.of(sheet, settings.limits)
    for other in second:
        items.other = items.aligned(Items.of(other, settings.limits))
    for each in found:
        if each not in sets:
            label(items, each)
    if has_pictures or sprite:
        illustrate(items, others, settings)
    elif sheet.pictures is not None:
        items.illustrate(pictures_of(sheet.pictures), settings)
    return items


def illustrate(items: Items, files: list[File], settings: Settings) -> None:
    """Give the vectors their pictures, from folders and zips or from a sprite sheet."""
    if sprite := _sprite_among(files):
        check_pictures(len(items), settings)
        cells = read_sprite(sprite, len(items), files)
        items.illustrate(pictures_of(cells), settings)
        _, tall, wide, _ = cells.shape
        items.notes.append(f"The pictures are cut from {_source(sprite)}, {wide} × {tall} each.")
    else:
        items.illustrate(pictures_in(files, settings), settings)


def label_from(items: Items, file: File, settings: Settings) -> None:
    if not _holds_rows(file):
        raise BadInput(f"labels: {_source(file)} is not a .npy, .npz, CSV, TSV or text file.")
    label(items, _opened(file, settings)[0])


def label(items: Items, given: Sheet | TableFile) -> None:
    sheet = given.labels(len(items)) if isinstance(given, TableFile) else given
    names, labels = sheet.names, sheet.labels
    if sheet.rows is not None:  # a column of labels, or a row of ones and zeros for each
        is_one_hot = sheet.rows.shape[1] > 1 and ((sheet.rows != 0).sum(axis=1) == 1).all()
        labels = arrays.as_texts(
            sheet.rows.argmax(axis=1) if is_one_hot else sheet.rows, sheet.source
        )
    if labels and not names and "name" in sheet.source.casefold():
        names, labels = labels, None
    items.describe(sheet.source, names, labels)
    items.notes += sheet.notes or [
        f"The {'labels' if labels else 'names'} are from {sheet.source}."
    ]


def pictures_in(files: Iterable[File], settings: Settings) -> Pictures:
    """The image files in folders and zips, in order of name, with their kinds."""
    listing = list_files(files)
    for file in listing.files:
        if PurePosixPath(file.path).suffix.lower() not in ("", *IMAGE_SUFFIXES):
            listing.skip(file.path, "The file is not a picture.")
    skipped = {each.name for each in listing.skipped}
    images = [file for file in listing.files if shown_name(file.path) not in skipped]
    check_pictures(len(images), settings)
    found = read_layout([file.path for file in images], listing.tables)
    return Pictures(
        [images[place] for place in found.kept],
        found.names,
        found.labels,
        listing.skipped + found.skipped,
        [found.layout, *listing.notes],
        is_sorted=True,
    )


def pictures_of(given: Any) -> Pictures:
    """As a model takes them: their channels may come first, and their values have any range."""
    try:
        array = np.asarray(given)
    except ValueError:
        raise BadInput("pictures: as arrays they must all be one size; files need not.") from None
    if array.ndim == 4 and array.shape[1] in (1, 3) and array.shape[3] not in (1, 3):
        array = np.moveaxis(array, 1, 3)
    if array.shape[3:] == (1,):
        array = array[..., 0]
    if array.size and array.dtype.kind in "uif" and array.dtype != np.uint8:
        black, white = min(float(array.min()), 0), max(float(array.max()), 1)
        if 1 < white - black < np.inf:
            array = (array.astype(np.float32) - black) / (white - black)
    files = files_of(array)
    return Pictures(files, row_names(len(files)), [""] * len(files))


def _images(files: list[File]) -> list[File]:
    return [at for at in files if is_zip(at.path) or at.path.lower().endswith(IMAGE_SUFFIXES)]


def _sprite_among(files: list[File]) -> File | None:
    """One image for many vectors is a sprite sheet. TensorBoard writes it again at every step."""
    images = _images(files)
    is_alone = len(images) == 1 and not is_zip(images[0].path)
    return images[0] if is_alone or {_source(at) for at in images} == {"sprite.png"} else None


def _holds_rows(file: File) -> bool:
    return file.path.lower().endswith(arrays.SUFFIXES + tables.SUFFIXES)


def _source(file: File) -> str:
    return PurePosixPath(file.path).name


def _opened(file: File, settings: Settings, may_skip: bool = False) -> list[Sheet | TableFile]:
    source, limits = _source(file), settings.limits
    is_array = file.path.lower().endswith(arrays.SUFFIXES)
    if file.size > (most := limits.numbers * (9 if is_array else LONGEST_NUMBER)):
        raise TooLarge(f"{source}: it is past the limit of {most // 10**6:,} MB. {limits.advice}")
    if is_array:
        return list(arrays.read_arrays(file, source, limits))
    return [] if may_skip and not file.size else [TableFile(file, source, limits)]


def _width(found: Sheet | TableFile) -> int:
    if isinstance(found, TableFile):
        return found.width
    return 0 if found.rows is None else int(found.rows.shape[1])


def _vectors(found: Sheet | TableFile, columns: str | None) -> Sheet:
    if isinstance(found, TableFile):
        return found.vectors(columns)
    if found.rows is None:
        raise BadInput(f"{found.source}: it is one list, but vectors are shaped (n, width).")
    return found
