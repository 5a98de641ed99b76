"""The network: two rounds of convolution, pooling and ReLU, then the vector, then the scores."""

from dataclasses import dataclass
from math import prod, sqrt
from typing import Literal, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .convolution import as_maps, convolve, filter_gradient, map_gradient, pool, pool_gradient
from .layers import Activation, activate, activation_gradient, dense, dense_gradients
from .loss import cross_entropy_gradient

Layer = Literal["flat", "vector", "scores"]
LAYERS: tuple[Layer, ...] = ("flat", "vector", "scores")
Weights = dict[str, Floats]

# Pictures go through in groups of about this many pixels, whose working arrays fit a CPU's cache.
GROUP_PIXELS = 8192


@dataclass(frozen=True)
class Design:
    side: int = 16
    filters: tuple[int, int] = (4, 8)
    width: int = 16
    activation: Activation = "tanh"
    kinds: int = 4

    def shapes(self) -> dict[str, tuple[int, ...]]:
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

    def widths(self) -> dict[Layer, int]:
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


class Round(NamedTuple):
    """One round of convolution, pooling and ReLU, with what its backward pass needs."""

    tiles: Floats
    sums: Floats
    largest: Floats
    maps: Floats


class Pass(NamedTuple):
    """Everything a forward pass works out. The three layers have a column a picture."""

    first: Round
    second: Round
    flat: Floats
    vector: Floats
    scores: Floats


@dataclass(frozen=True, eq=False)
class Network:
    design: Design
    weights: Weights

    @classmethod
    def untrained(cls, design: Design, seed: int) -> "Network":
        """Zero biases, and normal weights with a spread of √(2 / inputs)."""
        weights = {name: np.zeros(shape) for name, shape in design.shapes().items()}
        # This order of draws gives the networks of the published experiment.
        first, second, last = (np.random.default_rng(seed + step) for step in (0, 1, 0))
        for name, rng in {"conv1": first, "conv2": second, "vector": last, "scores": last}.items():
            weights[name] = rng.normal(0, sqrt(2 / weights[name][0].size), weights[name].shape)
        return cls(design, weights)

    def forward(self, pictures: Floats) -> Pass:
        """Pictures are (picture, row, column)."""
        w = self.weights
        first = _round(pictures.transpose(1, 2, 0)[None], w["conv1"], w["conv1_bias"])
        second = _round(first.maps, w["conv2"], w["conv2_bias"])
        flat = second.maps.reshape(-1, len(pictures))
        vector = activate(dense(flat, w["vector"], w["vector_bias"]), self.design.activation)
        return Pass(first, second, flat, vector, dense(vector, w["scores"], w["scores_bias"]))

    def gradients(self, pictures: Floats, labels: Ints) -> Weights:
        """How the mean loss changes with each weight: the forward pass, walked backwards."""
        w, d = self.weights, {}
        first, second, flat, vector, scores = self.forward(pictures)
        d_scores = cross_entropy_gradient(scores.T, labels).T
        d_vector, d["scores"], d["scores_bias"] = dense_gradients(d_scores, vector, w["scores"])
        d_dense = activation_gradient(d_vector, vector, self.design.activation)
        d_flat, d["vector"], d["vector_bias"] = dense_gradients(d_dense, flat, w["vector"])
        d_maps = d_flat.reshape(second.maps.shape)
        d_sums, d["conv2"], d["conv2_bias"] = _round_gradients(d_maps, second)
        d_maps = map_gradient(d_sums, w["conv2"], side=first.maps.shape[1])
        _, d["conv1"], d["conv1_bias"] = _round_gradients(d_maps, first)
        return d

    def read(self, pictures: Floats, *layers: Layer) -> list[Floats]:
        """The numbers at each of the given layers, a row a picture."""
        size = max(GROUP_PIXELS // self.design.side**2, 1)
        if len(pictures) <= size:
            passed = self.forward(pictures)
            return [np.ascontiguousarray(getattr(passed, layer).T) for layer in layers]
        groups = [
            self.read(pictures[at : at + size], *layers) for at in range(0, len(pictures), size)
        ]
        return [np.concatenate(parts) for parts in zip(*groups, strict=True)]

    def feature_maps(self, pictures: Floats) -> dict[str, Floats]:
        """Each convolution's sums with their bias, and what pooling and ReLU leave of them.

        All are (picture, filter, row, column).
        """
        passed, maps = self.forward(pictures), {}
        for number, done in enumerate((passed.first, passed.second), start=1):
            biases = self.weights[f"conv{number}_bias"]
            maps[f"conv{number}"] = as_maps(done.sums) + biases[:, None, None]
            maps[f"pool{number}"] = done.maps.transpose(3, 0, 1, 2)
        return maps


def _round(maps: Floats, filters: Floats, biases: Floats) -> Round:
    sums, tiles = convolve(maps, filters)
    largest = pool(sums)
    # Neither a bias nor ReLU changes which sum is largest, so both can wait until after pooling.
    return Round(tiles, sums, largest, activate(largest + biases[:, None, None, None], "relu"))


def _round_gradients(d_maps: Floats, done: Round) -> tuple[Floats, Floats, Floats]:
    """The gradients by the sums, the filters and the biases."""
    d_largest = activation_gradient(d_maps, done.maps, "relu")
    d_sums = pool_gradient(d_largest, done.sums, done.largest)
    return d_sums, filter_gradient(d_sums, done.tiles), d_largest.sum(axis=(1, 2, 3))
