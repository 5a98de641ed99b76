"""How well simulated photographs are read, for the writers that no setting was tuned on.

Run `python -m benchmarks.photographs` with PICTURESPACE_DATA set: see docs/pictures.md.
"""

import os
from pathlib import Path

import numpy as np

from benchmarks.handwriting import KEPT_OUT_EVERY, named, print_row, read_pen_digits
from picturespace.digits.blocks import count_blocks
from picturespace.digits.photo import bitmap_from_image
from picturespace.errors import BadInput
from tests.digits.scenes import SCENES
from tests.files.makers import draw, encode, on_paper

SAMPLE = 100


def answer(file: bytes) -> int | None:
    """The linear reader's answer, or None where no ink is found."""
    try:
        return int(named("linear", count_blocks(bitmap_from_image(file))[None])[0])
    except BadInput:
        return None


def main() -> None:
    if not (data := os.environ.get("PICTURESPACE_DATA")):
        print("Skipped: set PICTURESPACE_DATA to a folder that holds pendigits/pendigits-orig.tra.")
        return
    pen = read_pen_digits(Path(data) / "pendigits" / "pendigits-orig.tra")
    kept_out = np.flatnonzero(pen.writers % KEPT_OUT_EVERY == 0)
    clean = {n: answer(encode(on_paper(draw(pen.drawings[n])))) for n in kept_out}
    right = np.mean([clean[n] == pen.labels[n] for n in kept_out])
    print(f"Of {len(kept_out):,} clean drawings, {right:.1%} are read right.\n")
    print_row("Scene", f"Of {SAMPLE}, read as the clean drawing is")
    print_row("---", "---")
    sample = np.random.default_rng(0).choice(kept_out, SAMPLE, replace=False)
    for name, scene in SCENES.items():
        print_row(name, sum(answer(scene(pen.drawings[n])) == clean[n] for n in sample))


if __name__ == "__main__":
    main()
