"""The pretrained encoders: their weights, and their vectors of image files."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from fastapi import Query, UploadFile
from typing_extensions import TypedDict

from ...arrays import NumberTable
from ...encoders.images import NAMES, Part, encode_files, parts_of, weights_of, width_of
from ...encoders.names import AnyEncoder, EncoderName
from ...encoders.pretrained.weights import ADVICE, fetch
from ...files.collection import check_count
from ...files.listing import Skipped, check_limit, list_files
from ...interface import embed, load
from .. import limits
from ..inputs import uploaded
from ..jobs import Job, current_job, slow_cores
from ..packing import Packed, pack
from ..routing import api_router
from ..schemas.readers import DownloadRequest
from ..streams import Lines, streaming, written

router = api_router("Photographs")


@dataclass
class EncoderState:
    name: EncoderName
    parts: list[Part]
    width: int
    ready: bool
    bytes: int  # still to download


@dataclass
class Encoders:
    encoders: list[EncoderState]
    advice: str  # what to do where the server has no connection


@router.get("/encoders")
def encoders() -> Encoders:
    """The encoders of image files, and whether the server has their weights."""
    states = []
    for name in NAMES:
        missing = sum(each.size for each in weights_of(name) if not each.is_ready())
        states.append(
            EncoderState(name, list(parts_of(name)), width_of(name), not missing, missing)
        )
    return Encoders(states, ADVICE)


class Downloaded(TypedDict, total=False):
    done: int  # bytes
    total: int
    last: bool
    detail: str  # why it failed, and what to do


@router.post("/encoders/download", **streaming(Downloaded))
def download(body: DownloadRequest) -> Lines:
    """Have the server fetch an encoder's weights. It carries on if the client leaves."""

    def lines() -> Iterator[Downloaded]:
        line = Downloaded()
        for done, total in fetch(weights_of(body.encoder)):
            yield (line := Downloaded(done=done, total=total))
        yield line | Downloaded(last=True)

    return Lines(written(lines()))


@dataclass
class Embeddings:
    encoder: AnyEncoder
    vectors: NumberTable
    labels: list[str]  # "" for a picture with no kind
    names: list[str]
    skipped: list[Skipped]
    layout: str  # how the kinds were read, in words


@router.post("/embeddings")
def embeddings(
    file: list[UploadFile],
    encoder: AnyEncoder = "photo",
    decimals: Annotated[int, Query(ge=0, le=15, description="Round the vectors.")] = 7,
) -> Embeddings:
    """A vector for each image file, or each in a zip, in order of name.

    An encoder's first use downloads its weights.
    """
    files = uploaded(file)
    check_count(list_files(files), limits.ANSWERED_PICTURES)  # by name, before any is decoded
    c = load(files)
    check_limit(len(c), limits.ANSWERED_PICTURES, "pictures")
    limits.check_table("file", len(c), width_of("photo"))  # the widest
    vectors = embed(c, encoder) if len(c) else np.empty((0, 0))
    return Embeddings(encoder, vectors.round(decimals), c.labels, c.names, c.skipped, c.layout)


@dataclass
class PackedEmbeddings:
    encoder: EncoderName
    vectors: Packed


_live: set[Job] = set()  # the camera frames in hand


@router.post("/embeddings/packed")
def packed_embeddings(
    file: list[UploadFile],
    encoder: EncoderName = "photo",
    live: Annotated[
        bool, Query(description="A camera's frame: when crowded, answer photo with mobilenet.")
    ] = False,
) -> PackedEmbeddings:
    """Packed vectors of single images, in the order sent. It never downloads."""
    check_limit(len(file), limits.PACKED_PICTURES, "pictures")
    for each in weights_of(encoder):
        each.require()
    is_crowded = max(len(_live), len(slow_cores.in_hand)) >= limits.CROWD
    if live and is_crowded and encoder == "photo":
        encoder = "mobilenet"
    try:
        if live:
            _live.add(current_job())
        return PackedEmbeddings(encoder, pack(encode_files(uploaded(file), parts_of(encoder))))
    finally:
        _live.discard(current_job())
