"""How well images of digits are read, for handwriting that no setting was fitted to.

Run `python -m benchmarks.photographs` with PICTURESPACE_DATA set: see docs/handwriting.md.
"""

import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.handwriting import (
    KEPT_OUT_EVERY,
    PAD_READERS,
    named,
    print_row,
    read_mnist,
    read_pen_digits,
)
from picturespace.digits.blocks import count_blocks
from picturespace.digits.photo import bitmap_from_image
from picturespace.errors import BadInput
from tests.digits.pages import KINDS, PAGES
from tests.files.makers import draw, encode, grey_image, on_paper

SAMPLE, BLANKS = 30, 10  # of each kind of simulated picture
SEED = 2  # the pictures that the search for ink was tuned on came from other seeds


def answers(file: bytes) -> list[int]:
    """Each reader's answer, or −1 where no ink is found."""
    try:
        counts = count_blocks(bitmap_from_image(file))[None]
    except BadInput:
        return [-1] * len(PAD_READERS)
    return [int(named(name, counts)[0]) for name in PAD_READERS]


def report(name: str, digits: Iterable[tuple[bytes, int]], blanks: Iterable[bytes] = ()) -> None:
    right = np.array([np.equal(answers(file), label) for file, label in digits])
    refused = [answers(file)[0] == -1 for file in blanks]
    shares = (f"{share:.1%}" for share in right.mean(axis=0))
    print_row(name, f"{len(right):,}", *shares, f"{sum(refused)} of {BLANKS}" if refused else "")


def main() -> None:
    if not (data := os.environ.get("PICTURESPACE_DATA")):
        print("Skipped: set PICTURESPACE_DATA to a folder that holds pendigits/pendigits-orig.tra.")
        return
    print_row("Images", "Digits", *PAD_READERS, "Blank pages with no ink found")
    print_row(*["---"] * 5)
    pictures, labels = (column[::KEPT_OUT_EVERY] for column in read_mnist())
    report("MNIST", zip((encode(grey_image(p / 255)) for p in pictures), labels, strict=True))
    pen = read_pen_digits(Path(data) / "pendigits" / "pendigits-orig.tra")
    kept_out = np.flatnonzero(pen.writers % KEPT_OUT_EVERY == 0)
    clean = ((encode(on_paper(draw(pen.drawings[n]))), pen.labels[n]) for n in kept_out)
    report("pen strokes, drawn cleanly", clean)
    rng = np.random.default_rng(SEED)
    for name, kind in KINDS.items():
        chosen = rng.choice(kept_out, SAMPLE, replace=False)
        blanks = (kind([], rng) for _ in range(BLANKS if name in PAGES else 0))
        report(name, ((kind(pen.drawings[n], rng), pen.labels[n]) for n in chosen), blanks)


if __name__ == "__main__":
    main()
