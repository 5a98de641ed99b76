"""Pictures' vectors and thumbnails, each worked out once however often a folder is explored."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

import numpy as np

from ..encoders.images import Part, Parts, encode, stacked
from ..encoders.pretrained.weights import PUBLISHED
from ..errors import BadInput
from ..files.archives import File
from ..files.decoding import as_colour, open_image
from ..files.listing import Skipped
from ..files.paths import shown_name
from ..files.photos import read_square
from ..supervision import on_every_core, progress, reserve
from .cache import Cache

VERSION = 1  # of the way from a file to its vectors; a new one makes the cache's entries stale
# Thumbnails shrink as they grow many, so that a page holds them all: up to this count, this side.
SIDES = ((2_500, 160), (8_000, 96), (10**9, 64))


class _One(NamedTuple):
    vectors: Parts
    thumbnail: bytes
    digest: str
    is_reused: bool


@dataclass(frozen=True, eq=False)
class Encoded:
    """Each but `skipped` has an entry for every file that could be read."""

    places: list[int]
    vectors: Parts
    thumbnails: list[bytes]  # JPEG or PNG files
    digests: list[str]  # of the files' contents
    skipped: list[Skipped]
    reused: int  # how many came from an earlier run, and not from a copy in this one


def encode_pictures(files: Sequence[File], parts: Sequence[Part], cached: bool) -> Encoded:
    """The networks' weights must have been fetched."""
    side = next(side for most, side in SIDES if len(files) <= most)
    reserve("pictures", len(files) * (side**2 + 8_000 * len(parts)))
    # Each result is filed under the file's content, and under whatever else it depends on.
    makers = {part: PUBLISHED[part].sha256 if part in PUBLISHED else part for part in parts}
    thumb = f"thumbnail {side}"

    with Cache() if cached else nullcontext() as cache:

        def read(file: File) -> _One | Skipped:
            try:
                data = file.read()
                digest = sha256(data).hexdigest()
                key = f"{VERSION} {digest}"
                known = cache.get(key) if cache else {}
                new = {} if thumb in known else {thumb: thumbnail(data, side)}
                if missing := [part for part in parts if makers[part] not in known]:
                    made = encode(read_square(data), missing)
                    new |= {makers[part]: made[part].tobytes() for part in missing}
            except BadInput as error:
                return Skipped(shown_name(file.path), str(error))
            if cache and new:
                cache.put(key, new)
            known |= new
            vectors = {part: np.frombuffer(known[makers[part]], np.float32) for part in parts}
            return _One(vectors, known[thumb], digest, not missing)

        working = on_every_core(read, files, slow="dinov2" in parts)
        results = list(progress(working, "Reading pictures", len(files)))
    done = {n: result for n, result in enumerate(results) if not isinstance(result, Skipped)}
    fresh = {one.digest for one in done.values() if not one.is_reused}
    return Encoded(
        list(done),
        stacked([one.vectors for one in done.values()]),
        [one.thumbnail for one in done.values()],
        [one.digest for one in done.values()],
        [result for result in results if isinstance(result, Skipped)],
        sum(one.digest not in fresh for one in done.values()),
    )


def thumbnail(data: bytes, side: int) -> bytes:
    image = as_colour(open_image(data, side, "RGB"), side)
    image.info = {}
    # JPEG would smear a picture of a few pixels, which is then shown enlarged.
    image.save(file := BytesIO(), "PNG" if max(image.size) <= 32 else "JPEG", quality=75)
    return file.getvalue()
