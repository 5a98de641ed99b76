"""A network is a list of layers: forward runs down the list, and backward runs up it."""

from collections.abc import Sequence
from copy import copy
from math import prod
from typing import Any, NamedTuple, Self

import numpy as np

from ..arrays import Floats
from ..supervision import checkpoint
from .layers import Layer, Weights
from .loss import Loss, Targets

# Inputs are read in groups of about this many numbers, whose working arrays fit a CPU's cache.
GROUP_NUMBERS = 8192


class Pass(NamedTuple):
    """What a forward pass worked out."""

    values: list[Floats]  # by depth: the input at 0, and then each layer's output
    saved: list[Any]  # what each layer saved for its backward rule


class Gradients(NamedTuple):
    """What a backward pass worked out: the gradient of the loss by every number."""

    weights: Weights
    values: dict[int, Floats]  # by depth, as in `Pass`, so the input's is at 0


class Network:
    def __init__(self, layers: Sequence[Layer], weights: Weights) -> None:
        self.layers = layers
        self.weights = weights
        # An activation shares the name of the layer before it, and the name then means its output.
        self.depths = {layer.name: depth for depth, layer in enumerate(layers, start=1)}

    def with_weights(self, weights: Weights) -> Self:
        """The same layers with other weights."""
        network = copy(self)
        network.weights = weights
        return network

    def astype(self, precision: type[np.floating]) -> Self:
        """The same network in another precision. Single trains about 1.5 times as fast."""
        return self.with_weights({name: at.astype(precision) for name, at in self.weights.items()})

    def forward(self, x: Floats, depth: int | None = None) -> Pass:
        """Through the first `depth` layers, or through them all."""
        passed = Pass([x], [])
        for layer in self.layers[:depth]:
            x, saved = layer.forward(x, self.weights)
            passed.values.append(x)
            passed.saved.append(saved)
        return passed

    def backward(self, passed: Pass, d_output: Floats, to_input: bool = True) -> Gradients:
        """Backpropagation: from the gradient by a pass's last value, the gradients by the rest."""
        d_weights: Weights = {}
        d_values = {len(passed.saved): d_output}
        for depth, saved in reversed(list(enumerate(passed.saved))):
            layer, d_y = self.layers[depth], d_values[depth + 1]
            if depth > 0 or to_input:
                d_values[depth], d_own = layer.backward(d_y, saved, self.weights)
            else:
                d_own = layer.weight_gradients(d_y, saved, self.weights)
            d_weights |= d_own
        # A weight beyond the end of the pass had no effect on the loss.
        d_weights = {
            name: d_weights[name] if name in d_weights else np.zeros_like(array)
            for name, array in self.weights.items()
        }
        return Gradients(d_weights, d_values)

    def gradients(
        self, x: Floats, targets: Targets, loss: Loss, to_input: bool = True
    ) -> Gradients:
        """Forward as far as the layer that the loss judges, and back again."""
        passed = self.forward(x, self.depths[loss.layer])
        return self.backward(passed, loss.backward(passed.values[-1], targets), to_input)

    def read(self, x: Floats, *names: str) -> list[Floats]:
        """The outputs of the named layers, a row a picture."""
        size = max(GROUP_NUMBERS // prod(x.shape[1:]), 1)
        if len(x) > size:
            groups = [self.read(x[at : at + size], *names) for at in range(0, len(x), size)]
            return [np.concatenate(parts) for parts in zip(*groups, strict=True)]
        checkpoint()
        depths = [self.depths[name] for name in names]
        values = self.forward(x, max(depths)).values
        return [np.ascontiguousarray(values[depth]) for depth in depths]
