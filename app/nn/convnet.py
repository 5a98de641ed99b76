"""The convolutional network: two rounds of convolution and pooling, the vector, the scores."""

from dataclasses import dataclass
from math import prod
from typing import Literal, Self

import numpy as np

from ..arrays import Floats
from .convolution import ConvolveAndPool, convolve
from .layers import (
    ACTIVATIONS,
    Activation,
    Dense,
    Flatten,
    Layer,
    ReLU,
    Shape,
    Weights,
    starting_weights,
)
from .network import Network

# The layers that give one row of numbers a picture.
LayerName = Literal["flat", "vector", "scores"]
LAYER_NAMES: tuple[LayerName, ...] = ("flat", "vector", "scores")


@dataclass(frozen=True)
class Design:
    side: int = 16
    filters: tuple[int, int] = (4, 8)
    width: int = 16
    activation: Activation = "tanh"
    kinds: int = 4

    def layers(self) -> list[Layer]:
        # ReLU never changes which number is largest, so it can follow pooling and do less work.
        return [
            ConvolveAndPool("conv1"),
            ReLU("conv1"),
            ConvolveAndPool("conv2"),
            ReLU("conv2"),
            Flatten("flat"),
            Dense("vector"),
            ACTIVATIONS[self.activation]("vector"),
            Dense("scores"),
        ]

    def shapes(self) -> dict[str, Shape]:
        """The shape of every learned array."""
        first, second = self.filters
        return {
            "conv1": (first, 1, 3, 3),
            "conv1_bias": (first,),
            "conv2": (second, first, 3, 3),
            "conv2_bias": (second,),
            "vector": (self.width, self.widths()["flat"]),
            "vector_bias": (self.width,),
            "scores": (self.kinds, self.width),
            "scores_bias": (self.kinds,),
        }

    def widths(self) -> dict[LayerName, int]:
        """How many numbers a picture has at each layer."""
        flat = self.filters[1] * (self.side // 4) ** 2
        return {"flat": flat, "vector": self.width, "scores": self.kinds}

    def parameters(self) -> dict[str, int]:
        """How many numbers each layer learns."""
        shapes = self.shapes()
        return {name: prod(shapes[name]) + shapes[name][0] for name in list(shapes)[::2]}

    def multiplications(self) -> dict[str, int]:
        """What one picture's vector costs: each weight, once for each position it is used at."""
        positions = {"conv1": self.side**2, "conv2": (self.side // 2) ** 2, "vector": 1}
        return {name: prod(self.shapes()[name]) * count for name, count in positions.items()}


class ConvNet(Network):
    """Its inputs are grey pictures: (picture, row, column)."""

    def __init__(self, design: Design, weights: Weights) -> None:
        super().__init__(design.layers(), weights)
        self.design = design

    @classmethod
    def untrained(cls, design: Design, seed: int) -> Self:
        # This order of draws gives the networks of the published experiment.
        first, second, last = (np.random.default_rng(seed + step) for step in (0, 1, 0))
        weights: Weights = {}
        for name, rng in {"conv1": first, "conv2": second, "vector": last, "scores": last}.items():
            weights |= starting_weights(name, design.shapes()[name], rng)
        return cls(design, weights)

    def feature_maps(self, pictures: Floats) -> dict[str, Floats]:
        """Each convolution's sums with their bias, and what pooling and ReLU leave of them.

        All are (picture, filter, row, column).
        """
        w = self.weights
        pool1, pool2 = self.read(pictures, "conv1", "conv2")
        return {
            "conv1": convolve(pictures, w["conv1"], w["conv1_bias"]),
            "pool1": pool1,
            "conv2": convolve(pool1, w["conv2"], w["conv2_bias"]),
            "pool2": pool2,
        }
