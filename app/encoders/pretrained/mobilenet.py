"""MobileNetV2 (Sandler and others, 2018), up to the mean of its last maps."""

import numpy as np

from .graph import Graph, Value, Weights
from .stops import STOP_BLOCKS

# Seven stages of blocks. The first block of a stage may halve the maps' side.
BLOCKS, STRIDES = (1, 2, 3, 4, 3, 3, 1), (1, 2, 2, 2, 1, 2, 1)


def build(graph: Graph, weights: Weights, inside: bool = False) -> Value:
    """With `inside` it gives the maps at `STOPS`, end to end, in place of the vector."""

    def convolve(x: Value, name: str, norm: str, stride: int = 1) -> Value:
        """A convolution, with the batch normalisation that follows it folded in."""
        filters = weights[f"{name}.weight"]
        gain = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + 1e-5)
        bias = weights[f"{norm}.bias"] - gain * weights[f"{norm}.running_mean"]
        count, channels, size, _ = filters.shape
        groups = count if channels == 1 else 1  # a depthwise filter reads only its own map
        settings = {"strides": [stride] * 2, "pads": [size // 2] * 4, "group": groups}
        return graph.add("Conv", x, filters * gain[:, None, None, None], bias, **settings)

    def relu6(x: Value) -> Value:
        return graph.add("Clip", x, np.array(0.0), np.array(6.0))

    x = relu6(convolve(graph.picture(), "conv_stem", "bn1", stride=2))
    stops = [x]
    x = relu6(convolve(x, "blocks.0.0.conv_dw", "blocks.0.0.bn1"))
    x = convolve(x, "blocks.0.0.conv_pw", "blocks.0.0.bn2")
    for stage in range(1, len(BLOCKS)):
        for block in range(BLOCKS[stage]):
            at, stride = f"blocks.{stage}.{block}", 1 if block else STRIDES[stage]
            y = relu6(convolve(x, f"{at}.conv_pw", f"{at}.bn1"))
            y = relu6(convolve(y, f"{at}.conv_dw", f"{at}.bn2", stride))
            stops += [y] if at in STOP_BLOCKS else []
            y = convolve(y, f"{at}.conv_pwl", f"{at}.bn3")
            x = graph.add("Add", x, y) if block else y
    maps = relu6(convolve(x, "conv_head", "bn2"))
    if inside:
        return graph.add("Concat", *(graph.reshape(each, -1) for each in [*stops, maps]), axis=0)
    return graph.add("GlobalAveragePool", maps)
