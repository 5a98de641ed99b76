"""From uploaded folders and zips to square pictures, each labelled with its folder."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from posixpath import basename, dirname

import numpy as np
from PIL import Image

from ..arrays import Floats
from ..errors import BadInput, TooLarge
from .archives import MOST_ENTRIES, File, count_entries, list_zip, tidy_path
from .decoding import as_grey, fitted, open_image, read_grey

MOST_PICTURES = 20_000
MOST_UNPACKED = 1_000_000_000  # bytes
MOST_DECODED = 2_000_000_000  # pixels; a JPEG is decoded at a 64th of its own
LONGEST_LABEL = 255

SMALL = 128 * 128  # pixels that cost little more to decode than a header does to read
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
SYSTEM_FILES = (".ds_store", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str


@dataclass(frozen=True, eq=False)
class Collection:
    pictures: Floats  # (picture, row, column)
    labels: list[str]  # "" for an image uploaded with no folder
    names: list[str]
    skipped: list[Skipped]


def read_collection(files: Iterable[tuple[str, bytes]], side: int = 16) -> Collection:
    """The pictures in these (name, content) uploads, in order of name."""
    found, skipped = _list_files(files)
    found.sort(key=lambda file: file.name)
    greys, unreadable = _decode(found, side)
    pictures = np.empty((len(greys), side, side))
    names = []
    for picture, place in zip(pictures, sorted(greys), strict=True):
        picture[:] = _square(greys[place], side)
        names.append(found[place].name)
    skipped = sorted(skipped + unreadable, key=lambda skip: (skip.name, skip.reason))
    return Collection(pictures.round(3), [_label(name) for name in names], names, skipped)


def _list_files(uploads: Iterable[tuple[str, bytes]]) -> tuple[list[File], list[Skipped]]:
    """The files worth opening, and those that their names alone rule out."""
    found, skipped, entries = [], [], 0
    for name, data in ((tidy_path(name), data) for name, data in uploads):
        if _is_litter(name):
            continue
        # A document in a dropped folder may be a zip inside, and is none of ours.
        zipped = name.lower().endswith(".zip") or (data.startswith(b"PK") and "/" not in name)
        entries += count_entries(data) if zipped else 1
        _limit(entries, MOST_ENTRIES, "files and folders")
        listed = list_zip(name, data) if zipped else [File(name, len(data), data.__bytes__)]
        listed = [file for file in listed if not _is_litter(file.name)]
        loose = _enclosing_folders(listed) if zipped else set()
        for file in listed:
            if reason := _objection(file.name, loose):
                skipped.append(Skipped(file.name, reason))
            else:
                found.append(file)
    _limit(sum(_named_as_image(file.name) for file in found), MOST_PICTURES, "pictures")
    _limit(sum(file.size for file in found), MOST_UNPACKED, "bytes once unpacked")
    return found, skipped


def _decode(files: list[File], side: int) -> tuple[dict[int, Floats], list[Skipped]]:
    """Each readable file's picture, by its place in `files`, and the files that are unreadable.

    Large images wait until every header has been counted, so that a refusal comes quickly.
    """
    greys, skipped, waiting, pixels = {}, [], [], 0
    for place, file in enumerate(files):
        try:
            image = open_image(file.read(), side)
            pixels += image.width * image.height
            if image.width * image.height <= SMALL:
                greys[place] = as_grey(image, side)
            else:
                waiting.append(place)
        except BadInput as error:
            skipped.append(Skipped(file.name, str(error)))
        _limit(len(greys) + len(waiting), MOST_PICTURES, "pictures")
        _limit(pixels, MOST_DECODED, "pixels to decode")
    for place in waiting:
        try:
            greys[place] = read_grey(files[place].read(), side)
        except BadInput as error:
            skipped.append(Skipped(files[place].name, str(error)))
    return greys, skipped


def _square(grey: Floats, side: int) -> Floats:
    """Scaled to fit and centred on its own background, which is the median of its border."""
    if max(grey.shape) < side:
        image = Image.fromarray(grey.astype(np.float32))
        grey = np.asarray(image.resize(fitted(image.size, side), Image.Resampling.BILINEAR), float)
    if grey.shape == (side, side):
        return grey
    border = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    square = np.full((side, side), np.median(border))
    top, left = ((side - length) // 2 for length in grey.shape)
    square[top : top + grey.shape[0], left : left + grey.shape[1]] = grey
    return square


def _enclosing_folders(files: list[File]) -> set[str]:
    """A zip's top level, and each folder that is mainly a holder of two or more picture folders."""
    own = Counter(dirname(file.name) for file in files if _named_as_image(file.name))
    folders_below: Counter[str] = Counter()
    pictures_below: Counter[str] = Counter()
    for folder, count in own.items():
        # A cover lies beside the kinds, or one level further up, beside "train" and "test".
        for above in {dirname(folder), dirname(dirname(folder))}:
            folders_below[above] += 1
            pictures_below[above] += count
    return {""} | {at for at in own if folders_below[at] >= 2 and pictures_below[at] > own[at]}


def _objection(name: str, loose: set[str]) -> str | None:
    if name.lower().endswith(".zip"):
        return "A zip inside a zip is not opened; unpack it first."
    if dirname(name) in loose:
        return "The file is not inside a kind's folder."
    if _label(name).startswith("."):
        return "The file is in a hidden folder."
    if len(_label(name)) > LONGEST_LABEL:
        return f"The name of the file's folder is longer than {LONGEST_LABEL} characters."
    return None


def _label(name: str) -> str:
    return basename(dirname(name))


def _named_as_image(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _is_litter(name: str) -> bool:
    """Whether an operating system left the file there. Its owner has never seen it."""
    *folders, file = name.lower().split("/")
    return "__macosx" in folders or file.startswith("._") or file in SYSTEM_FILES


def _limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise TooLarge(f"The upload holds more than {most:,} {what}, the most allowed at once.")
