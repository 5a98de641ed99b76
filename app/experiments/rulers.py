"""Ways of saying how near two pictures are, and how well each gathers pictures of one kind."""

from dataclasses import dataclass

from ..arrays import Counts, CountTable, Floats, Ints, NumberTable, Real, Reals, RealTable
from ..encoders.encoder import Pixels
from ..encoders.model import Model
from ..encoders.preparation import centre
from ..nn.convnet import LAYER_NAMES
from ..space.cosines import KindCosines, cosines, distances
from ..space.neighbours import Measure, confusion, labels_of, listed, nearest_other
from ..space.vectors import Vectors

# By name, the numbers that stand for each picture. They are compared as `measure_of` says.
Rulers = dict[str, Floats]


@dataclass
class Comparison:
    """Each picture's nearest neighbour among the others, and the mean cosines of all pairs."""

    found: int | None  # pictures whose nearest neighbour is their own kind; null with no labels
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


def measure_of(ruler: str) -> Measure:
    return "distance" if ruler.endswith("distance") else "angle"


def pixel_rulers(pictures: Floats) -> Rulers:
    pixels = Pixels(pictures.shape[1])
    rows, centred = pixels.encode(pictures), pixels.encode(centre(pictures))
    return {"pixel_distance": rows, "pixel_angle": rows, "pixel_centred": centred}


def layer_rulers(model: Model, pictures: Floats) -> Rulers:
    return dict(zip(LAYER_NAMES, model.read(pictures, *LAYER_NAMES), strict=True))


def compare(vectors: Vectors, by: Measure = "angle", copies: Ints | None = None) -> Comparison:
    """With `copies`, as `group_copies` gives them, no picture finds a copy of itself."""
    nearest = nearest_other(vectors.rows, by, groups=copies)
    table = confusion(vectors.labels, labels_of(nearest, vectors.labels), len(vectors.kinds))
    means = KindCosines(vectors)
    within, across = means.within(), means.across()
    found = int(table.trace()) if vectors.kinds else None
    return Comparison(found, listed(nearest), table, within, across, within - across)


def gather(everything: Vectors, held_out: Vectors, by: Measure, copies: Ints | None) -> Gathering:
    """`everything` is the held-out pictures followed by the withheld ones."""
    labels, start = everything.labels, len(held_out)
    nearest = nearest_other(everything.rows, by, start, copies)
    table = confusion(labels[start:], labels_of(nearest, labels), len(everything.kinds))
    means = KindCosines(everything).table()[len(held_out.kinds) :]
    return Gathering(int(table.trace()), listed(nearest), table.sum(axis=0), list(means))


@dataclass
class Grid:
    cosines: RealTable
    pixel_distances: NumberTable
    pixel_cosines: RealTable
    centred_cosines: RealTable  # of the pixels less each picture's mean


def grid(pictures: Floats, rows: Floats) -> Grid:
    """Every pair of the pictures, compared by their vectors and by their pixels."""
    pixels, _, centred = pixel_rulers(pictures).values()
    by_pixels = distances(pixels, pixels), cosines(pixels, pixels), cosines(centred, centred)
    return Grid(cosines(rows, rows), *by_pixels)
