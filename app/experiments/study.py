"""Every measurement that the vector lesson makes of one network."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Counts, CountTable, Floats, Real
from ..datasets.labelled import Labelled
from ..encoders.model import Model
from ..nn.loss import softmax
from ..space.cosines import defined_mean, mean_angle, paired_cosines
from ..space.neighbours import NOBODY, confusion, listed, nearest_other
from ..space.sphere import Sphere
from .edge_cases import Blank, Lengths, Sweep, measure_blanks, measure_lengths, sweep
from .rulers import Comparison, Gathering, Ruler, compare, gather, layer_rulers, pixel_rulers


@dataclass
class Drawing:
    """How true to the vectors their sphere is."""

    kept: Real  # the share of the variance
    true_angle: Real  # degrees, the mean over all pairs
    drawn_angle: Real
    true_neighbours: int  # dots whose nearest dot is their vector's nearest neighbour


@dataclass
class Untrained:
    """The control: the same design at its starting weights."""

    accuracy: Real
    rulers: dict[str, Comparison]
    sphere: Drawing


@dataclass
class Withheld:
    """Kinds that the network was never taught. Their pictures are numbered after the held-out."""

    count: int
    named: Counts  # how many are given each taught name
    confidence: float  # the mean top probability
    rulers: dict[str, Gathering]


@dataclass
class Cost:
    parameters: dict[str, int]
    multiplications: dict[str, int]
    pixels: int
    width: int
    repaid_after: int | None  # comparisons, after which a stored vector has saved what it cost


@dataclass
class Study:
    """Rulers are pixel_distance, pixel_angle, pixel_centred, flat, vector, scores and
    vector_distance. `kinds`, `labels` and `named` cover the withheld pictures too."""

    accuracy: Real  # on the held-out pictures; null unless the network was taught their kinds
    training_accuracy: Real
    count: int
    kinds: list[str]
    labels: Counts
    named: Counts  # places in `taught`
    taught: list[str]
    confusion: CountTable | None  # a row a kind, a column a name given
    rulers: dict[str, Comparison]
    repaired: int  # of the pictures that pixel distance gets wrong, those the vector gets right
    below_zero: float  # the share of pixels
    sphere: Drawing
    untrained: Untrained
    withheld: Withheld | None
    lengths: Lengths
    blanks: list[Blank]
    sweep: Sweep  # of the first picture of each kind
    cost: Cost


@dataclass
class Agreement:
    """Two networks on the same pictures."""

    cosine: Real  # the mean, between a picture's two vectors; null if their widths differ
    same_picture: int  # pictures whose nearest neighbour is the same picture under both
    same_kind: int  # or at least the same kind, right or wrong
    nearest: list[list[int | None]]  # under each


def study(
    model: Model, held_out: Labelled, withheld: Labelled, training: Labelled | None = None
) -> Study:
    count, everything = len(held_out), held_out.plus(withheld)
    rulers = pixel_rulers(everything.pictures) | layer_rulers(model, everything.pictures)
    vectors, scores = rulers["vector"].rows, rulers["scores"].rows
    named, confidence = scores.argmax(axis=1), softmax(scores).max(axis=1)
    compared = {name: compare(ruler, held_out) for name, ruler in rulers.items()}
    compared["vector_distance"] = compare(Ruler(vectors, "distance"), held_out)
    by_pixels, by_vector = (_hits(compared[by], held_out) for by in ("pixel_distance", "vector"))
    firsts = np.unique(held_out.labels, return_index=True)[1]
    same_kinds = held_out.kinds == model.kinds
    return Study(
        accuracy=accuracy(model, held_out, scores[:count]),
        training_accuracy=accuracy(model, training) if training else np.nan,
        count=count,
        kinds=list(everything.kinds),
        labels=everything.labels,
        named=named,
        taught=list(model.kinds),
        confusion=confusion(held_out.labels, named[:count], len(model.kinds))
        if same_kinds
        else None,
        rulers=compared,
        repaired=int((by_vector & ~by_pixels).sum()),
        below_zero=float((held_out.pictures < 0).mean()),
        sphere=_drawing(vectors[:count], compared["vector"]),
        untrained=_untrained(model.untrained(), held_out),
        withheld=Withheld(
            count=len(withheld),
            named=np.bincount(named[count:], minlength=len(model.kinds)),
            confidence=float(confidence[count:].mean()),
            rulers={name: gather(ruler, everything, held_out) for name, ruler in rulers.items()},
        )
        if withheld
        else None,
        lengths=measure_lengths(model, vectors[:count], confidence[:count]),
        blanks=measure_blanks(model, held_out, vectors[:count]),
        sweep=sweep(model, held_out.pictures[firsts]),
        cost=_cost(model),
    )


def accuracy(model: Model, pictures: Labelled, scores: Floats | None = None) -> float:
    if not set(pictures.kinds) <= set(model.kinds):
        return np.nan
    if scores is None:
        (scores,) = model.read(pictures.pictures, "scores")
    own = np.array([model.kinds.index(kind) for kind in pictures.kinds])[pictures.labels]
    return float((scores.argmax(axis=1) == own).mean())


def agreement(one: Floats, other: Floats, labels: Counts) -> Agreement:
    a, b = nearest_other(one, "angle"), nearest_other(other, "angle")
    both = (a != NOBODY) & (b != NOBODY)
    return Agreement(
        cosine=defined_mean(paired_cosines(one, other)) if one.shape == other.shape else np.nan,
        same_picture=int((both & (a == b)).sum()),
        same_kind=int((both & (labels[a] == labels[b])).sum()),
        nearest=[listed(a), listed(b)],
    )


def _hits(comparison: Comparison, pictures: Labelled) -> Bools:
    labels = pictures.labels.tolist()
    pairs = zip(comparison.nearest, labels, strict=True)
    return np.array([other is not None and labels[other] == label for other, label in pairs])


def _drawing(vectors: Floats, comparison: Comparison) -> Drawing:
    sphere = Sphere.fit(vectors)
    points = np.nan_to_num(sphere.place(vectors))
    pairs = zip(listed(nearest_other(points, "angle")), comparison.nearest, strict=True)
    true = sum(drawn is not None and drawn == nearest for drawn, nearest in pairs)
    return Drawing(sphere.kept(vectors), mean_angle(vectors), mean_angle(points), true)


def _untrained(start: Model, held_out: Labelled) -> Untrained:
    rulers = layer_rulers(start, held_out.pictures)
    compared = {name: compare(ruler, held_out) for name, ruler in rulers.items()}
    drawing = _drawing(rulers["vector"].rows, compared["vector"])
    return Untrained(accuracy(start, held_out, rulers["scores"].rows), compared, drawing)


def _cost(model: Model) -> Cost:
    design = model.network.design
    multiplications, saved = design.multiplications(), design.side**2 - design.width
    repaid = -(-sum(multiplications.values()) // saved) if saved > 0 else None
    return Cost(design.parameters(), multiplications, design.side**2, design.width, repaid)
