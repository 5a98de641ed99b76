"""From folders and zips to square grey pictures, each with its kind."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..arrays import Floats
from ..errors import BadInput
from ..strict import LARGEST_SIDE, MOST_PICTURES, SMALLEST_SIDE
from ..supervision import on_every_core, progress, reserve
from ..wording import counted
from .archives import File
from .decoding import as_grey, fitted, open_image
from .layout import read_layout
from .listing import Listing, Skipped, check_limit, list_files
from .paths import Side, is_zip

MOST_DECODED = 2_000_000_000  # pixels; a JPEG is decoded at a 64th of its own

# A JPEG decoded with less detail than this to spare would differ from the same picture as a PNG.
DETAIL = 8
SMALL = 128 * 128  # pixels that cost little more to decode than a header does to read
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif")


@dataclass(frozen=True, eq=False, repr=False)
class Collection:
    """Pictures in order of name. Each list but `skipped` has an entry a picture."""

    pictures: Floats  # (picture, row, column)
    labels: list[str]  # "" for a picture with no kind
    names: list[str]
    splits: list[Side | None]  # None where no folder or table says
    skipped: list[Skipped]
    layout: str  # how the kinds were read, in words
    files: list[File]

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'picture')}, {len(self.skipped)} skipped. {self.layout}>"

    def at_side(self, side: int) -> Floats:
        """The pictures at another size, read again from their files."""
        if side == self.pictures.shape[1]:
            return self.pictures
        listing = Listing(self.files)
        pictures, _ = decode_greys(listing, side)
        for skip in listing.skipped:
            raise BadInput(f"{skip.name} has changed since it was loaded. {skip.reason}")
        return pictures


def read_collection(uploads: Iterable[File], side: int = 16) -> Collection:
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        raise BadInput(f"side: must be from {SMALLEST_SIDE} to {LARGEST_SIDE}, not {side}.")
    uploads = list(uploads)
    listing = list_files(uploads)
    if len(uploads) == 1 and is_zip(uploads[0].path):
        for skip in listing.skipped:
            if skip.name == uploads[0].path and not listing.files:
                raise BadInput(skip.reason)  # there is nothing else to carry on with
    pictures, files = decode_greys(listing, side)
    found = read_layout([file.path for file in files], listing.tables)
    return Collection(
        pictures[found.kept],
        found.labels,
        found.names,
        found.splits,
        sorted(listing.skipped + found.skipped),
        " ".join([found.layout, *listing.notes]),
        [files[place] for place in found.kept],
    )


def check_count(listing: Listing, most: int) -> None:
    check_limit(sum(f.path.lower().endswith(SUFFIXES) for f in listing.files), most, "pictures")


def decode_grey(data: bytes, side: int) -> Floats:
    """One picture, as `decode_greys` would give it."""
    return _square(as_grey(open_image(data, DETAIL * side), side), side).round(3)


def decode_greys(listing: Listing, side: int) -> tuple[Floats, list[File]]:
    """The pictures, and their files. Those that cannot be read join the listing's `skipped`.

    Large images wait until every header has been counted, so that a refusal comes quickly.
    """
    files = listing.files
    check_count(listing, MOST_PICTURES)
    reserve("pictures", 32 * min(len(files), MOST_PICTURES) * side**2)
    greys, waiting, pixels = {}, [], 0
    for place, file in enumerate(progress(files, "Listing")):
        try:
            image = open_image(file.read(), DETAIL * side)
            pixels += image.width * image.height
            if image.width * image.height <= SMALL:
                greys[place] = as_grey(image, side)
            else:
                waiting.append(place)
        except BadInput as error:
            listing.skip(file.path, error)
        check_limit(len(greys) + len(waiting), MOST_PICTURES, "pictures")
        check_limit(pixels, MOST_DECODED, "pixels to decode")

    def decoded(place: int) -> Floats | BadInput:
        try:
            return as_grey(open_image(files[place].read(), DETAIL * side), side)
        except BadInput as error:
            return BadInput(str(error))  # the first would keep the file alive, in its traceback

    results = progress(on_every_core(decoded, waiting), "Reading", len(waiting))
    for place, result in zip(waiting, results, strict=True):
        if isinstance(result, BadInput):
            listing.skip(files[place].path, result)
        else:
            greys[place] = result
    pictures = np.array([_square(greys[place], side) for place in sorted(greys)])
    return pictures.reshape(-1, side, side).round(3), [files[place] for place in sorted(greys)]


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
