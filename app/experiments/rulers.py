"""Ways of saying how near two pictures are, and how well each gathers pictures of one kind."""

from dataclasses import dataclass
from typing import NamedTuple

from ..arrays import Counts, CountTable, Floats, Real, Reals
from ..datasets.labelled import Labelled
from ..encoders.model import Model, centre
from ..nn.convnet import LAYER_NAMES
from ..space.cosines import KindCosines
from ..space.neighbours import Measure, confusion, labels_of, listed, nearest_other


class Ruler(NamedTuple):
    rows: Floats  # the numbers that stand for each picture
    by: Measure


@dataclass
class Comparison:
    """Each picture's nearest neighbour among the others, and the mean cosines of all pairs."""

    found: int  # pictures whose nearest neighbour is their own kind
    nearest: list[int | None]
    confusion: CountTable  # a row a kind, a column for the neighbour's kind
    within: Real
    across: Real
    gap: Real


@dataclass
class Gathering:
    """The same for withheld pictures, which look among the held-out ones and each other."""

    found: int
    nearest: list[int | None]
    neighbours: Counts  # how many find each kind, taught and then withheld
    cosines: list[Reals]  # the mean from each withheld kind to each kind


def pixel_rulers(pictures: Floats) -> dict[str, Ruler]:
    rows = pictures.reshape(len(pictures), -1)
    return {
        "pixel_distance": Ruler(rows, "distance"),
        "pixel_angle": Ruler(rows, "angle"),
        "pixel_centred": Ruler(centre(pictures).reshape(rows.shape), "angle"),
    }


def layer_rulers(model: Model, pictures: Floats) -> dict[str, Ruler]:
    read = zip(LAYER_NAMES, model.read(pictures, *LAYER_NAMES), strict=True)
    return {layer: Ruler(rows, "angle") for layer, rows in read}


def compare(ruler: Ruler, pictures: Labelled) -> Comparison:
    """The ruler's first rows must be these pictures'."""
    rows, labels, kinds = ruler.rows[: len(pictures)], pictures.labels, len(pictures.kinds)
    nearest = nearest_other(rows, ruler.by)
    table = confusion(labels, labels_of(nearest, labels), kinds)
    means = KindCosines(rows, labels, kinds)
    within, across = means.within(), means.across()
    return Comparison(int(table.trace()), listed(nearest), table, within, across, within - across)


def gather(ruler: Ruler, everything: Labelled, held_out: Labelled) -> Gathering:
    """`everything` is the held-out pictures followed by the withheld ones."""
    labels, kinds, start = everything.labels, len(everything.kinds), len(held_out)
    nearest = nearest_other(ruler.rows, ruler.by, start)
    table = confusion(labels[start:], labels_of(nearest, labels), kinds)
    cosines = KindCosines(ruler.rows, labels, kinds).table()[len(held_out.kinds) :]
    return Gathering(int(table.trace()), listed(nearest), table.sum(axis=0), list(cosines))
