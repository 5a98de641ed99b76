"""Exploring a set of pictures or vectors: one request works out all that browsing it needs."""

from dataclasses import replace
from typing import Annotated

from fastapi import Query, UploadFile

from ...encoders.names import AnyEncoder
from ...errors import BadInput
from ...exploring import encoder_named
from ...exploring.gathering import gather
from ...exploring.items import Settings
from ...exploring.lines import Explored, lines
from ...exploring.space import Space
from ...files.vectors.sheet import Limits
from ...supervision import reserve
from ...wording import command
from .. import limits
from ..inputs import uploaded
from ..routing import api_router
from ..streams import Lines, streaming, written

router = api_router("Exploring")
ADVICE = f"For more, run {command('explore')} on your own computer."


@router.post("/explorations", **streaming(Explored))
def explorations(
    file: list[UploadFile],
    other: UploadFile | None = None,
    pixels: UploadFile | None = None,
    sphere: UploadFile | None = None,
    encoder: Annotated[AnyEncoder | None, Query(description="For pictures: photo.")] = None,
    columns: Annotated[
        str | None, Query(max_length=200, description="A table's coordinates, such as 2-385.")
    ] = None,
    with_map: Annotated[bool, Query(alias="map", description="False leaves it out.")] = True,
) -> Lines:
    """Vectors, with any labels and pictures, or pictures alone. The sphere comes first.

    `other` is a second set of vectors to compare, and `pixels` the items' pixels as vectors, for
    a baseline. `sphere` holds places of your own, (n, 3), to measure in place of ours. Together
    the lines are one object, and the last has `last` set.
    """
    bounds = Limits(limits.EXPLORED_ROWS, limits.EXPLORED_NUMBERS, ADVICE)
    settings = Settings(
        bounds, limits.ANSWERED_PICTURES, encoder_named(encoder or "photo"), columns
    )
    items, plain = gather(uploaded(file), settings), replace(settings, columns=None)
    if encoder and not items.encoder:
        raise BadInput(f"encoder: is for pictures alone, but {items.source} holds vectors.")
    if other:
        items.other = items.aligned(gather(uploaded([other]), plain))
    if pixels:
        items.pixels = items.aligned(gather(uploaded([pixels]), plain)).units
    reserve("exploring", 4_000 * len(items))
    space = Space(items)
    if sphere:
        places = items.aligned(gather(uploaded([sphere]), plain)).units
        if places.shape[1] != 3:
            raise BadInput(f"sphere: each place must be 3 numbers, not {places.shape[1]:,}.")
        space.sphere = places.astype(float)
    return Lines(written(lines(space, with_map)))
