"""From what a request gives, names or orders, to arrays."""

from dataclasses import dataclass
from functools import partial, reduce
from math import isqrt
from typing import Any, cast

import numpy as np
from fastapi import UploadFile

from ..arrays import Floats, Ints
from ..datasets.labelled import Labelled
from ..datasets.selection import Selection
from ..datasets.shape_sets import SetName, shape_kinds, shape_set
from ..datasets.shapes import SIDE, Shape
from ..datasets.splits import Examples
from ..digits.readers import supplied_digits
from ..errors import BadInput, NotFound, TooLarge
from ..files.archives import File
from ..files.layout.by_folder import read_folders
from ..files.paths import from_form
from ..nn.convnet import LayerName
from ..space.vectors import Vectors, number_kinds
from ..strict import LARGEST_SIDE, MOST_PICTURES, SMALLEST_SIDE
from ..supervision import checkpoint, reserve
from . import limits
from .networks import Network, find_network
from .schemas.pictures import WRAP, Among, Given, GivenCollection, MadeShape, Pictures


def uploaded(files: list[UploadFile]) -> list[File]:
    """Each is read only when it is wanted, and a large one waits on disk until then."""

    def read(upload: UploadFile) -> bytes:
        upload.file.seek(0)
        return upload.file.read()

    return [File(from_form(at.filename or ""), at.size or 0, partial(read, at)) for at in files]


def read_pictures(
    pictures: Pictures, network: Network | None, field: str = "pictures", side: int = SIDE
) -> Floats:
    """Pictures in any form as one array, (picture, row, column), of the network's size.

    With no network they must be of this `side`, and names mean the supplied shapes.
    """
    because, side = ("the network reads", network.design.side) if network else ("all must be", side)
    picture_set = network.picture_set if network else partial(shape_set, Selection())
    if isinstance(pictures, str):
        return _sized(picture_set(pictures).pictures, side, f"{field}: “{pictures}”")
    reserve(field, 32 * len(pictures) * side**2)  # with room for the copies that work makes
    array, sets = np.empty((len(pictures), side, side)), {}
    for n, picture in enumerate(pictures):
        checkpoint()
        if isinstance(picture, str):
            name, number = picture.split("/")
            if name not in sets:
                sets[name] = picture_set(cast(SetName, name)).pictures
            if int(number) >= len(sets[name]):
                raise NotFound(
                    f"{field}[{n}]: there is no “{picture}”; that set holds "
                    f"{len(sets[name])} pictures, numbered from 0."
                )
            picture = sets[name][int(number)]
        elif isinstance(picture, MadeShape):
            shape = Shape(picture.kind, picture.row, picture.column, picture.size, picture.rises)
            rng = np.random.default_rng(picture.seed)
            picture = shape.paint(rng, picture.background, picture.lift, picture.noise)
        if picture.shape not in ((side, side), (side * side,)):
            raise BadInput(
                f"{field}[{n}]: it is {'×'.join(map(str, picture.shape))} numbers, but {because} "
                f"{side}×{side}, as {side} rows or one list of {side * side}"
                f"{f'; {WRAP}' if picture.shape == (side,) else ''}."
            )
        array[n] = picture.reshape(side, side)
    return array


def names_of(pictures: Pictures | None, count: int, network: Network | None) -> list[str | None]:
    """One name for each named picture, however the request spelt it."""
    _, withheld = shape_kinds(network.shapes if network else Selection())
    same = {"withheld": "rings"} if withheld == ("ring",) else {}
    if isinstance(pictures, str):
        return [f"{same.get(pictures, pictures)}/{n}" for n in range(count)]
    if pictures is None:
        return [None] * count
    named = (picture.split("/") if isinstance(picture, str) else None for picture in pictures)
    return [f"{same.get(name[0], name[0])}/{int(name[1])}" if name else None for name in named]


def read_examples(collection: GivenCollection | str) -> Examples:
    if isinstance(collection, str):
        return supplied_digits()
    pictures = _alike(collection.pictures, "collection.pictures")
    _, sides, _ = read_folders(collection.names or [""] * len(pictures))
    pairs = zip(collection.splits or sides, sides, strict=True)
    return Examples(pictures, collection.labels, [given or named for given, named in pairs])


