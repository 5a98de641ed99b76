"""Training the convolutional reader, and a linear one on the same distorted digits."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Ints
from ..images.distortion import distort
from ..nn.network import Network, Weights
from ..nn.training import Schedule, train
from .blocks import BLOCKS, as_point, count_blocks
from .conv import DESIGN
from .linear import LinearReader

SCHEDULE = Schedule(epochs=20, rate=0.05, batch=64, momentum=0.9, decay=True)
STEPS = SCHEDULE.epochs + 1


def fit_readers(bitmaps: Ints, labels: Ints, progress: Callable[[], None]) -> dict[str, Weights]:
    shown = []

    def pictures(rng: np.random.Generator) -> Floats:
        shown.append(as_point(count_blocks(distort(bitmaps.astype(np.float32), rng, 0.4) > 0.5)))
        return shown[-1].reshape(-1, BLOCKS, BLOCKS).astype(np.float32)

    start = Network.untrained(DESIGN, 0).weights
    network = Network(DESIGN, {name: array.astype(np.float32) for name, array in start.items()})
    for network in train(network, pictures, labels, SCHEDULE):
        progress()
    linear = LinearReader.fit(np.concatenate(shown[:3]), np.tile(labels, 3))
    progress()
    return {"conv-reader": network.weights, "linear-distorted": vars(linear)}
