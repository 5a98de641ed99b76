"""What a shape network's vector gathers and what it ignores, whichever loss trained it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Counts, Floats, Numbers, Real, RealTable
from ..datasets.labelled import Dataset
from ..datasets.views import moved, negative
from ..encoders.model import Model
from ..encoders.training import Training
from ..space.cosines import KindCosines, cosines, defined_mean, paired_cosines
from ..space.neighbours import labels_of, listed, nearest_other
from ..space.sphere import Sphere, alignment
from ..space.vectors import NOBODY
from .edge_cases import correlation

EVERY = 2  # measuring takes about as long as an epoch
MOVE, DIM = 3, 0.25  # the tests: pixels down and across, and the share of the light that is left


@dataclass
class Gathered:
    """Withheld pictures, such as the rings, look for a neighbour among all the pictures."""

    own_kind: int  # held-out pictures whose nearest held-out neighbour is their own kind
    withheld: int  # withheld pictures whose nearest neighbour is
    within: Real  # the mean cosine of two held-out pictures of one kind
    across: Real  # and of two kinds


@dataclass
class Ignored:
    """The mean cosine between a held-out picture's vector and that of a changed copy."""

    shift: Real  # moved three pixels down or up and three across, towards the middle
    relight: Real  # at a quarter of its brightness
    invert: Real  # as a negative
    strangers: Real  # for comparison: between any two different pictures


@dataclass
class Standing:
    points: RealTable  # held-out and then withheld, turned to lie close to the line before
    gathered: Gathered
    ignored: Ignored


@dataclass
class NearEpoch:
    epoch: int
    networks: list[Standing]
    last: bool


@dataclass
class Nearness:
    points: RealTable  # on the sphere: the held-out pictures, and then the withheld
    labels: Counts
    brightness: Numbers  # each picture's mean
    nearest: list[int | None]  # each held-out picture's nearest held-out neighbour
    by_brightness: Real  # the correlation between a picture's brightness and that neighbour's
    gathered: Gathered
    ignored: Ignored


def changed(pictures: Floats) -> dict[str, Floats]:
    """The pictures under each of the tests that `Ignored` reports."""
    marks = np.abs(pictures - np.median(pictures, axis=(1, 2), keepdims=True)) ** 2
    offsets = np.indices(pictures.shape[1:]) - (pictures.shape[1] - 1) / 2
    inwards = np.where(np.tensordot(marks, offsets, ((1, 2), (1, 2))) > 0, -MOVE, MOVE)
    return {
        "shift": moved(pictures, inwards),
        "relight": DIM * pictures,
        "invert": negative(pictures),
    }


def measure(model: Model, data: Dataset) -> Nearness:
    everything, count = data.held_out.plus(data.withheld), len(data.held_out)
    (rows,), labels = model.read(everything.pictures, "vector"), everything.labels
    held_out = data.held_out.with_rows(rows)
    nearest, outsiders = nearest_other(held_out.rows, "angle"), nearest_other(rows, "angle", count)
    means, brightness = KindCosines(held_out), everything.pictures.mean(axis=(1, 2))
    same = {
        name: defined_mean(paired_cosines(held_out.rows, model.read(pictures, "vector")[0]))
        for name, pictures in changed(data.held_out.pictures).items()
    }
    strangers = cosines(held_out.rows, held_out.rows)[np.triu_indices(count, 1)]
    return Nearness(
        points=Sphere.fit(held_out.rows).place(rows),
        labels=labels,
        brightness=brightness,
        nearest=listed(nearest),
        by_brightness=correlation(
            brightness[:count][nearest != NOBODY], brightness[nearest[nearest != NOBODY]]
        ),
        gathered=Gathered(
            own_kind=int((labels_of(nearest, labels) == labels[:count]).sum()),
            withheld=int((labels_of(outsiders, labels) == labels[count:]).sum()),
            within=means.within(),
            across=means.across(),
        ),
        ignored=Ignored(**same, strangers=defined_mean(strangers)),
    )


def line_of(epoch: int, measured: list[Nearness], last: bool) -> NearEpoch:
    """A second network's sphere is turned to lie as the first does, for comparing them."""
    first, *others = measured
    for other in others:
        shared = min(len(other.points), len(first.points))
        other.points = other.points @ alignment(other.points[:shared], first.points[:shared])
    return NearEpoch(epoch, [Standing(m.points, m.gathered, m.ignored) for m in measured], last)


def watch_nearness(trainings: list[Training]) -> Iterator[NearEpoch]:
    """Side by side, with a line for every other epoch and for the last."""
    before: Nearness | None = None
    for epoch, networks in enumerate(zip(*(each.epochs() for each in trainings), strict=True)):
        if (last := epoch == trainings[0].recipe.epochs) or epoch % EVERY == 0:
            pairs = zip(trainings, networks, strict=True)
            now = [measure(training.model(network), training.data) for training, network in pairs]
            if before:
                now[0].points = now[0].points @ alignment(now[0].points, before.points)
            before = now[0]
            yield line_of(epoch, now, last)
