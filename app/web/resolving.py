"""From the pictures in a request, named, made or given, to arrays that its network can read."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..datasets.labelled import Labelled, number_kinds
from ..datasets.shape_sets import shape_kinds
from ..errors import BadInput, NotFound
from .networks import Loaded
from .schemas.pictures import WRAP, Given, MadeShape, Picture


@dataclass(frozen=True, eq=False)
class Company:
    """The pictures that are searched or drawn. Either `pictures` or `vectors` may be missing."""

    labels: Ints
    kinds: tuple[str, ...]
    names: list[str | None]
    pictures: Floats | None
    vectors: Floats | None = None

    def labelled(self, field: str) -> Labelled:
        if self.pictures is None:
            raise BadInput(
                f"{field}: needs pictures here, since vectors hold no pixels to compare."
            )
        return Labelled(self.pictures, self.labels, self.kinds)

    def label_names(self) -> list[str]:
        return [self.kinds[label] for label in self.labels.tolist()]


def resolve(pictures: list[Picture] | str, loaded: Loaded, field: str) -> Floats:
    """Pictures in any form as one array, (picture, row, column), of the network's size."""
    if isinstance(pictures, str):
        return _sized(loaded.picture_set(pictures).pictures, loaded, f"{field}: “{pictures}”")
    side, sets = loaded.model.side, {}
    array = np.empty((len(pictures), side, side))
    for n, picture in enumerate(pictures):
        if isinstance(picture, str):
            name, number = picture.split("/")
            if name not in sets:
                sets[name] = loaded.picture_set(name).pictures
            if int(number) >= len(sets[name]):
                raise NotFound(
                    f"{field}[{n}]: there is no “{picture}”; that set holds "
                    f"{len(sets[name])} pictures, numbered from 0."
                )
            picture = sets[name][int(number)]
        elif isinstance(picture, MadeShape):
            picture = picture.paint()
        array[n] = square(picture, side, f"{field}[{n}]", "the network reads")
    return array


def square(picture: Floats, side: int, field: str, because: str) -> Floats:
    if picture.shape not in ((side, side), (side * side,)):
        given = "×".join(map(str, picture.shape))
        raise BadInput(
            f"{field}: it is {given} numbers, but {because} {side}×{side}, "
            f"as {side} rows or one list of {side * side}"
            f"{f'; {WRAP}' if picture.shape == (side,) else ''}."
        )
    return picture.reshape(side, side)


def names_of(pictures: list[Picture] | str, count: int, loaded: Loaded) -> list[str | None]:
    """One name for each named picture, however the request spelt it."""
    same = {"withheld": "rings"} if shape_kinds(loaded.shapes)[1] == ("ring",) else {}
    if isinstance(pictures, str):
        return [f"{same.get(pictures, pictures)}/{n}" for n in range(count)]
    named = (picture.split("/") if isinstance(picture, str) else None for picture in pictures)
    return [f"{same.get(name[0], name[0])}/{int(name[1])}" if name else None for name in named]


def company(among: Given | list[str], loaded: Loaded, field: str) -> Company:
    if isinstance(among, Given):
        present = set(among.labels)
        labels, kinds = number_kinds(among.labels, [k for k in loaded.model.kinds if k in present])
        if among.pictures is None:
            return Company(labels, kinds, [None] * len(labels), None, among.vectors)
        pictures = resolve(among.pictures, loaded, f"{field}.pictures")
        return Company(
            labels, kinds, names_of(among.pictures, len(labels), loaded), pictures, among.vectors
        )
    first, *others = sets = [loaded.picture_set(name) for name in among]
    for other in others:
        first = first.plus(other)
    if not first:
        raise BadInput(f"{field}: this network withholds no kind, so that set is empty.")
    names = [
        n for name, one in zip(among, sets, strict=True) for n in names_of(name, len(one), loaded)
    ]
    pictures = _sized(first.pictures, loaded, f"{field}: the set “{among[0]}”")
    return Company(first.labels, first.kinds, names, pictures)


def _sized(pictures: Floats, loaded: Loaded, subject: str) -> Floats:
    side, needed = pictures.shape[1], loaded.model.side
    if not len(pictures):
        raise BadInput(f"{subject} is empty for this network.")
    if side != needed:
        raise BadInput(
            f"{subject} holds {side}×{side} pictures, but the network reads {needed}×{needed}. "
            "Give pictures of that size."
        )
    return pictures