@dataclass(frozen=True, eq=False)
class Gallery:
    """What is searched, drawn or measured: pictures for the network to read, vectors, or both."""

    network: Network | None  # None where vectors came with nothing that calls for one
    layer: LayerName
    labels: Ints
    kinds: tuple[str, ...]
    names: list[str | None]
    pictures: Floats | None
    given: Floats | None = None
    is_held_out: bool = False

    def vectors(self) -> Vectors:
        rows = self.given
        if rows is None and self.network:
            is_usual = self.is_held_out and self.layer == "vector"
            embed, pictures = self.network.embed, self.labelled().pictures
            rows = self.network.held_out_vectors() if is_usual else embed(pictures, self.layer)
        assert rows is not None
        return Vectors(rows, self.labels, self.kinds)

    @property
    def width(self) -> int:
        return self.network.design.widths()[self.layer] if self.network else self.vectors().width

    def labelled(self, field: str = "among") -> Labelled:
        if self.pictures is None:
            raise BadInput(f"{field}: needs pictures here, since vectors hold no pixels.")
        return Labelled(self.pictures, self.labels, self.kinds)


def read_gallery(
    among: Among | None, network: Network | None, layer: LayerName, field: str = "among"
) -> Gallery:
    """Held-out, or what `among` gives in its place."""
    if isinstance(among, Given):
        gallery = _given(among, network, layer, field)
    else:
        gallery = _sets(among, network or find_network(None), layer, field)
    if len(gallery.labels) > MOST_PICTURES:
        raise TooLarge(f"{field}: it holds more than the limit of {MOST_PICTURES:,} pictures.")
    limits.check_layer(field, len(gallery.labels), gallery.width, layer)
    return gallery


def _given(among: Given, network: Network | None, layer: LayerName, field: str) -> Gallery:
    if among.vectors is None or layer != "vector":
        network = network or find_network(None)
    pictures, at = None, f"{field}.pictures"
    if among.pictures is not None:
        listed = among.pictures
        pictures = read_pictures(listed, network, at) if network else _alike(listed, at)
    count = len(pictures if pictures is not None else cast(Floats, among.vectors))
    first = [kind for kind in network.kinds if kind in (among.labels or ())] if network else []
    labels, kinds = number_kinds(among.labels or [""] * count, first)
    names = names_of(among.pictures, count, network)
    gallery = Gallery(network, layer, labels, kinds, names, pictures, among.vectors)
    if among.vectors is not None and among.vectors.shape[1] != gallery.width:
        raise BadInput(
            f"{field}.vectors: each holds {among.vectors.shape[1]} numbers, but this "
            f"network's {layer} layer holds {gallery.width}."
        )
    return gallery


def _sets(among: list[SetName] | None, network: Network, layer: LayerName, field: str) -> Gallery:
    if among is None and not network.has_held_out:
        raise BadInput(
            f"{field}: is required for a network that was trained on a collection, since the "
            "server keeps none of its pictures."
        )
    sets = {name: network.picture_set(name) for name in among or ["held-out"]}
    joined = reduce(Labelled.plus, sets.values())
    pictures = _sized(
        joined.pictures, network.design.side, f"{field}: the set “{next(iter(sets))}”"
    )
    names = [at for name, one in sets.items() for at in names_of(name, len(one), network)]
    return Gallery(network, layer, joined.labels, joined.kinds, names, pictures, None, not among)


def _alike(pictures: list[Any], field: str) -> Floats:
    """Pictures that no network has set a size for. The first sets it."""
    first, side = pictures[0], SIDE
    if isinstance(first, np.ndarray):
        side = len(first) if first.ndim == 2 else isqrt(len(first))
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        raise BadInput(
            f"{field}[0]: it is {side} pixels on a side, but a picture has "
            f"from {SMALLEST_SIDE} to {LARGEST_SIDE}."
        )
    return read_pictures(pictures, None, field, side)


def _sized(pictures: Floats, needed: int, what: str) -> Floats:
    if not len(pictures):
        raise BadInput(f"{what} is empty for this network.")
    if (side := pictures.shape[1]) != needed:
        raise BadInput(
            f"{what} holds {side}×{side} pictures, but the network reads {needed}×{needed}. "
            "Give pictures of that size."
        )
    return pictures
