"""Every measurement that the vector lesson makes of one network, or of any vectors."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Counts, CountTable, Floats, Ints, Real
from ..datasets.copies import group_copies
from ..datasets.labelled import Labelled
from ..encoders.model import Model
from ..nn.loss import softmax
from ..space.cosines import defined_mean, mean_angle, paired_cosines
from ..space.neighbours import confusion, listed, nearest_other
from ..space.sphere import Sphere
from ..space.vectors import NOBODY, Vectors
from .edge_cases import Blank, Lengths, Sweep, measure_blanks, measure_lengths, sweep
from .rulers import (
    Comparison,
    Gathering,
    Rulers,
    compare,
    gather,
    layer_rulers,
    measure_of,
    pixel_rulers,
)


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
    rulers: dict[str, Gathering]
    named: Counts | None = None  # how many are given each taught name
    confidence: Real = np.nan  # the mean top probability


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
    vector_distance, as far as they apply. `kinds`, `labels` and `named` cover the withheld
    pictures too."""

    count: int
    kinds: list[str]
    labels: list[int | None]
    rulers: dict[str, Comparison]
    sphere: Drawing
    lengths: Lengths
    withheld: Withheld | None
    # These need the pictures.
    repaired: int | None = None  # of those that pixel distance gets wrong, the vector gets right
    below_zero: Real = np.nan  # the share of pixels
    # These need a network too.
    accuracy: Real = np.nan  # null unless the network was taught the held-out kinds
    training_accuracy: Real = np.nan
    trained_on: Counts | None = None  # places that `accuracy` leaves out; null with no record
    named: Counts | None = None  # places in `taught`
    taught: list[str] | None = None
    confusion: CountTable | None = None  # a row a kind, a column a name given
    untrained: Untrained | None = None
    blanks: list[Blank] | None = None
    sweep: Sweep | None = None  # of the first picture of each kind
    cost: Cost | None = None


@dataclass
class Agreement:
    """Two networks on the same pictures."""

    cosine: Real  # the mean, between a picture's two vectors; null if their widths differ
    same_picture: int  # pictures whose nearest neighbour is the same picture under both
    same_kind: int  # or at least the same kind, right or wrong
    nearest: list[list[int | None]]  # under each


def study_vectors(
    held_out: Vectors, everything: Vectors, others: Rulers, copies: Ints | None = None
) -> Study:
    """What needs no network. `everything` adds the withheld items, and `others` cover them too."""
    rulers = others | {"vector": everything.rows, "vector_distance": everything.rows}
    compared = {
        name: compare(held_out.with_rows(rows), measure_of(name), copies)
        for name, rows in rulers.items()
    }
    found = Study(
        count=len(held_out),
        kinds=list(everything.kinds),
        labels=listed(everything.labels),
        rulers=compared,
        sphere=_drawing(held_out.rows, compared["vector"]),
        lengths=measure_lengths(held_out.rows, None, is_tanh=False),
        withheld=None,
    )
    if "pixel_distance" in rulers:
        pixels, vector = (_hits(compared[by], held_out) for by in ("pixel_distance", "vector"))
        found.repaired = int((vector & ~pixels).sum())
        found.below_zero = float((rulers["pixel_distance"][: len(held_out)] < 0).mean())
    if len(everything) > len(held_out):
        gathered = {
            name: gather(everything.with_rows(rows), held_out, measure_of(name), copies)
            for name, rows in rulers.items()
            if name != "vector_distance"
        }
        found.withheld = Withheld(len(everything) - len(held_out), gathered)
    return found


