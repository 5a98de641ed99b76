"""A picture for each chapter on the pretrained networks."""

from math import isqrt

import numpy as np
from PIL import Image

from ...arrays import Colours, Floats
from ...experiments.fullsize import crops, sweep
from ...experiments.fullsize.pictures import square
from ...experiments.fullsize.store import stored
from .marks import gallery

INKS = {"colours": "kind4", "small": "kind1", "mobilenet": "kind2", "dinov2": "kind3"}


def pictures() -> dict[str, str]:
    cat, found = square("cat"), stored("maps/cat")
    maps = [found[f"maps{depth}"][n] / 100 for depth, n in ((2, 3), (3, 0))]
    changed = [sweep.changed(cat, "turn", 60), sweep.changed(cat, "dim", 0.45)]
    few = crops.few_examples(stored("crops"))
    return {
        "fullsize": gallery([_grey(cat), *(at.reshape(isqrt(len(at)), -1) for at in maps)], 3),
        "keeping": gallery([_grey(each) for each in (cat, *changed)], 3),
        "few": '<path d="M20 10V88H146" fill="none" stroke="var(--edge)"/>'
        + "".join(_curve(few.examples, few.learners[name].accuracy, INKS[name]) for name in INKS),
    }


def _grey(picture: Colours) -> Floats:
    return 1.3 * np.asarray(Image.fromarray(picture).convert("L").reduce(8), np.float64) / 255


def _curve(examples: list[int], accuracy: Floats, ink: str) -> str:
    places = zip(examples, accuracy, strict=True)
    points = " ".join(f"{20 + 8 * count},{88 - 72 * share:.0f}" for count, share in places)
    return f'<polyline points="{points}" fill="none" stroke="var(--{ink})" stroke-width="2.5"/>'
