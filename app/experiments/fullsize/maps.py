"""A few of MobileNet's feature maps at five depths."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Colours, Counts, CountTable, Floats, Numbers
from ...encoders.pretrained import running
from ...encoders.pretrained.stops import STOPS
from ...space.cosines import directions
from .pictures import Arrays

SHOWN = 5
LARGEST = 56  # a finer map is averaged down to this side


@dataclass
class Stop:
    count: int  # how many maps it has in all
    side: int
    field: int  # how many pixels across one cell depends on
    filters: Counts  # which of the maps are given
    maps: CountTable  # in row order, at most 56 a side, each from 0 at its lowest to 100


@dataclass
class Inside:
    stops: list[Stop]
    vector: Numbers


def measure(picture: Colours) -> Arrays:
    sizes = [count * side * side for count, side, _ in STOPS]
    parts = np.split(running.run("mobilenet", picture, inside=True), np.cumsum(sizes)[:-1])
    found: Arrays = {"vector": parts[-1].reshape(STOPS[-1][0], -1).mean(axis=1).astype(np.float16)}
    for n, ((count, side, _), part) in enumerate(zip(STOPS, parts, strict=True)):
        drawn = min(side, LARGEST)
        blocks = part.astype(np.float64).reshape(count, drawn, side // drawn, drawn, -1)
        maps = blocks.mean(axis=(2, 4)).reshape(count, -1)
        found[f"filters{n}"] = chosen = np.array(_lively_and_unalike(maps, drawn))
        raised = maps[chosen] - maps[chosen].min(axis=1, keepdims=True)
        shares = raised / np.maximum(raised.max(axis=1, keepdims=True), 1e-6)
        found[f"maps{n}"] = np.rint(100 * shares).astype(np.uint8)
    return found


def described(found: Arrays) -> Inside:
    stops = [Stop(*stop, found[f"filters{n}"], found[f"maps{n}"]) for n, stop in enumerate(STOPS)]
    return Inside(stops, found["vector"].astype(np.float64).round(3))


def _lively_and_unalike(maps: Floats, side: int) -> list[int]:
    """Maps that have bright spots, and little in common with those chosen before them."""
    # Some filters answer mainly to the blank beyond the picture's edge.
    inner = maps.reshape(-1, side, side)[:, 1:-1, 1:-1].reshape(len(maps), -1)
    peaks = (inner - np.median(inner, axis=1, keepdims=True)).clip(0)
    worth = np.sqrt((peaks**2).mean(axis=1)) + 1e-9
    units = np.nan_to_num(directions(inner - inner.mean(axis=1, keepdims=True)))
    chosen: list[int] = []
    for _ in range(SHOWN):
        chosen.append(int(worth.argmax()))
        worth *= 1 - (units @ units[chosen[-1]]) ** 2
        worth[chosen] = -1
    return chosen