def study(
    model: Model,
    held_out: Labelled,
    withheld: Labelled,
    training: Labelled | None = None,
    given: Rulers | None = None,
) -> Study:
    """`given` vectors stand in for those of the layers that they are named after."""
    count, everything = len(held_out), held_out.plus(withheld)
    rulers = pixel_rulers(everything.pictures) | layer_rulers(model, everything.pictures)
    rulers |= given or {}
    vectors, scores = held_out.with_rows(rulers["vector"]), rulers["scores"]
    copies = group_copies(everything) if model.trained_on == "collection" else None
    found = study_vectors(vectors, everything.with_rows(rulers["vector"]), rulers, copies)

    named, confidence = scores.argmax(axis=1), softmax(scores).max(axis=1)
    is_new = np.ones(count, bool)
    if model.fingerprints:
        is_new = ~model.fingerprints.trained_on(held_out.pictures)
        found.trained_on = np.flatnonzero(~is_new)
    new = held_out.part(np.flatnonzero(is_new))
    if held_out.kinds == model.kinds:
        found.confusion = confusion(new.labels, named[:count][is_new], len(model.kinds))
    if found.withheld:
        found.withheld.named = np.bincount(named[count:], minlength=len(model.kinds))
        found.withheld.confidence = float(confidence[count:].mean())
    firsts = np.unique(held_out.labels, return_index=True)[1]
    return replace(
        found,
        accuracy=accuracy(model, new, scores[:count][is_new]),
        training_accuracy=accuracy(model, training) if training else np.nan,
        named=named,
        taught=list(model.kinds),
        untrained=_untrained(model.untrained(), held_out, copies),
        lengths=measure_lengths(
            vectors.rows, confidence[:count], model.design.activation == "tanh"
        ),
        blanks=measure_blanks(model, vectors),
        sweep=sweep(model, held_out.pictures[firsts]),
        cost=_cost(model),
    )


def accuracy(model: Model, pictures: Labelled, scores: Floats | None = None) -> float:
    """The share of the pictures with a kind that are named rightly."""
    known = pictures.labels != NOBODY
    if not known.any() or not set(pictures.kinds) <= set(model.kinds):
        return np.nan
    if scores is None:
        (scores,) = model.read(pictures.pictures, "scores")
    own = np.array([model.kinds.index(kind) for kind in pictures.kinds])[pictures.labels]
    return float((scores.argmax(axis=1) == own)[known].mean())


def agreement(one: Floats, other: Floats, labels: Counts) -> Agreement:
    a, b = nearest_other(one, "angle"), nearest_other(other, "angle")
    both = (a != NOBODY) & (b != NOBODY)
    return Agreement(
        cosine=defined_mean(paired_cosines(one, other)) if one.shape == other.shape else np.nan,
        same_picture=int((both & (a == b)).sum()),
        same_kind=int((both & (labels[a] == labels[b]) & (labels[a] != NOBODY)).sum()),
        nearest=[listed(a), listed(b)],
    )


def _hits(comparison: Comparison, pictures: Vectors) -> Bools:
    labels = pictures.labels.tolist()
    pairs = zip(comparison.nearest, labels, strict=True)
    return np.array(
        [other is not None and NOBODY != labels[other] == label for other, label in pairs]
    )


def _drawing(vectors: Floats, comparison: Comparison) -> Drawing:
    sphere = Sphere.fit(vectors)
    points = np.nan_to_num(sphere.place(vectors))
    pairs = zip(listed(nearest_other(points, "angle")), comparison.nearest, strict=True)
    true = sum(drawn is not None and drawn == nearest for drawn, nearest in pairs)
    return Drawing(sphere.kept(vectors), mean_angle(vectors), mean_angle(points), true)


def _untrained(start: Model, held_out: Labelled, copies: Ints | None) -> Untrained:
    rulers = layer_rulers(start, held_out.pictures)
    compared = {
        name: compare(held_out.with_rows(rows), copies=copies) for name, rows in rulers.items()
    }
    drawing = _drawing(rulers["vector"], compared["vector"])
    return Untrained(accuracy(start, held_out, rulers["scores"]), compared, drawing)


def _cost(model: Model) -> Cost:
    design = model.design
    multiplications, saved = design.multiplications(), design.side**2 - design.width
    repaid = -(-sum(multiplications.values()) // saved) if saved > 0 else None
    return Cost(design.parameters(), multiplications, design.side**2, design.width, repaid)
