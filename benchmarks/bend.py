"""Fits the two tables of app/digits/bend.py, and prints them.

Run `python -m benchmarks.bend` with PICTURESPACE_DATA set: see docs/handwriting.md.

A bitmap has no gradient. So each round nudges every digit by each term of the warp, sees how the
readers' scores move, and finds the best tables on the assumption that they move in proportion.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks.handwriting import KEPT_OUT_EVERY, read_mnist, read_pen_digits
from picturespace.arrays import Floats
from picturespace.digits.bend import powers
from picturespace.digits.blocks import as_point, count_blocks
from picturespace.digits.centreline import centre_lines
from picturespace.digits.preparation import SETTINGS, evenly_spaced, in_pixels, inked, normalise
from picturespace.digits.readers import reader
from picturespace.nn.loss import softmax
from tests.browser.handwriting import FURTHER_STYLES, STYLES
from tests.files.makers import draw

BEND = SETTINGS.bend
ROUNDS = 5
SIZE_COST = 0.004  # of a squared pixel of bend, which keeps it slight
STEP_COST = 0.004  # of a squared pixel of change in one round
SHARPNESS = np.array([1, 0.5])[:, None, None]  # the convolutional reader's scores are the larger


class Sample(NamedTuple):
    path: Floats
    nib: float
    label: int
    weight: float


def samples(data: Path) -> Iterator[Sample]:
    """The tuning digits, as the pad or an image would give them."""
    pictures, labels = read_mnist()
    for n in np.flatnonzero(np.arange(len(labels)) % KEPT_OUT_EVERY):
        yield Sample(*normalise(centre_lines(pictures[n] / 255)), labels[n], 1)
    pen = read_pen_digits(data / "pendigits" / "pendigits-orig.tra")
    for n in np.flatnonzero(pen.writers % KEPT_OUT_EVERY):
        strokes = [np.array(stroke, float) for stroke in pen.drawings[n]]
        yield Sample(*normalise(strokes if n % 3 else traced(strokes, 0.06)), pen.labels[n], 1)
    rng = np.random.default_rng(0)
    for digit, written in (STYLES | FURTHER_STYLES).values():
        strokes = [np.array(stroke, float) for stroke in written]
        for version in (strokes, traced(strokes, 0.04)):
            yield Sample(*normalise(version), digit, 40)
        for copy in range(30):
            version = distorted(strokes, rng)
            yield Sample(*normalise(version if copy % 2 else traced(version, 0.06)), digit, 1.3)


def traced(strokes: list[Floats], pen: float) -> list[Floats]:
    return centre_lines(np.asarray(draw(strokes, pen=pen)) / 255)


def distorted(strokes: list[Floats], rng: np.random.Generator) -> list[Floats]:
    """Strokes on the pad, rippled by three slow waves, then turned, slanted and stretched."""
    waves, phases = rng.normal(0, 0.018, (2, 3)), rng.uniform(0, 2 * np.pi, 3)
    pushes, turn = rng.normal(0, 4, (3, 2)), rng.normal(0, 0.09)
    affine = np.array([[rng.lognormal(0, 0.18), turn], [rng.normal(-0.1, 0.15) - turn, 1]])
    lines = [evenly_spaced([stroke])[::6] for stroke in strokes]
    return [(line + np.sin(line @ waves + phases) @ pushes) @ affine for line in lines]


def scores(digits: list[Sample], terms: list[Floats], amounts: Floats) -> Floats:
    """(reader, digit, 10), with each digit bent by its own amounts, (axis, term)."""
    counts = []
    for digit, term, amount in zip(digits, terms, amounts, strict=True):
        shifts = (term @ amount.reshape(2, -1).T).clip(-BEND.most, BEND.most)
        # Every third point inks nearly the same pixels, in a third of the time.
        counts.append(count_blocks(inked((in_pixels(digit.path) + shifts)[::3], digit.nib)))
    points = as_point(np.array(counts))
    return SHARPNESS * np.stack([reader("linear")(points), reader("conv")(points)])


def improved(table: Floats, moments: Floats, digits: list[Sample], terms: list[Floats]) -> Floats:
    amounts = moments @ table.T
    now = scores(digits, terms, amounts)
    # Half of the digits are nudged one way and half the other, so that neither is favoured.
    nudge = np.resize([0.7, -0.7], (len(digits), 1))
    moved = [scores(digits, terms, amounts + nudge * one) for one in np.eye(len(table))]
    slopes = np.stack([(after - now) / nudge for after in moved], axis=-1)
    targets = np.eye(10)[[digit.label for digit in digits]]
    weights = np.array([digit.weight for digit in digits])
    weights /= weights.sum()

    def loss(flat: Floats) -> tuple[float, Floats]:
        step = flat.reshape(table.shape)
        shares = softmax(
            (now + np.einsum("rdka,da->rdk", slopes, moments @ step.T)).reshape(-1, 10)
        )
        shares = shares.reshape(now.shape)
        # Unlike cross-entropy, this gives up on a digit that no slight bend could save.
        root = np.sqrt((shares * targets).sum(axis=-1))
        value = 4 * (weights * (1 - root)).sum()
        pulls = 2 * (shares - targets) * (weights * root)[..., None]
        gradient = np.einsum("rdk,rdka->ad", pulls, slopes) @ moments
        value += SIZE_COST * ((table + step) ** 2).sum() + STEP_COST * (step**2).sum()
        return value, (gradient + 2 * SIZE_COST * (table + step) + 2 * STEP_COST * step).ravel()

    best = minimize(loss, np.zeros(table.size), jac=True, method="L-BFGS-B")
    return table + best.x.reshape(table.shape)


def main() -> None:
    if not (data := os.environ.get("PICTURESPACE_DATA")):
        sys.exit("Set PICTURESPACE_DATA to a folder that holds pendigits/pendigits-orig.tra.")
    digits = list(samples(Path(data)))
    terms = [powers(digit.path, BEND.terms) for digit in digits]
    moments = np.array([powers(digit.path, BEND.moments).mean(axis=0) for digit in digits])
    # With the moments whitened, a table's squared size is the mean squared amount of bend.
    whiten = np.linalg.inv(np.linalg.cholesky(moments.T @ moments / len(digits)))
    table = np.zeros((2 * len(BEND.terms), len(BEND.moments)))
    for _ in range(ROUNDS):
        table = improved(table, moments @ whiten.T, digits, terms)
    for name, rows in zip("XY", np.split((table @ whiten).round(2), 2), strict=True):
        print(f"{name}: Table = (", *(f"    {tuple(row)}," for row in rows.tolist()), ")", sep="\n")


if __name__ == "__main__":
    main()
